//! The inside of a building that can be entered: its rooms, doorways, rafters and lamps.

use content::Plot;
use content::site::{Building, BuildingStyle, Doorway, Partition, Side};
use glam::{Vec2, Vec3, vec2, vec3};
use space::Solid;
use space::structure::{self, DOORWAY_HEIGHT, PARTITION_THICKNESS, WALL_THICKNESS};

use super::rooms::Room;
use super::{Plan, Roof, cellar, doors, festoons, finishes, lamps, roof};
use crate::lines;
use crate::paint::{BOARDS, STRAW, TIMBER};
use crate::path::{SIDES, bays, steps, up};
use crate::sketch::{Grid, Sketch};
use crate::things::{bales, small};

const BEAM: f32 = 0.2;
const METRES_TO_A_LAMP: f32 = 6.5;

pub fn draw(sketch: &mut Sketch, plan: &Plan, roof: &Roof) {
    let building = plan.building;
    let (own, festive) = (plan.own(), plan.space.spell(plan.site.festoons));
    let outer = Side::ALL.into_iter().flat_map(|side| structure::wall(&own, side, 0.0));
    let walls: Vec<Solid> = outer.chain(structure::partitions(&own, 0.0)).collect();
    sketch.on(building.plot, plan.base, |sketch| {
        at_doorways(sketch, &own.partitions, own.floor, |sketch, door| {
            let with_its_leaves = if door.open { door.width } else { door.width / 2.0 };
            plan.note_opening(sketch.origin() + up(DOORWAY_HEIGHT / 2.0), with_its_leaves);
            doors::inner(sketch, door, PARTITION_THICKNESS);
        });
        for room in rooms(plan) {
            sketch.finely(room.decor.is_lit_by_props, |sketch| {
                room.line_walls(sketch, &walls);
                structure::floor(&own, 0.0).iter().for_each(|it| room.lay_floor(sketch, it.plot));
                if own.ceiling.is_some() {
                    room.lay_ceiling(sketch, own.plot.grown(-WALL_THICKNESS / 2.0));
                }
            });
            if !room.decor.is_lit_by_props {
                light(sketch, &room);
            }
            sketch.during(festive, |sketch| festoons::put_up(sketch, &room));
        }
        if let Some(below) = &own.cellar {
            cellar::stairs(sketch, &own, below);
        }
    });
    sketch.on(roof::plot(building), plan.base, |sketch| {
        if building.ceiling.is_none() {
            rafters(sketch, roof);
        }
        if building.style == BuildingStyle::Barn {
            let levels = [building.floor + 0.05, building.eaves];
            let strew = |it: &mut Sketch| straw_and_bulbs(it, roof.half - WALL_THICKNESS, levels);
            sketch.during(festive, |sketch| sketch.close(strew));
            for turn in [0.0, 180.0].into_iter().filter(|_| roof.ridge - roof.eaves > 3.0) {
                sketch.close(|sketch| sketch.at(up(roof.eaves), turn, |it| hayloft(it, roof.half)));
            }
        }
    });
}

fn rooms<'a>(plan: &'a Plan) -> Vec<Room<'a>> {
    let Building { plot, floor, ceiling, eaves, ref rooms, .. } = *plan.building;
    let room =
        |corners, decor| Room { plan, corners, floor, ceiling: ceiling.unwrap_or(eaves), decor };
    if rooms.is_empty() {
        return vec![room([-plot.half(), plot.half()], plan.style.inside)];
    }
    let corners = |from: Vec2, to: Vec2| [from.min(to), from.max(to)];
    rooms.iter().map(|it| room(corners(it.from, it.to), finishes::decor(it.finish))).collect()
}

fn light(sketch: &mut Sketch, room: &Room) {
    let (building, [least, most]) = (room.plan.building, room.corners);
    let (size, height) = (most - least, room.ceiling - room.floor);
    let bay = METRES_TO_A_LAMP.max(1.6 * height);
    let (drop, reach) = ((0.3 * height - 0.5).clamp(0.3, 1.5), 3.0 + size.min_element().min(bay));
    for at in bays(size.x, bay).flat_map(|x| bays(size.y, bay).map(move |z| vec2(x, z))) {
        let at = least.midpoint(most) + at;
        let rafter = roof::height(building, building.plot.to_world(at)) - 0.5;
        let hook = vec3(at.x, building.ceiling.unwrap_or(rafter), at.y);
        lamps::hang(sketch, room.decor.lamp, hook, room.ceiling - drop, reach);
    }
}

/// Draws in the frame of a plot that is given in the present one.
pub fn on_plot(sketch: &mut Sketch, plot: Plot, draw: impl FnOnce(&mut Sketch)) {
    sketch.at(vec3(plot.at.x, 0.0, plot.at.y), plot.yaw().to_degrees(), draw);
}

/// Draws at the middle of each threshold, with the wall along x.
pub fn at_doorways(
    sketch: &mut Sketch,
    partitions: &[Partition],
    floor: f32,
    draw: impl Fn(&mut Sketch, &Doorway),
) {
    for Partition { from, to, doors } in partitions {
        let plot = Plot::between(*from, *to, 0.0);
        for door in doors {
            let threshold = vec3(door.at - plot.half().x, floor, 0.0);
            on_plot(sketch, plot, |sketch| sketch.at(threshold, 0.0, |sketch| draw(sketch, door)));
        }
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

/// On the tie beams at the right end, with bales along its edge and hay hanging over.
fn hayloft(sketch: &mut Sketch, half: Vec2) {
    let (edge, depth) = (0.62 * half.x, 2.0 * (half.y - WALL_THICKNESS));
    let size = vec3(half.x - WALL_THICKNESS - edge, 0.08, depth);
    small::beam(sketch, Vec3::X * (edge + size.x / 2.0), size, BOARDS.toned(1.2).inked(0.8));
    sketch.at(vec3(edge + 0.25, size.y, 0.0), -90.0, |sketch| {
        for (y, share) in [(0.0, 0.65), (0.44, 0.45), (0.88, 0.2)] {
            for x in bays(share * depth, 1.0) {
                sketch.at(vec3(x, y, 0.0), sketch.luck.stray(4.0), |it| {
                    bales::pressed(it, 1.0, 0.55)
                });
            }
        }
        for x in bays(0.8 * depth, 0.25) {
            let tip = vec3(x + sketch.luck.stray(0.08), -sketch.luck.between(0.1, 0.55), 0.3);
            let wisp = [vec3(x + 0.12, 0.05, 0.28), vec3(x - 0.12, 0.05, 0.28), tip];
            sketch.polygon(&wisp, STRAW.toned(sketch.luck.between(0.8, 1.05)).sheet());
        }
    });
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
