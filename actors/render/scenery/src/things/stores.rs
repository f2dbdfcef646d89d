//! What is stacked by a wall: firewood, barrels and crates.

use glam::{Vec3, vec3};

use super::small;
use crate::paint::{CUT_WOOD, IRON, LOG, PLANKS, POLE, Paint};
use crate::path::{SIDES, bays, steps, up};
use crate::sketch::Sketch;

pub fn woodpile(sketch: &mut Sketch) {
    sketch.block(up(-0.1), vec3(3.2, 1.25, 0.8), LOG.toned(0.5));
    for (row, y) in steps(0.12, 1.38, 7).enumerate() {
        let shift = if row % 2 == 0 { 0.05 } else { -0.05 };
        for x in bays(3.1, 0.25).filter(|x| row < 5 || (2.0 * x + 1.0).sin() < 6.3 - row as f32) {
            let centre =
                vec3(x + shift, y + sketch.luck.stray(0.012), sketch.luck.between(0.41, 0.49));
            let (radius, end) =
                (sketch.luck.between(0.1, 0.135), CUT_WOOD.toned(sketch.luck.between(0.7, 1.05)));
            sketch.close(|sketch| sketch.disc(centre, vec3(0.0, 0.1, 1.0), radius, end));
            if row >= 5 {
                sketch.close(|sketch| sketch.pole(centre.with_z(-0.4), centre, radius, LOG));
            }
        }
    }
    let roof = [
        vec3(-1.85, 1.85, 0.7),
        vec3(1.85, 1.85, 0.7),
        vec3(1.85, 2.15, -0.5),
        vec3(-1.85, 2.15, -0.5),
    ];
    sketch.quad(roof, PLANKS.toned(0.8).sheet().inked(1.1));
    for x in SIDES.map(|side| 1.63 * side) {
        for (z, height) in [(0.43, 1.9), (-0.43, 2.1)] {
            sketch.pole(vec3(x, 0.0, z), vec3(x, height, z), 0.06, POLE.inked(0.8));
        }
    }
}

/// The evening's supply, with an axe in its block.
pub fn firewood(sketch: &mut Sketch) {
    for (row, width) in [(0.0, 0.95), (1.0, 0.76), (2.0, 0.57), (3.0, 0.38)] {
        for x in bays(width, 0.19) {
            let end = vec3(x - 0.25, 0.09 + 0.16 * row, sketch.luck.between(0.22, 0.3));
            small::log(sketch, end.with_z(end.z - 0.52), end, sketch.luck.between(0.085, 0.1));
        }
    }
    let top = vec3(0.52, 0.36, 0.0);
    small::log(sketch, top.with_y(-0.05), top, 0.2);
    sketch.block(top, vec3(0.15, 0.1, 0.03), IRON.inked(0.5));
    sketch.pole(top + up(0.08), top + vec3(0.22, 0.5, 0.0), 0.02, PLANKS.inked(0.5));
}

/// Wooden cases with a lantern on them, and a guitar against them.
pub fn drinks(sketch: &mut Sketch) {
    for foot in [vec3(-0.26, 0.0, -0.1), vec3(-0.26, 0.34, -0.1), vec3(0.26, 0.0, -0.05)] {
        sketch.at(foot, sketch.luck.stray(4.0), |sketch| small::bottle_crate(sketch, Vec3::ZERO));
    }
    small::lantern(sketch, vec3(-0.38, 0.68, -0.15));
    sketch.at(vec3(-0.2, 0.0, 0.28), 0.0, small::guitar);
}

pub fn barrel(sketch: &mut Sketch) {
    let staves = Paint::planks(sketch.luck.pick(&[0x4f86b8, 0xa87850, 0xa87850]));
    let profile = [(-0.05, 0.31), (0.25, 0.38), (0.7, 0.38), (0.95, 0.32)];
    sketch.lathe(Vec3::ZERO, &profile, staves.inked(1.0));
    sketch.disc(up(0.95), Vec3::Y, 0.32, staves.toned(0.7).inked(0.8));
    for y in [0.25, 0.7] {
        sketch.close(|sketch| sketch.pole(up(y - 0.03), up(y + 0.03), 0.39, IRON));
    }
}

pub fn crates(sketch: &mut Sketch) {
    for (x, count) in [(-0.26, 3), (0.26, 2)] {
        for y in steps(0.0, 0.68, 3).take(count) {
            let foot = vec3(x, y, 0.0);
            sketch
                .at(foot, sketch.luck.stray(2.0), |sketch| small::bottle_crate(sketch, Vec3::ZERO));
        }
    }
}
