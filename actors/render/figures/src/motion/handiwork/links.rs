//! Holding on to something that is not carried alone: dragging, lifting and steadying it.

use glam::{Vec3, vec3};
use model::{ItemId, Part, Placement};

use super::Act;
use super::grasp::Grasp;
use super::scene::Scene;
use super::stoop::{Reach, Stoop};
use crate::mix::{Mix, ramp};
use crate::posture::{ANKLE_HEIGHT, LEFT, SIDES};

/// Metres from the point to either hand.
const APART: f32 = 0.19;
/// Half the width in metres of the widest thing that is lifted by its flanks.
const EMBRACE: f32 = 0.55;
/// Metres up a ladder to its bottom rung.
const RUNG: f32 = 0.28;
const HAULING: Reach = Reach { back: 100.0, arms: 0.55 };
const LIFTING: Reach = Reach { back: 50.0, arms: 0.54 };

#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub id: ItemId,
    pub part: Part,
    /// Between the hands, in the item's frame.
    pub at: Vec3,
    pub size: Vec3,
    pub placement: Placement,
}

impl Holding {
    fn point(&self) -> Vec3 {
        self.placement.to_world(self.at)
    }

    /// A hand so many metres to one side of the point with its palm facing some way, or else, if the
    /// item is too narrow for that, round its flank.
    fn beside(&self, side: f32, apart: f32, palm: Vec3) -> Grasp {
        let wished = self.point() + Vec3::X * side * apart;
        let on_it = |point: Vec3| self.placement.nearest(self.size, point);
        let narrow = ramp(0.02, 0.07, side * (wished - on_it(wished)).x);
        let at = on_it(wished + vec3(0.0, -0.11, 0.08) * narrow) + Vec3::X * side * 0.01 * narrow;
        Grasp::open(at, palm.lerp(vec3(-0.9 * side, 0.35, 0.0), narrow)).curled(0.4)
    }
}

pub fn lay_over(act: &mut Act, scene: &Scene) {
    let Some(holding) = &scene.holding else { return };
    let (stoop, grasps) = match holding.part {
        Part::Drags => dragging(scene, holding),
        Part::Lifts => lifting(scene, holding),
        Part::Steadies => steadying(scene, holding),
        Part::Climbs => return,
    };
    act.stoop = stoop;
    act.grasp([0, 1].map(|side| Some(grasps[side]).filter(|_| scene.is_free(side))), 1.0);
}

/// Leaning into it with open hands, or back from it with closed ones.
fn dragging(scene: &Scene, holding: &Holding) -> (Stoop, [Grasp; 2]) {
    let (point, onwards) = (holding.point(), scene.travel.course.y * scene.travel.stepping);
    let (pushing, pulling) = (ramp(0.0, 0.8, onwards), ramp(0.0, 0.8, -onwards));
    let high = ramp(0.4, 0.9, point.y);
    // From something tall they stand back, so that there is room to lean.
    let back = high * (0.5 + 0.18 * pushing - point.z).clamp(0.0, 0.3);
    let stoop = Stoop::towards(scene, point + Vec3::Z * back * (1.0 - pushing), HAULING, LEFT);
    let mut stoop = Stoop { back, ..stoop.astride(LEFT, 0.08, 0.16) };
    let lean = high * (pushing - 0.45 * pulling);
    stoop.hips += vec3(0.0, -0.03 * (pushing + pulling), 0.1 * lean);
    stoop.pelvis.y += 18.0 * lean;
    stoop.chest.y += 20.0 * lean;
    stoop.strain = 0.3 + 0.6 * (pushing + pulling);
    let grasp = |side: f32| {
        let facing = (Vec3::NEG_Y + Vec3::X * -0.6 * side).normalize();
        let palm = facing.lerp(Vec3::Z, high * (1.0 - pulling));
        let grasp = holding.beside(side, APART, palm).curled(0.5.mix(0.15, pushing * high));
        Grasp { knuckles: Vec3::Y * 0.4 * high * (1.0 - pulling), ..grasp }
    };
    (stoop.looking_at(point + Vec3::Z * 1.5, 0.6), SIDES.map(grasp))
}

/// With the hands round it and the knees soft; it may be behind them.
fn lifting(scene: &Scene, holding: &Holding) -> (Stoop, [Grasp; 2]) {
    let point = holding.point();
    let before = ramp(-0.1, 0.1, point.z);
    let stoop = Stoop::towards(scene, point.with_z(point.z.max(0.1)), LIFTING, LEFT);
    let mut stoop = Stoop { strain: 0.6, ..stoop.astride(LEFT, 0.08, 0.0) };
    stoop.chest.y += 7.0.mix(-3.0, before);
    let flank = holding.placement.reach(holding.size).x;
    let apart = APART.mix(APART.max(flank + 0.08), ramp(EMBRACE + 0.15, EMBRACE, flank));
    (stoop, SIDES.map(|side| holding.beside(side, apart, vec3(-0.3 * side, -0.6, 0.5))))
}

/// A hand on each rail, a foot on the bottom rung, and the eyes on whoever is up there.
fn steadying(scene: &Scene, holding: &Holding) -> (Stoop, [Grasp; 2]) {
    const RAIL: f32 = 0.022;
    let Holding { placement, size, at, .. } = *holding;
    // On its way up it is on edge, and the hands must not change rails.
    let left = ((placement.turn * Vec3::X).x - 0.5).signum();
    let is_beside = at.x.abs() > size.x / 4.0;
    let rail = |side: f32| {
        let across = size.x / 2.0 - RAIL;
        // A helper at its side has both hands on one rail.
        let on = if is_beside {
            at.with_x(across.copysign(at.x)) + Vec3::Y * 0.13 * side
        } else {
            at.with_x(side * left * across)
        };
        Grasp::fist(placement, on, Vec3::Y, RAIL)
    };
    let mut stoop = Stoop::towards(scene, holding.point(), Reach::SQUATTING, LEFT);
    let rung = placement.to_world(vec3(0.5 * at.x, RUNG / scene.build.scale - size.y / 2.0, 0.0));
    let ankle = rung + vec3(0.08, ANKLE_HEIGHT + 0.015, -0.09);
    let step = ankle - vec3(0.11, ANKLE_HEIGHT, 0.0);
    // A rung that is out of reach is left alone.
    stoop.feet[LEFT] =
        stoop.feet[LEFT].lerp(step, f32::from(is_beside) * ramp(0.7, 0.55, step.length()));
    stoop.hips.x -= 0.04;
    (stoop.looking_at(placement.to_world(Vec3::Y * size.y / 2.0), 0.7), SIDES.map(rail))
}
