//! A Berlin apartment house of about 1890: stucco, tall windows and iron balconies, on the street
//! side only.

use content::site::Side;
use glam::{Vec2, Vec3, vec2, vec3};

use super::windows::{self, Dressing};
use super::{Roof, Style, Wall, finishes, trim};
use crate::Sprite::{Blossom, Ivy, LeavesLoose};
use crate::paint::{BOARDS, BRICK, IRON, LIMEWASH, NEON_COLOURS, OLD_TILES, Paint, STONE};
use crate::path::{SIDES, bays, rounded, steps, up};
use crate::sketch::{Foliage, Sketch};
use crate::{lettering, lines};

/// The heights of the ground floor and of each storey over it, and the width of a bay.
pub const GROUND_FLOOR: f32 = 4.2;
const STOREY: f32 = 3.3;
const BAY: f32 = 2.4;
const WINDOW: Vec2 = vec2(1.15, 1.9);
/// What else than a lamp lights a room: a screen, a red shade, a green curtain.
const TINTS: [u32; 4] = [0x78a8e8, 0xf07858, 0xf09848, 0xd878a8];
const PLANTS: [Foliage; 3] = [
    Foliage::new(0x4f8a44, &[Blossom], 0xf0402f),
    Foliage::new(0x4f8a44, &[Blossom], 0xf890c0),
    Foliage::new(0x5c9c50, &[LeavesLoose, Ivy], 0),
];

pub const TENEMENT: Style = Style {
    walls: &[
        Paint::plaster(0xf8cc78),
        Paint::plaster(0xf4a890),
        Paint::plaster(0xb0d0a8),
        Paint::plaster(0xfcecd0),
        Paint::plaster(0xa8c8e0),
        Paint::plaster(0xe89068),
    ],
    gable: Some(BRICK),
    roof: OLD_TILES,
    door: Paint::planks(0x3c7c78),
    inside: finishes::plain(LIMEWASH, BOARDS),
    dress_wall: |sketch, wall| front(sketch, wall, flats),
    dress_roof,
};

/// `ground_floor` draws what lies under the first cornice.
pub fn front(sketch: &mut Sketch, wall: &Wall, ground_floor: fn(&mut Sketch, &Wall)) {
    let eaves = wall.building.eaves;
    if wall.side != Side::Front || eaves < GROUND_FLOOR + STOREY {
        return;
    }
    sketch.straight(|sketch| sketch.finely(true, |sketch| ground_floor(sketch, wall)));
    let stucco = LIMEWASH.inked(0.8);
    sketch.block(vec3(0.0, GROUND_FLOOR - 0.1, 0.1), vec3(wall.width, 0.22, 0.3), stucco);
    sketch.panel(vec3(0.0, eaves - 0.9, 0.05), wall.width, 0.9, stucco);
    for x in bays(wall.width, 0.8) {
        sketch.block(vec3(x, eaves - 0.6, 0.16), vec3(0.18, 0.4, 0.24), LIMEWASH.toned(0.85));
    }
    let storeys = ((eaves - GROUND_FLOOR) / STOREY) as u8;
    let columns = bays(wall.width, BAY).count();
    for storey in 0..storeys {
        let floor = GROUND_FLOOR + STOREY * f32::from(storey);
        sketch.panel(vec3(0.0, floor + 0.5, 0.04), wall.width, 0.12, LIMEWASH.inked(0.4));
        for (column, x) in bays(wall.width, BAY).enumerate() {
            sketch.at(vec3(x, floor, 0.0), 0.0, |sketch| {
                window(sketch, storey);
                if column == 1 || column + 2 == columns {
                    balcony(sketch);
                }
            });
        }
    }
    trim::drainpipe(sketch, wall);
}

/// From the floor behind it. The lower the storey, the grander its hood.
fn window(sketch: &mut Sketch, storey: u8) {
    let (sill, stucco) = (up(0.72), LIMEWASH.inked(0.7));
    if sketch.luck.chance(0.7) {
        windows::draw(sketch, sill, WINDOW, Dressing::Curtains);
    } else {
        windows::draw(sketch, sill, WINDOW, Dressing::Bare);
        let glow = sketch.luck.pick(&[0.0, -0.85]);
        let pane = Paint::cloth(if glow == 0.0 { 0x34496e } else { sketch.luck.pick(&TINTS) });
        sketch.panel(sill + Vec3::Z * 0.1, WINDOW.x, WINDOW.y, pane.glowing(glow));
    }
    let hood = sill + vec3(0.0, WINDOW.y + 0.16, 0.12);
    sketch.block(hood, vec3(WINDOW.x + 0.5, 0.1, 0.24), stucco);
    if storey < 2 {
        let peak = if storey == 0 { 0.5 } else { 0.32 };
        let gable = [(-0.8, 0.1), (0.8, 0.1), (0.0, peak)].map(|(x, y)| hood + vec3(x, y, 0.02));
        sketch.polygon(&gable, stucco);
    }
}

