//! A feed silo on a concrete foot.

use glam::{Vec3, vec3};

use crate::paint::{Paint, STONE, ZINC};
use crate::path::{SIDES, corners, ring, steps, up};
use crate::sketch::Sketch;

pub fn draw(sketch: &mut Sketch) {
    let tin = Paint::cloth(sketch.luck.pick(&[0xd8dcd8, 0xa8c8b0]));
    sketch.block(up(-0.2), vec3(2.4, 0.65, 2.4), STONE.inked(0.8));
    sketch.lathe(Vec3::ZERO, &[(0.45, 0.2), (1.2, 0.25), (2.7, 1.15)], tin.toned(0.9).inked(0.9));
    sketch.lathe(Vec3::ZERO, &[(2.7, 1.15), (4.6, 1.15), (6.5, 1.15)], tin.inked(1.0));
    sketch.lathe(Vec3::ZERO, &[(6.5, 1.22), (7.3, 0.25), (7.5, 0.0)], ZINC.inked(1.0));
    for foot in corners(up(0.45), 1.05, 1.05) {
        sketch.pole(foot, foot * 0.8 + up(2.6), 0.06, ZINC.toned(0.7));
    }
    for y in steps(2.7, 6.5, 5) {
        sketch.line(&ring(Vec3::Y, 14).map(|point| point * 1.16 + up(y)).collect::<Vec<_>>(), 0.6);
    }
    let rails = SIDES.map(|side| vec3(0.2 * side, 0.45, 1.2));
    rails.iter().for_each(|foot| sketch.line(&[*foot, foot.with_y(6.6)], 0.7));
    for y in steps(0.8, 6.4, 15) {
        sketch.line(&rails.map(|rail| rail.with_y(y)), 0.6);
    }
}
