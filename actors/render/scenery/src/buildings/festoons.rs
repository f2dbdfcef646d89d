//! What the festival has put into the large rooms: on the floor and overhead, so that there is
//! room to stand. Each is drawn from the middle of the floor, with the room's length along x.

use std::f32::consts::PI;

use glam::{Mat3, Vec2, Vec3, vec3};
use space::structure::WALL_THICKNESS;

use super::patterns::blot;
use super::rooms::Room;
use crate::paint::{BOARDS, BRASS, Body, CREAM, FESTIVAL_COLOURS, IRON, PLANKS, Paint, STRAW};
use crate::path::{SIDES, bays, corners, direction, hanging, polar, ring, steps, up};
use crate::sketch::{Grid, Sketch};
use crate::{lines, murals};

/// It is given half the room's length and width, and its height.
pub type Festoons = fn(&mut Sketch, Vec2, f32);

/// Metres above the floor that nothing hangs below.
const HEADROOM: f32 = 2.55;

fn dye(number: usize) -> Paint {
    Paint::cloth(FESTIVAL_COLOURS[number % FESTIVAL_COLOURS.len()]).toned(1.15)
}

/// In the frame of the room's building.
pub fn put_up(sketch: &mut Sketch, room: &Room) {
    let Some(draw) = room.decor.festoons else { return };
    let inside = room.plan.building.plot.grown(-WALL_THICKNESS).half();
    let [least, most] = room.corners.map(|corner| corner.clamp(-inside, inside));
    let (middle, half) = (least.midpoint(most), (most - least) / 2.0);
    let (middle, height) =
        (vec3(middle.x, room.floor + 0.014, middle.y), room.ceiling - room.floor);
    let turn = if half.y > half.x { 90.0 } else { 0.0 };
    let half = Vec2::new(half.max_element(), half.min_element());
    sketch.at(middle, turn, |sketch| sketch.close(|sketch| draw(sketch, half, height)));
}

pub fn barn(sketch: &mut Sketch, half: Vec2, height: f32) {
    straw_drifts(sketch, half);
    dance_floor(sketch, half * Vec2::new(0.36, 0.62));
    if height < HEADROOM + 2.0 {
        return;
    }
    canopy(sketch, half * Vec2::new(0.36, 0.95), height - 0.2);
    for turn in [0.0, 180.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sketch.at(vec3(0.56 * half.x, height - 1.35, 0.2 * half.y), 65.0, paper_fish);
            sketch.at(vec3(half.x - 0.25, HEADROOM, 0.0), -90.0, |sketch| {
                backcloth(sketch, Vec2::new(half.y, height - HEADROOM - 0.2));
            });
        });
    }
}

/// Strings of small pennants that cross under a ceiling.
pub fn garlands(sketch: &mut Sketch, half: Vec2, height: f32) {
    let hooks: Vec<f32> = steps(-half.x, half.x, 2 + (half.x / 2.2) as usize).collect();
    for (&[from, to], side) in hooks.array_windows().flat_map(|it| SIDES.map(|side| (it, side))) {
        let [start, end] =
            [(from, side), (to, -side)].map(|(x, z)| vec3(x, height - 0.09, z * half.y));
        let middle = start.midpoint(end);
        for (start, end) in [(start, middle), (middle, end)] {
            let knots = hanging(start, end, 0.2, 2 + (start.distance(end) / 0.26) as usize);
            sketch.line(&knots, 0.45);
            for (number, &[left, right]) in knots.array_windows().enumerate() {
                let tip = left.midpoint(right) + up(-0.19) + sketch.luck.scatter(0.015);
                sketch.polygon(&[left, left.lerp(right, 0.75), tip], dye(number).sheet());
            }
        }
    }
}

/// Swept up against the long walls.
fn straw_drifts(sketch: &mut Sketch, half: Vec2) {
    for side in SIDES {
        for (number, x) in bays(2.0 * half.x - 2.5, 0.9).enumerate() {
            let depth = sketch.luck.between(0.4, 1.3).min(0.3 * half.y);
            let centre =
                vec3(x, 0.022 + 0.002 * (number % 3) as f32, side * (half.y - 0.8 * depth));
            let straw = STRAW.toned(sketch.luck.between(0.72, 0.92));
            blot(sketch, |it| centre + vec3(1.2 * it.x, 0.0, -depth * it.y), straw);
        }
    }
}

