//! What firewood is piled on and carried in.

use std::f32::consts::PI;

use glam::{Vec3, vec3};
use scenery::paint::{BOARDS, CUT_WOOD, OLD_TILES, POLE, Paint, TIMBER};
use scenery::path::{SIDES, bays, steps, up};
use scenery::sketch::{Grid, Sketch};

use crate::{Bits, Parts, Seen};

const WICKER: Paint = Paint::bark(0xe0a858).sheet();

/// Two sleepers keep the wood off the ground.
fn bed(sketch: &mut Sketch, size: Vec3, sleeper: f32) {
    let (half, ground) = (size / 2.0, -size.y / 2.0);
    for z in [-0.08, 0.2] {
        let size = vec3(size.x - 0.04, sleeper + 0.05, 0.08);
        sketch.block(
            vec3(0.0, ground - 0.05, z * half.z / 0.3),
            size,
            TIMBER.toned(1.3).inked(0.6),
        );
    }
}

/// A lean-to with a boarded back.
pub fn shelter(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (half, ground) = (size / 2.0, -size.y / 2.0);
        let eaves = |z: f32| half.y - 0.12 - 0.28 * z;
        bed(sketch, size, 0.12);
        for x in bays(size.x - 0.2, 0.2) {
            let board = vec3(0.185, eaves(-half.z) - ground - 0.2, 0.025);
            let paint = BOARDS.toned(sketch.luck.between(0.62, 0.85)).inked(0.4);
            sketch.block(vec3(x, ground + 0.08, 0.07 - half.z), board, paint);
        }
        for x in SIDES.map(|side| side * (half.x - 0.11)) {
            for z in SIDES.map(|side| side * (half.z - 0.08)) {
                sketch.pole(vec3(x, ground - 0.1, z), vec3(x, eaves(z), z), 0.05, POLE.inked(0.8));
            }
            for y in steps(ground + 0.3, ground + 1.2, 3) {
                sketch.block(vec3(x, y, 0.0), vec3(0.03, 0.1, size.z - 0.16), BOARDS.inked(0.5));
            }
        }
        let (front, back) = (half.z + 0.2, -half.z);
        let beam = |x: f32| vec3(x, eaves(half.z - 0.08) - 0.02, half.z - 0.08);
        sketch.pole(beam(-half.x), beam(half.x), 0.045, POLE.inked(0.7));
        let roof = [(-1.0, front), (1.0, front), (1.0, back), (-1.0, back)]
            .map(|(side, z)| vec3(side * (half.x + 0.08), eaves(z) + 0.04, z));
        sketch.quad(roof, BOARDS.toned(0.7).sheet().inked(0.6));
        sketch.quad(roof.map(|corner| corner + up(0.04)), OLD_TILES.inked(1.0));
        sketch.quad([roof[0], roof[1], roof[1] + up(0.04), roof[0] + up(0.04)], TIMBER);
    });
}

pub fn cradle(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        bed(sketch, size, 0.07);
        for (side, z) in SIDES.into_iter().flat_map(|side| [(side, -0.14), (side, 0.14)]) {
            let foot = vec3(side * (size.x / 2.0 - 0.04), -size.y / 2.0 - 0.1, z);
            let top = vec3(foot.x + side * 0.02, size.y / 2.0, z + sketch.luck.stray(0.015));
            sketch.drum(foot, top, 0.026, POLE.inked(0.6), CUT_WOOD);
        }
    });
}

/// A wicker trough with open ends, hung from two bows that meet in its handle.
pub fn basket(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let half = size / 2.0;
        let trough = |across: f32, along: f32| {
            let (depth, x) = (PI * across).sin_cos();
            let y = 0.02 - (half.y + 0.02) * depth.max(0.0).powf(0.4);
            vec3(x * half.x, y, (2.0 * along - 1.0) * half.z * (0.72 + 0.2 * depth))
        };
        let weave = Grid::new(13, 8, trough);
        sketch.surface(&weave, WICKER);
        (1..7).for_each(|row| sketch.close(|sketch| sketch.line(weave.row(row), 0.25)));
        let rim = WICKER.toned(0.78).inked(0.35);
        let edges = [weave.row(0), weave.row(7), &weave.column(0), &weave.column(12)];
        edges.into_iter().for_each(|edge| sketch.cord(edge, [0.01; 2], rim));
        let grip = |end: f32| vec3(0.0, half.y - 0.014, 0.06 * end);
        for (side, end) in SIDES.into_iter().flat_map(|side| SIDES.map(|end| (side, end))) {
            let foot = vec3(side * half.x, 0.02, 0.5 * end * half.z);
            let bow = foot.lerp(grip(end), 0.55) + vec3(0.05 * side, 0.04, 0.0);
            sketch.taper(&[foot, bow, grip(end)], [0.008; 2], rim);
        }
        sketch.pole(grip(-1.2), grip(1.2), 0.014, TIMBER.inked(0.4));
    });
}
