//! What is rolled up: a tent in its bag, a sleeping bag and a mat.

use glam::{Mat3, Vec3, vec3};
use scenery::paint::{CREAM, IRON, Paint};
use scenery::path::{SIDES, ring, rounded, steps, up};
use scenery::sketch::Sketch;

use super::{cloths, dye};
use crate::{Bits, Parts, Seen};

/// A band round the long axis.
fn strap(sketch: &mut Sketch, y: f32, radius: f32, width: f32, paint: Paint) {
    sketch.lathe(Vec3::ZERO, &[(y - width / 2.0, radius), (y + width / 2.0, radius)], paint);
}

/// A loop of webbing through some points.
fn handle(sketch: &mut Sketch, points: &[Vec3]) {
    sketch.cord(&rounded(points), [0.009; 2], IRON.inked(0.3));
}

/// A stuffed sack, drawn shut at the top and pinched in by straps at these shares of its length.
fn sack(sketch: &mut Sketch, size: Vec3, straps: &[f32], paint: Paint) {
    let radius = size.x / 2.0;
    let pinch =
        |y: f32| straps.iter().map(|it| 0.12 * (-((y - it) / 0.07).powi(2)).exp()).sum::<f32>();
    let body = steps(-0.44, 0.4, 13).map(|y| (y, 1.0 - pinch(y)));
    let ends = [(0.45, 0.7), (0.47, 0.2), (0.51, 0.3), (0.5, 0.0)];
    let profile = [(-0.5, 0.0), (-0.49, 0.72)].into_iter().chain(body).chain(ends);
    let profile: Vec<_> = profile.map(|(y, out)| (y * size.y, out * radius)).collect();
    sketch.lathe(Vec3::ZERO, &profile, paint.inked(0.55));
    straps.iter().for_each(|y| strap(sketch, y * size.y, 0.93 * radius, 0.028, IRON));
    sketch.close(|sketch| {
        for way in ring(Vec3::Y, 7) {
            let pucker = [(0.475, 0.22), (0.455, 0.72), (0.41, 1.0)];
            sketch.line(&pucker.map(|(y, out)| up(y * size.y) + way * out * radius), 0.25);
        }
    });
}

pub fn packed_tent(seen: &Seen, parts: &mut Parts) {
    parts.add((seen.size(), dye(seen.id.0)), |sketch, (Bits(size), dye)| {
        let (canvas, trim) = cloths(dye);
        let radius = size.x / 2.0;
        sack(sketch, size, &[-0.2, 0.2], canvas);
        strap(sketch, 0.0, 1.015 * radius, 0.12 * size.y, trim);
        let hoop = [(-0.2, 0.9), (-0.12, 1.3), (0.12, 1.3), (0.2, 0.9)];
        handle(sketch, &hoop.map(|(y, out)| vec3(0.0, y * size.y, -out * radius)));
    });
}

pub fn sleeping_bag(seen: &Seen, parts: &mut Parts) {
    parts.add((seen.size(), dye(seen.id.0)), |sketch, (Bits(size), dye)| {
        let quilt = Paint::cloth(dye).toned(0.85);
        sack(sketch, size, &[-0.05], quilt);
        strap(sketch, -0.38 * size.y, 0.51 * size.x, 0.12 * size.y, quilt.toned(0.6));
        let cord = [(0.0, 0.47), (0.03, 0.55), (0.0, 0.6), (-0.03, 0.55), (0.0, 0.48)];
        handle(sketch, &cord.map(|(x, y)| vec3(x, y * size.y, 0.0)));
    });
}

pub fn sleeping_mat(seen: &Seen, parts: &mut Parts) {
    parts.add((seen.size(), dye(seen.id.0)), |sketch, (Bits(size), dye)| {
        let (foam, radius, half) = (Paint::plaster(dye).toned(1.1), size.x / 2.0, size.y / 2.0);
        sketch.pole(up(-half), up(half), radius, foam.inked(0.55));
        for side in SIDES {
            sketch.disc(up(side * half), up(side), radius, CREAM.inked(0.4));
            let coil = scenery::path::spiral(Vec3::ZERO, radius, 3.5).into_iter();
            let coil: Vec<_> = coil.map(|it| vec3(it.x, side * (half + 0.003), it.y)).collect();
            sketch.line(&coil, 0.3);
            strap(sketch, 0.5 * side * half, 1.03 * radius, 0.022, IRON);
        }
        sketch.line(&SIDES.map(|side| vec3(0.72 * radius, side * half, -0.72 * radius)), 0.4);
        let hoop = [(-0.5, 1.0), (-0.3, 1.3), (0.3, 1.3), (0.5, 1.0)];
        handle(sketch, &hoop.map(|(y, out)| vec3(0.0, y * half, -out * radius)));
    });
}

/// With its foot to the front.
pub fn spread_mat(sketch: &mut Sketch, dye: u32) {
    sketch.block(Vec3::ZERO, vec3(0.58, 0.035, 1.8), Paint::plaster(dye).toned(1.1).inked(0.45));
}

/// Quilted, and narrow at the feet, with a pale lining at its hood.
pub fn spread_bag(sketch: &mut Sketch, dye: u32) {
    const BAFFLES: usize = 7;
    let girth = |(number, z): (usize, f32)| {
        let stitched = if number % 2 == 1 { 0.9 } else { 1.0 };
        (Vec3::Z * z, (0.235 - 0.05 * z) * stitched)
    };
    let body = steps(-0.55, 0.72, 2 * BAFFLES - 1).enumerate().map(girth);
    let spine: Vec<_> = body.chain([(Vec3::Z * 0.8, 0.14), (Vec3::Z * 0.83, 0.0)]).collect();
    sketch.at(up(0.11), 0.0, |sketch| {
        sketch.bent(Mat3::from_diagonal(vec3(1.05, 0.45, 1.0)), |sketch| {
            sketch.tube(&spine, Paint::cloth(dye));
            for (middle, radius) in spine.iter().skip(1).step_by(2) {
                let stitch = ring(Vec3::Z, 10).map(|way| *middle + way * *radius * 1.03);
                sketch.line(&stitch.collect::<Vec<_>>(), 0.3);
            }
        });
    });
    sketch.lump(vec3(0.0, 0.1, -0.66), vec3(0.22, 0.08, 0.15), CREAM);
}
