//! A party pavilion: a canvas pyramid on four thin legs.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use crate::lines;
use crate::paint::{Body, CREAM, LAMPLIGHT, Paint, ZINC};
use crate::path::{bays, up};
use crate::sketch::{Grid, Sketch};

const HALF: f32 = 1.65;
const EAVES: f32 = 2.35;
const PEAK: f32 = 3.1;

pub fn draw(sketch: &mut Sketch) {
    let trim = Paint::cloth(sketch.luck.pick(&[0x3a9c98, 0xd8483c, 0x4c74b8]));
    for turn in [0.0, 90.0, 180.0, 270.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| side(sketch, trim));
    }
    lines::paper_lantern(sketch, up(PEAK), 0.75, 0xffc93f);
    sketch.lamp(up(2.0), 5.5, LAMPLIGHT * 1.3);
}

fn side(sketch: &mut Sketch, trim: Paint) {
    let leg = vec3(HALF, 0.0, HALF);
    sketch.pole(leg - up(0.1), leg + up(EAVES), 0.035, ZINC.inked(0.6));
    let canvas = Grid::new(4, 4, |across, rise| {
        let height = EAVES + (PEAK - EAVES) * rise.powf(1.35);
        vec3((2.0 * across - 1.0) * HALF * (1.0 - rise), height, HALF * (1.0 - rise))
    });
    sketch.surface(&canvas, CREAM.glowing(0.3).with(Body::Sail(0.18)));
    sketch.line(&canvas.column(0), 0.9);
    sketch.line(canvas.row(0), 0.9);
    for x in bays(2.0 * HALF, 0.55) {
        let flap = Grid::new(4, 2, |across, down| {
            let drop = 0.14 + 0.1 * (PI * across).sin();
            vec3(x + 0.55 * (across - 0.5), EAVES - down * drop, HALF)
        });
        sketch.close(|sketch| sketch.surface(&flap, trim.with(Body::Flag(0.12))));
    }
}
