//! The inside of a building that can be entered: floor, partitions, ceiling or rafters, and lamps.

use content::site::BuildingStyle;
use glam::{Vec2, Vec3, vec2, vec3};
use space::structure::{self, WALL_THICKNESS};

use super::{Plan, Roof, roof};

use crate::lines;
use crate::paint::{BOARDS, FILAMENT, GREEN_BOARDS, LAMPLIGHT, LIMEWASH, STRAW, TIMBER};
use crate::path::{SIDES, bays, corners, steps, up};
use crate::sketch::{Grid, Sketch};

/// Metres by which a floor lies above its height, so that level ground never shows through it.
const SCREED: f32 = 0.025;
const BEAM: f32 = 0.2;
const METRES_TO_A_LAMP: f32 = 8.5;

pub fn draw(sketch: &mut Sketch, plan: &Plan, roof: &Roof) {
    let building = plan.building;
    for partition in structure::partitions(building, 0.0) {
        let size = vec3(partition.plot.size.x, partition.top + 0.05, partition.plot.size.y);
        let paint = plan.style.inner_wall.inked(0.7);
        sketch.on(partition.plot, plan.base, |sketch| sketch.block(Vec3::ZERO, size, paint));
    }
    sketch.on(roof::plot(building), plan.base, |sketch| {
        let (half, floor) = (roof.half, building.floor + SCREED);
        sketch.quad(corners(up(floor), half.x, half.y), plan.style.floor);
        let top = building.ceiling.unwrap_or(building.eaves);
        for corner in corners(up(floor), half.x - WALL_THICKNESS, half.y - WALL_THICKNESS) {
            sketch.line(&[corner, corner.with_y(top)], 0.7);
        }
        match building.ceiling {
            Some(height) => ceiling(sketch, half - WALL_THICKNESS / 2.0, height),
            None => rafters(sketch, roof),
        }
        let drop = (0.3 * (top - floor) - 0.5).clamp(0.25, 1.5);
        for x in bays(2.0 * half.x, METRES_TO_A_LAMP) {
            for z in bays(2.0 * half.y, 0.75 * METRES_TO_A_LAMP) {
                let hook = building.ceiling.map_or(roof.above(x, z) - up(0.3), |y| vec3(x, y, z));
                pendant(sketch, hook, top - drop, 6.5 + top - floor);
            }
        }
        if building.style == BuildingStyle::Barn {
            sketch.close(|sketch| straw_and_bulbs(sketch, half - WALL_THICKNESS, [floor, top]));
        }
    });
}

fn ceiling(sketch: &mut Sketch, half: Vec2, height: f32) {
    let [a, b, c, d] = corners(up(height), half.x, half.y);
    sketch.quad([d, c, b, a], LIMEWASH);
    for x in bays(2.0 * half.x, 1.8) {
        let size = vec3(BEAM, BEAM, 2.0 * half.y);
        sketch.close(|sketch| {
            sketch.block(vec3(x, height - 0.7 * BEAM, 0.0), size, TIMBER.toned(1.4))
        });
    }
}

/// The boards under the tiles, the gables from behind, and a truss every few metres.
fn rafters(sketch: &mut Sketch, roof: &Roof) {
    let half = roof.half - WALL_THICKNESS / 2.0;
    let under = |x: f32, z: f32| roof.above(x, z) - up(1.5 * roof::THICKNESS);
    for side in SIDES {
        let columns = 2 + (half.x / 1.2) as usize;
        let boards = |across: f32, rise: f32| {
            under(side * half.x * (1.0 - 2.0 * across), side * half.y * (1.0 - rise))
        };
        sketch.surface(&Grid::new(columns, 4, boards), BOARDS);
        let [left, right, peak, _] = roof.gable_outline(side, WALL_THICKNESS);
        sketch.quad([right, left, peak, peak], roof.gable);
        let plate = vec3(0.0, roof.eaves - 0.1, side * (half.y - BEAM));
        sketch.block(plate, vec3(2.0 * half.x, 0.3, BEAM), TIMBER.toned(1.3));
    }
    let timber = TIMBER.toned(1.3).inked(0.7);
    for x in bays(2.0 * half.x, 4.0) {
        sketch.close(|sketch| {
            let foot = vec3(x, roof.eaves, 0.0);
            sketch.block(foot - up(BEAM), vec3(BEAM, BEAM, 2.0 * half.y), timber);
            sketch.pole(foot, under(x, 0.0), 0.07, timber);
            for z in SIDES.map(|side| side * (half.y - BEAM)) {
                sketch.pole(under(x, z) - up(0.08), under(x, 0.0) - up(0.08), 0.07, timber);
                sketch.pole(foot, under(x, z / 2.0), 0.06, timber);
            }
        });
    }
}

fn pendant(sketch: &mut Sketch, hook: Vec3, height: f32, reach: f32) {
    let socket = hook.with_y(height);
    sketch.close(|sketch| {
        sketch.line(&[hook, socket], 0.8);
        sketch.lathe(socket, &[(-0.14, 0.27), (0.03, 0.04)], GREEN_BOARDS.sheet().inked(0.7));
    });
    sketch.glow(socket - up(0.16), 0.7, 0.08, FILAMENT);
    sketch.lamp(socket - up(0.5), reach, LAMPLIGHT * 1.2);
}

fn straw_and_bulbs(sketch: &mut Sketch, half: Vec2, [floor, top]: [f32; 2]) {
    for _ in 0..half.element_product() as usize {
        let towards_a_wall = sketch.luck.pick(&SIDES) * (1.0 - sketch.luck.share().powi(3));
        let at = vec2(sketch.luck.between(-1.0, 1.0), towards_a_wall) * (half - 0.7);
        for layer in 1..8_u8 {
            let foot = vec3(at.x, floor + 0.002 * f32::from(layer), at.y)
                + sketch.luck.scatter(0.15).with_y(0.0);
            let (length, straw) =
                (sketch.luck.between(0.25, 0.5), STRAW.toned(sketch.luck.between(0.85, 1.1)));
            let stalk = [vec3(-length, 0.0, 0.0), vec3(0.0, 0.0, 0.04), vec3(length, 0.0, 0.0)];
            sketch
                .at(foot, sketch.luck.between(0.0, 360.0), |sketch| sketch.polygon(&stalk, straw));
        }
    }
    let hooks: Vec<f32> = steps(-half.x, half.x, 2 + (half.x / 3.0) as usize).collect();
    for (pair, side) in hooks.windows(2).zip(SIDES.iter().cycle()) {
        let (start, end) =
            (vec3(pair[0], top - 0.3, side * half.y), vec3(pair[1], top - 0.3, -side * half.y));
        let string = if *side < 0.0 { lines::bulbs } else { lines::bunting };
        string(sketch, start, end, 0.1 * (top - floor));
    }
}
