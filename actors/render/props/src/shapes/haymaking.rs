//! The scythe and the hay rake.

use glam::{Vec3, vec3};
use scenery::paint::{IRON, Paint};
use scenery::path::{SIDES, rounded, steps};
use scenery::sketch::Grid;

use crate::{Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[("rake", rake), ("scythe", scythe)];

const ASH: Paint = Paint::plaster(0xe0ac68).inked(0.45);
const WORN: Paint = Paint::plaster(0xa06c44).inked(0.45);

/// The snath runs along the back of its box, and the blade stands out to the front.
fn scythe(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        let snath = [(-0.8, -0.3), (-0.3, -0.3), (0.15, -0.35), (0.55, -0.33), (0.78, -0.3)];
        sketch.cord(&rounded(&snath.map(|(y, z)| vec3(0.0, y, z))), [0.017, 0.021], ASH);
        sketch.lump(vec3(0.0, -0.8, -0.3), Vec3::splat(0.024), WORN);
        for y in [-0.66, -0.27] {
            sketch.drum(vec3(0.0, y, -0.3), vec3(0.0, y - 0.02, -0.17), 0.017, WORN, WORN);
        }
        sketch.drum(vec3(0.0, 0.7, -0.31), vec3(0.0, 0.79, -0.3), 0.026, IRON.inked(0.4), IRON);
        // From the heel to the toe, and from the rib to the edge. It is ridged, to show from any side.
        let blade = |along: f32, across: f32| {
            let width = 0.15 * (1.0 - along * along).max(0.0).powf(0.8);
            vec3(
                0.0,
                0.8 + 0.1 * along - 0.3 * along * along - across * width,
                -0.32 + 0.72 * along,
            )
        };
        for side in SIDES {
            for (from, to, colour) in [(0.0, 0.62, 0x7c8ca8), (0.62, 1.0, 0xf0f6fc)] {
                let face = Grid::new(9, 2, |along, across| {
                    let across = from + (to - from) * across;
                    blade(along, across) + Vec3::X * side * 0.008 * (1.0 - across) * (1.0 - along)
                });
                sketch.surface(&face, Paint::cloth(colour).sheet());
            }
        }
        let line = |across| Vec::from_iter(steps(0.0, 1.0, 9).map(|along| blade(along, across)));
        sketch.cord(&line(0.0), [0.011, 0.003], IRON.inked(0.4));
        sketch.line(&line(1.0), 0.4);
    });
}

fn rake(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        let head = |x: f32| vec3(x, 0.87, -0.04);
        sketch.drum(head(0.0), vec3(0.0, -0.9, -0.04), 0.015, ASH, WORN);
        for side in SIDES {
            sketch.drum(head(0.0), head(0.33 * side), 0.022, ASH, WORN);
            let brace = [vec3(0.0, 0.5, -0.04), vec3(0.16 * side, 0.64, -0.04), head(0.2 * side)];
            sketch.cord(&rounded(&brace), [0.008; 2], WORN);
        }
        for x in steps(-0.3, 0.3, 10) {
            sketch.taper(
                &[head(x), head(x) + vec3(0.0, -0.03, 0.13)],
                [0.009, 0.004],
                ASH.inked(0.3),
            );
        }
    });
}
