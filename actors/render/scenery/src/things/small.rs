//! The small things that several builders lay about.

use glam::{Vec3, vec3};

use crate::paint::{CUT_WOOD, IRON, LOG, MOSS, Paint};
use crate::path::{GOLDEN_ANGLE, corners, direction, ring, rounded, steps, up};
use crate::sketch::{Grid, Sketch};

const STONE_COLOURS: [u32; 3] = [0xb0a4a4, 0xc8ac90, 0x9894ac];
const BOTTLE_COLOURS: [u32; 4] = [0x3c9448, 0x9c4c20, 0x3c9448, 0xd84048];

/// With the rings of its sawn ends.
pub fn log(sketch: &mut Sketch, start: Vec3, end: Vec3, radius: f32) {
    let waist = (start.midpoint(end), radius * sketch.luck.between(0.92, 1.0));
    sketch.tube(&[(start, radius), waist, (end, radius)], LOG.toned(1.15).inked(0.9));
    for (centre, facing) in [(start, start - end), (end, end - start)] {
        sawn_end(sketch, centre, facing, radius);
    }
}

pub fn sawn_end(sketch: &mut Sketch, centre: Vec3, facing: Vec3, radius: f32) {
    sketch.disc(centre, facing, radius, LOG);
    let rings = [(0.004, 0.84, 1.0), (0.008, 0.5, 0.88), (0.012, 0.2, 0.75)];
    for (lift, share, value) in rings.into_iter().take(if radius > 0.14 { 3 } else { 1 }) {
        let face = centre + facing.normalize() * lift;
        sketch.close(|sketch| sketch.disc(face, facing, radius * share, CUT_WOOD.toned(value)));
    }
}

pub fn stone(sketch: &mut Sketch, foot: Vec3, radius: f32) {
    let lean = vec3(sketch.luck.stray(0.1), sketch.luck.between(0.9, 1.3), sketch.luck.stray(0.1));
    let profile = [(-0.2, 0.85), (0.3, 1.0), (0.7, 0.85), (0.93, 0.5), (1.0, 0.0)];
    let spine = profile.map(|(height, share)| (foot + lean * radius * height, radius * share));
    sketch.tube(&spine, Paint::plaster(sketch.luck.pick(&STONE_COLOURS)).inked(0.7));
}

pub fn boulder(sketch: &mut Sketch) {
    rock(sketch, MOSS);
    stone(sketch, vec3(0.36, 0.0, 0.24), 0.24);
}

/// Of flat faces, and a metre wide. Some of those on top have a coat of something.
pub fn rock(sketch: &mut Sketch, coat: Paint) {
    let paint = Paint::plaster(sketch.luck.pick(&STONE_COLOURS));
    let hoop = |(y, radius): (f32, f32)| -> Vec<Vec3> {
        let corner =
            |way: Vec3| (way * radius * sketch.luck.between(0.88, 1.08)) * vec3(1.15, 1.0, 1.0);
        ring(Vec3::Y, 7).take(7).map(|way| corner(way) + up(y + sketch.luck.stray(0.035))).collect()
    };
    let hoops = [(-0.15, 0.47), (0.38, 0.49), (0.7, 0.28)].map(hoop);
    for (this, next) in (0..7).map(|corner| (corner, (corner + 1) % 7)) {
        for [low, high] in hoops.array_windows() {
            let facet = paint.toned(sketch.luck.between(0.88, 1.1));
            sketch.polygon(&[low[this], low[next], high[next]], facet);
            sketch.polygon(&[low[this], high[next], high[this]], facet);
        }
        let cap = if sketch.luck.chance(0.4) { coat } else { paint.toned(1.1) };
        sketch.polygon(&[hoops[2][this], hoops[2][next], up(0.8)], cap);
        sketch.line(&[hoops[0][this], hoops[1][this], hoops[2][this], hoops[2][next]], 0.55);
    }
}

