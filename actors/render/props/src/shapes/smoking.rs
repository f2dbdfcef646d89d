//! What smokers carry, and what they leave.

use glam::{Vec3, vec3};
use scenery::paint::{BRASS, CREAM, IRON, Paint, RED, ZINC};
use scenery::path::{GOLDEN_ANGLE, direction, up};
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[
    ("ashtray", ashtray),
    ("butt", |seen, parts| {
        parts.add(seen.size(), |sketch, Bits(size)| {
            butt(sketch, up(-size.y / 2.0), up(size.y), size.x / 2.0)
        })
    }),
    ("filters", |seen, parts| packet(seen, [0xe8eef0, 0x48a060], parts)),
    ("pack", |seen, parts| packet(seen, [0xd83c34, 0xf8f0e0], parts)),
    ("papers", |seen, parts| packet(seen, [0x3878c8, 0xf8f0e0], parts)),
    ("pocket_ashtray", pocket_ashtray),
    ("pouch", |seen, parts| packet(seen, [0xe8b830, 0x6c3c20], parts)),
];

pub const PAPER: Paint = Paint::cloth(0xfffaf0);
pub const CORK: Paint = Paint::cloth(0xe89c48);
const ASH: Paint = Paint::plaster(0x787480);

/// A flat box with a label round it.
fn packet(seen: &Seen, colours: [u32; 2], parts: &mut Parts) {
    parts.add((seen.size(), colours), |sketch, (Bits(size), [wrapping, label])| {
        sketch.block(up(-size.y / 2.0), size, Paint::cloth(wrapping).inked(0.35));
        sketch.block(up(-0.25 * size.y), size * vec3(1.03, 0.36, 1.08), Paint::cloth(label));
    });
}

fn butt(sketch: &mut Sketch, from: Vec3, along: Vec3, radius: f32) {
    sketch.drum(from, from + 0.62 * along, radius, CORK, CREAM);
    sketch.drum(from + 0.62 * along, from + along, 0.9 * radius, PAPER, IRON);
}

fn pocket_ashtray(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        sketch.drum(up(-size.y / 2.0), up(size.y / 2.0), size.x / 2.0, BRASS.inked(0.35), RED);
    });
}

/// An old tin, in which the ash rises and the butts stick out ever further.
fn ashtray(seen: &Seen, parts: &mut Parts) {
    let count = seen.scene.things.items.inside(seen.id).count();
    parts.add((seen.size(), count), |sketch, (Bits(size), count)| {
        let (radius, half) = (size.x / 2.0, size.y / 2.0);
        let wall = [
            (-half, 0.0),
            (-half, radius),
            (half, radius),
            (half, 0.92 * radius),
            (-0.5 * half, 0.9 * radius),
            (-0.5 * half, 0.0),
        ];
        sketch.lathe(Vec3::ZERO, &wall, ZINC.toned(1.3).inked(0.4));
        sketch.lathe(Vec3::ZERO, &[(-0.6 * half, 1.02 * radius), (0.5 * half, 1.02 * radius)], RED);
        let level = half * (0.12 * count as f32 - 0.4).min(0.8);
        sketch.disc(
            up(level),
            Vec3::Y,
            0.9 * radius,
            ASH.toned(if count == 0 { 0.6 } else { 1.0 }),
        );
        for number in (0..count).map(|it| it as f32) {
            let bearing = GOLDEN_ANGLE * number;
            let foot = direction(bearing, 0.0) * radius * (0.65 - 0.035 * number)
                + up(level + 0.001 * number);
            let along = direction(bearing + 70.0 * number, 35.0 + 20.0 * (number % 3.0)) * 0.036;
            butt(sketch, foot + along, -along, 0.0055);
        }
    });
}
