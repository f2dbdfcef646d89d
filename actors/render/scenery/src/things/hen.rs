//! A hen, looking along +x. At dusk she goes to roost.

use glam::vec3;

use crate::Switch;
use crate::paint::{Paint, STRAW};
use crate::sketch::Sketch;

const COMB: Paint = Paint::cloth(0xe8382c);

pub fn draw(sketch: &mut Sketch) {
    sketch.switched(Switch::Daylight, |sketch| sketch.close(hen));
}

fn hen(sketch: &mut Sketch) {
    let feathers = Paint::cloth(sketch.luck.pick(&[0xfff4e0, 0xc8622c, 0xd88c48]));
    let at = |x: f32, y: f32| vec3(x, y, 0.0);
    sketch.lump(at(0.0, 0.27), vec3(0.19, 0.14, 0.13), feathers);
    sketch.lump(at(-0.03, 0.28), vec3(0.12, 0.07, 0.15), feathers.toned(0.85));
    let head = if sketch.luck.chance(0.4) { at(0.24, 0.16) } else { at(0.17, 0.47) };
    let neck = [(0.0, 0.1), (0.55, 0.06), (1.0, 0.046), (1.2, 0.01)];
    sketch.tube(&neck.map(|(share, radius)| (at(0.08, 0.28).lerp(head, share), radius)), feathers);
    for tip in [at(-0.24, 0.5), at(-0.3, 0.43)] {
        sketch.taper(&[at(-0.1, 0.28), tip], [0.074, 0.015], feathers);
    }
    sketch.lump(head + at(0.015, 0.05), vec3(0.045, 0.035, 0.02), COMB);
    sketch.taper(&[head + at(0.03, -0.01), head + at(0.1, -0.03)], [0.022, 0.003], STRAW);
    sketch
        .line(&[at(0.08, 0.0), at(0.04, 0.01), at(0.0, 0.2), at(-0.05, 0.01), at(-0.01, 0.0)], 0.7);
}
