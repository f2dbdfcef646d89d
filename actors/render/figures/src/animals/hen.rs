//! A hen: her poses, her strut and her jerky head. She faces +z.

mod plumage;

use bytemuck::{Pod, Zeroable};
use content::AnimalPose;
use glam::{Vec3, vec3};

use super::cue::Cue;
use super::fade::Fade;
use super::gait::Gait;
use super::paw::Paw;
use super::{Coat, Painter};
use crate::bone::Bone;
use crate::mix::{arch, ramp, wave};
use crate::posture::SIDES;
use crate::shadows::Silhouette;
use crate::strokes::Canvas;

/// Seconds from one pose to the next.
const CHANGE: f32 = 0.3;
/// Metres that her legs can sweep, and that she lifts her feet.
const SWEEP: f32 = 0.15;
const LIFT: f32 = 0.055;
/// The share of a step for which her head stands still in the world.
const HOLD: f32 = 0.62;
/// Her head is drawn a little larger than life.
const HEAD_SIZE: f32 = 1.15;
/// Times a second.
const PECK: f32 = 2.9;
const SCRATCH: f32 = 1.3;
const FLAP: f32 = 6.5;

/// In metres from the ground under her. Turns are in degrees: left, down, and rolling right.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Posture {
    body: Vec3,
    tilt: Vec3,
    head: Vec3,
    nod: Vec3,
    /// From 0 to 1, like all below.
    fluffed: f32,
    lids: f32,
    alert: f32,
    pecks: f32,
    scratches: f32,
    flaps: f32,
}

const STAND: Posture = Posture {
    body: vec3(0.0, 0.235, 0.0),
    tilt: vec3(0.0, -6.0, 0.0),
    head: vec3(0.0, 0.43, 0.125),
    nod: Vec3::ZERO,
    fluffed: 0.0,
    lids: 0.0,
    alert: 1.0,
    pecks: 0.0,
    scratches: 0.0,
    flaps: 0.0,
};

fn posture(pose: AnimalPose) -> Posture {
    let nested =
        Posture { body: vec3(0.0, 0.1, 0.0), head: vec3(0.0, 0.255, 0.1), fluffed: 1.0, ..STAND };
    let down = |degrees| Vec3::Y * degrees;
    match pose {
        AnimalPose::Stand | AnimalPose::Beg | AnimalPose::Shake => STAND,
        AnimalPose::Sit | AnimalPose::Lie => nested,
        AnimalPose::Sleep => Posture {
            head: vec3(0.0, 0.215, 0.09),
            nod: down(28.0),
            lids: 1.0,
            alert: 0.0,
            ..nested
        },
        AnimalPose::Peck | AnimalPose::Sniff => Posture {
            body: vec3(0.0, 0.215, 0.0),
            tilt: down(36.0),
            head: vec3(0.0, 0.125, 0.205),
            nod: down(52.0),
            alert: 0.35,
            pecks: 1.0,
            ..STAND
        },
        AnimalPose::Scratch => Posture {
            tilt: down(6.0),
            head: vec3(0.0, 0.385, 0.15),
            alert: 0.3,
            scratches: 1.0,
            ..STAND
        },
        AnimalPose::Flap => Posture {
            tilt: down(-4.0),
            head: vec3(0.0, 0.41, 0.2),
            alert: 0.0,
            flaps: 1.0,
            ..STAND
        },
    }
}

#[derive(Default)]
pub struct Hen {
    pose: Fade<Posture>,
    feet: [Paw; 2],
    bones: Option<Bones>,
}

struct Bones {
    ground: Bone,
    body: Bone,
    head: Bone,
    feet: [Paw; 2],
    /// From 0, folded, to 1, and the degrees by which they are raised then.
    wings: (f32, f32),
    lids: f32,
    gape: f32,
}

