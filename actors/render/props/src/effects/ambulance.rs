//! The ambulance where it is, with its doors, wheels and blue lights, and the stretcher.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Quat, Vec3Swizzles, vec3};
use model::{Ambulance, Callout, Recovery};
use scenery::ambulance::{self, BEACONS, HINGE, HUBS};
use scenery::paint::rgb;
use scenery::path::SIDES;

use super::vehicle;
use crate::{Air, Bits, Puff, Scene};

/// The seconds of real time in which each side flashes once, whatever the game's speed.
const FLASHING: f64 = 1.0;
/// The radians by which a door opens, and the seconds that it takes.
const OPENING: (f32, f32) = (2.0, 0.6);

pub fn draw(scene: &Scene, air: &mut Air) {
    let Some(van) = scene.things.ambulance.filter(|it| it.stage != Callout::SettingOut) else {
        return;
    };
    let frame = van.vehicle.frame(scene.share);
    let open = OPENING.0 * door_share(&van, scene);
    air.parts.at(frame, |parts| {
        parts.add((), |sketch, ()| ambulance::body(sketch));
        for side in SIDES {
            let turn = Quat::from_rotation_y(side * open - FRAC_PI_2);
            let hung = Affine3A::from_rotation_translation(turn, HINGE.with_z(HINGE.z * side));
            parts.at(hung, |parts| {
                parts.add(Bits(-side), |sketch, Bits(way)| ambulance::door(sketch, way))
            });
        }
        vehicle::wheels(&van.vehicle, scene, parts, HUBS, |sketch, ()| ambulance::wheel(sketch));
    });
    let core = [
        (vec3(-1.0, 0.5, 0.0), vec3(3.4, 2.05, 1.96)),
        (vec3(1.6, 0.5, 0.0), vec3(2.0, 0.6, 1.76)),
    ];
    vehicle::shadow(frame, &core, air);
    if van.is_urgent {
        flash(frame, scene, air);
    }
    stretcher(&van, scene, air);
}

fn door_share(van: &Ambulance, scene: &Scene) -> f32 {
    let swung = (scene.since(van.since) / OPENING.1).min(1.0);
    match van.stage {
        Callout::Fetching => swung,
        Callout::Treating | Callout::Lifting | Callout::Carrying => 1.0,
        Callout::Aboard if van.is_urgent => 1.0 - swung,
        _ => 0.0,
    }
}

/// Left and right swell and fade in turn.
fn flash(frame: Affine3A, scene: &Scene, air: &mut Air) {
    let turn = TAU * (scene.real_seconds / FLASHING).fract() as f32;
    for (side, beacon) in SIDES.into_iter().flat_map(|side| BEACONS.map(|it| (side, it))) {
        let (at, lit) =
            (frame.transform_point3(beacon.with_z(beacon.z * side)), (side * turn.sin()).max(0.0));
        let at = at.move_towards(scene.eye, 0.3);
        for (radius, colour, opacity) in [
            (0.6, 0x3070ff, 0.12),
            (0.4, 0x3070ff, 0.2),
            (0.22, 0x58a8ff, 0.8),
            (0.1, 0xe8f8ff, 1.0),
        ] {
            air.puff(Puff {
                at,
                radius: radius * lit.sqrt(),
                colour: rgb(colour),
                opacity: opacity * lit,
                glow: 1.0,
            });
        }
    }
}

/// It is slid under the patient, and rises with them.
fn stretcher(van: &Ambulance, scene: &Scene, air: &mut Air) -> Option<()> {
    scene.things.injury(van.patient).filter(|it| it.stage == Recovery::OnStretcher)?;
    let body = scene.snapshot.world.bodies.get(van.patient)?.during_tick(scene.share);
    let middle = body.feet - 0.08 * model::direction(body.yaw).extend(0.0).xzy();
    let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(body.yaw), middle);
    air.parts.at(place, |parts| parts.add((), |sketch, ()| ambulance::stretcher(sketch)));
    Some(())
}
