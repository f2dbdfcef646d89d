//! Windows. They are painted on the wall, from outside and from inside, and do not open it.

use glam::{Vec2, Vec3, vec3};

use super::Wall;
use crate::Sprite::Blossom;
use crate::paint::{BOARDS, GLASS, LIMEWASH, Paint};
use crate::path::SIDES;
use crate::sketch::{Detail, Foliage, Grid, Sketch};

const GERANIUMS: Foliage = Foliage::new(0x4f8a44, &[Blossom], 0xf0402f);
const SKY: Paint = Paint::cloth(0x8cc0e0);
/// The share of windows that are lit after dark.
const LIT: f32 = 0.72;

#[derive(Clone, Copy)]
pub enum Dressing {
    Bare,
    Curtains,
    /// With curtains and a box of flowers too.
    Shutters(Paint),
}

/// A window in an outer wall, from the middle of its sill.
pub fn set(sketch: &mut Sketch, wall: &Wall, sill: Vec2, size: Vec2, dressing: Dressing) {
    draw(sketch, sill.extend(0.0), size, dressing);
    let building = wall.building;
    let place = building.plot.to_local(wall.face.to_world(sill.with_y(0.0)));
    let mut ends = building.partitions.iter().flat_map(|it| [it.from, it.to]);
    let in_the_room = sill.y + size.y < building.ceiling.unwrap_or(building.eaves);
    if in_the_room && ends.all(|end| end.distance(place) > size.x) {
        wall.behind(sketch, |sketch| {
            sketch.at(sill.extend(0.0), 0.0, |sketch| {
                sketch.close(|sketch| sketch.panel(Vec3::Z * 0.06, size.x, size.y, SKY.inked(0.9)));
                casement(sketch, size, dressing, Paint::cloth(0xd8705c));
            });
        });
    }
}

/// A window on any face that looks along +z.
pub fn draw(sketch: &mut Sketch, sill: Vec3, size: Vec2, dressing: Dressing) {
    let lit = sketch.luck.chance(LIT);
    let cloth = if lit { Paint::cloth(0xd0a070).glowing(0.7) } else { Paint::cloth(0x8fb4d0) };
    sketch.at(sill, 0.0, |sketch| {
        sketch.panel(Vec3::Z * 0.08, size.x, size.y, GLASS.glowing(f32::from(lit)).inked(0.9));
        casement(sketch, size, dressing, cloth);
        if let Dressing::Shutters(paint) = dressing {
            shutters(sketch, size, paint);
        }
    });
}

fn casement(sketch: &mut Sketch, size: Vec2, dressing: Dressing, cloth: Paint) {
    sketch.detail(Detail::Near, |sketch| {
        sketch.panel(vec3(0.0, -0.1, 0.05), size.x + 0.24, size.y + 0.22, LIMEWASH.inked(0.6));
        sketch.panel(Vec3::Z * 0.12, 0.07, size.y, LIMEWASH);
        sketch.panel(vec3(0.0, 0.62 * size.y, 0.12), size.x, 0.07, LIMEWASH);
    });
    if !matches!(dressing, Dressing::Bare) {
        sketch.close(|sketch| curtains(sketch, size, cloth));
    }
}

fn curtains(sketch: &mut Sketch, size: Vec2, cloth: Paint) {
    /// Shares of the height, and of the width that is covered there.
    const DRAPE: [(f32, f32); 4] = [(0.0, 0.14), (0.3, 0.1), (0.6, 0.3), (1.0, 0.42)];
    for side in SIDES {
        let rows = DRAPE.map(|(level, covered)| {
            let edge = |share: f32| vec3(side * size.x * (0.5 - share), level * size.y, 0.1);
            if side < 0.0 { [edge(0.0), edge(covered)] } else { [edge(covered), edge(0.0)] }
        });
        sketch.surface(&Grid::of_rows(rows), cloth);
    }
}

fn shutters(sketch: &mut Sketch, size: Vec2, paint: Paint) {
    for side in SIDES {
        sketch.panel(vec3(side * (size.x / 2.0 + 0.38), 0.0, 0.09), 0.5, size.y, paint.inked(0.7));
    }
    sketch.close(|sketch| {
        sketch.block(vec3(0.0, -0.3, 0.14), vec3(size.x + 0.1, 0.22, 0.22), BOARDS.inked(0.6));
        for x in [-0.35, 0.0, 0.35] {
            sketch.clump(vec3(x, -0.04, 0.22), 0.27, GERANIUMS, Vec3::Y);
        }
    });
}
