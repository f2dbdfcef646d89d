//! The crew's car where it is, with its doors, hatch, wheels, lights and exhaust.

use glam::{Affine3A, Quat, Vec3, vec3};
use model::{Car, Outing, Rider, TICK_SECONDS};
use scenery::estate::{self, EXHAUST, HATCH, HINGES, HUBS};
use scenery::paint::rgb;

use super::vehicle;
use crate::{Air, Bits, Puff, Scene};

/// The radians by which a door opens, and the hatch.
const OPENING: (f32, f32) = (1.05, 1.75);
/// How high the sun stands, as a sine, when the lights go on.
const DUSK: f32 = 0.12;

pub fn draw(scene: &Scene, air: &mut Air) {
    let Some(car) = scene.things.car.filter(|it| it.stage != Outing::Away) else { return };
    let (frame, runs) = (car.vehicle.frame(scene.share), car.stage != Outing::Parked);
    let eased = |share: f32| share * share * (3.0 - 2.0 * share);
    air.parts.at(frame, |parts| {
        parts.add((), |sketch, ()| estate::body(sketch));
        let is_dark = scene.snapshot.weather.sun.y < DUSK;
        parts.add((runs, runs && is_dark), |sketch, (are_on, shine)| {
            estate::lights(sketch, are_on, shine)
        });
        for (seat, rider) in Car::SEATS.into_iter().zip(car.riders) {
            let (side, row) = (seat.z.signum(), usize::from(seat.x < 0.0));
            let open = OPENING.0 * eased(rider.map_or(0.0, |it| door(it, scene)));
            let hinge = HINGES[row].with_z(HINGES[row].z * side);
            parts.at(
                Affine3A::from_rotation_translation(Quat::from_rotation_y(side * open), hinge),
                |parts| {
                    parts.add((row, Bits(side)), |sketch, (row, Bits(side))| {
                        estate::door(sketch, row, side)
                    });
                },
            );
        }
        let raised = Quat::from_rotation_z(-OPENING.1 * eased(car.hatch));
        parts.at(Affine3A::from_rotation_translation(raised, HATCH), |parts| {
            parts.add((), |sketch, ()| estate::hatch(sketch));
        });
        vehicle::wheels(&car.vehicle, scene, parts, HUBS, |sketch, ()| estate::wheel(sketch));
    });
    vehicle::shadow(frame, &estate::CORE, air);
    if runs {
        exhaust(frame, scene, air);
    }
}

fn door(rider: Rider, scene: &Scene) -> f32 {
    let back = (1.0 - scene.share) * TICK_SECONDS / Rider::BOARDING;
    let is_moving = rider.inside > 0.0 && rider.inside < 1.0;
    Rider::door(rider.inside + f32::from(is_moving) * if rider.alights { back } else { -back })
}

fn exhaust(frame: Affine3A, scene: &Scene, air: &mut Air) {
    const PUFFS: u8 = 5;
    for number in 0..PUFFS {
        let age = (scene.seconds * 1.3 + f64::from(number) / f64::from(PUFFS)).fract() as f32;
        let at = frame.transform_point3(EXHAUST + vec3(-1.1, 0.0, 0.1) * age)
            + Vec3::Y * 0.3 * age * age;
        air.puff(Puff {
            at,
            radius: 0.05 + 0.2 * age,
            colour: rgb(0xd8d4e0),
            opacity: 0.3 * (1.0 - age),
            glow: 0.0,
        });
    }
}
