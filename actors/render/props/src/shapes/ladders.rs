//! The three ladders. Their rungs are just where a climber's hands and feet look for them.

use std::f32::consts::PI;

use content::Ladder;
use glam::{Affine3A, Quat, Vec3, vec3};
use scenery::paint::{IRON, POLE, Paint, RED};
use scenery::path::{SIDES, up};
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] =
    &[("telescopic_ladder", telescopic), ("folding_ladder", folding), ("step_ladder", step)];

const INK: f32 = 0.5;
const ALLOY: Paint = Paint::cloth(0xc4d0dc).inked(INK);
const COLLAR: Paint = Paint::cloth(0xf09430).inked(INK);
const ENAMEL: Paint = Paint::cloth(0x3a9c98).inked(INK);
const SPRUCE: Paint = POLE.toned(1.25).inked(INK);
const RUBBER: Paint = IRON.inked(INK);
/// The radius of a rung, and the metres from a ladder's side to the middle of its rail.
const RUNG: f32 = 0.016;
const RAIL: f32 = 0.022;

/// What a builder needs of a ladder, just now.
struct Opened {
    ladder: Ladder,
    shut: Vec3,
    size: Vec3,
    open: f32,
    /// Metres from the middle to each rail.
    half: f32,
}

impl Opened {
    fn of(seen: &Seen) -> Option<Self> {
        let (ladder, shut) = (seen.kind.ladder?, seen.kind.size);
        let standing = seen.item.standing(seen.scene.seconds, seen.scene.content);
        let open = standing.map_or(seen.item.open, |(_, open)| open);
        Some(Self { ladder, shut, size: ladder.size(shut, open), open, half: shut.x / 2.0 - RAIL })
    }

    fn at_foot(&self, depth: f32) -> Affine3A {
        Affine3A::from_translation(vec3(0.0, -self.size.y / 2.0, depth))
    }
}

/// Each rung has a length of tube under it, which slides into the wider one below.
fn telescopic(seen: &Seen, parts: &mut Parts) {
    let Some(it) = Opened::of(seen) else { return };
    let (count, half) = (it.ladder.rungs(), Bits(it.half));
    let height = |rung: u8| it.ladder.rung(rung, [it.shut.y, it.size.y]);
    parts.at(it.at_foot(0.0), |parts| {
        parts.add(half, |sketch, Bits(half)| {
            for x in SIDES.map(|side| side * half) {
                sketch.block(Vec3::X * x, vec3(0.07, 0.05, 0.075), RUBBER);
            }
        });
        for rung in 1..=count {
            let (from, to) = (if rung > 1 { height(rung - 1) } else { 0.0 }, height(rung));
            let key = (half, Bits(0.03 - 0.011 * f32::from(rung / 3 * 3) / f32::from(count)));
            let stretched = vec3(1.0, (to - from).max(0.01) / TUBE, 1.0);
            let placed =
                Affine3A::from_scale_rotation_translation(stretched, Quat::IDENTITY, up(from));
            parts.at(placed, |parts| parts.add(key, tubes));
            parts.at(Affine3A::from_translation(up(to)), |parts| parts.add(key, collared_rung));
        }
    });
}

/// The length in metres in which a tube is drawn, before it is stretched.
const TUBE: f32 = 0.28;

fn tubes(sketch: &mut Sketch, (Bits(half), Bits(radius)): (Bits<f32>, Bits<f32>)) {
    for x in SIDES.map(|side| side * half) {
        sketch.pole(Vec3::X * x, vec3(x, TUBE, 0.0), radius, ALLOY);
    }
}

fn collared_rung(sketch: &mut Sketch, (Bits(half), Bits(radius)): (Bits<f32>, Bits<f32>)) {
    sketch.block(up(-RUNG), vec3(2.0 * half, 2.0 * RUNG, 0.04), ALLOY.toned(1.08));
    for x in SIDES.map(|side| side * half) {
        sketch.drum(vec3(x, -0.024, 0.0), vec3(x, 0.024, 0.0), radius + 0.005, COLLAR, COLLAR);
    }
}

/// The upper half lies on the front of the lower one, and swings up about their hinge.
fn folding(seen: &Seen, parts: &mut Parts) {
    let Some(it) = Opened::of(seen) else { return };
    let (lower, spacing, depth) = (it.shut.y, it.ladder.spacing, it.shut.z / 2.0);
    let first = spacing - lower % spacing;
    let section = |length: f32, first: f32| Bits([it.half, length, depth, first, spacing]);
    parts.at(it.at_foot(-depth / 2.0 * (1.0 - it.open)), |parts| {
        parts.add((section(lower, spacing), true), half_ladder);
        let hinge = vec3(0.0, lower, depth / 2.0);
        let swing =
            Affine3A::from_rotation_translation(Quat::from_rotation_x(PI * (1.0 - it.open)), hinge);
        parts.at(swing * Affine3A::from_translation(Vec3::Z * -depth / 2.0), |parts| {
            parts.add((section(it.ladder.length - lower, first), false), half_ladder);
        });
    });
}