pub fn bottle(sketch: &mut Sketch, foot: Vec3) {
    let glass = Paint::cloth(sketch.luck.pick(&BOTTLE_COLOURS));
    let profile = [(0.0, 0.04), (0.16, 0.04), (0.21, 0.016), (0.29, 0.014)];
    sketch.close(|sketch| sketch.lathe(foot, &profile, glass));
}

/// Of wood and nailed shut, unlike those that can be taken.
pub fn bottle_crate(sketch: &mut Sketch, foot: Vec3) {
    let colour = sketch.luck.pick(&[0xc89868, 0xb07c58, 0x8c9ca0, 0xd8b078]);
    sketch.block(foot, vec3(0.5, 0.34, 0.38), Paint::planks(colour).inked(0.7));
    let ends = [vec3(-0.22, 0.04, 0.196), vec3(0.22, 0.3, 0.196)].map(|end| foot + end);
    sketch.close(|sketch| sketch.strip(ends[0], ends[1], 0.06, Paint::plaster(colour).toned(0.8)));
}

pub fn lantern(sketch: &mut Sketch, foot: Vec3) {
    sketch.close(|sketch| {
        sketch.pole(foot, foot + up(0.2), 0.07, Paint::cloth(0x9ab8c0).glowing(1.0).inked(0.7));
        sketch.lathe(foot, &[(0.2, 0.09), (0.28, 0.01)], IRON);
    });
    sketch.glow(foot + up(0.1), 0.4, 0.0, 0xffb040);
}

pub fn pot(sketch: &mut Sketch, foot: Vec3, radius: f32, paint: Paint) {
    let profile = [(0.0, 0.9), (0.7, 1.0), (1.2, 0.85), (1.45, 0.15), (1.65, 0.0)];
    let profile = profile.map(|(height, share)| (height * radius, share * radius));
    sketch.close(|sketch| sketch.lathe(foot, &profile, paint.inked(0.7)));
}

/// A block with its underside, however low it is.
pub fn beam(sketch: &mut Sketch, foot: Vec3, size: Vec3, paint: Paint) {
    let [a, b, c, d] = corners(foot, size.x / 2.0, size.z / 2.0);
    sketch.block(foot, size, paint);
    sketch.quad([d, c, b, a], paint);
}

/// Lying along x, or turned from that by up to about `askew` degrees.
pub fn brick(sketch: &mut Sketch, foot: Vec3, askew: f32) {
    let clay = Paint::plaster(sketch.luck.pick(&[0xb85c48, 0xa05040, 0xc87858])).inked(0.45);
    let turn = sketch.luck.between(-askew, askew);
    sketch.at(foot, turn, |sketch| sketch.block(Vec3::ZERO, vec3(0.24, 0.075, 0.115), clay));
}

/// About its middle and its axle.
pub fn tyre(sketch: &mut Sketch, centre: Vec3, axle: Vec3, radius: f32, paint: Paint) {
    const SECTION: [(f32, f32); 6] =
        [(-0.2, 0.55), (-0.3, 0.8), (-0.22, 1.0), (0.22, 1.0), (0.3, 0.8), (0.2, 0.55)];
    let hoop = |(along, out): (f32, f32)| {
        ring(axle, 10).map(move |it| centre + (axle * along + it * out) * radius)
    };
    let skin = Grid::of_rows(SECTION.into_iter().chain([SECTION[0]]).map(hoop));
    sketch.surface(&skin, paint);
    [2, 3, 5].into_iter().for_each(|row| sketch.line(skin.row(row), paint.ink));
}

/// Spoked, about its hub, with its axle along z.
pub fn wheel(sketch: &mut Sketch, hub: Vec3, radius: f32, paint: Paint) {
    let rim = |share: f32| ring(Vec3::Z, 12).map(move |it| hub + it * radius * share);
    let band = Grid::of_rows([rim(1.0), rim(0.86)]);
    sketch.surface(&band, paint.sheet());
    sketch.line(band.row(0), 0.7);
    for pair in band.row(1).iter().take(6).step_by(2) {
        sketch.line(&[*pair, 2.0 * hub - pair], 0.35);
    }
}

