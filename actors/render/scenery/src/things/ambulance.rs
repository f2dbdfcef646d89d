//! An ambulance: a white box with a red band on a van's cab, and its stretcher. Its nose is along +x.

use glam::{Vec3, vec3};

use super::car::extrude;
use crate::lettering::word;
use crate::paint::{CREAM, GLASS, IRON, Paint, RED, ZINC};
use crate::path::{SIDES, polar, steps};
use crate::sketch::Sketch;

const WHITE: Paint = Paint::cloth(0xfff8ec).toned(1.1).inked(0.9);
const BAND: Paint = Paint::cloth(0xf0482c);
const YELLOW: Paint = Paint::cloth(0xf8dc40);
const BLUE: Paint = Paint::cloth(0x3068d8).inked(0.6);
const PANE: Paint = GLASS.toned(1.6).inked(0.6);

/// Of the box, and of the cab.
const HALF_WIDTHS: (f32, f32) = (1.05, 0.94);
const TAIL: f32 = -2.8;
/// As seen from the side.
const BOX: [(f32, f32); 6] =
    [(TAIL, 0.45), (0.75, 0.45), (0.75, 2.52), (0.55, 2.7), (-2.7, 2.7), (TAIL, 2.6)];
const BONNET: [(f32, f32); 6] =
    [(0.75, 0.4), (2.72, 0.4), (2.8, 0.85), (2.66, 1.16), (2.1, 1.36), (0.75, 1.36)];
const CAB: [(f32, f32); 5] = [(0.75, 1.36), (2.1, 1.36), (1.55, 2.1), (1.3, 2.22), (0.75, 2.4)];
pub const WHEEL: f32 = 0.38;
/// Those of one side, like the hinge of its rear door and its blue lights.
pub const HUBS: [Vec3; 2] = [vec3(1.85, WHEEL, 0.98), vec3(-1.55, WHEEL, 1.07)];
pub const HINGE: Vec3 = vec3(TAIL - 0.03, 0.52, 0.92);
pub const BEACONS: [Vec3; 2] = [vec3(0.42, 2.79, 0.72), vec3(-2.52, 2.79, 0.78)];

pub fn body(sketch: &mut Sketch) {
    extrude(sketch, &BOX, HALF_WIDTHS.0, WHITE);
    extrude(sketch, &BONNET, HALF_WIDTHS.1, WHITE);
    extrude(sketch, &CAB, HALF_WIDTHS.1, WHITE);
    sketch.block(vec3(-0.1, 0.27, 0.0), vec3(5.0, 0.2, 1.7), IRON);
    for side in SIDES {
        sketch.at(Vec3::ZERO, 90.0 - 90.0 * side, |sketch| flank(sketch, side));
        for beacon in BEACONS.map(|it| it.with_z(it.z * side)) {
            sketch.frustum(beacon.with_y(2.7), vec3(0.3, 0.17, 0.42), glam::Vec2::splat(0.8), BLUE);
        }
        sketch.block(vec3(1.95, 1.42, 1.08 * side), vec3(0.07, 0.28, 0.17), IRON.inked(0.5));
    }
    sketch.block(vec3(-1.0, 2.7, 0.0), vec3(0.7, 0.09, 0.6), ZINC.toned(1.3).inked(0.6));
    sketch.at(Vec3::X * 2.8, 90.0, nose);
    sketch.at(Vec3::X * TAIL, -90.0, tail);
}

/// It faces +z, with the nose towards the `side` of x.
fn flank(sketch: &mut Sketch, side: f32) {
    let patch = |sketch: &mut Sketch, outline: &[(f32, f32)], z: f32, paint: Paint| {
        let mut corners: Vec<_> = outline.iter().map(|(x, y)| vec3(x * side, *y, z)).collect();
        if side < 0.0 {
            corners.reverse();
        }
        sketch.polygon(&corners, paint);
    };
    let (outer, inner) = (HALF_WIDTHS.0 + 0.012, HALF_WIDTHS.1 + 0.012);
    sketch.panel(vec3(-1.025 * side, 0.98, outer), 3.55, 0.34, BAND);
    sketch.panel(vec3(-1.025 * side, 1.36, outer), 3.55, 0.06, YELLOW);
    sketch.panel(vec3(-1.025 * side, 2.38, outer), 3.55, 0.12, BAND);
    patch(sketch, &[(0.75, 0.9), (2.76, 0.8), (2.68, 1.06), (0.75, 1.24)], inner, BAND);
    patch(sketch, &[(0.95, 1.42), (1.92, 1.42), (1.48, 2.02), (0.95, 2.02)], inner, PANE);
    sketch.panel(vec3(0.15 * side, 1.66, outer), 0.66, 0.52, PANE.toned(1.5));
    word(sketch, vec3(-2.05 * side, 1.9, outer), 0.44, "112", &[BAND]);
    word(
        sketch,
        vec3(-1.025 * side, 1.15, outer + 0.01),
        0.2,
        "RETTUNGSDIENST",
        &[CREAM.toned(1.15)],
    );
    for turn in [30.0, 90.0, 150.0] {
        let (middle, arm) = (vec3(-0.9 * side, 1.9, outer), polar(turn, 0.3));
        sketch.strip(middle - arm, middle + arm, 0.15, BLUE.inked(0.0));
    }
    let doors = [
        [(-0.32, 2.3), (-0.32, 0.52), (0.62, 0.52), (0.62, 2.3)],
        [(0.86, 2.08), (0.86, 0.5), (1.3, 0.5), (1.98, 1.36)],
    ];
    for (door, z) in doors.into_iter().zip([outer, inner]) {
        sketch.line(&door.map(|(x, y)| vec3(x * side, y, z + 0.01)), 0.5);
        sketch.block(vec3((door[0].0 + 0.16) * side, 1.28, z), vec3(0.16, 0.04, 0.05), IRON);
    }
    for (hub, z) in HUBS.into_iter().zip([inner, outer]) {
        let arch: Vec<_> = steps(0.0, 180.0, 9)
            .map(|it| polar(it, 0.48) + vec3(hub.x * side, 0.42, z + 0.006))
            .collect();
        sketch.polygon(&arch, IRON.toned(0.7).inked(0.7));
    }
}

