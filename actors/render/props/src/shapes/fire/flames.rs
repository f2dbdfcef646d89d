//! The flames of an open fire at any size, with their light, sparks and smoke.

use glam::{Vec3, vec3};
use model::Fire;
use scenery::paint::rgb;
use scenery::path::{GOLDEN_ANGLE, direction, up};
use scenery::sketch::{Ribbon, Sketch};

use crate::{Bits, Parts, coarse};

/// How many tongues a good fire has, with their metres from the middle, height, half width and
/// heat. Tall, cool ones come first; lower and hotter ones are painted over them.
const TONGUES: [(usize, [f32; 4]); 4] = [
    (3, [0.2, 1.6, 0.27, 0.55]),
    (5, [0.34, 0.85, 0.2, 0.7]),
    (1, [0.05, 1.65, 0.42, 1.0]),
    (2, [0.16, 0.85, 0.25, 1.5]),
];
const SPARKS: f32 = 70.0;
/// The size of the flames that a full bed of embers shines like.
const EMBER_LIGHT: f32 = 0.14;

pub fn add(fire: &Fire, parts: &mut Parts) {
    let size = fire.flames();
    if size > 0.0 {
        parts.add(coarse(size, 0.02), tongues);
    }
    let light = size.max(EMBER_LIGHT * fire.embers);
    if light > 0.0 {
        parts.add(coarse(light, 0.01), shine);
    }
    if size > 0.0 || fire.is_hot() {
        parts.add((coarse(size.max(0.15 + 0.2 * fire.embers), 0.02), size > 0.0), smoke);
    }
}

/// A small fire is lower by more than it is narrower.
fn tongues(sketch: &mut Sketch, Bits(size): Bits<f32>) {
    let (spread, breadth) = (size.powf(0.6), size.powf(0.8));
    let all = TONGUES.into_iter().flat_map(|(count, tongue)| std::iter::repeat_n(tongue, count));
    for (number, [radius, height, width, heat]) in all.enumerate() {
        let outward = direction(GOLDEN_ANGLE * number as f32, 0.0) * radius * spread;
        let axis = up(size * height * sketch.luck.between(0.8, 1.15)) + outward * 0.35;
        sketch.ribbon(Ribbon::Flame(heat), outward + up(0.04), axis, [width * breadth; 2]);
    }
    for _ in 0..(SPARKS * size * size) as u32 {
        let start = up(1.27 * size) + sketch.luck.scatter(0.16);
        sketch.spark(start, sketch.luck.between(0.8, 3.6) * spread);
    }
}

/// Small tongues along a piece of fuel, which are taller towards its inner end.
pub fn lick(size: Vec3, flames: f32, parts: &mut Parts) {
    let key = (coarse(size.y, 0.05), coarse(flames, 0.1));
    if key.1.0 > 0.0 {
        parts.vary(3);
        parts.add(key, |sketch, (Bits(length), Bits(flames))| {
            for (along, height) in [(-0.25, 0.2), (0.05, 0.36)] {
                let height = height * flames.sqrt() * sketch.luck.between(0.8, 1.2);
                let foot = up(along * length) + sketch.luck.scatter(0.012);
                sketch.ribbon(Ribbon::Flame(1.0), foot, up(height), [0.26 * height; 2]);
            }
        });
    }
}

fn shine(sketch: &mut Sketch, Bits(size): Bits<f32>) {
    let colour = rgb(0xff5c28).lerp(rgb(0xffa44c), (2.0 * size).min(1.0));
    sketch.lamp(up(0.4 + 0.67 * size), 9.0 * size.sqrt() + 0.1, colour * 1.75 * size.powf(0.25));
    sketch.glow(up(0.12 + 0.55 * size), 1.35 * size.sqrt() + 0.01, 0.0, 0x8a3408);
}

fn smoke(sketch: &mut Sketch, (Bits(size), has_flames): (Bits<f32>, bool)) {
    let (foot, width) =
        (up(if has_flames { (1.4 * size - 0.33).max(0.1) } else { 0.05 }), size.powf(0.8));
    let axis = vec3(0.2, 5.5, 0.1) * (size.sqrt() + 0.01);
    sketch.ribbon(Ribbon::Smoke(rgb(0xff9860)), foot, axis, [0.2 * width, 0.75 * width]);
}
