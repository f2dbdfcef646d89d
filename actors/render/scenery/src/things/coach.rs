//! A double-decker coach, with its door open. Its nose is along +z.

use glam::{Vec3, vec3};

use super::car::extrude;
use crate::paint::{CREAM, FESTIVAL_COLOURS, GLASS, IRON, Paint};
use crate::path::{SIDES, steps};
use crate::sketch::{Detail, Sketch};

const HALF_WIDTH: f32 = 1.23;
/// Below and above its waist, as seen from the side.
const BODY: [(f32, f32); 4] = [(-5.95, 0.35), (5.95, 0.35), (5.95, 1.3), (-5.95, 1.3)];
const TOP: [(f32, f32); 7] =
    [(-5.95, 1.3), (5.95, 1.3), (5.95, 2.6), (5.7, 3.75), (5.2, 4.0), (-5.6, 4.0), (-5.95, 3.7)];
/// The sill of each deck's windows.
const DECKS: [f32; 2] = [1.45, 2.8];
const PANE: Paint = GLASS.toned(1.6).inked(0.6).glowing(0.6);

pub fn draw(sketch: &mut Sketch) {
    let lacquer = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS));
    sketch.at(Vec3::ZERO, -90.0, |sketch| {
        extrude(sketch, &BODY, HALF_WIDTH, lacquer.inked(0.9));
        extrude(sketch, &TOP, HALF_WIDTH, CREAM.inked(0.9));
    });
    for side in SIDES {
        sketch.at(Vec3::X * side * HALF_WIDTH, 90.0 * side, |it| flank(it, side < 0.0, lacquer));
        sketch.at(Vec3::Z * side * 5.96, 90.0 - 90.0 * side, |it| end(it, side > 0.0));
    }
}

fn flank(sketch: &mut Sketch, has_the_door: bool, lacquer: Paint) {
    for sill in DECKS {
        sketch.detail(Detail::Far, |it| it.panel(vec3(0.0, sill, 0.02), 10.6, 0.8, PANE));
        let panes = steps(-4.9, 4.9, 8).filter(|x| !has_the_door || sill > DECKS[0] || *x < 4.0);
        let panes = Vec::from_iter(panes);
        sketch.detail(Detail::Near, |it| {
            panes.iter().for_each(|x| it.panel(vec3(*x, sill, 0.02), 1.25, 0.8, PANE))
        });
    }
    sketch.panel(vec3(0.0, 2.42, 0.02), 11.8, 0.2, lacquer);
    sketch.detail(Detail::Near, |sketch| {
        for x in [-4.2, -3.0, 3.6] {
            sketch.drum(vec3(x, 0.5, -0.3), vec3(x, 0.5, 0.03), 0.5, IRON, IRON.inked(0.7));
            sketch.disc(vec3(x, 0.5, 0.05), Vec3::Z, 0.24, CREAM);
        }
        if has_the_door {
            sketch.panel(vec3(5.1, 0.36, 0.03), 1.0, 1.95, IRON.inked(0.8).glowing(0.3));
        }
    });
}

fn end(sketch: &mut Sketch, is_nose: bool) {
    sketch.panel(vec3(0.0, DECKS[0], 0.02), 2.15, if is_nose { 1.0 } else { 0.6 }, PANE);
    let lean = if is_nose { 0.22 } else { 0.0 };
    let upper = [(-1.05, 2.8), (1.05, 2.8), (1.05, 3.55), (-1.05, 3.55)];
    sketch.polygon(&upper.map(|(x, y)| vec3(x, y, 0.03 - lean * (y - 2.6))), PANE);
    sketch.detail(Detail::Near, |sketch| {
        SIDES.into_iter().for_each(|it| {
            sketch.disc(vec3(0.85 * it, 0.85, 0.02), Vec3::Z, 0.14, CREAM.inked(0.7))
        });
        sketch.block(vec3(0.0, 0.35, -0.03), vec3(2.46, 0.18, 0.1), IRON.inked(0.6));
    });
}
