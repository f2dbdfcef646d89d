//! Touching somebody. The hands go to the other's bones, which are posed once before for that.

use glam::{Vec3, Vec3Swizzles, vec3};
use model::{Contact, Hand, Touch};

use super::Act;
use super::grasp::Grasp;
use super::load::place_of;
use super::scene::Scene;
use super::stoop::{Reach, Stoop};
use crate::bone::Bone;
use crate::look::Build;
use crate::mix::{Mix, ramp};
use crate::motion::Figure;
use crate::posture::{LEFT, RIGHT, SIDES};

/// Metres between the middles of two who hug, and that somebody's clothes add to them.
const EMBRACE: f32 = 0.25;
const CLOTH: f32 = 0.015;
/// From the shoulder to the palm of an arm that hangs at ease, in the model's metres.
const HANGING: f32 = 0.595;

#[derive(Clone, Copy, Debug)]
pub struct Touching {
    pub contact: Contact,
    /// Where the other stands.
    pub feet: Vec3,
    pub other: Option<Partner>,
}

/// What hands look for on the other.
#[derive(Clone, Copy, Debug)]
pub struct Partner {
    chest: Bone,
    build: Build,
    shoulders: [Vec3; 2],
    elbows: [Vec3; 2],
    wrists: [Vec3; 2],
    knees: [Vec3; 2],
}

impl Partner {
    pub fn of(Figure { bones, look, .. }: &Figure) -> Self {
        Self {
            chest: bones.chest,
            build: look.build,
            shoulders: bones.arms.map(|arm| arm.root),
            elbows: bones.arms.map(|arm| arm.joint()),
            wrists: bones.arms.map(|arm| arm.tip.origin),
            knees: bones.legs.map(|leg| leg.joint()),
        }
    }

    fn way(&self, x: f32, y: f32, z: f32) -> Vec3 {
        self.chest.axes * vec3(x, y, z).normalize()
    }

    /// A palm on their back, so far to their left and above their waist.
    fn back(&self, x: f32, y: f32) -> Grasp {
        let depth = 0.73 * self.build.waist().mix(self.build.ribs(), ramp(0.0, 0.25, y));
        Grasp::open(self.chest.at(x, y, -depth - CLOTH), self.way(-x, 0.0, 0.3)).curled(0.15)
    }
}

impl Touching {
    /// Whether a hand is wanted for it.
    pub fn takes(&self, side: usize) -> bool {
        match self.contact.touch {
            Touch::Hug => true,
            Touch::Umbrella => false,
            Touch::Shoulder if !self.contact.gives => false,
            _ => side == place_of(self.contact.hand),
        }
    }

    pub fn seen_from(self, ground: &Bone) -> Self {
        let local = |points: [Vec3; 2]| points.map(|it| ground.local(it));
        let other = self.other.map(|it| Partner {
            chest: it.chest.within(ground),
            shoulders: local(it.shoulders),
            elbows: local(it.elbows),
            wrists: local(it.wrists),
            knees: local(it.knees),
            ..it
        });
        Self { feet: ground.local(self.feet), other, ..self }
    }
}

pub fn lay_over(act: &mut Act, scene: &Scene) {
    let Some(touching @ Touching { contact, feet, .. }) = &scene.touching else { return };
    // Where the way is too narrow for two, they let go for the while.
    let slack = if contact.touch == Touch::Hand { 0.6 } else { 0.25 };
    // An arm would go across the face of somebody who has fallen behind.
    let is_abreast = ramp(slack + 0.17, slack - 0.07, feet.z.abs());
    let beyond = feet.xz().length() * scene.build.scale - contact.touch.apart() - slack;
    let is_beside = ramp(0.15, 0.0, beyond) * ramp(-0.1, 0.15, feet.x * contact.hand.side());
    let share = if contact.touch.is_side_by_side() { is_beside * is_abreast } else { 1.0 };
    if scene.job.is_none() {
        act.stoop = act.stoop.mix(stoop(scene, touching), share);
    }
    let mut grasps = hands(scene, touching);
    for side in [LEFT, RIGHT].into_iter().filter(|side| !scene.is_free(*side)) {
        grasps[side] = None;
    }
    act.grasp(grasps, share);
}

