//! The fireplace: a ring of field stones under a tripod, with the grill on its chain.

use glam::{Vec3, vec3};

use super::small;
use crate::Switch;
use crate::paint::{POLE, Paint, rgb};
use crate::path::{GOLDEN_ANGLE, direction, rounded, steps, up};
use crate::sketch::{Detail, Ribbon, Sketch};

const CHARRED: Paint = Paint::bark(0x4a2c30);
const ENAMEL: Paint = Paint::cloth(0x3f8fb0);
/// How many tongues, with their metres from the middle, height, half width and heat. Tall, cool
/// ones come first; lower and hotter ones are painted over them.
const TONGUES: [(usize, [f32; 4]); 4] = [
    (3, [0.2, 1.6, 0.27, 0.55]),
    (5, [0.42, 0.8, 0.2, 0.7]),
    (1, [0.05, 1.65, 0.42, 1.0]),
    (2, [0.16, 0.85, 0.25, 1.5]),
];

pub fn draw(sketch: &mut Sketch) {
    sketch.disc(up(0.03), Vec3::Y, 0.8, CHARRED);
    for bearing in steps(0.0, 336.0, 15) {
        small::stone(sketch, direction(bearing, 0.0) * 0.86, sketch.luck.between(0.15, 0.21));
    }
    for outward in steps(10.0, 322.0, 7).map(|bearing| direction(bearing, 0.0)) {
        let ends =
            [outward * 0.68 + up(0.05), outward * 0.15 + up(sketch.luck.between(0.35, 0.55))];
        sketch.taper(&ends, [0.07, 0.05], CHARRED.inked(1.0));
    }
    tripod(sketch);
    sketch.at(vec3(-0.92, 0.0, -0.9), 45.0, |sketch| {
        for (z, y) in [(-0.08, 0.07), (0.07, 0.07), (0.0, 0.19)] {
            small::log(sketch, vec3(-0.22, y, z), vec3(0.22, y, z), 0.075);
        }
    });
    sketch.detail(Detail::Always, |sketch| sketch.switched(Switch::Fire, flames));
}

fn flames(sketch: &mut Sketch) {
    sketch.lamp(up(1.1), 9.0, rgb(0xffa44c) * 1.75);
    sketch.ribbon(Ribbon::Smoke(rgb(0xff9860)), up(1.1), vec3(0.2, 5.5, 0.1), [0.2, 0.75]);
    let tongues =
        TONGUES.into_iter().flat_map(|(count, tongue)| std::iter::repeat_n(tongue, count));
    for (number, [radius, height, width, heat]) in tongues.enumerate() {
        let outward = direction(GOLDEN_ANGLE * number as f32, 0.0) * radius;
        let axis = up(height * sketch.luck.between(0.8, 1.15)) + outward * 0.35;
        sketch.ribbon(Ribbon::Flame(heat), outward + up(0.08), axis, [width; 2]);
    }
    sketch.glow(up(0.7), 1.35, 0.0, 0x8a3408);
    for _ in 0..70 {
        sketch.spark(up(1.3) + sketch.luck.scatter(0.16), sketch.luck.between(0.8, 3.6));
    }
}

fn tripod(sketch: &mut Sketch) {
    let (crossing, hook, grill) = (up(3.5), up(2.45), up(1.8));
    for foot in [vec3(1.05, 0.0, 1.05), vec3(-1.05, 0.0, 1.0), vec3(0.6, 0.0, -1.08)] {
        let knot = |share: f32| foot.lerp(crossing, share) + sketch.luck.scatter(0.012);
        let pole: Vec<Vec3> = steps(-0.01, 1.13, 6).map(knot).collect();
        sketch.taper(&pole, [0.046, 0.028], POLE.toned(0.8).inked(0.8));
    }
    sketch.line(&[crossing, hook], 1.0);
    sketch.disc(grill, Vec3::Y, 0.4, CHARRED.sheet().inked(1.3));
    for bearing in [0.0, 120.0, 240.0] {
        sketch.line(&[hook, grill + direction(bearing, 0.0) * 0.4], 0.6);
    }
    small::pot(sketch, grill, 0.145, ENAMEL);
    sketch.close(|sketch| {
        let spout = [grill + vec3(0.0, 0.07, 0.12), grill + vec3(0.0, 0.22, 0.25)];
        sketch.taper(&spout, [0.03, 0.015], ENAMEL.inked(0.5));
        let handle = [(0.2, 0.1), (0.38, 0.1), (0.38, -0.1), (0.2, -0.1)];
        sketch.line(&rounded(&handle.map(|(y, z)| grill + vec3(0.0, y, z))), 0.9);
    });
}
