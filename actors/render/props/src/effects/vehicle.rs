//! What is painted alike of the ambulance and of the car.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3};
use model::{TICK_SECONDS, Vehicle};
use scenery::paint::IRON;
use scenery::path::SIDES;
use scenery::sketch::Sketch;

use crate::{Air, Parts, Scene};

/// `hubs` are those of one side, as high as a wheel's radius.
pub fn wheels(
    vehicle: &Vehicle,
    scene: &Scene,
    parts: &mut Parts,
    hubs: [Vec3; 2],
    draw: fn(&mut Sketch, ()),
) {
    let metres = vehicle.gone - vehicle.speed * TICK_SECONDS * (1.0 - scene.share);
    for (side, hub) in SIDES.into_iter().flat_map(|side| hubs.map(|hub| (side, hub))) {
        let turn =
            Quat::from_rotation_z(-metres / hub.y) * Quat::from_rotation_y(PI * (0.5 - 0.5 * side));
        let place = Affine3A::from_rotation_translation(turn, hub.with_z(hub.z * side));
        parts.at(place, |parts| parts.add((), draw));
    }
}

/// Only what is sketched anew throws a shadow, so plain blocks within it do that: each a foot and a size.
pub fn shadow(frame: Affine3A, blocks: &[(Vec3, Vec3)], air: &mut Air) {
    air.sketch.at(frame.translation.into(), 0.0, |sketch| {
        sketch.bent(frame.matrix3.into(), |sketch| {
            blocks.iter().for_each(|(foot, size)| sketch.block(*foot, *size, IRON));
        });
    });
}