fn stoop(scene: &Scene, Touching { contact, feet, other }: &Touching) -> Stoop {
    let (side, gives) = (contact.hand.side(), contact.gives);
    let leaning = |chest: f32, head: f32| Stoop {
        calm: 0.8,
        hips: Vec3::X * side * 0.004 * chest,
        chest: Vec3::Z * -side * chest,
        head: Vec3::Z * -side * head,
        ..Stoop::default()
    };
    match contact.touch {
        Touch::Hand => leaning(1.5, 2.0),
        Touch::Arm | Touch::Umbrella => leaning(3.0, 3.0),
        Touch::Waist | Touch::Cuddle if gives => leaning(4.0, 4.0),
        Touch::Waist => leaning(5.0, 8.0),
        Touch::Cuddle => leaning(9.0, 15.0),
        Touch::Hug => {
            let ahead = (feet.z - EMBRACE / scene.build.scale).clamp(0.0, 0.5) / 2.0;
            let taller = other.map_or(0.0, |it| 1.0 - it.build.scale / scene.build.scale);
            Stoop {
                calm: 1.0,
                back: 0.035 - ahead,
                hips: vec3(0.05, -0.01, 0.0),
                chest: vec3(0.0, 7.0 + 50.0 * taller.max(0.0), -4.0),
                head: vec3(14.0, 2.0, -9.0),
                ..Stoop::default()
            }
        }
        Touch::Shoulder | Touch::Grip if gives => {
            let hand = place_of(contact.hand);
            let at = other.map_or(*feet + Vec3::Y * 1.35, |it| reach_for(scene, contact, &it).at);
            let stoop = Stoop::towards(scene, at, Reach::BENDING, hand);
            Stoop { chest: stoop.chest * vec3(0.4, 1.0, 1.0), ..stoop }
        }
        Touch::Shoulder => Stoop { calm: 0.8, head: Vec3::Y * 5.0, ..Stoop::default() },
        Touch::Grip => Stoop {
            calm: 1.0,
            hips: vec3(0.0, -0.03, -0.07),
            chest: vec3(-18.0 * side, -9.0, 5.0 * side),
            shrug: 0.025,
            strain: 1.0,
            gape: 0.2,
            ..Stoop::default()
        }
        .astride(place_of(contact.hand), 0.08, 0.25),
    }
}

fn hands(scene: &Scene, Touching { contact, other, .. }: &Touching) -> [Option<Grasp>; 2] {
    let (near, side) = (place_of(contact.hand), contact.hand.side());
    let own = |x: f32, y: f32, z: f32| scene.chest.at(side * x, y, z);
    let mut grasps = [None; 2];
    grasps[near] = match (contact.touch, contact.gives, other) {
        (Touch::Hug, _, Some(other)) => return hugging(other),
        (Touch::Hand, _, Some(other)) => Some(clasp(scene, contact, other)),
        (Touch::Arm, false, _) => {
            let at = own(0.11, 0.07, scene.build.front(0.07) + 0.07);
            Some(Grasp::open(at, vec3(-0.5 * side, 0.0, -1.0)).curled(0.7).flared(42.0))
        }
        (Touch::Arm, true, Some(other)) => {
            let forearm = other.elbows[1 - near].lerp(other.wrists[1 - near], 0.3);
            Some(Grasp::open(forearm + Vec3::Y * 0.042, Vec3::NEG_Y).curled(0.55).flared(8.0))
        }
        (Touch::Waist, true, Some(other)) => {
            let at = other.chest.at(side * (other.build.waist() + CLOTH) * 0.85, 0.02, -0.055);
            Some(Grasp::open(at, other.way(-side, 0.0, 0.8)).curled(0.35).flared(-10.0))
        }
        (Touch::Cuddle, true, Some(other)) => {
            let at = other.shoulders[near] + other.chest.axes * vec3(0.0, 0.05, -0.03);
            Some(Grasp::open(at, other.way(-0.4 * side, -1.0, 0.4)).curled(0.4).flared(100.0))
        }
        (Touch::Waist | Touch::Cuddle, false, Some(other)) if scene.afoot > 0.5 => {
            let height = if contact.touch == Touch::Waist { 0.17 } else { 0.02 };
            Some(other.back(side * 0.07, height).flared(10.0))
        }
        (Touch::Waist | Touch::Cuddle, false, Some(other)) => {
            let thigh = other.knees[1 - near].lerp(other.chest.at(-side * 0.08, -0.13, 0.0), 0.3);
            Some(Grasp::open(thigh + Vec3::Y * 0.075, Vec3::NEG_Y).flared(12.0))
        }
        (Touch::Shoulder | Touch::Grip, true, Some(other)) => {
            Some(reach_for(scene, contact, other))
        }
        (Touch::Grip, false, _) => {
            let warding = Grasp::open(own(-0.13, 0.27, 0.3), Vec3::Z).curled(0.05);
            grasps[1 - near] = Some(Grasp { knuckles: Vec3::Y, ..warding });
            Some(Grasp::open(own(0.16, 0.13, 0.33), Vec3::X * -side).curled(1.0))
        }
        _ => None,
    };
    grasps
}

