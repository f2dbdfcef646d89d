//! A geodesic dome of poles, open to the front, with cloth in many of its triangles.

use content::site::Stint;
use glam::Vec3;
use space::structure::DOME_CORNERS;

use crate::paint::{CREAM, FILAMENT, LAMPLIGHT, POLE, Paint};
use crate::path::{direction, steps};
use crate::sketch::{Detail, Sketch};
use crate::{building_site, lines};

/// The height of each ring of hubs above the horizon, in degrees. The second and the fourth are
/// turned by half a side.
const RINGS: [f32; 4] = [0.0, 24.0, 48.0, 70.0];
const COVER: Stint = Stint::of("cover");
const CLOTHS: [Paint; 5] =
    [CREAM, Paint::cloth(0xf0a038), CREAM, Paint::cloth(0x3aa0a0), Paint::cloth(0xe06848)];

pub fn draw(sketch: &mut Sketch, radius: f32) {
    let side = 360.0 / f32::from(DOME_CORNERS);
    let hub = |ring: usize, turn: f32| match RINGS.get(ring) {
        Some(rise) => direction(180.0 - side * turn, *rise) * radius,
        None => Vec3::Y * radius,
    };
    let (mut struts, mut triangles) = (Vec::<[Vec3; 2]>::new(), Vec::new());
    for ring in 0..RINGS.len() {
        for turn in (0..DOME_CORNERS).map(|it| f32::from(it) + 0.5 * (ring % 2) as f32) {
            let (left, right, above) =
                (hub(ring, turn), hub(ring, turn + 1.0), hub(ring + 1, turn + 0.5));
            let upright = [left, right, above];
            let hung = [right, hub(ring + 1, turn + 1.5), above];
            for triangle in [upright, hung].into_iter().filter(|it| is_built(it, radius)) {
                triangles.push((ring, triangle));
                for [from, to] in [[0, 1], [1, 2], [2, 0]].map(|ends| ends.map(|it| triangle[it])) {
                    let is_same = |it: &[Vec3; 2]| (it[0] + it[1]).distance(from + to) < 0.01;
                    if !struts.iter().any(is_same) {
                        struts.push([from, to]);
                    }
                }
            }
        }
    }
    sketch.each_made(COVER.percent(0, 85), triangles, |sketch, (ring, triangle)| {
        // The foot is closed all round, since nobody can walk through it.
        if ring == 0 || sketch.luck.chance(0.62) {
            sketch.polygon(&triangle, sketch.luck.pick(&CLOTHS).glowing(0.25).sheet());
            sketch.close(|sketch| applique(sketch, triangle));
        }
    });
    sketch.each_made(Stint::FRAME, &struts, |sketch, &[from, to]| {
        sketch.detail(Detail::Near, |sketch| sketch.pole(from, to, 0.06, POLE.inked(0.7)));
    });
    let is_high = |[from, to]: &&[Vec3; 2]| (from.y - to.y).abs() < 0.01 && from.y > 0.5 * radius;
    sketch.each_made(COVER.percent(85, 95), struts.iter().filter(is_high), |sketch, [from, _]| {
        sketch.glow(from * 1.02, 0.35, 0.06, FILAMENT);
    });
    sketch.each_made(COVER.percent(95, 100), [-1.0, 0.0, 1.0], |sketch, turn| {
        lines::paper_lantern(sketch, hub(2, turn), 0.45, 0xffc93f);
    });
    sketch.added(COVER.percent(95, 100), |it| it.lamp(0.8 * hub(2, 0.0), 11.0, LAMPLIGHT * 1.3));
    if sketch.is_in_steps() {
        let round = steps(2.0, f32::from(DOME_CORNERS) - 2.0, 30);
        building_site::overgrowth(sketch, round.map(|turn| hub(0, turn)));
        sketch.meanwhile(Some(Stint::CLEAR), Stint::FRAME.end(), |sketch| {
            sketch.one_by_one(2..DOME_CORNERS - 1, |sketch, turn| {
                building_site::stake(sketch, hub(0, turn.into()), 0.6);
            });
        });
    }
}

/// A smaller triangle and a disc, sewn to the outside of a cloth.
fn applique(sketch: &mut Sketch, [a, b, c]: [Vec3; 3]) {
    let (middle, normal) = ((a + b + c) / 3.0, (b - a).cross(c - a).normalize());
    let outward = normal * normal.dot(middle).signum();
    let mut patch =
        [(a, b), (b, c), (c, a)].map(|(one, other)| one.midpoint(other) + 0.04 * outward);
    if outward != normal {
        patch.reverse();
    }
    let dye = Paint::cloth(sketch.luck.pick(&[0x8858a8, 0xc84858, 0x2c8088])).glowing(0.2);
    sketch.polygon(&patch, dye);
    sketch.disc(middle + 0.07 * outward, outward, 0.09 * a.distance(b), CREAM.glowing(0.4));
}

/// Whether a triangle has a size, and keeps clear of the arch at the front.
fn is_built(triangle: &[Vec3; 3], radius: f32) -> bool {
    let in_the_arch = |hub: &Vec3| hub.z > 0.4 * radius && hub.y < 0.6 * radius;
    triangle[1].distance(triangle[2]) > 0.01 && !triangle.iter().any(in_the_arch)
}
