//! The festival's entrance: a banner between two trestles of poles, under a rainbow.

use glam::{Vec3, vec3};

use crate::paint::{Body, FESTIVAL_COLOURS, LAMPLIGHT, LOG, POLE, Paint};
use crate::path::{SIDES, polar, steps, up};
use crate::plants::bush::{self, ROSES};
use crate::sketch::{Grid, Sketch};
use crate::{lettering, lines};

const HALF_WIDTH: f32 = 4.0;
const HALF_DEPTH: f32 = 0.25;
/// The heights of the banner's lower and upper edge.
const BANNER: [f32; 2] = [3.9, 5.1];
const LETTERS: [u32; 4] = [0xffc93f, 0xff7868, 0x58e0c8, 0xf8a0c0];

pub fn draw(sketch: &mut Sketch) {
    for x in SIDES.map(|side| side * HALF_WIDTH) {
        trestle(sketch, x);
    }
    for y in BANNER {
        sketch.pole(vec3(-4.5, y, 0.0), vec3(4.5, y, 0.0), 0.07, POLE.inked(0.9));
    }
    let cloth = Paint::cloth(0x483880).glowing(-0.3).inked(1.0);
    let letters = LETTERS.map(|colour| Paint::cloth(colour).toned(1.25).glowing(-1.0));
    for turn in [0.0, 180.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sketch.panel(vec3(0.0, BANNER[0], 0.02), 7.0, BANNER[1] - BANNER[0], cloth);
            let middle = vec3(0.0, BANNER[0].midpoint(BANNER[1]), 0.08);
            lettering::word(sketch, middle, 0.8, "ENTROPIE", &letters);
            sketch.lamp(vec3(0.0, 3.2, 2.5), 10.0, LAMPLIGHT * 1.3);
        });
    }
    for (radius, colour) in steps(2.3, 1.4, 4).zip([0xff5840, 0xffd040, 0x48d0a0, 0x68a0ff]) {
        let point = |turn: f32, inwards: f32| {
            polar(180.0 * turn, radius - 0.3 * inwards) * vec3(1.2, 0.75, 1.0)
        };
        let band = Grid::new(13, 2, |turn, inwards| point(turn, inwards) + up(BANNER[1]));
        sketch.surface(&band, Paint::cloth(colour).toned(1.2).glowing(-0.4).sheet());
        sketch.line(band.row(0), 0.8);
    }
    let [left, right] = SIDES.map(|side| vec3(side * HALF_WIDTH, BANNER[0] - 0.1, 0.0));
    lines::bulbs(sketch, left, right, 0.45);
}

fn trestle(sketch: &mut Sketch, x: f32) {
    for z in SIDES.map(|side| side * HALF_DEPTH) {
        let path = [(-0.2, 1.0), (2.0, 0.85), (4.0, 0.4), (5.9, -0.3)]
            .map(|(y, share)| vec3(x, y, share * z));
        sketch.taper(&path, [0.09, 0.05], LOG.toned(1.15).inked(0.9));
        let top = path[3];
        let pennant = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).with(Body::Flag(0.4));
        sketch.polygon(&[top, top - up(0.45), top + vec3(1.1 * x.signum(), -0.4, z)], pennant);
    }
    for y in steps(0.5, 3.3, 5) {
        sketch.pole(vec3(x, y, -HALF_DEPTH), vec3(x, y, HALF_DEPTH), 0.03, POLE);
    }
    bush::climber(sketch, vec3(x, 0.0, -0.3), 0.7, 3.8, ROSES);
    lines::paper_lantern(sketch, vec3(1.11 * x, BANNER[0], 0.0), 0.5, 0xf0584a);
}