/// One arm goes over the other's, and one under it.
fn hugging(other: &Partner) -> [Option<Grasp>; 2] {
    [(LEFT, 0.1, 62.0), (RIGHT, 0.25, 92.0)]
        .map(|(side, height, flare)| Some(other.back(-0.045 * SIDES[side], height).flared(flare)))
}

/// Both work out the same point: between them, and as low as the higher shoulder allows.
fn clasp(scene: &Scene, contact: &Contact, other: &Partner) -> Grasp {
    let (near, side) = (place_of(contact.hand), contact.hand.side());
    let shoulders = [scene.arms[near], other.shoulders[1 - near]];
    let middle = shoulders[0].midpoint(shoulders[1]);
    let out = shoulders[0].xz().distance(middle.xz());
    let lowest = |shoulder: Vec3, arm: f32| shoulder.y - (arm * arm - out * out).max(0.04).sqrt();
    let height =
        lowest(shoulders[0], HANGING).max(lowest(shoulders[1], HANGING * other.chest.scale));
    let ahead = scene.chest.axes.z_axis.midpoint(other.chest.axes.z_axis).with_y(0.0);
    let ahead = ahead.normalize_or(Vec3::Z);
    let knees = scene.knees[near].midpoint(other.knees[1 - near]);
    let on_the_laps = knees - 0.15 * ahead + Vec3::Y * 0.11;
    let at = on_the_laps.lerp(middle.with_y(height) + 0.04 * ahead, scene.afoot);
    // The giver's lies before the other's, or on top of it.
    let palm = Vec3::NEG_Y.lerp(-ahead, scene.afoot) * if contact.gives { 1.0 } else { -1.0 };
    let grasp = Grasp::open(at - 0.003 * palm, palm).curled(0.55).flared(14.0);
    Grasp { knuckles: Vec3::X * side * 0.25, ..grasp }
}

/// For the shoulder, or the forearm, that is nearer to their own.
fn reach_for(scene: &Scene, contact: &Contact, other: &Partner) -> Grasp {
    if contact.touch == Touch::Grip {
        let held = place_of(contact.hand.other());
        let at = other.elbows[held].lerp(other.wrists[held], 0.7) + Vec3::Y * 0.032;
        return Grasp::open(at, Vec3::NEG_Y).curled(0.75);
    }
    let own = Vec3::X * 0.3 * contact.hand.side() + scene.shoulders();
    let [left, right] = other.shoulders.map(|it| it.distance(own));
    let side = if left < right - 0.03 { LEFT } else { RIGHT };
    let at = other.shoulders[side] + other.chest.axes * vec3(-0.005 * SIDES[side], 0.058, 0.0);
    Grasp::open(at, other.way(-0.3 * SIDES[side], -1.0, 0.0)).curled(0.35)
}

/// Metres by which an umbrella for two is held further out, towards the other.
pub fn sharing(hand: Hand) -> Vec3 {
    vec3(0.13 * hand.side(), 0.04, -0.02)
}
