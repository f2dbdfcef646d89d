//! What hangs on inner walls. Each is drawn about its middle, facing +z, and is at most
//! [`WIDTH`] wide.

use glam::{Vec3, vec3};

use crate::paint::{
    BOARDS, BRASS, CREAM, FESTIVAL_COLOURS, IRON, NEON_COLOURS, Paint, RED, TIMBER, ZINC,
};
use crate::path::{SIDES, hanging, polar, spiral, steps, up};
use crate::sketch::Sketch;

pub type Hanging = fn(&mut Sketch);

pub const WIDTH: f32 = 0.9;

/// A point on one of the coats of paint that a picture is built of.
fn coat(x: f32, y: f32, number: u8) -> Vec3 {
    vec3(x, y, 0.02 + 0.004 * f32::from(number))
}

fn oval(sketch: &mut Sketch, centre: Vec3, [width, height]: [f32; 2], paint: Paint) {
    let point = |angle| centre + polar(angle, 0.5) * vec3(width, height, 0.0);
    sketch.polygon(&steps(0.0, 330.0, 12).map(point).collect::<Vec<_>>(), paint);
}

/// Hills and a tree under a low sun.
pub fn landscape(sketch: &mut Sketch) {
    let (half, low) = (sketch.luck.between(0.28, 0.38), -0.25);
    let [sky, far, near] = sketch
        .luck
        .pick(&[[0x8cc8f0, 0x5c90a0, 0x88b848], [0xf8a070, 0x9868a8, 0x504880]])
        .map(Paint::cloth);
    let frame = sketch.luck.pick(&[BRASS.toned(0.85), TIMBER.toned(1.5)]);
    sketch.panel(coat(0.0, low - 0.06, 0), 2.0 * half + 0.12, 0.62, frame.inked(0.7));
    sketch.panel(coat(0.0, low, 1), 2.0 * half, 0.5, sky.inked(0.4));
    sketch.disc(coat(0.4 * half, 0.08, 2), Vec3::Z, 0.08, Paint::cloth(0xffe070));
    for (layer, paint, [left, peak, right]) in
        [(3, far, [0.0, 0.09, -0.04]), (4, near, [-0.14, -0.07, -0.05])]
    {
        let hill = [(-half, low), (half, low), (half, right), (-0.3 * half, peak), (-half, left)];
        sketch.polygon(&hill.map(|(x, y)| coat(x, y, layer)), paint);
    }
    sketch.panel(coat(-0.5 * half, -0.16, 5), 0.015, 0.14, TIMBER);
    sketch.disc(coat(-0.5 * half, 0.02, 6), Vec3::Z, 0.07, near.toned(0.65));
}

/// Somebody's forebear, in an oval frame.
pub fn portrait(sketch: &mut Sketch) {
    let hair = Paint::cloth(sketch.luck.pick(&[0x503830, 0xd8d0c8, 0xa86030]));
    oval(sketch, coat(0.0, 0.0, 0), [0.46, 0.6], BRASS.toned(0.8).inked(0.7));
    oval(sketch, coat(0.0, 0.0, 1), [0.36, 0.5], Paint::cloth(0x6c8478));
    oval(sketch, coat(0.0, -0.15, 2), [0.25, 0.19], IRON);
    oval(sketch, coat(0.0, 0.07, 3), [0.18, 0.21], hair);
    oval(sketch, coat(0.01, 0.03, 4), [0.13, 0.17], Paint::cloth(0xf0c098));
    sketch.line(&[coat(-0.1, 0.27, 0), coat(0.0, 0.42, 0), coat(0.1, 0.27, 0)], 0.35);
}

/// Of an earlier festival.
pub fn poster(sketch: &mut Sketch) {
    let paper = Paint::cloth(sketch.luck.pick(&[0x483880, 0x2c6c70, 0x983848]));
    sketch.panel(coat(0.0, -0.36, 0), 0.5, 0.72, paper.inked(0.5));
    let ray = Paint::cloth(sketch.luck.pick(&NEON_COLOURS));
    for angle in steps(0.0, 315.0, 8) {
        let wedge = [Vec3::ZERO, polar(angle, 0.22), polar(angle + 22.0, 0.22)];
        sketch.polygon(&wedge.map(|point| point + coat(0.0, 0.09, 1)), ray);
    }
    sketch.disc(coat(0.0, 0.09, 2), Vec3::Z, 0.09, BRASS);
    for (y, width, height) in [(-0.23, 0.38, 0.06), (-0.3, 0.26, 0.03)] {
        sketch.panel(coat(0.0, y, 1), width, height, CREAM);
    }
}