fn balcony(sketch: &mut Sketch) {
    const HALF: f32 = 1.05;
    const DEPTH: f32 = 0.95;
    sketch.block(vec3(0.0, 0.0, DEPTH / 2.0), vec3(2.0 * HALF, 0.18, DEPTH), LIMEWASH.inked(0.8));
    let rail =
        [(-HALF, 0.0), (-HALF, DEPTH), (HALF, DEPTH), (HALF, 0.0)].map(|(x, z)| vec3(x, 1.15, z));
    for pair in rail.windows(2) {
        sketch.pole(pair[0], pair[1], 0.03, IRON);
        for share in steps(0.0, 1.0, (6.0 * pair[0].distance(pair[1])) as usize) {
            let top = pair[0].lerp(pair[1], share);
            sketch.pole(top.with_y(0.18), top, 0.014, IRON);
        }
    }
    let plants = sketch.luck.pick(&PLANTS);
    for x in bays(1.8, 0.45) {
        if sketch.luck.chance(0.75) {
            sketch.clump(vec3(x, sketch.luck.between(1.0, 1.3), DEPTH), 0.36, plants, Vec3::Z);
        }
    }
    if sketch.luck.chance(0.3) {
        lines::bulbs(sketch, vec3(-HALF, 2.5, 0.3), vec3(HALF, 1.3, DEPTH), 0.3);
    }
}

/// Grooved like blocks of stone, and written on.
fn flats(sketch: &mut Sketch, wall: &Wall) {
    let paint = wall.plan.paint;
    wall.band(sketch, [-0.2, 0.7], 0.035, STONE.inked(0.6));
    for low in steps(0.7, 3.62, 7) {
        wall.band(sketch, [low, low + 0.44], 0.025, paint.toned(0.88));
        wall.band(sketch, [low + 0.44, low + 0.49], 0.025, paint.toned(0.62));
    }
    for sill in wall.places(BAY, wall.building.floor + 1.05, WINDOW.x + 0.3) {
        windows::set(sketch, wall, sill, WINDOW, Dressing::Drapes);
        if sketch.luck.chance(0.45) {
            scrawl(sketch, vec3(sill.x + sketch.luck.stray(0.3), 0.5, 0.05));
        }
    }
    for door in wall.doors() {
        let over = wall.building.floor + door.height + 0.3;
        let hood =
            [(-1.1, 0.0), (1.1, 0.0), (0.0, 0.6)].map(|(x, y)| vec3(door.at + x, over + y, 0.12));
        sketch.polygon(&hood, LIMEWASH.inked(0.8));
    }
    trim::door_lamps(sketch, wall, 5.0);
}

fn scrawl(sketch: &mut Sketch, middle: Vec3) {
    let spray = Paint::cloth(sketch.luck.pick(&NEON_COLOURS));
    if sketch.luck.chance(0.4) {
        let word = sketch.luck.pick(&["MIETE", "OHA", "LIEBE", "NEIN"]);
        return lettering::word(sketch, middle, 0.36, word, &[spray]);
    }
    let zigzag = steps(-0.6, 0.6, 9).zip(SIDES.iter().cycle());
    let knots = zigzag.map(|(x, side)| vec3(x + sketch.luck.stray(0.12), 0.3 * side, 0.0));
    for pair in rounded(&knots.collect::<Vec<_>>()).windows(2) {
        sketch.strip(middle + pair[0], middle + pair[1], 0.05, spray);
    }
}

fn dress_roof(sketch: &mut Sketch, roof: &Roof) {
    for x in bays(2.0 * roof.half.x, 5.0) {
        let foot = roof.above(x, 0.6 * roof.half.y) - up(0.3);
        sketch.block(foot, vec3(1.1, 1.9, 0.5), BRICK.inked(0.9));
    }
}
