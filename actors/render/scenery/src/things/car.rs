//! A small old car, with its nose along +x.

use glam::{Vec2, Vec3, vec3};

use crate::paint::{CREAM, GLASS, IRON, Paint, RED, ZINC};
use crate::path::{SIDES, polar, steps};
use crate::sketch::{Grid, Sketch};

const COLOURS: [u32; 5] = [0x8cc0d8, 0xe8d8a8, 0xe07848, 0x90b878, 0xd85858];
/// The body from the tail to the nose, as seen from the side.
const BODY: [(f32, f32); 8] = [
    (-1.78, 0.24),
    (1.78, 0.24),
    (1.8, 0.62),
    (1.68, 0.8),
    (0.8, 0.9),
    (-1.2, 0.9),
    (-1.72, 0.85),
    (-1.8, 0.6),
];
const CABIN: [(f32, f32); 4] = [(-1.25, 0.88), (0.82, 0.88), (0.42, 1.38), (-0.9, 1.38)];

pub fn draw(sketch: &mut Sketch) {
    let lacquer = Paint::cloth(sketch.luck.pick(&COLOURS));
    extrude(sketch, &BODY, 0.72, lacquer.inked(0.9));
    extrude(sketch, &CABIN, 0.63, GLASS.toned(1.5));
    sketch.frustum(
        vec3(-0.24, 1.37, 0.0),
        vec3(1.46, 0.08, 1.34),
        Vec2::splat(0.85),
        CREAM.inked(0.8),
    );
    for side in SIDES {
        for (low, high) in [(-1.25, -0.9), (-0.25, -0.25), (0.82, 0.42)] {
            sketch.pole(
                vec3(low, 0.88, 0.63 * side),
                vec3(high, 1.38, 0.63 * side),
                0.045,
                lacquer,
            );
        }
        for x in [-1.1, 1.15] {
            wheel(sketch, vec3(x, 0.3, 0.75 * side), lacquer);
        }
        sketch.close(|sketch| {
            sketch.block(vec3(1.8 * side, 0.3, 0.0), vec3(0.1, 0.09, 1.5), ZINC.inked(0.6));
            sketch.disc(vec3(1.82, 0.62, 0.52 * side), Vec3::X, 0.11, CREAM.inked(0.7));
            sketch.disc(vec3(-1.82, 0.64, 0.58 * side), Vec3::NEG_X, 0.07, RED);
            let door = [(-0.25, 0.88), (-0.25, 0.32), (0.72, 0.32), (0.76, 0.88)];
            sketch.line(&door.map(|(x, y)| vec3(x, y, 0.73 * side)), 0.5);
            sketch.pole(vec3(-1.7, 0.79, 0.72 * side), vec3(1.65, 0.77, 0.72 * side), 0.018, CREAM);
            sketch.block(vec3(-0.1, 0.68, 0.73 * side), vec3(0.14, 0.025, 0.04), ZINC);
            sketch.block(vec3(0.72, 0.93, 0.72 * side), vec3(0.03, 0.09, 0.12), ZINC.inked(0.5));
            sketch.at(vec3(1.81 * side, 0.4, 0.0), 90.0 * side, |sketch| {
                sketch.panel(Vec3::Z * 0.02, 0.44, 0.1, CREAM.inked(0.5));
                for y in steps(0.13, 0.23, 3).filter(|_| side > 0.0) {
                    sketch.panel(vec3(0.0, y, 0.005), 0.7, 0.025, IRON);
                }
            });
        });
    }
}

/// With its wing, by the middle of its outer face.
pub fn wheel(sketch: &mut Sketch, hub: Vec3, lacquer: Paint) {
    let outward = Vec3::Z * hub.z.signum();
    sketch.drum(hub - 0.2 * outward, hub, 0.3, IRON, IRON.inked(0.7));
    sketch.disc(hub + 0.015 * outward, outward, 0.15, CREAM);
    let wing = Grid::new(7, 2, |round, out| {
        hub + outward * (0.08 * out - 0.05) + polar(180.0 * round, 0.46 - 0.08 * out)
    });
    sketch.close(|sketch| {
        sketch.surface(&wing, lacquer.toned(0.85).sheet());
        sketch.line(wing.row(1), 0.7);
    });
}

/// A convex outline, anticlockwise, given a width.
pub fn extrude(sketch: &mut Sketch, outline: &[(f32, f32)], half_width: f32, paint: Paint) {
    let flank = |z: f32| outline.iter().map(move |&(x, y)| vec3(x, y, z));
    sketch.polygon(&flank(half_width).collect::<Vec<_>>(), paint);
    sketch.polygon(&flank(-half_width).rev().collect::<Vec<_>>(), paint);
    let skin = [-half_width, half_width].map(|z| flank(z).chain(flank(z).take(1)));
    sketch.surface(&Grid::of_rows(skin), paint);
}
