//! Houses that people live in: plaster over a brick plinth, shutters, roses and dormers.

use content::site::BuildingStyle;
use content::site::{Door, Side};
use glam::{Vec3, vec2, vec3};

use super::windows::{self, Dressing};
use super::{Roof, Style, Wall, finishes, trim};
use crate::paint::{
    BLUE_BOARDS, BRICK, FILAMENT, GLASS, GREEN_BOARDS, LAMPLIGHT, LIMEWASH, PLANKS, Paint, TILES,
    TIMBER,
};
use crate::path::{SIDES, bays, up};
use crate::plants::bush::ROSES;
use crate::sketch::Sketch;

pub const FARMHOUSE: Style = Style {
    walls: &[Paint::plaster(0xf7d796)],
    gable: None,
    roof: TILES,
    door: GREEN_BOARDS,
    inside: finishes::plain(Paint::plaster(0xffe8b0), PLANKS),
    dress_wall,
    dress_roof,
};

pub const FAMILY_HOUSE: Style = Style {
    walls: &[
        LIMEWASH,
        Paint::plaster(0xf4c0a8),
        Paint::plaster(0xcfe0c0),
        Paint::plaster(0xc8d8ec),
    ],
    door: Paint::planks(0xb85848),
    ..FARMHOUSE
};

const STOREY: f32 = 2.75;
const SILL: f32 = 0.95;
/// Metres from one window to the next.
const BAY: f32 = 3.1;
/// The width that a window takes with its shutters.
const SHUTTERED: f32 = 2.3;

fn dress_wall(sketch: &mut Sketch, wall: &Wall) {
    let (floor, eaves) = (wall.building.floor, wall.building.eaves);
    wall.band(sketch, [-0.3, floor.max(0.45)], 0.05, BRICK.toned(0.88).inked(0.7));
    for storey in 0..((eaves - floor) / STOREY) as u8 {
        let level = floor + STOREY * f32::from(storey);
        if storey > 0 {
            wall.band(sketch, [level - 0.05, level + 0.13], 0.06, LIMEWASH.inked(0.6));
        }
        let (sill, height) = if storey == 0 { (SILL, 1.45) } else { (SILL - 0.15, 1.3) };
        for foot in wall.places(BAY, level + sill, SHUTTERED) {
            windows::set(sketch, wall, foot, vec2(1.05, height), Dressing::Shutters(BLUE_BOARDS));
        }
    }
    if wall.has_gable() {
        gable(sketch, wall);
    }
    for door in wall.doors().filter(|door| !wall.is_hidden(vec2(door.at, floor + 1.0))) {
        canopy(sketch, door, floor + door.height + 0.4);
    }
    for _ in 0..(wall.width / 5.0) as u8 {
        trim::bare_patch(sketch, wall, [floor, eaves - 1.2]);
    }
    trim::drainpipe(sketch, wall);
    trim::climber(sketch, wall, -1.0, [1.2, 4.6], ROSES);
    if wall.side == Side::Front {
        trim::climber(sketch, wall, 1.0, [1.0, 3.4], ROSES);
    }
}

/// Attic windows, and timbers if the gable is broad enough to need them.
fn gable(sketch: &mut Sketch, wall: &Wall) {
    let (eaves, ridge, half) = (wall.building.eaves, wall.building.ridge, wall.width / 2.0);
    let top = |x: f32| eaves + (ridge - eaves) * (1.0 - x.abs() / half);
    if wall.is_hidden(vec2(0.0, eaves + 1.0)) {
        return;
    }
    for x in bays(wall.width, 3.6).filter(|x| top(x.abs() + 1.1) > eaves + 2.1) {
        windows::draw(
            sketch,
            vec3(x, eaves + 0.7, 0.02),
            vec2(0.95, 1.2),
            Dressing::Shutters(BLUE_BOARDS),
        );
    }
    let point = |x: f32, y: f32| vec3(x, y, 0.07);
    trim::timber(sketch, point(-half, eaves + 0.1), point(half, eaves + 0.1));
    if ridge - eaves > 4.5 {
        let collar = eaves + 2.5;
        let reach = half * (ridge - collar) / (ridge - eaves);
        trim::timber(sketch, point(-reach, collar), point(reach, collar));
        for x in bays(wall.width, 3.6).skip(1).map(|x| x - half / (wall.width / 3.6).round()) {
            trim::timber(sketch, vec3(x, eaves, 0.05), vec3(x, top(x), 0.05));
            let lean = x + 1.6 * x.signum();
            if x.abs() > reach {
                trim::timber(sketch, vec3(lean, eaves, 0.035), vec3(x, top(x) - 0.4, 0.035));
            }
        }
        let eye = point(0.0, collar + 0.3 * (ridge - collar));
        sketch.disc(eye, Vec3::Z, 0.56, LIMEWASH.inked(0.7));
        sketch.disc(eye + Vec3::Z * 0.04, Vec3::Z, 0.45, GLASS.glowing(1.0).inked(0.8));
    }
}

/// A little roof on brackets over a door, with a lamp under it.
fn canopy(sketch: &mut Sketch, door: &Door, height: f32) {
    let half = vec2(0.55, door.width / 2.0 + 0.35);
    sketch.at(vec3(door.at, 0.0, half.x), 90.0, |sketch| {
        Roof::small(half, [height, height + 0.75], TILES, BLUE_BOARDS.sheet()).draw(sketch);
    });
    for side in SIDES {
        let mount = vec3(door.at + side * half.y, height, 0.1);
        let brace = TIMBER.inked(0.6);
        sketch.close(|sketch| sketch.pole(mount - up(0.7), mount + Vec3::Z * 0.9, 0.05, brace));
    }
    sketch.glow(vec3(door.at, height - 0.15, 0.8), 0.8, 0.09, FILAMENT);
    sketch.lamp(vec3(door.at, height - 0.4, 1.8), 7.5, LAMPLIGHT * 1.4);
}

fn dress_roof(sketch: &mut Sketch, roof: &Roof) {
    let smokes = sketch.luck.chance(0.7);
    trim::chimneys(sketch, roof, BuildingStyle::Farmhouse, smokes);
    if roof.pitch() > 0.65 && roof.half.y > 3.5 {
        for turn in [0.0, 180.0] {
            for x in bays(2.0 * roof.half.x, 7.0) {
                let foot = roof.above(x, roof.half.y - 0.9) - up(0.1);
                sketch.at(Vec3::ZERO, turn, |it| it.at(foot, 0.0, |it| dormer(it, roof)));
            }
        }
    }
}

fn dormer(sketch: &mut Sketch, roof: &Roof) {
    roof.dormer(sketch, 1.5, [1.25, 1.85], [roof.gable, BLUE_BOARDS]);
    windows::draw(sketch, up(0.35), vec2(0.9, 0.75), Dressing::Curtains);
}
