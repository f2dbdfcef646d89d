//! What stands in kitchens and washrooms.

use glam::{Vec2, Vec3, vec2, vec3};

use super::furniture::{chair, table};
use super::small;
use crate::paint::{BOARDS, CREAM, FESTIVAL_COLOURS, IRON, PLANKS, Paint, RED, ZINC};
use crate::path::{SIDES, bays, corners, rounded, up};
use crate::sketch::Sketch;

const PORCELAIN: Paint = Paint::cloth(0xf8f8f0).inked(0.7);

/// With a high cistern and its chain.
pub fn water_closet(sketch: &mut Sketch) {
    let bowl = [(0.0, 0.17), (0.18, 0.12), (0.33, 0.21), (0.42, 0.22)];
    sketch.lathe(Vec3::Z * 0.1, &bowl, PORCELAIN);
    sketch.drum(vec3(0.0, 0.42, 0.1), vec3(0.0, 0.45, 0.1), 0.23, BOARDS, BOARDS.inked(0.6));
    sketch.disc(vec3(0.0, 0.455, 0.1), Vec3::Y, 0.13, Paint::cloth(0x6898b0).inked(0.5));
    sketch.pole(vec3(0.0, 0.0, -0.28), vec3(0.0, 1.9, -0.28), 0.03, ZINC.inked(0.5));
    sketch.block(vec3(0.0, 1.9, -0.24), vec3(0.46, 0.28, 0.2), PORCELAIN);
    sketch.line(&[vec3(0.2, 1.9, -0.2), vec3(0.2, 1.2, -0.2)], 0.4);
    sketch.pole(vec3(0.2, 1.1, -0.2), vec3(0.2, 1.2, -0.2), 0.018, BOARDS);
    sketch.drum(vec3(-0.2, 0.0, -0.2), vec3(-0.2, 0.22, -0.2), 0.06, PORCELAIN, PORCELAIN);
}

pub fn washbasin(sketch: &mut Sketch) {
    sketch.lathe(Vec3::ZERO, &[(0.0, 0.13), (0.6, 0.07), (0.72, 0.19), (0.85, 0.21)], PORCELAIN);
    sketch.disc(up(0.85), Vec3::Y, 0.21, PORCELAIN);
    sketch.disc(up(0.855), Vec3::Y, 0.15, Paint::cloth(0xb0c8d0).inked(0.4));
    spout(sketch, vec3(0.0, 0.85, -0.17), vec2(0.14, 0.2));
}

/// `neck` is how far it reaches out, and how high.
pub fn spout(sketch: &mut Sketch, foot: Vec3, neck: Vec2) {
    let bend = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.65_f32.max(1.0 - 0.1 / neck.y), 1.0)];
    let bend = bend.map(|(y, z)| foot + vec3(0.0, y * neck.y, z * neck.x));
    sketch.taper(&rounded(&bend), [0.015; 2], ZINC.inked(0.4));
}

/// Round-shouldered, and stuck with notes.
pub fn fridge(sketch: &mut Sketch) {
    let enamel = Paint::cloth(sketch.luck.pick(&[0xf4ecd8, 0xa8d8c8])).inked(0.8);
    sketch.block(Vec3::ZERO, vec3(0.6, 0.08, 0.56), IRON);
    sketch.block(up(0.08), vec3(0.65, 1.34, 0.62), enamel);
    sketch.frustum(up(1.42), vec3(0.65, 0.08, 0.62), vec2(0.75, 0.75), enamel);
    sketch.line(&[vec3(-0.32, 1.05, 0.315), vec3(0.32, 1.05, 0.315)], 0.6);
    sketch.block(vec3(0.24, 0.72, 0.325), vec3(0.03, 0.25, 0.03), ZINC.inked(0.5));
    for (x, y) in [(-0.15, 1.15), (0.08, 1.2), (-0.1, 0.75)] {
        let note = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(1.2).inked(0.35);
        sketch.panel(vec3(x, y, 0.316), 0.13, 0.15, note);
    }
    small::pot(sketch, up(1.5), 0.12, RED);
}

/// Under a checked cloth, with a chair at each end.
pub fn kitchen_table(sketch: &mut Sketch) {
    table(sketch, vec3(1.1, 0.76, 0.8), PLANKS);
    sketch.block(up(0.64), vec3(1.12, 0.125, 0.82), CREAM.inked(0.6));
    let checks = bays(1.12, 0.16).flat_map(|x| bays(0.82, 0.164).map(move |z| vec3(x, 0.768, z)));
    checks.step_by(2).for_each(|check| sketch.quad(corners(check, 0.08, 0.082), RED));
    for side in SIDES {
        sketch.at(Vec3::X * 0.68 * side, -90.0 * side, chair);
    }
    sketch.at(vec3(0.05, 0.77, -0.2), 0.0, |sketch| small::pot_plant(sketch, 0.35));
}
