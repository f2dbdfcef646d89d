//! The cut grass of the hayfield: in windrows, and in heaps.

use std::collections::BTreeMap;

use content::Crop;
use glam::{Affine3A, Vec3, Vec3Swizzles, vec3};
use scenery::luck::Luck;
use scenery::paint::Paint;
use scenery::path::{direction, ring, up};
use scenery::sketch::{Grid, Sketch};

use crate::{Air, Bits, Scene, coarse};

/// Metres from which hay is not seen, and its stalks.
const SIGHT: (f32, f32) = (70.0, 16.0);
/// The side of the squares whose windrows make one mesh, in metres.
const PATCH: f32 = 4.0;
const WILTING: [u32; 4] = [0xe0e498, 0x5c8440, 0xc4d078, 0x88ac54];
const DRYING: [u32; 4] = [0xb0a450, 0xdcd078, 0xf4e8a8, 0x84883c];
/// The radius of a heap of one square's hay, in metres.
const WISP: f32 = 0.15;

pub fn draw(scene: &Scene, air: &mut Air) {
    let (field, space) = (&scene.things.hayfield, &scene.snapshot.world.space);
    if scene.content.side_jobs.field.distance(scene.eye.xz()) > SIGHT.0 {
        return;
    }
    let mut patches = BTreeMap::<_, Vec<_>>::new();
    for (at, hay) in field.squares(Crop::Cut) {
        let foot = Bits(at.extend(space.ground.height(at)).xzy());
        patches.entry((at / PATCH).floor().as_ivec2().to_array()).or_default().push((foot, hay));
    }
    for patch in patches.into_values() {
        let is_near = patch[0].0.0.distance(scene.eye) < SIGHT.1;
        air.parts.add((patch, is_near), windrow);
    }
    for heap in &field.heaps {
        let (foot, radius) = (space.on_floor(heap.at), WISP * f32::from(heap.hay).cbrt());
        let place = Affine3A::from_translation(foot) * Affine3A::from_rotation_y(7.0 * foot.x);
        let key = (coarse(radius, 0.03), foot.distance(scene.eye) < 1.5 * SIGHT.1);
        air.parts.at(place, |parts| parts.add(key, haycock));
    }
}

fn windrow(sketch: &mut Sketch, (squares, is_near): (Vec<(Bits<Vec3>, u8)>, bool)) {
    for (Bits(foot), hay) in squares {
        sketch.luck = Luck::at(foot.xz());
        let (foot, fullness) =
            (foot + sketch.luck.scatter(0.03).with_y(0.0), (f32::from(hay) / 4.0).sqrt().min(1.5));
        let (radius, height) = (0.26 + 0.14 * fullness, 0.08 + 0.13 * fullness);
        mound(
            sketch,
            foot,
            &[(0.0, radius), (0.75 * height, 0.6 * radius), (height, 0.0)],
            6,
            WILTING[1],
        );
        for _ in 0..if is_near { 26 } else { 5 } {
            let out = sketch.luck.share();
            let at = foot + direction(sketch.luck.between(0.0, 360.0), 0.0) * 0.8 * out * radius;
            let way = direction(sketch.luck.stray(35.0), sketch.luck.stray(9.0));
            stalk(sketch, at + up(0.02 + height * (1.0 - 0.7 * out * out)), way * 0.26, &WILTING);
        }
    }
}

fn haycock(sketch: &mut Sketch, (Bits(radius), is_near): (Bits<f32>, bool)) {
    const PROFILE: [(f32, f32); 5] =
        [(-0.05, 1.05), (0.4, 0.98), (0.8, 0.76), (1.08, 0.42), (1.18, 0.0)];
    let profile = PROFILE.map(|(height, out)| (height * radius, out * radius));
    mound(sketch, Vec3::ZERO, &profile, 9, DRYING[0]);
    for number in 0..if is_near { 260 } else { 50 } {
        let ([low, high], share) =
            ([profile[number % 4], profile[number % 4 + 1]], sketch.luck.share());
        let outwards = direction(sketch.luck.between(0.0, 360.0), 0.0);
        let [low, high] =
            [low, high].map(|(height, out)| outwards * (out + 0.03) + up(height + 0.03));
        let way = (low - high).normalize_or(Vec3::X) + outwards * 0.25 + sketch.luck.scatter(0.3);
        stalk(sketch, low.lerp(high, share), way * 0.17, &DRYING);
    }
}

/// A lumpy body of heights and the radius at each.
fn mound(sketch: &mut Sketch, foot: Vec3, profile: &[(f32, f32)], sides: usize, colour: u32) {
    let grain = sketch.luck.scatter(3.0);
    let hoop = |&(height, radius): &(f32, f32)| {
        let uneven = move |way: Vec3| 1.0 + 0.1 * (way.dot(grain) + 9.0 * height).sin();
        ring(Vec3::Y, sides).map(move |way| foot + up(height) + way * radius * uneven(way))
    };
    sketch.surface(&Grid::of_rows(profile.iter().map(hoop)), Paint::plaster(colour));
}

fn stalk(sketch: &mut Sketch, middle: Vec3, half: Vec3, colours: &[u32]) {
    let aside = half.cross(vec3(0.1, 1.0, 0.0)).normalize_or(Vec3::X) * 0.02;
    let paint = Paint::cloth(sketch.luck.pick(colours)).sheet();
    sketch.polygon(&[middle - half - aside, middle - half + aside, middle + half], paint);
}
