//! Tents, with their doors to the front. There are hundreds, so from afar each is a few triangles.

use std::f32::consts::PI;

use glam::{Vec3, vec2, vec3};

use super::small;
use crate::paint::{Body, CREAM, Paint};
use crate::path::{SIDES, direction, steps, up};
use crate::sketch::{Detail, Grid, Sketch};

const COLOURS: [u32; 10] = [
    0xe0a04c, 0xe0585a, 0xf2d060, 0xe87890, 0x6a88d8, 0x58b0a0, 0x8cb858, 0xf0e0c0, 0xe8803c,
    0x9c7cc8,
];
/// The share of tents with a lantern inside.
const LIT: f32 = 0.3;
const HALF_WIDTH: f32 = 1.05;
const HALF_LENGTH: f32 = 1.15;
const HEIGHT: f32 = 1.3;

pub fn draw(sketch: &mut Sketch) {
    let lit = f32::from(sketch.luck.chance(LIT));
    let canvas = Paint::cloth(sketch.luck.pick(&COLOURS)).glowing(0.5 * lit);
    let inside = Paint::cloth(0x4a3048).glowing(lit).inked(0.8);
    if sketch.luck.chance(0.55) {
        sketch.close(|sketch| ridge(sketch, canvas, inside));
        sketch.detail(Detail::Coarse, |sketch| far_ridge(sketch, canvas));
    } else {
        let fly = Paint { colour: canvas.colour.lerp(Vec3::ONE, 0.55), ..canvas };
        sketch.close(|sketch| dome(sketch, [canvas, fly], inside));
        let far = Grid::new(7, 3, |turn, rise| dome_point(30.0 + 360.0 * turn, rise.powf(1.3)));
        sketch.detail(Detail::Coarse, |sketch| sketch.surface(&far, canvas));
    }
    sketch.close(belongings);
}

fn ridge(sketch: &mut Sketch, canvas: Paint, inside: Paint) {
    let slope = Grid::new(4, 3, |across, rise| {
        let along = 1.0 - 2.0 * across;
        let slack = 0.1 * (1.0 - along * along) * rise + 0.1 * (PI * rise).sin();
        vec3(HALF_WIDTH * (1.0 - rise), (HEIGHT + 0.04) * rise - slack - 0.04, HALF_LENGTH * along)
    });
    let peak = vec3(0.0, HEIGHT, HALF_LENGTH);
    for turn in [0.0, 180.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sketch.surface(&slope, canvas.with(Body::Canvas(0.16)));
            let end = Grid::of_rows(slope.column(0).into_iter().map(|it| [it.with_x(-it.x), it]));
            sketch.surface(&end, canvas.toned(0.9));
            sketch.line(&slope.column(0), 1.0);
            sketch.line(&slope.column(1), 0.4);
            sketch.line(&slope.column(2), 0.4);
            let edge = slope.row(0).iter().zip(slope.row(1));
            let hem = |rise| edge.clone().map(move |(low, high)| low.lerp(*high, rise) + up(0.02));
            sketch.surface(&Grid::of_rows([hem(0.0), hem(0.28)]), canvas.toned(0.62));
            sketch.line(&slope.column(3), 1.0);
            sketch.line(&[peak, peak + up(0.18)], 1.6);
        });
    }
    sketch.line(slope.row(2), 1.0);
    sketch.line(&[peak * vec3(1.0, 1.0, -1.0), vec3(0.2, 0.0, -HALF_LENGTH - 0.6)], 0.5);
    let (top, z) = (vec3(0.0, 1.12, HALF_LENGTH + 0.02), HALF_LENGTH + 0.02);
    sketch.polygon(&[vec3(-0.42, 0.0, z), vec3(0.42, 0.0, z), top], inside);
    sketch.polygon(&[vec3(0.42, 0.0, z), vec3(0.66, 0.35, z + 0.08), top], canvas.toned(1.2));
}

fn far_ridge(sketch: &mut Sketch, canvas: Paint) {
    let (foot, peak) = (vec3(HALF_WIDTH, -0.04, HALF_LENGTH), vec3(0.0, HEIGHT, HALF_LENGTH));
    for side in SIDES.map(|side| vec3(side, 1.0, side)) {
        let (foot, peak) = (foot * side, peak * side);
        sketch.polygon(&[foot, foot.with_z(-foot.z), peak.with_z(-peak.z), peak], canvas);
        sketch.polygon(&[foot.with_x(-foot.x), foot, peak], canvas.toned(0.8));
    }
}

/// By its bearing and the share of the way up. The foot is squarer than a circle.
fn dome_point(bearing: f32, rise: f32) -> Vec3 {
    let level = direction(-bearing, 0.0);
    let squareness = vec2(level.x, level.z).abs().max_element().powf(-0.7);
    let (sin, cos) = (rise * PI / 2.0).sin_cos();
    level * vec3(HALF_WIDTH, 0.0, HALF_LENGTH) * squareness * cos + up((HEIGHT + 0.04) * sin - 0.04)
}

fn dome(sketch: &mut Sketch, cloths: [Paint; 2], inside: Paint) {
    for (bearing, paint) in steps(45.0, 315.0, 4).zip(cloths.iter().cycle()) {
        let gore = Grid::new(4, 5, |across, rise| dome_point(bearing + 90.0 * across, rise));
        sketch.surface(&gore, paint.with(Body::Canvas(0.14)));
        sketch.line(&gore.column(0), 0.9);
        let hem =
            Grid::new(4, 2, |across, rise| dome_point(bearing + 90.0 * across, 0.1 * rise) * 1.015);
        sketch.surface(&hem, cloths[0].toned(0.62));
    }
    let door = [
        (-0.42, 0.0),
        (0.42, 0.0),
        (0.38, 0.45),
        (0.22, 0.72),
        (0.0, 0.8),
        (-0.22, 0.72),
        (-0.38, 0.45),
    ];
    sketch.polygon(&door.map(|(x, y)| vec3(x, y, HALF_LENGTH + 0.05 - 0.24 * y)), inside);
    let roll =
        door[1..5].iter().map(|&(x, y)| vec3(x + 0.03, y + 0.02, HALF_LENGTH + 0.07 - 0.24 * y));
    sketch.taper(&roll.collect::<Vec<_>>(), [0.05, 0.03], cloths[1].inked(0.5));
}

/// What is left lying by the door, to one side of the way in.
fn belongings(sketch: &mut Sketch) {
    let foot = vec3(sketch.luck.pick(&SIDES) * 0.85, 0.0, HALF_LENGTH + 0.14);
    let dyed = Paint::cloth(sketch.luck.pick(&COLOURS)).inked(0.5);
    match sketch.luck.share() {
        ..0.2 => {
            sketch.block(foot, vec3(0.42, 0.26, 0.27), dyed);
            sketch.block(foot + up(0.26), vec3(0.44, 0.05, 0.29), CREAM.inked(0.5));
        }
        ..0.4 => {
            for heel in SIDES.map(|side| foot + Vec3::X * 0.08 * side) {
                sketch.pole(heel, heel + up(0.32), 0.055, dyed);
                sketch.block(heel + Vec3::Z * 0.07, vec3(0.1, 0.08, 0.2), dyed.inked(0.0));
            }
        }
        ..0.6 => [-0.1, 0.06].into_iter().for_each(|x| small::bottle(sketch, foot + Vec3::X * x)),
        ..0.75 => {
            sketch.drum(foot + vec3(-0.25, 0.1, 0.0), foot + vec3(0.25, 0.1, 0.05), 0.1, dyed, dyed)
        }
        _ => (),
    }
}