pub fn bucket(sketch: &mut Sketch, foot: Vec3, paint: Paint) {
    sketch.lathe(foot, &[(0.0, 0.11), (0.27, 0.15)], paint.sheet().inked(0.6));
    sketch.disc(foot + up(0.18), Vec3::Y, 0.135, paint.toned(0.6));
    let bail = [(-0.15, 0.26), (-0.12, 0.42), (0.12, 0.42), (0.15, 0.26)];
    sketch.line(&rounded(&bail.map(|(x, y)| foot + vec3(x, y, 0.0))), 0.5);
}

/// Of a stove, with embers behind its slits.
pub fn fire_door(sketch: &mut Sketch, foot: Vec3) {
    const EMBERS: Paint = Paint::cloth(0xff9030).toned(1.5).glowing(-1.0);
    sketch.block(foot, vec3(0.38, 0.36, 0.08), IRON.inked(0.7));
    for x in steps(-0.11, 0.11, 4) {
        sketch.panel(foot + vec3(x, 0.07, 0.045), 0.04, 0.17, EMBERS);
    }
}

/// Tied at the neck.
pub fn sack(sketch: &mut Sketch, foot: Vec3, height: f32) {
    let lean = sketch.luck.scatter(0.06).with_y(1.0) * height;
    let profile = [(0.0, 0.28), (0.2, 0.36), (0.65, 0.3), (0.86, 0.07), (1.0, 0.15)];
    let jute = Paint::cloth(0xc8a470).toned(sketch.luck.between(0.85, 1.1)).inked(0.7);
    sketch.tube(&profile.map(|(share, radius)| (foot + lean * share, radius * height)), jute);
}

/// Its leaves are solid, since cards do not show indoors.
pub fn pot_plant(sketch: &mut Sketch, height: f32) {
    let pot = [(0.0, 0.11), (0.24, 0.16), (0.29, 0.17), (0.26, 0.0)];
    let pot = pot.map(|(y, radius)| (y * height, radius * height));
    sketch.lathe(Vec3::ZERO, &pot, Paint::plaster(0xd07850).inked(0.5));
    for (number, rise) in steps(28.0, 85.0, 9).enumerate() {
        let bearing = GOLDEN_ANGLE * number as f32;
        let (root, way) =
            (up(0.27 * height), direction(bearing, rise) * vec3(0.5, 0.75, 0.5) * height);
        let (waist, aside) =
            (root + 0.6 * way + up(0.08 * height), direction(bearing + 90.0, 0.0) * 0.075 * height);
        let green = Paint::cloth(0x4c9850).toned(sketch.luck.between(0.75, 1.2));
        sketch
            .polygon(&[root, waist + aside, root + way, waist - aside], green.sheet().inked(0.35));
    }
}

/// Leaning back a little, facing +z.
pub fn guitar(sketch: &mut Sketch) {
    let side = [
        (0.01, 0.0),
        (0.2, 0.02),
        (0.25, 0.2),
        (0.1, 0.33),
        (0.19, 0.46),
        (0.12, 0.56),
        (0.01, 0.57),
    ];
    let right = rounded(&side.map(|(x, y)| vec3(x, y, -0.25 * y)));
    let body = Grid::of_rows(right.iter().map(|point| [point.with_x(-point.x), *point]));
    sketch.surface(&body, Paint::cloth(0xf4b05c).sheet());
    sketch.line(&body.column(0), 0.9);
    sketch.line(&right, 0.9);
    sketch.disc(vec3(0.0, 0.34, -0.07), vec3(0.0, 0.25, 1.0), 0.055, IRON);
    sketch.line(&[vec3(-0.07, 0.15, -0.02), vec3(0.07, 0.15, -0.02)], 1.5);
    let neck = [(0.42, 0.028), (0.95, 0.024), (0.97, 0.04), (1.1, 0.04)];
    sketch.tube(
        &neck.map(|(y, radius)| (vec3(0.0, y, -0.24 * y), radius)),
        LOG.toned(0.7).inked(0.5),
    );
}
