//! What is thrown for the dog.

use glam::Vec3;
use scenery::paint::Paint;

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[("dog_ball", ball)];

fn ball(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let profile = scenery::path::steps(-90.0, 90.0, 9).map(|it: f32| it.to_radians().sin_cos());
        let profile: Vec<_> =
            profile.map(|(sin, cos)| (sin * size.y / 2.0, cos.max(0.0) * size.x / 2.0)).collect();
        sketch.lathe(Vec3::ZERO, &profile, Paint::cloth(0xf0e040).inked(0.35));
        sketch.lathe(
            Vec3::ZERO,
            &[(-0.1 * size.y, 0.505 * size.x), (0.1 * size.y, 0.505 * size.x)],
            Paint::cloth(0xe84840),
        );
    });
}
