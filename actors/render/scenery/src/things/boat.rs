//! A rowing boat, drawn up on the bank with its bow along +x.

use glam::{Vec3, vec3};

use crate::paint::{CREAM, PLANKS, POLE, Paint};
use crate::path::SIDES;
use crate::sketch::{Grid, Sketch};

pub fn draw(sketch: &mut Sketch) {
    for side in SIDES {
        let plank = |along: f32, rise: f32| {
            let beam = 0.58 * (1.0 - (1.6 * along - 0.6).abs().powf(2.6)) * rise.sqrt();
            vec3(3.3 * along - 1.65, 0.04 + rise * (0.38 + 0.14 * along * along), side * beam)
        };
        sketch.surface(
            &Grid::new(8, 4, |along, rise| plank(along, 0.8 * rise)),
            Paint::cloth(0x3f8fb0).sheet(),
        );
        let strake = Grid::new(8, 2, |along, rise| plank(along, 0.8 + 0.2 * rise));
        sketch.surface(&strake, CREAM.sheet());
        sketch.line(strake.row(1), 1.1);
        let stern = [0.0, 0.3, 1.0].map(|rise| plank(0.0, rise));
        sketch.polygon(&[stern[0], stern[1], stern[2], stern[2].with_z(0.0)], PLANKS.sheet());
        let oar = [vec3(-1.2, 0.36, 0.2 * side), vec3(0.9, 0.42, 0.1 * side)];
        sketch.close(|sketch| sketch.taper(&oar, [0.06, 0.02], POLE.inked(0.5)));
    }
    for x in [-0.9, 0.2] {
        sketch.block(Vec3::new(x, 0.28, 0.0), vec3(0.26, 0.04, 0.92), PLANKS.inked(0.6));
    }
}
