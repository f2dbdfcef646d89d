//! A camper van in two tones, with flowers painted on it and luggage on its roof. Its nose is
//! along +x.

use glam::{Vec3, vec2, vec3};

use super::car::{extrude, wheel};
use crate::murals;
use crate::paint::{CREAM, FESTIVAL_COLOURS, GLASS, LOG, Paint, RED, ZINC};
use crate::path::{SIDES, steps};
use crate::sketch::Sketch;

const COLOURS: [u32; 4] = [0x58b8c0, 0xf09040, 0x88b860, 0x6c88d0];
const HALF_WIDTH: f32 = 0.85;
/// Below and above its waist, as seen from the side.
const BODY: [(f32, f32); 6] =
    [(-2.05, 0.28), (2.0, 0.28), (2.12, 0.6), (2.1, 1.2), (-2.1, 1.2), (-2.12, 0.6)];
const TOP: [(f32, f32); 8] = [
    (-2.1, 1.2),
    (2.1, 1.2),
    (1.9, 1.78),
    (1.7, 1.92),
    (1.2, 1.98),
    (-1.4, 1.98),
    (-1.85, 1.9),
    (-2.0, 1.74),
];
const PANE: Paint = GLASS.toned(1.6).inked(0.6);

pub fn draw(sketch: &mut Sketch) {
    let lacquer = Paint::cloth(sketch.luck.pick(&COLOURS));
    extrude(sketch, &BODY, HALF_WIDTH, lacquer.inked(0.9));
    extrude(sketch, &TOP, HALF_WIDTH, CREAM.inked(0.9));
    for side in SIDES {
        for x in [-1.25, 1.25] {
            wheel(sketch, vec3(x, 0.3, (HALF_WIDTH + 0.03) * side), lacquer);
        }
        sketch.at(Vec3::Z * side * HALF_WIDTH, 90.0 - 90.0 * side, flank);
        sketch.at(Vec3::X * side * 2.125, 90.0 * side, |sketch| end(sketch, side > 0.0));
    }
    sketch.close(luggage);
}

fn flank(sketch: &mut Sketch) {
    let curtain = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS));
    for x in steps(-1.35, 1.35, 4) {
        sketch.panel(vec3(x, 1.3, 0.01), 0.74, 0.44, PANE.glowing(0.8));
        let drape = [(-0.37, 1.3), (-0.28, 1.3), (-0.08, 1.74), (-0.37, 1.74)];
        sketch.close(|it| it.polygon(&drape.map(|(right, y)| vec3(x + right, y, 0.02)), curtain));
    }
    sketch.close(|sketch| murals::any(sketch, vec3(0.0, 0.34, -0.05), vec2(1.6, 0.82)));
}

fn end(sketch: &mut Sketch, is_nose: bool) {
    let lean = if is_nose { 0.34 } else { 0.18 };
    for side in SIDES {
        let pane = [(-0.34, 1.3), (0.34, 1.3), (0.34, 1.72), (-0.34, 1.72)];
        sketch.polygon(&pane.map(|(x, y)| vec3(x + 0.38 * side, y, lean * (1.2 - y))), PANE);
        let (radius, glass) = if is_nose { (0.12, CREAM) } else { (0.07, RED) };
        sketch.disc(vec3(0.6 * side, 0.76, 0.01), Vec3::Z, radius, glass.inked(0.7));
    }
    if is_nose {
        let bib = [(0.0, 0.52), (0.36, 0.96), (0.85, 1.2), (-0.85, 1.2), (-0.36, 0.96)];
        sketch.polygon(&bib.map(|(x, y)| vec3(x, y, 0.005)), CREAM.inked(0.5));
    }
    sketch.block(vec3(0.0, 0.3, -0.02), vec3(1.76, 0.11, 0.12), CREAM.inked(0.6));
}

fn luggage(sketch: &mut Sketch) {
    for side in SIDES {
        let [back, front] = [-1.4, 0.8].map(|x| vec3(x, 2.14, 0.65 * side));
        sketch.pole(back, front, 0.02, ZINC.inked(0.4));
        [back, front].into_iter().for_each(|top| sketch.line(&[top, top.with_y(1.98)], 0.7));
    }
    let dyed = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.6);
    sketch.block(vec3(-0.85, 1.98, 0.1), vec3(0.8, 0.3, 0.9), LOG.toned(1.3).inked(0.6));
    sketch.drum(vec3(-0.1, 2.14, -0.55), vec3(-0.1, 2.14, 0.55), 0.17, dyed, dyed.toned(0.7));
    sketch.lump(vec3(0.4, 2.1, 0.0), vec3(0.26, 0.18, 0.5), CREAM.toned(0.85));
}