impl Painter for Hen {
    fn pose(&mut self, cue: &Cue) {
        let mut posture = self.pose.posture(cue, CHANGE, posture);
        let gait = Gait::new(cue, SWEEP, LIFT);
        strut(&mut posture, &gait, cue);
        peer(&mut posture, &gait, cue);
        for ((foot, side), late) in self.feet.iter_mut().zip(SIDES).zip([0.0, 0.5]) {
            let rest = vec3(side * 0.036, 0.0, 0.0);
            let kick = (cue.cycle(SCRATCH) + late).fract() / 0.45;
            let rake = vec3(side * 0.03, 0.035, -0.12) * arch(kick).max(0.0) * posture.scratches;
            foot.follow(rest + gait.step(cue, rest, late) + rake, cue);
        }
        let ground = cue.ground;
        let body = ground.child(ground.point(posture.body), posture.tilt);
        self.bones = Some(Bones {
            body: body.scaled(1.0 + 0.1 * posture.fluffed + 0.012 * cue.beat(0.5, 0.0)),
            head: ground.child(ground.point(posture.head), posture.nod).scaled(HEAD_SIZE),
            feet: self.feet,
            wings: (posture.flaps, 15.0 + 50.0 * cue.beat(FLAP, 0.0)),
            lids: posture.lids.max(cue.blink()),
            gape: cue.cry,
            ground,
        });
    }

    fn paint(&self, canvas: &mut Canvas, coat: &Coat, detail: f32) {
        self.bones.iter().for_each(|bones| plumage::paint(canvas, bones, coat, detail));
    }

    fn cast_shadow(&self, silhouette: &mut Silhouette, coat: &Coat) {
        let Some(Bones { body, head, feet, .. }) = &self.bones else { return };
        silhouette.patch(feet[0].at, feet[1].at, [0.09; 2]);
        let mut capsule = |start, end, radii| silhouette.capsule(start, end, radii, coat.ground);
        capsule(body.origin, body.at(0.0, 0.12, -0.17), [0.105, 0.035]);
        capsule(body.at(0.0, 0.0, 0.05), head.origin, [0.09, 0.035]);
        feet.iter().for_each(|foot| capsule(body.origin, foot.at, [0.03, 0.012]));
    }
}

/// Her head waits in the world while her body walks on, and then darts ahead.
fn strut(posture: &mut Posture, gait: &Gait, cue: &Cue) {
    let (stride, step) = (cue.body.stride, (2.0 * cue.body.stride).fract());
    let bobs = gait.going * (1.0 - ramp(0.8, 1.6, cue.drift.tread));
    posture.head.z += bobs * 0.5 * gait.length * (ramp(HOLD, 1.0, step) - step + 0.5 * HOLD);
    posture.body +=
        vec3(0.008 * wave(stride - 0.25), -0.005 * wave(2.0 * stride), 0.0) * gait.going;
    posture.tilt += vec3(4.0 * wave(stride), 0.0, 5.0 * wave(stride - 0.25)) * gait.going;
    let lifted = Vec3::Y * 0.014 * posture.flaps * (1.0 - cue.beat(FLAP, 0.1));
    posture.body += lifted;
    posture.head += lifted;
}

/// She never turns her head slowly.
fn peer(posture: &mut Posture, gait: &Gait, cue: &Cue) {
    let free = posture.alert * (1.0 - 0.65 * gait.going);
    let (left, cocked) = (cue.whim("left", 0.7, 0.08), cue.whim("cock", 1.1, 0.08));
    posture.nod += vec3(55.0 * left, -10.0 * cue.cry, 18.0 * cocked) * free;
    posture.head += vec3(0.022 * left, 0.012 * cocked, 0.0) * free;
    let jab = arch(cue.cycle(PECK) / 0.5).max(0.0).powi(2);
    posture.head += vec3(0.0, -0.072, 0.008) * jab * posture.pecks;
    posture.nod.y += 14.0 * jab * posture.pecks;
    posture.tilt +=
        vec3(9.0 * cue.beat(SCRATCH, 0.25) * posture.scratches, 4.0 * jab * posture.pecks, 0.0);
}
