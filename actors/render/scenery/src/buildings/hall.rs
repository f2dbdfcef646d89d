//! The poultry halls: long and low, with a band of slits, fans on the ridge and perhaps solar panels.

use glam::{Vec3, vec2, vec3};

use super::{Roof, Style, Wall, finishes, trim};
use crate::paint::{BRICK, CREAM, GLASS, IRON, Paint, ZINC};
use crate::path::{bays, polar, steps, up};
use crate::plants::bush::IVY;
use crate::sketch::{Detail, Sketch};
use crate::{lettering, murals};

const CLADDING: Paint = Paint::planks(0x78a890);
const STREAK: Paint = Paint::plaster(0xc0b498);
const SOLAR: Paint = Paint::cloth(0x34549c);

pub const HALL: Style = Style {
    walls: &[Paint::plaster(0xf0e4c8), Paint::plaster(0xe4dcc8)],
    gable: Some(CLADDING),
    roof: Paint::planks(0xb0aeb8),
    door: CLADDING,
    inside: finishes::WORKSHOP,
    dress_wall,
    dress_roof: vents,
};

pub const SOLAR_HALL: Style = Style {
    dress_roof: |sketch, roof| {
        vents(sketch, roof);
        solar_panels(sketch, roof);
    },
    ..HALL
};

fn dress_wall(sketch: &mut Sketch, wall: &Wall) {
    let (floor, eaves) = (wall.building.floor, wall.building.eaves);
    wall.band(sketch, [-0.3, floor + 0.7], 0.05, BRICK.toned(0.9).inked(0.7));
    if wall.has_gable() {
        for place in wall.places(2.6, floor + 1.0, 1.6) {
            sketch.detail(Detail::Near, |sketch| fan(sketch, place.extend(0.06) + up(0.6)));
        }
        if wall.building.ridge - eaves > 2.0 && wall.width > 10.0 {
            let name = |it: &mut Sketch| {
                lettering::word(it, vec3(0.0, eaves + 0.42, 0.09), 0.5, "ODERLAND", &[CREAM])
            };
            sketch.detail(Detail::Near, name);
        }
        for door in wall.doors() {
            trim::wall_lamp(sketch, vec3(door.at, eaves + 1.1, 0.0), 10.0);
        }
        return;
    }
    for (number, sill) in wall.places(3.5, eaves - 1.2, 2.2).into_iter().enumerate() {
        let slit = GLASS.toned(1.3).glowing(sketch.luck.pick(&[0.0, 0.6, 0.8])).inked(0.8);
        sketch.panel(sill.extend(0.06), 1.9, 0.5, slit);
        sketch.close(|sketch| sketch.at(sill.extend(0.0), 0.0, glazing));
        let foot = vec3(sill.x, floor, 0.0);
        sketch.close(|sketch| match number % 5 {
            1 => sketch.at(foot, 0.0, hatch),
            3 => murals::any(sketch, foot + up(0.72), vec2(1.9, 0.95)),
            _ => trim::bare_patch(sketch, wall, [floor + 0.7, floor + 0.9]),
        });
        if wall.has_room(vec2(sill.x + 1.75, floor), 0.4) {
            let (pier, size) =
                (foot + vec3(1.75, -0.3, 0.04), vec3(0.3, eaves - floor + 0.2, 0.16));
            sketch.detail(Detail::Near, |sketch| sketch.block(pier, size, BRICK.inked(0.7)));
        }
    }
    trim::drainpipe(sketch, wall);
    for _ in 0..(wall.width / 14.0) as u8 {
        let share = sketch.luck.between(-1.0, 1.0);
        trim::climber(sketch, wall, share, [2.2, 2.4], IVY);
    }
}

/// A slit's sill and bars, with the streaks that the rain has drawn under it.
fn glazing(sketch: &mut Sketch) {
    sketch.block(vec3(0.0, -0.07, 0.07), vec3(2.1, 0.07, 0.14), CLADDING.inked(0.6));
    sketch.panel(vec3(0.0, 0.5, 0.07), 2.1, 0.08, CLADDING.inked(0.5));
    for x in steps(-0.95, 0.95, 5) {
        sketch.panel(vec3(x, 0.0, 0.08), 0.06, 0.5, CLADDING.toned(1.2));
    }
    for x in [-1.0, 0.94] {
        let streak = [(0.1, 0.0), (-0.06, 0.0), (0.01, -sketch.luck.between(0.4, 0.9))];
        sketch.polygon(&streak.map(|(right, y)| vec3(x + right, y, 0.025)), STREAK);
    }
}

/// Where the hens come out, under a little roof.
fn hatch(sketch: &mut Sketch) {
    sketch.panel(vec3(0.0, 0.08, 0.08), 1.5, 0.8, CLADDING.inked(0.8));
    for x in [-0.35, 0.35] {
        sketch.panel(vec3(x, 0.12, 0.1), 0.45, 0.5, IRON.inked(0.5));
    }
    let roof = [(-0.9, 0.9, 0.28), (0.9, 0.9, 0.28), (0.9, 1.1, 0.02), (-0.9, 1.1, 0.02)];
    sketch.quad(roof.map(Vec3::from), ZINC.sheet().inked(0.8));
}

fn fan(sketch: &mut Sketch, hub: Vec3) {
    sketch.panel(hub - up(0.6), 1.2, 1.2, ZINC.inked(0.8));
    sketch.disc(hub + Vec3::Z * 0.03, Vec3::Z, 0.5, IRON);
    for angle in steps(20.0, 290.0, 4) {
        let blade = [Vec3::ZERO, polar(angle, 0.45), polar(angle + 40.0, 0.45)];
        sketch.polygon(&blade.map(|point| point + hub + Vec3::Z * 0.06), ZINC);
    }
}

fn vents(sketch: &mut Sketch, roof: &Roof) {
    for x in bays(2.0 * roof.half.x, 10.0) {
        let profile = [(-0.3, 0.36), (0.75, 0.36), (0.76, 0.55), (1.05, 0.0)];
        let foot = roof.above(x, 0.0);
        sketch.detail(Detail::Near, |sketch| sketch.lathe(foot, &profile, ZINC.inked(0.8)));
    }
}

/// Fields of panels on the front slope.
fn solar_panels(sketch: &mut Sketch, roof: &Roof) {
    let length = 1.9 * roof.half.x;
    let half = 0.46 * length / (length / 3.2).round().max(1.0);
    for x in bays(length, 3.2) {
        for (low, high) in [(0.95, 0.56), (0.52, 0.13)] {
            let corner =
                |across: f32, depth: f32| roof.above(x + across, depth * roof.half.y) + up(0.14);
            let outline =
                [corner(-half, low), corner(half, low), corner(half, high), corner(-half, high)];
            sketch.polygon(&outline, SOLAR.toned(sketch.luck.between(0.85, 1.25)).inked(0.7));
        }
    }
}
