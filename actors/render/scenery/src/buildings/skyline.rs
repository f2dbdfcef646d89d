//! What a window in town shows from within: roofs and the television tower, against the afterglow.

use glam::{Vec2, Vec3, vec3};

use crate::paint::Paint;
use crate::path::{bays, steps};
use crate::sketch::Sketch;

/// From the horizon up.
const SKY: [u32; 6] = [0xffc070, 0xf89c70, 0xd87488, 0xa05c94, 0x684c98, 0x443c88];

const fn luminous(colour: u32) -> Paint {
    Paint::cloth(colour).glowing(-0.92)
}

/// From the middle of the sill.
pub fn draw(sketch: &mut Sketch, size: Vec2) {
    let point = |x: f32, y: f32, coat: f32| vec3(x * size.x, y * size.y, 0.06 + 0.004 * coat);
    let mut low = [0.0; 2];
    for (colour, top) in SKY.into_iter().zip(steps(0.48, 1.0, SKY.len())) {
        let high = [(); 2].map(|()| if top > 0.99 { top } else { top + sketch.luck.stray(0.02) });
        let band = [(-0.5, low[0]), (0.5, low[1]), (0.5, high[1]), (-0.5, high[0])];
        sketch.quad(band.map(|(x, y)| point(x, y, 0.0)), luminous(colour));
        low = high;
    }
    if sketch.luck.chance(0.5) {
        let (x, concrete) = (sketch.luck.pick(&[-0.25, 0.27]), luminous(0x584078));
        let shaft = [(x - 0.02, 0.3), (x + 0.02, 0.3), (x, 0.86)];
        sketch.polygon(&shaft.map(|(x, y)| point(x, y, 1.0)), concrete);
        sketch.disc(point(x, 0.7, 1.5), Vec3::Z, 0.06, concrete);
    }
    for (coat, colour, width, heights) in
        [(2.0, 0x74508c, 0.2, [0.34, 0.44]), (4.0, 0x3c2c60, 0.34, [0.18, 0.32])]
    {
        let (paint, half) = (luminous(colour), 0.5 / (1.0_f32 / width).round());
        for x in bays(1.0, width) {
            let top = sketch.luck.between(heights[0], heights[1]);
            let house = [
                (-1.0, 0.0),
                (1.0, 0.0),
                (1.0, top),
                (0.6, top + 0.04),
                (-0.6, top + 0.04),
                (-1.0, top),
            ];
            sketch.polygon(&house.map(|(right, y)| point(x + right * half, y, coat)), paint);
            sketch.panel(point(x + 0.3 * half, top, coat + 0.5), 0.04, 0.16, paint);
            for (right, down) in
                [-0.55, 0.0, 0.55].into_iter().flat_map(|it| [(it, 0.06), (it, 0.14)])
            {
                if sketch.luck.chance(0.5) {
                    let sill = point(x + right * half, top - down, coat + 1.0);
                    sketch.panel(sill, 0.3 * half * size.x, 0.04 * size.y, luminous(0xffd060));
                }
            }
        }
    }
}
