//! A country bus shelter, with its bench and its sign.

use glam::{Vec3, vec2, vec3};

use super::furniture::table;
use crate::buildings::hangings;
use crate::lettering;
use crate::paint::{CREAM, FILAMENT, GREEN_BOARDS, LAMPLIGHT, OLD_TILES, PLANKS, Paint, ZINC};
use crate::path::{SIDES, up};
use crate::sketch::Sketch;

pub fn draw(sketch: &mut Sketch) {
    let boards = GREEN_BOARDS.toned(1.15).inked(0.9);
    sketch.block(vec3(0.0, -0.1, -0.74), vec3(3.5, 2.35, 0.1), boards);
    for side in SIDES {
        sketch.block(vec3(1.7 * side, -0.1, 0.0), vec3(0.1, 2.35, 1.5), boards);
    }
    sketch.frustum(up(2.25), vec3(4.0, 0.5, 2.0), vec2(0.7, 0.05), OLD_TILES.inked(1.1));
    sketch.at(Vec3::Z * -0.48, 0.0, |sketch| table(sketch, vec3(3.2, 0.45, 0.4), PLANKS));
    for x in [-1.0, -0.3, 0.9] {
        let middle = vec3(x, sketch.luck.between(1.4, 1.6), -0.68);
        sketch.close(|sketch| sketch.at(middle, 0.0, hangings::poster));
    }
    let plate = vec3(1.7, 3.2, 0.8);
    sketch.pole(plate.with_y(0.0) - Vec3::Z * 0.05, plate - Vec3::Z * 0.05, 0.035, ZINC.inked(0.6));
    let green = Paint::cloth(0x2c8c50);
    sketch.disc(plate, Vec3::Z, 0.38, green.sheet().inked(0.8));
    sketch.disc(plate + Vec3::Z * 0.02, Vec3::Z, 0.31, Paint::cloth(0xffd83a));
    lettering::word(sketch, plate + Vec3::Z * 0.04, 0.34, "H", &[green]);
    sketch.disc(up(2.23), Vec3::NEG_Y, 0.14, CREAM.glowing(1.0));
    sketch.glow(up(2.15), 0.6, 0.06, FILAMENT);
    sketch.lamp(vec3(0.0, 2.0, 0.8), 7.0, LAMPLIGHT * 1.3);
}
