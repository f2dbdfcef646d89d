//! Hoses, streams, and the smell of stains.

mod hose;
mod jet;

use std::f32::consts::PI;

use glam::{Vec3, Vec3Swizzles, vec3};
use model::{Soak, Spot, Stream};
use scenery::paint::rgb;
use scenery::path::steps;

use crate::{Air, Puff, Scene};

const STENCH: Vec3 = rgb(0xd8e070);
/// Metres from which no stream and no smell is seen.
const STREAM_SIGHT: f32 = 60.0;
const STINK_SIGHT: f32 = 18.0;
/// The stain from which a spot smells.
const SMELLY: f32 = 0.35;

pub fn draw(scene: &Scene, air: &mut Air) {
    let water = &scene.things.water;
    water.hoses.iter().for_each(|(id, it)| hose::draw(*id, it, scene, air));
    let is_seen = |it: &&Stream| it.from.distance(scene.eye) < STREAM_SIGHT;
    water.streams.iter().filter(is_seen).for_each(|it| jet::draw(*it, scene, air));
    for (id, tile) in &water.ground.tiles {
        if Soak::place(id.point(0)).distance(scene.eye.xz()) < STINK_SIGHT {
            // Every third spot, so that a stain has two or three lines.
            let spots = tile.spots().map(|(number, spot)| (id.point(number), spot));
            spots
                .filter(|(point, spot)| spot.stain > SMELLY && (point.x + 2 * point.y) % 3 == 0)
                .for_each(|(point, spot)| stink(Soak::place(point), spot, scene, air));
        }
    }
}

/// A wavy line that rises, and fades at both ends.
fn stink(place: glam::Vec2, spot: Spot, scene: &Scene, air: &mut Air) {
    /// In metres: how high it reaches, and how far it sways.
    const SIZE: (f32, f32) = (0.5, 0.03);
    const PIECES: usize = 12;
    let foot = scene.snapshot.world.space.on_floor(place) + Vec3::Y * 0.08;
    let aside = (foot - scene.eye).cross(Vec3::Y).normalize_or_zero();
    let phase = (scene.seconds % 1e3) as f32 * 3.0 + 11.0 * place.x + 7.0 * place.y;
    let point = |share: f32| {
        foot + vec3(0.0, SIZE.0 * share, 0.0) + aside * SIZE.1 * (11.0 * share - phase).sin()
    };
    let strength = (3.0 * (spot.stain - SMELLY)).min(1.0);
    for share in steps(0.0, 1.0, PIECES) {
        let (from, to) = (point(share), point(share + 1.0 / PIECES as f32));
        let opacity = 0.9 * strength * (PI * share).sin().max(0.0);
        let puff =
            Puff { at: from.midpoint(to), radius: 0.012, colour: STENCH, opacity, glow: 0.3 };
        air.streak(puff, 0.6 * (to - from));
    }
}
