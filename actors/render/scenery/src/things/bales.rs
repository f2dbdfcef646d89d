//! Bales of straw.

use glam::{Vec3, vec3};

use crate::Sprite::GrassThin;
use crate::paint::STRAW;
use crate::path::{SIDES, spiral, up};
use crate::sketch::{Detail, Foliage, Grid, Sketch};

const WISPS: Foliage = Foliage::new(0xffc450, &[GrassThin], 0).flattened(0.33);

pub fn square(sketch: &mut Sketch) {
    let straw = STRAW.toned(sketch.luck.between(0.88, 1.04));
    let ends = [(-0.5, 0.02), (-0.49, 0.86), (-0.42, 1.0), (0.42, 1.0), (0.49, 0.86), (0.5, 0.02)];
    let girth = [
        (0.0, 0.25),
        (0.08, 0.275),
        (0.37, 0.27),
        (0.44, 0.21),
        (0.44, -0.21),
        (0.37, -0.27),
        (0.0, -0.27),
    ];
    let hoop =
        |(x, size): (f32, f32)| girth.map(|(y, z)| vec3(x, 0.2 + (y - 0.2) * size, -z * size));
    sketch.close(|sketch| sketch.surface(&Grid::of_rows(ends.map(hoop)), straw));
    sketch.detail(Detail::Middle, |sketch| sketch.block(Vec3::ZERO, vec3(0.97, 0.44, 0.53), straw));
    sketch.close(|sketch| {
        for side in SIDES {
            sketch.tuft(vec3(0.35 * side, 0.0, 0.28 * side), 0.2, WISPS);
            sketch.line(&girth.map(|(y, z)| vec3(0.25 * side, y, z)), 0.6);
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