/// Boards, with a sun painted on them.
fn dance_floor(sketch: &mut Sketch, half: Vec2) {
    for (x, z) in bays(2.0 * half.x, 2.8).flat_map(|x| bays(2.0 * half.y, 0.9).map(move |z| (x, z)))
    {
        let size = half / (2.0 * half / Vec2::new(2.8, 0.9)).round().max(Vec2::ONE);
        let wood = sketch.luck.pick(&[PLANKS, PLANKS.toned(0.9), BOARDS.toned(1.15)]);
        sketch.quad(corners(vec3(x, 0.024, z), size.x, size.y), wood.inked(0.3));
    }
    let radius = 0.88 * half.min_element();
    let wedge = |sketch: &mut Sketch, bearing: f32, reach: f32, lift: f32, paint| {
        let points = [(0.0, 0.0), (22.0, 0.45), (0.0, reach), (-22.0, 0.45)];
        let points =
            points.map(|(off, out)| direction(bearing + off, 0.0) * out * radius + up(lift));
        sketch.polygon(&points, paint);
    };
    for bearing in steps(0.0, 315.0, 8) {
        wedge(sketch, bearing + 22.5, 0.78, 0.028, dye(2));
        wedge(sketch, bearing, 1.0, 0.032, dye(0));
    }
    for (share, lift, paint) in [(0.4, 0.036, CREAM), (0.33, 0.04, dye(1))] {
        let rim = ring(Vec3::Y, 24).take(24).map(|it| it * share * radius + up(lift));
        sketch.polygon(&rim.collect::<Vec<_>>(), paint);
    }
}

/// Lengths of cloth that swing out from a hub to the walls, with lanterns between them.
fn canopy(sketch: &mut Sketch, half: Vec2, height: f32) {
    for (number, bearing) in steps(15.0, 345.0, 12).enumerate() {
        let rim = |off: f32| direction(bearing + off, 0.0) * vec3(half.x, 0.0, half.y);
        let swag = Grid::new(3, 9, |across, out| {
            let sag = (1.0 + 0.15 * (PI * across).sin()) * 3.6 * out * (1.0 - out);
            rim(17.0 * (across - 0.5)) * (0.04 + 0.96 * out) + up(height - sag)
        });
        sketch.surface(&swag, dye(number).glowing(-0.3).sheet());
        [0, 2].into_iter().for_each(|edge| sketch.line(&swag.column(edge), 0.45));
        let drop = 1.35 + 0.3 * (number % 2) as f32;
        lines::paper_lantern(
            sketch,
            0.72 * rim(15.0) + up(height),
            drop,
            [0xffc93f, 0xf0584a][number % 2],
        );
    }
}

/// A carp as long as a canoe, hung by two cords. It swims along +x.
fn paper_fish(sketch: &mut Sketch) {
    const BODY: [(f32, f32); 7] = [
        (-1.3, 0.1),
        (-0.8, 0.27),
        (-0.3, 0.42),
        (0.2, 0.5),
        (0.7, 0.48),
        (1.15, 0.36),
        (1.5, 0.12),
    ];
    let scales = Paint::cloth(sketch.luck.pick(&[0xff7840, 0x38b8c0])).glowing(-0.6);
    let (belly, fin) = (CREAM.glowing(-0.6), BRASS.glowing(-0.6).with(Body::Flag(0.05)).inked(0.6));
    let slim = Mat3::from_diagonal(vec3(1.0, 1.0, 0.6));
    for (pair, paint) in BODY.array_windows::<2>().zip([belly, scales].iter().cycle()) {
        let hoops = pair
            .map(|(x, radius)| ring(Vec3::X, 12).map(move |it| Vec3::X * x + slim * it * radius));
        let skin = Grid::of_rows(hoops);
        sketch.surface(&skin, paint.sheet());
        sketch.line(skin.row(1), 0.45);
    }
    for (root, angle, length) in
        [(-1.2, 145.0, 1.0), (-1.2, 215.0, 1.0), (0.4, 125.0, 0.95), (0.6, 245.0, 0.8)]
    {
        let blade = [Vec3::ZERO, polar(angle - 16.0, length), polar(angle + 24.0, 0.8 * length)];
        sketch.polygon(&blade.map(|it| it + Vec3::X * root), fin);
    }
    for side in SIDES {
        for (out, radius, paint) in [(0.235, 0.12, belly.inked(0.6)), (0.245, 0.06, IRON)] {
            sketch.disc(vec3(1.2, 0.08, side * out), Vec3::Z * side, radius, paint);
        }
        sketch.line(&[vec3(0.7 * side, 0.3, 0.0), vec3(0.3 * side, 3.5, 0.0)], 0.45);
    }
}

/// A painted sheet on a wall that faces +z, from the middle of its foot.
fn backcloth(sketch: &mut Sketch, size: Vec2) {
    sketch.panel(Vec3::ZERO, size.x, size.y, Paint::cloth(0x40408c).inked(0.8));
    murals::any(sketch, up(0.1), size - 0.3);
}
