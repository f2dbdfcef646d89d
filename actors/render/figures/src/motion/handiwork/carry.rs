//! Holding something while nothing is done with it. It is where the world has it, but goes with the
//! shoulders, swings with the stride, and keeps off the ground and the lap.

use content::Carry;
use glam::{Mat3, Quat, Vec2, Vec3, vec3};
use model::{Hands, Placement};

use super::Act;
use super::load::{Load, place_of};
use super::scene::Scene;
use crate::mix::{Mix, ramp, wave};
use crate::motion::inertia::Spring;
use crate::motion::poses::sit::TABLE_EDGE;
use crate::motion::walk::Travel;
use crate::posture::{LEFT, RIGHT};

/// The point between the shoulders of somebody who stands upright.
const SHOULDERS: Vec3 = vec3(0.0, 1.37, 0.0);
/// Metres ahead of a bench at which a drink stands.
const ON_THE_TABLE: f32 = TABLE_EDGE + 0.14;
/// The kilos that are as much as one hand likes to carry, and two.
const HEAVY: [f32; 2] = [11.0, 24.0];

/// What the gait does to a full hand, which is too heavy to follow a change of step at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sway {
    /// 1 with the right arm furthest ahead, and the same of what trails from it.
    swing: Spring<Vec2>,
    /// See [`Travel`].
    pumping: Spring<f32>,
    surge: Spring<f32>,
}

impl Sway {
    pub fn follow(&mut self, travel: &Travel, elapsed: Option<f32>) {
        /// In rad/s.
        const SPRING: f32 = 18.0;
        let vigour = travel.stepping * ramp(0.0, 1.35, travel.speed) * travel.course.y;
        // The spring makes it about as much later as this is early.
        let early = if elapsed.is_some() { 0.14 } else { 0.04 };
        let swing = Vec2::new(early, early - 0.12).map(|early| wave(travel.stride + early));
        self.swing.follow(swing * vigour, elapsed, SPRING, 1.0);
        self.pumping.follow(travel.pumping, elapsed, SPRING, 1.0);
        self.surge.follow(travel.surge.y.clamp(-1.0, 1.0), elapsed, SPRING, 1.0);
    }
}

pub fn act(scene: &Scene) -> Act {
    let mut act = Act::default();
    let is_shared = scene.loads[RIGHT].is_some_and(|it| it.hands == Hands::Both);
    for load in scene.loads[usize::from(is_shared)..].iter().flatten() {
        act.grasp(load.grasps(placement(scene, load)), 1.0);
        lean(&mut act, load);
    }
    act
}

/// From 0 to 1.
fn burden(load: &Load) -> f32 {
    (load.kilos / HEAVY[usize::from(load.hand.is_none())]).tanh()
}

/// Away from the weight, so that both together stay over the feet.
fn lean(Act { stoop, .. }: &mut Act, load: &Load) {
    let burden = burden(load);
    stoop.strain += 0.5 * ramp(0.5, 1.0, burden);
    let Some(hand) = load.hand else {
        stoop.hips += vec3(0.0, -0.025, -0.01) * burden;
        stoop.pelvis.y -= 6.0 * burden;
        stoop.chest.y -= 13.0 * burden;
        stoop.head.y += 9.0 * burden;
        return;
    };
    let away = hand.side() * burden;
    stoop.hips.x -= 0.015 * away;
    stoop.chest.z += 8.0 * away;
    stoop.head.z -= 3.0 * away;
    if load.hands == Hands::Both && load.gripped.z < 0.2 {
        stoop.chest += vec3(24.0 * hand.side(), 9.0, 0.0);
    }
}

pub fn placement(scene: &Scene, load: &Load) -> Placement {
    let frame = plumb(scene);
    let own = match load.hand {
        None => hugged(scene, load, &frame),
        Some(hand) => in_one_hand(scene, load, place_of(hand), hand.side()),
    };
    let mut placement = frame.then(Placement { at: own.at - SHOULDERS, ..own });
    let lap = scene.knees[LEFT].y.max(scene.knees[RIGHT].y) + 0.07;
    let floor = if load.hand.is_none() { lap } else { 0.02 };
    placement.at.y = placement.at.y.max(floor + placement.reach(load.size).y);
    if load.hand.is_some() && !matches!(load.carry, Carry::Hanging | Carry::Alongside) {
        let ((share, top), at) = (scene.table, placement.at);
        let rested = vec3(at.x, top + placement.reach(load.size).y, ON_THE_TABLE);
        placement.at = at.lerp(rested, share);
    }
    placement
}

/// Starts between the shoulders, and stays upright for as long as they are above the waist.
fn plumb(scene: &Scene) -> Placement {
    let Mat3 { y_axis: up, .. } = scene.chest.axes;
    let level = Quat::from_rotation_arc(up, up.lerp(Vec3::Y, ramp(-0.1, 0.15, up.y)).normalize());
    Placement { at: scene.shoulders(), turn: level * Quat::from_mat3(&scene.chest.axes) }
}

/// Against the belly, which somebody who leans back has before their shoulders.
fn hugged(scene: &Scene, load: &Load, frame: &Placement) -> Placement {
    let reach = Placement { at: Vec3::ZERO, turn: load.turn }.reach(load.size);
    let belly = frame.to_local(scene.chest.origin).z.max(-0.04) + scene.build.front(0.02) + 0.025;
    let running = 0.08 * scene.sway.pumping.at;
    let height = 1.08.mix(0.97, burden(load)).max(0.84 + reach.y.min(0.25));
    // What is tall stays below the chin.
    let height = height.min((1.38 - reach.y).max(0.92)) + running;
    Placement { at: vec3(0.0, height, belly + reach.z), turn: load.turn }
}

fn in_one_hand(scene: &Scene, load: &Load, index: usize, side: f32) -> Placement {
    let Sway { swing, pumping: Spring { at: pumping, .. }, surge } = scene.sway;
    let [swing, trailing] = (-side * swing.at).to_array();
    let ease = (1.0 - 0.75 * burden(load)) / (1.0 + 0.3 * load.size.y * load.size.y);
    if !matches!(load.carry, Carry::Hanging | Carry::Alongside) {
        let steady = if load.carry == Carry::Aloft { 0.3 } else { 1.0 + 2.0 * pumping };
        let bob = vec3(0.0, 0.008 * trailing, 0.025 * swing) * steady;
        let girth = Vec3::Z * (scene.build.paunch() - 0.04 * pumping);
        return Load::placed(load.turn, load.grip, load.gripped + bob + girth);
    }
    let ahead = ease * (0.12 + 0.06 * pumping) * swing;
    let drawn_up = ahead * ahead + 0.14 * pumping * ease + 0.02 * (1.0 - burden(load));
    let stout = scene.build.hips() - 0.167;
    // A seated thigh is in the way of the hand, and so is the seat.
    let seated = ramp(0.3, 0.1, scene.hips.origin.y - scene.knees[index].y) * (1.0 - scene.afoot);
    let shift = vec3(side * (stout + 0.04 * seated), drawn_up + 0.2 * seated, ahead + 0.1 * seated);
    let pendulum = if load.carry == Carry::Hanging { 0.14 * trailing } else { 0.1 * swing };
    let tilt = Quat::from_rotation_x(0.25 * surge.at * ease - pendulum * ease);
    Load::placed(tilt * load.turn, load.grip, load.gripped + shift)
}