pub fn mirror(sketch: &mut Sketch) {
    oval(sketch, coat(0.0, 0.0, 0), [0.52, 0.78], TIMBER.toned(1.6).inked(0.7));
    oval(sketch, coat(0.0, 0.0, 1), [0.42, 0.68], Paint::cloth(0xa8c8d8));
    for (shift, width) in [(0.05, 0.06), (-0.08, 0.02)] {
        sketch.strip(coat(-0.12, shift - 0.12, 2), coat(0.12, shift + 0.14, 2), width, CREAM);
    }
}

pub fn clock(sketch: &mut Sketch) {
    let hub = coat(0.0, 0.25, 3);
    sketch.disc(coat(0.0, 0.25, 0), Vec3::Z, 0.2, RED.inked(0.7));
    sketch.disc(coat(0.0, 0.25, 1), Vec3::Z, 0.16, CREAM);
    sketch.line(&[hub + polar(150.0, 0.09), hub, hub + polar(35.0, 0.13)], 0.6);
}

/// On a ledge, over a row of mugs.
pub fn plates(sketch: &mut Sketch) {
    sketch.block(vec3(0.0, -0.03, 0.06), vec3(WIDTH, 0.03, 0.12), BOARDS.inked(0.6));
    for x in steps(-0.29, 0.29, 3) {
        let blue = Paint::cloth(0x5880c8);
        for (layer, radius, paint) in
            [(0, 0.13, CREAM.inked(0.5)), (1, 0.1, blue), (2, 0.07, CREAM)]
        {
            sketch.disc(coat(x, 0.13, layer), Vec3::Z, radius, paint);
        }
        let mug = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).inked(0.4);
        sketch.pole(vec3(x, -0.18, 0.06), vec3(x, -0.08, 0.06), 0.045, mug);
    }
}

/// Two plaits on nails.
pub fn onions(sketch: &mut Sketch) {
    for (x, colour, count) in [(-0.12, 0xd89848, 6), (0.14, 0xf0e0d0, 4)] {
        sketch.line(&[vec3(x, 0.4, 0.02), vec3(x, 0.2, 0.04)], 0.6);
        for (number, y) in steps(0.18, -0.25, 6).take(count).enumerate() {
            let centre = vec3(x + 0.035 * SIDES[number % 2], y, 0.06);
            sketch.lump(centre, Vec3::splat(0.058), Paint::cloth(colour));
        }
    }
}

pub fn saw(sketch: &mut Sketch) {
    let frame = BOARDS.inked(0.5);
    for x in [-0.36, 0.36] {
        sketch.strip(coat(x, -0.22, 1), coat(0.9 * x, 0.25, 1), 0.04, frame);
    }
    sketch.strip(coat(-0.34, 0.03, 0), coat(0.34, 0.03, 0), 0.035, frame);
    sketch.strip(coat(-0.36, -0.19, 0), coat(0.36, -0.19, 0), 0.05, ZINC.inked(0.5));
    sketch.line(&[coat(-0.33, 0.23, 2), coat(0.0, 0.36, 2), coat(0.33, 0.23, 2)], 0.4);
}

pub fn hose(sketch: &mut Sketch) {
    let mut coil = spiral(vec3(0.0, -0.1, 0.04), 0.3, 6.0).split_off(48);
    coil.push(vec3(0.34, -0.7, 0.04));
    for pair in coil.windows(2) {
        sketch.strip(pair[0], pair[1], 0.03, Paint::cloth(0x48a050).inked(0.35));
    }
}

pub fn fuse_box(sketch: &mut Sketch) {
    sketch.block(vec3(0.0, -0.2, 0.05), vec3(0.36, 0.46, 0.1), IRON.inked(0.6));
    sketch.panel(vec3(0.0, 0.02, 0.105), 0.2, 0.14, CREAM.inked(0.4));
    for x in steps(-0.11, 0.11, 3) {
        sketch.disc(vec3(x, -0.1, 0.105), Vec3::Z, 0.035, CREAM);
    }
    sketch.line(&[coat(0.1, 0.26, 0), coat(0.12, 0.8, 0)], 1.0);
}

/// Up under the ceiling of a low room.
pub fn cobweb(sketch: &mut Sketch) {
    let (anchor, silk) = (coat(0.0, 0.7, 0), Paint::cloth(0xd8dce8));
    let spokes: Vec<Vec3> = steps(185.0, 355.0, 6).map(|angle| polar(angle, 0.44)).collect();
    for spoke in &spokes {
        sketch.strip(anchor, anchor + spoke, 0.005, silk);
    }
    for (pair, share) in spokes.windows(2).flat_map(|it| [0.4, 0.65, 0.9].map(|share| (it, share)))
    {
        let thread = hanging(anchor + pair[0] * share, anchor + pair[1] * share, -0.02, 3);
        thread.windows(2).for_each(|ends| sketch.strip(ends[0], ends[1], 0.004, silk));
    }
    sketch.disc(anchor - up(0.2) + Vec3::Z * 0.004, Vec3::Z, 0.018, IRON);
}