fn half_ladder(sketch: &mut Sketch, (Bits(sizes), is_lower): (Bits<[f32; 5]>, bool)) {
    let [half, length, depth, first, spacing] = sizes;
    let (hinge, end) = if is_lower { (length - 0.12, 0.0) } else { (0.0, length - 0.05) };
    for x in SIDES.map(|side| side * half) {
        sketch.block(Vec3::X * x, vec3(0.034, length, depth), ENAMEL);
        sketch.block(vec3(x, hinge, 0.0), vec3(0.046, 0.12, depth + 0.012), RED.inked(INK));
        sketch.block(vec3(x, end - 0.002, 0.0), vec3(0.046, 0.054, depth + 0.012), RUBBER);
    }
    let heights = (0..u8::MAX).map(|number| first + f32::from(number) * spacing);
    for height in heights.take_while(|height| *height < length - 0.05) {
        sketch.pole(vec3(-half, height, 0.0), vec3(half, height, 0.0), RUNG, ALLOY);
    }
}

/// Both legs hang from the platform.
fn step(seen: &Seen, parts: &mut Parts) {
    let Some(it) = Opened::of(seen) else { return };
    let (Ladder { length, spacing, .. }, angle) = (it.ladder, Ladder::SPREAD * it.open);
    let (key, apart) = (Bits([it.half, length, spacing]), it.shut.z / 4.0 * (1.0 - it.open));
    parts.at(Affine3A::from_translation(up(it.size.y / 2.0)), |parts| {
        for (sign, draw) in [(1.0, treads as fn(&mut Sketch, Bits<[f32; 3]>)), (-1.0, prop)] {
            let turn = Quat::from_rotation_x(-sign * angle);
            let hung = Affine3A::from_rotation_translation(turn, Vec3::Z * sign * apart);
            parts.at(hung * Affine3A::from_translation(up(-length)), |parts| parts.add(key, draw));
        }
        let deep = 0.45 + 0.55 * it.open;
        parts.at(Affine3A::from_scale(vec3(1.0, 1.0, deep)), |parts| parts.add(key, platform));
        let (below, span) = (0.55 * length * angle.cos(), 1.1 * length * angle.sin());
        let taut = Affine3A::from_scale_rotation_translation(
            vec3(1.0, 1.0, span + 0.01),
            Quat::IDENTITY,
            up(-below),
        );
        parts.at(taut, |parts| parts.add(key, straps));
    });
}

/// The treads are level once the leg is spread.
fn treads(sketch: &mut Sketch, Bits([half, length, spacing]): Bits<[f32; 3]>) {
    let level = Quat::from_rotation_x(Ladder::SPREAD);
    for x in SIDES.map(|side| side * half) {
        sketch.block(Vec3::X * x, vec3(0.032, length - 0.02, 0.06), SPRUCE);
    }
    for height in (1..(length / spacing) as u8 - 1).map(|number| f32::from(number) * spacing) {
        let corner = |x: f32, y: f32, z: f32| up(height) + level * vec3(x * half, y, z);
        let [top, under] = [RUNG, -0.01];
        let [front, back] = [0.05, -0.045];
        let face = |[y0, z0]: [f32; 2], [y1, z1]: [f32; 2]| {
            [corner(-1.0, y0, z0), corner(1.0, y0, z0), corner(1.0, y1, z1), corner(-1.0, y1, z1)]
        };
        let round = [[under, front], [top, front], [top, back], [under, back], [under, front]];
        for edge in round.windows(2) {
            sketch.quad(face(edge[0], edge[1]), SPRUCE.toned(1.12));
        }
    }
}

fn prop(sketch: &mut Sketch, Bits([half, length, _]): Bits<[f32; 3]>) {
    for x in SIDES.map(|side| side * half) {
        sketch.block(Vec3::X * x, vec3(0.03, length - 0.02, 0.04), SPRUCE.toned(0.9));
    }
    let [low, high] = [0.18 * length, 0.62 * length];
    for height in [low, high] {
        sketch.block(up(height), vec3(2.0 * half, 0.05, 0.02), SPRUCE.toned(0.9));
    }
    sketch.pole(vec3(-half, low + 0.04, 0.0), vec3(half, high, 0.0), 0.011, SPRUCE.toned(0.8));
}

fn platform(sketch: &mut Sketch, Bits([half, ..]): Bits<[f32; 3]>) {
    sketch.block(up(-0.022), vec3(2.0 * half + 0.06, 0.034, 0.2), RED.inked(INK));
}

/// A metre long, before they are stretched from leg to leg.
fn straps(sketch: &mut Sketch, Bits([half, ..]): Bits<[f32; 3]>) {
    for x in SIDES.map(|side| side * half) {
        sketch.block(Vec3::X * x, vec3(0.006, 0.022, 1.0), RUBBER);
    }
}
