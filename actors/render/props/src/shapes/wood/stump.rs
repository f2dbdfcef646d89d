//! What felling leaves at the foot of a tree: chips on the ground, and the torn hinge on its stump.

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec3};
use model::Place;
use scenery::paint::Paint;
use scenery::path::{GOLDEN_ANGLE, direction, steps, up};
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen, coarse};

const WOOD: [u32; 3] = [0xf8d8a0, 0xf0c486, 0xffe8bc];
/// Round a tree that is cut right through.
const CHIPS: f32 = 44.0;
/// Metres at which they lie, clear of the bumps in the painted ground.
const CLEAR: f32 = 0.02;

pub fn leavings(Seen { item, placement, scene, .. }: &Seen, parts: &mut Parts) {
    if !matches!(item.place, Place::Fixed(_)) {
        return;
    }
    let (radius, is_stump) = (coarse(item.size.x / 2.0, 0.01), item.timber.boughs == 0);
    let done = if is_stump { 1.0 } else { item.timber.cut.map_or(0.0, |cut| cut.done) };
    let slope =
        placement.turn.inverse() * scene.snapshot.world.space.ground.normal(placement.at.xz());
    let (foot, tilt) = (up(-item.size.y / 2.0), Quat::from_rotation_arc(Vec3::Y, slope));
    parts.vary(3);
    parts.at(Affine3A::from_rotation_translation(tilt, foot), |parts| {
        parts.add((radius, (CHIPS * done) as u8), chips);
    });
    if is_stump {
        parts.at(Affine3A::from_translation(-foot), |parts| parts.add(radius, hinge));
    }
}

/// They lie thickest by the roots.
fn chips(sketch: &mut Sketch, (Bits(radius), count): (Bits<f32>, u8)) {
    for number in 0..count {
        let out = 1.4 * radius + 0.05 + 0.5 * sketch.luck.share().powi(2);
        let at = direction(GOLDEN_ANGLE * f32::from(number), 0.0) * out + up(CLEAR);
        let (size, paint) = (sketch.luck.between(0.02, 0.045), sketch.luck.pick(&WOOD));
        let outline = [(-1.0, 0.1), (-0.2, 0.5), (1.0, 0.15), (0.3, -0.45)];
        let outline = outline.map(|(x, z)| vec3(x, 0.2 * (x + 1.0), z) * size);
        sketch.at(at, sketch.luck.between(0.0, 360.0), |sketch| {
            sketch.polygon(&outline, Paint::cloth(paint).sheet());
        });
    }
}

/// A row of splinters.
fn hinge(sketch: &mut Sketch, Bits(radius): Bits<f32>) {
    sketch.at(Vec3::ZERO, sketch.luck.between(0.0, 360.0), |sketch| {
        for x in steps(-0.6, 0.6, 6) {
            let foot = vec3(x, 0.0, 0.35 + sketch.luck.stray(0.05)) * radius;
            let height = sketch.luck.between(0.3, 1.0) * radius.sqrt() * 0.3;
            let paint = Paint::cloth(sketch.luck.pick(&WOOD)).inked(0.25);
            sketch.taper(
                &[foot, foot + vec3(0.1 * x, 1.0, 0.15) * height],
                [0.15 * radius, 0.002],
                paint,
            );
        }
    });
}
