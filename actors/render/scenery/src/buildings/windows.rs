//! Windows. They are painted on the wall, from outside and from inside, and do not open it.

use glam::{Vec2, Vec3, vec2, vec3};
use space::structure::WALL_THICKNESS;

use super::{Wall, patterns, skyline};
use crate::Sprite::Blossom;
use crate::paint::{BOARDS, GLASS, LIMEWASH, Paint};
use crate::path::{SIDES, steps};
use crate::sketch::{Detail, Foliage, Grid, Sketch};
use crate::things::small;

const GERANIUMS: Foliage = Foliage::new(0x4f8a44, &[Blossom], 0xf0402f);
const SKY: Paint = Paint::cloth(0xa8dcff).toned(1.3);
const DRAPES: Paint = Paint::cloth(0xd05c50);
/// The share of windows that are lit after dark.
const LIT: f32 = 0.72;

#[derive(Clone, Copy)]
pub enum Dressing {
    Bare,
    Curtains,
    /// Long ones, within.
    Drapes,
    /// With curtains and a box of flowers too.
    Shutters(Paint),
}

/// A window in an outer wall, from the middle of its sill.
pub fn set(sketch: &mut Sketch, wall: &Wall, sill: Vec2, size: Vec2, dressing: Dressing) {
    draw(sketch, sill.extend(0.0), size, dressing);
    from_within(sketch, wall, sill, size, |sketch| {
        casement(sketch, size, Dressing::Bare, LIMEWASH);
        sketch.close(|sketch| {
            sketch.block(vec3(0.0, -0.06, 0.1), vec3(size.x + 0.3, 0.05, 0.2), LIMEWASH.inked(0.6));
            match dressing {
                Dressing::Bare => (),
                Dressing::Curtains => curtains(sketch, size, DRAPES),
                Dressing::Drapes | Dressing::Shutters(_) => drapes(sketch, size),
            }
        });
    });
}

/// The view out of a window, and what `frame` draws round it, if a room lies behind the wall.
pub fn from_within(
    sketch: &mut Sketch,
    wall: &Wall,
    sill: Vec2,
    size: Vec2,
    frame: impl FnOnce(&mut Sketch),
) {
    let building = wall.building;
    let place = building.plot.to_local(wall.face.to_world(vec2(sill.x, -WALL_THICKNESS)));
    let mut ends = building.partitions.iter().flat_map(|it| [it.from, it.to]);
    let in_the_room = sill.y + size.y < building.ceiling.unwrap_or(building.eaves);
    if in_the_room && ends.all(|end| end.distance(place) > size.x / 2.0 + 0.15) {
        wall.behind(sketch, |sketch| {
            sketch.at(sill.extend(0.0), 0.0, |sketch| {
                wall.plan.note_opening(sketch.origin(), size.x / 2.0 + 0.3);
                // Lit like the open air, it follows the hour and the weather.
                let view = if wall.plan.site.town.is_some() { skyline::draw } else { view };
                sketch.inside(None, |sketch| sketch.close(|sketch| view(sketch, size)));
                frame(sketch);
            });
        });
    }
}

/// Sky and a cloud, over the edge of the forest and a meadow.
fn view(sketch: &mut Sketch, size: Vec2) {
    let point = |x: f32, y: f32, coat: f32| vec3(x * size.x, y * size.y, 0.06 + 0.004 * coat);
    sketch.panel(point(0.0, 0.0, 0.0), size.x, size.y, SKY.inked(0.9));
    for x in steps(-0.3, 0.3, 3) {
        let (y, green) = (sketch.luck.between(0.3, 0.46), sketch.luck.pick(&[0x68a860, 0x488870]));
        let crown = |at: Vec3| point(x + 0.2 * at.x, y + 0.17 * at.y, 2.5 + x);
        patterns::blot(sketch, crown, Paint::cloth(green).toned(1.15));
    }
    let cloud = vec2(sketch.luck.between(-0.25, 0.25), sketch.luck.between(0.7, 0.88));
    let billow = |at: Vec3| point(cloud.x + 0.24 * at.x, cloud.y + 0.07 * at.y, 1.0);
    patterns::blot(sketch, billow, Paint::cloth(0xffffff).toned(1.35));
    for (coat, colour, heights) in [(2.0, 0x5c9888, [0.38, 0.44]), (3.0, 0xb0d060, [0.16, 0.18])] {
        let crest: Vec<Vec3> = steps(-0.5, 0.5, 4)
            .map(|x| point(x, sketch.luck.between(heights[0], heights[1]), coat))
            .collect();
        let foot = crest.iter().map(|top| top.with_y(0.0)).collect();
        sketch.surface(&Grid::of_rows([foot, crest]), Paint::cloth(colour).toned(1.2));
    }
}

/// Long curtains on a rod, gathered to each side, and perhaps a pot on the sill.
fn drapes(sketch: &mut Sketch, size: Vec2) {
    /// Shares of the way up, and the metres that the cloth spreads over there.
    const FALL: [(f32, f32); 5] = [(0.0, 0.24), (0.3, 0.13), (0.45, 0.26), (0.7, 0.4), (1.0, 0.46)];
    let (edge, rod) = (size.x / 2.0 + 0.25, size.y + 0.2);
    let cloth = DRAPES.sheet();
    sketch.pole(
        vec3(-edge - 0.05, rod, 0.16),
        vec3(edge + 0.05, rod, 0.16),
        0.018,
        BOARDS.inked(0.5),
    );
    for (side, fold) in SIDES.into_iter().flat_map(|side| (0..4_u8).map(move |fold| (side, fold))) {
        let rows = FALL.map(|(level, spread)| {
            let seam = |number: u8| side * (edge - spread * f32::from(number) / 4.0);
            [fold, fold + 1].map(|number| vec3(seam(number), (rod + 0.3) * level - 0.3, 0.21))
        });
        let pleat = Grid::of_rows(rows);
        sketch.surface(&pleat, cloth.toned(if fold % 2 == 0 { 0.84 } else { 1.0 }));
        if fold % 3 == 0 {
            sketch.line(&pleat.column(usize::from(fold > 0)), 0.5);
        }
    }
    if sketch.luck.chance(0.6) {
        let foot = vec3(sketch.luck.stray(0.12), 0.0, 0.14);
        sketch.at(foot, 0.0, |sketch| small::pot_plant(sketch, 0.4));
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