fn nose(sketch: &mut Sketch) {
    let screen =
        [(-0.82, 1.44, -0.745), (0.82, 1.44, -0.745), (0.78, 2.04, -1.19), (-0.78, 2.04, -1.19)];
    sketch.polygon(&screen.map(Vec3::from), PANE);
    let stripe =
        [(-0.5, 1.175, -0.14), (0.5, 1.175, -0.14), (0.62, 1.37, -0.68), (-0.62, 1.37, -0.68)];
    sketch.polygon(&stripe.map(Vec3::from), BAND);
    sketch.block(vec3(0.0, 0.34, -0.06), vec3(1.96, 0.24, 0.22), IRON.toned(1.5).inked(0.7));
    sketch.panel(vec3(0.0, 0.62, 0.01), 0.9, 0.24, IRON.inked(0.6));
    sketch.panel(vec3(0.0, 0.4, 0.06), 0.46, 0.11, CREAM.inked(0.5));
    for side in SIDES {
        sketch.disc(vec3(0.7 * side, 0.77, 0.015), Vec3::Z, 0.13, CREAM.glowing(0.8).inked(0.7));
        sketch.panel(vec3(0.28 * side, 0.7, 0.02), 0.14, 0.07, BLUE);
    }
}

/// The inside is painted on it, in perspective, and whoever goes in is lost behind that.
fn tail(sketch: &mut Sketch) {
    const INSIDE: Paint = Paint::cloth(0x8c9cbc).glowing(0.5).inked(0.4);
    let (width, low, high) = (HINGE.z, HINGE.y, HINGE.y + 1.9);
    let near = [(-width, low), (width, low), (width, high), (-width, high)]
        .map(|(x, y)| vec3(x, y, 0.012));
    let far = near.map(|corner| corner.lerp(vec3(0.0, 1.5, 0.012), 0.45));
    for (index, tone) in [0.45, 0.8, 1.05, 0.7].into_iter().enumerate() {
        let next = (index + 1) % near.len();
        sketch.polygon(&[near[index], near[next], far[next], far[index]], INSIDE.toned(tone));
    }
    sketch.polygon(&far, INSIDE.toned(0.6));
    for (x, y, paint) in
        [(-0.25, 1.55, CREAM), (0.25, 1.55, CREAM), (-0.25, 1.15, RED), (0.25, 1.15, BLUE)]
    {
        sketch.panel(vec3(x, y, 0.02), 0.4, 0.3, paint.toned(0.7).inked(0.4));
    }
    sketch.panel(vec3(0.0, 2.18, 0.02), 0.8, 0.07, CREAM.glowing(1.0));
    sketch.block(vec3(0.0, 0.3, 0.1), vec3(1.9, 0.12, 0.3), ZINC.inked(0.7));
    for side in SIDES {
        sketch.panel(vec3(0.99 * side, 0.7, 0.012), 0.09, 0.4, RED.glowing(0.6).inked(0.4));
    }
}

/// From its hinge one `way` along x, with its outside facing +z.
pub fn door(sketch: &mut Sketch, way: f32) {
    let middle = way * HINGE.z / 2.0;
    sketch.block(vec3(middle, 0.0, 0.0), vec3(HINGE.z - 0.01, 1.9, 0.05), WHITE);
    sketch.panel(vec3(middle, 1.15, 0.035), 0.56, 0.5, PANE.toned(1.5));
    sketch.panel(vec3(middle, 0.1, 0.035), HINGE.z - 0.06, 0.72, YELLOW);
    for x in steps(0.12, 0.67, 3).map(|x| way * x) {
        let top = x + 0.13 * way;
        let slant = [(x - 0.07, 0.1), (x + 0.07, 0.1), (top + 0.07, 0.82), (top - 0.07, 0.82)];
        sketch.polygon(&slant.map(|(x, y)| vec3(x, y, 0.045)), BAND);
    }
}

/// About the middle of its outer face, which looks along +z.
pub fn wheel(sketch: &mut Sketch) {
    sketch.drum(Vec3::Z * -0.26, Vec3::ZERO, WHEEL, IRON, IRON.inked(0.7));
    sketch.disc(Vec3::Z * 0.015, Vec3::Z, 0.22, ZINC.toned(1.3).inked(0.5));
    for turn in steps(0.0, 288.0, 5) {
        sketch.disc(polar(turn, 0.14).with_z(0.025), Vec3::Z, 0.03, IRON);
    }
}

/// Along z, with its canvas at the origin.
pub fn stretcher(sketch: &mut Sketch) {
    sketch.block(vec3(0.0, -0.04, 0.0), vec3(0.54, 0.06, 2.0), Paint::cloth(0xf08030).inked(0.6));
    for side in SIDES {
        let [back, front] = [-1.32, 1.32].map(|z| vec3(0.28 * side, -0.01, z));
        sketch.pole(back, front, 0.02, ZINC.toned(1.3).inked(0.5));
        for end in [back, front] {
            sketch.pole(end, end.with_z(0.87 * end.z), 0.026, IRON.inked(0.5));
        }
    }
}
