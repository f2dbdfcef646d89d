//! Bales of straw.

use glam::{Vec3, vec2, vec3};

use crate::Sprite::GrassThin;
use crate::paint::STRAW;
use crate::path::{SIDES, spiral, up};
use crate::sketch::{Detail, Foliage, Sketch};

const WISPS: Foliage = Foliage::new(0xffc450, &[GrassThin], 0).flattened(0.33);

/// Of a small bale.
pub const HEIGHT: f32 = 0.44;

pub fn square(sketch: &mut Sketch) {
    pressed(sketch, 1.0, 0.55);
    for side in SIDES {
        sketch.close(|sketch| sketch.tuft(vec3(0.35 * side, 0.0, 0.28 * side), 0.2, WISPS));
    }
}

/// A small bale along x, with its twine and some loose stalks.
pub fn pressed(sketch: &mut Sketch, length: f32, depth: f32) {
    const BEVEL: f32 = 0.035;
    let straw = STRAW.toned(sketch.luck.between(0.84, 1.04));
    let size = vec3(length, HEIGHT, depth);
    sketch.detail(Detail::Middle, |sketch| sketch.block(Vec3::ZERO, size, straw));
    sketch.close(|sketch| {
        let inner = 1.0 - 2.0 * BEVEL / vec2(length, depth);
        sketch.frustum(
            Vec3::ZERO,
            (size - 2.0 * BEVEL).with_y(HEIGHT - BEVEL),
            inner.recip(),
            straw.inked(0.45),
        );
        sketch.frustum(up(HEIGHT - BEVEL), size.with_y(BEVEL), inner, straw.toned(1.06));
        let half = depth / 2.0;
        for side in SIDES {
            let girth = [(0.0, BEVEL - half), (HEIGHT - BEVEL, -half), (HEIGHT, BEVEL - half)];
            let twine = girth.into_iter().chain(girth.into_iter().rev().map(|(y, z)| (y, -z)));
            sketch.line(
                &twine.map(|(y, z)| vec3(0.24 * length * side, y, z)).collect::<Vec<_>>(),
                0.5,
            );
            let root = vec3(sketch.luck.between(-0.45, 0.45) * length, HEIGHT - BEVEL, half * side);
            let tip = root + vec3(sketch.luck.stray(0.06), -0.05, 0.07 * side);
            sketch.polygon(&[root, root + Vec3::X * 0.05, tip], STRAW.sheet());
        }
    });
}

pub fn stack(sketch: &mut Sketch) {
    let top = sketch.luck.between(-0.4, 0.4);
    for (x, y) in [(-0.5, 0.0), (0.5, 0.0), (-0.48, 0.43), (0.49, 0.43), (top, 0.86)] {
        sketch.at(vec3(x, y, 0.0), sketch.luck.stray(2.0), square);
    }
}

/// Lying on its side, with its rolled ends to the front and the back.
pub fn round(sketch: &mut Sketch) {
    let axle = up(0.68);
    let spine = [(-0.6, 0.62), (-0.5, 0.7), (0.5, 0.7), (0.6, 0.62)];
    sketch.tube(&spine.map(|(z, radius)| (axle + Vec3::Z * z, radius)), STRAW.inked(0.9));
    for side in SIDES {
        sketch.disc(axle + Vec3::Z * 0.6 * side, Vec3::Z * side, 0.62, STRAW);
        sketch.close(|sketch| {
            sketch.line(&spiral(axle + Vec3::Z * 0.62 * side, 0.58, 3.5), 0.55);
            sketch.tuft(vec3(0.45 * side, 0.0, 0.6), 0.2, WISPS);
        });
    }
}
