//! Vineyard snails, their bucket, the sign at their refuge, and the clipboard on which they are counted.

use glam::{Affine3A, Quat, Vec3, vec3};
use scenery::paint::{BOARDS, CREAM, IRON, POLE, Paint, ZINC};
use scenery::path::{SIDES, polar, rounded, spiral, steps, up};
use scenery::sketch::Sketch;

use crate::{Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[
    ("broken_snail", broken),
    ("bucket", bucket),
    ("clipboard", clipboard),
    ("marked_snail", marked),
    ("snail", snail),
    ("snail_sign", sign),
];

const SHELL: Paint = Paint::plaster(0xf0c888).inked(0.4);
const BAND: Paint = Paint::plaster(0x9c5830);
const FOOT: Paint = Paint::plaster(0xe8dcc0).inked(0.35);
const PINK: Paint = Paint::cloth(0xf0509c);
/// The middle of the shell, its radius, and where the feelers begin.
const HOUSE: (Vec3, f32) = (vec3(0.0, 0.008, -0.015), 0.043);
const BROW: Vec3 = vec3(0.0, -0.012, 0.068);

fn snail(seen: &Seen, parts: &mut Parts) {
    let seconds = (seen.scene.seconds % 600.0) as f32 + seen.id.0 as f32;
    parts.add((), |sketch, ()| {
        let Vec3 { x, y, z } = Vec3::splat(HOUSE.1);
        sketch.lump(HOUSE.0, vec3(0.72 * x, y, z), SHELL);
        for side in SIDES {
            let whorl = steps(0.0, 1.0, 26).map(|share| {
                let Vec3 { x: ahead, y: high, .. } =
                    polar(-820.0 * share, (0.08 + 0.9 * share) * HOUSE.1);
                HOUSE.0 + vec3(side * 0.8 * x * (1.05 - share * share).sqrt(), high, ahead)
            });
            sketch.cord(&Vec::from_iter(whorl), [0.003, 0.0045], BAND);
        }
        let foot = [
            (-0.09, -0.046, 0.002),
            (-0.05, -0.04, 0.014),
            (0.03, -0.036, 0.019),
            (0.06, -0.026, 0.015),
        ];
        sketch.tube(&foot.map(|(z, y, radius)| (vec3(0.0, y, z), radius)), FOOT);
        sketch.lump(BROW - up(0.008), Vec3::splat(0.016), FOOT);
    });
    for side in SIDES {
        let turn = Quat::from_rotation_z(side * (0.4 + 0.2 * (1.3 * seconds + side).sin()))
            * Quat::from_rotation_x(0.5 + 0.3 * (0.9 * seconds + 2.0 * side).sin());
        parts.at(Affine3A::from_rotation_translation(turn, BROW), |parts| {
            parts.add((), |sketch, ()| {
                sketch.taper(&[Vec3::ZERO, up(0.042)], [0.0045, 0.003], FOOT.inked(0.0));
                sketch.lump(up(0.044), Vec3::splat(0.005), IRON);
            });
        });
    }
}

/// With the dot that each gets in the bucket.
fn marked(seen: &Seen, parts: &mut Parts) {
    snail(seen, parts);
    parts.add((), |sketch, ()| {
        sketch.lump(HOUSE.0 + up(0.93 * HOUSE.1), vec3(0.014, 0.01, 0.016), PINK)
    });
}

fn broken(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        sketch.lump(up(-0.04), vec3(0.032, 0.024, 0.036), SHELL.toned(0.85));
        for bearing in steps(0.0, 300.0, 6) {
            let size = sketch.luck.between(0.015, 0.03);
            sketch.at(up(-0.03), bearing, |sketch| {
                let shard = [
                    vec3(-size, 0.0, 0.045),
                    vec3(0.0, 0.012, 0.045 + 1.5 * size),
                    vec3(size, 0.0, 0.05),
                ];
                sketch.polygon(&shard, SHELL.sheet());
            });
        }
    });
}

/// With leaves in it, on which the snails sit high enough to be seen.
fn bucket(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        let enamel = Paint::cloth(0x48a0d8).inked(0.45);
        sketch.lathe(Vec3::ZERO, &[(-0.2, 0.115), (0.05, 0.16)], enamel.sheet());
        sketch.lathe(Vec3::ZERO, &[(0.04, 0.161), (0.052, 0.169), (0.062, 0.159)], CREAM.sheet());
        sketch.disc(up(-0.2), Vec3::NEG_Y, 0.115, enamel);
        sketch.disc(up(-0.07), Vec3::Y, 0.136, Paint::plaster(0x5c9444));
        let bail = steps(0.0, 180.0, 9)
            .map(|angle| polar(angle, 0.16))
            .map(|it| vec3(0.0, 0.04 + 0.92 * it.y, it.x));
        sketch.cord(&Vec::from_iter(bail), [0.005; 2], ZINC.inked(0.3));
        sketch.pole(vec3(0.0, 0.186, -0.045), vec3(0.0, 0.186, 0.045), 0.011, POLE);
    });
}

fn sign(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        sketch.block(vec3(0.0, -0.75, -0.03), vec3(0.05, 1.4, 0.04), POLE.inked(0.5));
        sketch.block(up(0.24), vec3(0.62, 0.42, 0.025), CREAM.inked(0.5));
        for turn in [0.0, 180.0] {
            sketch.at(up(0.45), turn, |sketch| sketch.at(Vec3::Z * 0.016, 0.0, painted_snail));
        }
    });
}

fn painted_snail(sketch: &mut Sketch) {
    let green = Paint::cloth(0x3a9c78);
    let foot =
        [(-0.24, -0.14), (0.0, -0.13), (0.17, -0.13), (0.2, 0.0)].map(|(x, y)| vec3(x, y, 0.0));
    sketch.cord(&rounded(&foot), [0.008, 0.026], green);
    for tip in [vec3(0.15, 0.11, 0.0), vec3(0.26, 0.1, 0.0)] {
        sketch.cord(&[foot[3], tip], [0.007; 2], green);
    }
    sketch.cord(&spiral(vec3(-0.03, 0.015, 0.0), 0.135, 2.75), [0.012, 0.018], PINK);
}

/// The hand has it by the lower edge, and it leans away from them.
fn clipboard(_: &Seen, parts: &mut Parts) {
    let foot = Affine3A::from_translation(up(-0.13));
    parts.at(
        foot * Affine3A::from_rotation_x(0.8) * Affine3A::from_rotation_y(std::f32::consts::PI),
        |parts| {
            parts.add((), |sketch, ()| {
                sketch.block(up(-0.03), vec3(0.23, 0.32, 0.008), BOARDS.inked(0.45));
                sketch.panel(vec3(0.0, -0.015, 0.006), 0.2, 0.28, Paint::cloth(0xfcfcf4));
                sketch.block(vec3(0.0, 0.25, 0.008), vec3(0.09, 0.04, 0.016), ZINC.inked(0.35));
                for y in steps(0.03, 0.21, 6) {
                    sketch.panel(vec3(0.0, y, 0.008), 0.15, 0.006, IRON);
                }
            });
        },
    );
}
