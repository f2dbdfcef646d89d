//! A round rag rug, with cushions and a tea tray on it. It is low enough to walk over.

use glam::{Vec3, vec3};

use super::small;
use crate::paint::{BRASS, CREAM, FESTIVAL_COLOURS, Paint};
use crate::path::{direction, ring, steps, up};
use crate::sketch::Sketch;

const RADIUS: f32 = 1.3;

pub fn draw(sketch: &mut Sketch) {
    let dyes = [(); 2].map(|()| Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)));
    let rags = [dyes[0], CREAM, dyes[1], dyes[0].toned(0.7)];
    for (layer, (share, rag)) in steps(1.0, 0.2, 8).zip(rags.iter().cycle()).enumerate() {
        let lift = up(0.045 + 0.002 * layer as f32);
        let rim: Vec<Vec3> =
            ring(Vec3::Y, 20).take(20).map(|it| it * share * RADIUS + lift).collect();
        sketch.polygon(&rim, *rag);
    }
    for bearing in steps(0.0, 280.0, 5) {
        let at = direction(bearing + sketch.luck.stray(8.0), 0.0) * 0.8 * RADIUS + up(0.1);
        let cover = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS));
        let plump = [(-0.07, 0.24), (0.0, 0.32), (0.08, 0.26), (0.1, 0.1), (0.07, 0.0)];
        sketch.lathe(at, &plump, cover.toned(1.1));
        sketch.line(&ring(Vec3::Y, 10).map(|it| at + it * 0.32).collect::<Vec<_>>(), 0.5);
    }
    sketch.disc(up(0.07), Vec3::Y, 0.26, BRASS.inked(0.5));
    small::pot(sketch, up(0.07), 0.09, dyes[1]);
    for x in [-0.17, 0.16] {
        sketch.pole(vec3(x, 0.07, 0.05), vec3(x, 0.14, 0.05), 0.035, CREAM.inked(0.4));
    }
}
