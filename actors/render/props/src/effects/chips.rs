//! The chips that stay on the ground round a notched tree, a stump or a figure that is being carved.

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles};
use scenery::path::{GOLDEN_ANGLE, direction, up};
use scenery::sketch::Sketch;

use super::bursts::{FRESH_WOOD, chip};
use crate::{Air, Bits, Scene, coarse};

/// Metres from which they are not seen.
const SIGHT: f32 = 25.0;
/// Round a tree that is cut right through.
const CHIPS: f32 = 44.0;
/// Times as many round a figure.
const CARVING: f32 = 5.0;
/// Metres at which they lie, clear of the bumps in the painted ground.
const CLEAR: f32 = 0.02;

pub fn draw(scene: &Scene, air: &mut Air) {
    let (pieces, space) = (scene.content.forestry.pieces, &scene.snapshot.world.space);
    let rooted = [pieces.tree, pieces.stump].map(|kind| scene.things.items.of_kind(kind));
    let felled = rooted.into_iter().flatten().map(|(_, item)| {
        (item, item.timber.cut.filter(|_| item.kind == pieces.tree).map_or(1.0, |it| it.done))
    });
    let figures =
        scene.content.side_jobs.figures.iter().flat_map(|kind| scene.things.items.of_kind(*kind));
    let carved = figures.filter(|it| it.1.portions > 0).map(|(_, item)| {
        (
            item,
            CARVING
                * (1.0
                    - f32::from(item.portions)
                        / f32::from(scene.content.items[item.kind].portions)),
        )
    });
    for (item, done) in felled.chain(carved) {
        let place = item.place.placement().map(|it| it.at.xz());
        let Some(place) = place.filter(|it| it.distance(scene.eye.xz()) < SIGHT) else { continue };
        let slope = Quat::from_rotation_arc(Vec3::Y, space.ground.normal(place));
        air.parts.at(Affine3A::from_rotation_translation(slope, space.on_floor(place)), |parts| {
            parts.add((coarse(item.size.x / 2.0, 0.01), (CHIPS * done) as u8), litter);
        });
    }
}

/// They lie thickest by the roots.
fn litter(sketch: &mut Sketch, (Bits(radius), count): (Bits<f32>, u8)) {
    for number in 0..count {
        let out = 1.4 * radius + 0.05 + 0.5 * sketch.luck.share().powi(2);
        let at = direction(GOLDEN_ANGLE * f32::from(number), 0.0) * out + up(CLEAR);
        let (size, colour) = (sketch.luck.between(0.02, 0.045), sketch.luck.pick(FRESH_WOOD));
        sketch.at(at, sketch.luck.between(0.0, 360.0), |sketch| {
            sketch.stretched_to(Vec3::splat(size), |sketch| chip(sketch, colour));
        });
    }
}
