//! The stage for bands: timber under a striped awning, with a sun painted on its back wall.

use std::f32::consts::PI;

use content::site::Stint;
use glam::{Vec3, vec3};

use super::rig::{self, CABINET};
use super::{BULBS, Boards, COVERING, Design, MOTIF, RAFTERS};
use crate::lines;
use crate::paint::{BRASS, Body, CREAM, PLANKS, POLE, Paint, RED};
use crate::path::{SIDES, hanging, polar, spiral, steps, up};
use crate::sketch::{Coats, Detail, Grid, Sketch};
use crate::things::small;

const WALLS: Coats = [Paint::planks(0x7a6cb0), Paint::planks(0x3c9c98), Paint::planks(0x4870c0)];
const AWNING: [Paint; 2] =
    [Paint::cloth(0xdc4048).glowing(0.34), Paint::cloth(0xf0d4e0).glowing(0.3)];
/// Metres of height for each metre of half the width.
const PITCH: f32 = 0.43;

pub const DESIGN: Design = Design {
    deck: PLANKS,
    walls: WALLS,
    posts: POLE,
    cabinets: CABINET,
    dress,
    gear,
    colours: [0xff3f96, 0xffb03c, 0xffb03c, 0x20b8ff],
};

fn dress(sketch: &mut Sketch, boards: &Boards) {
    let Boards { half, deck, eaves, .. } = *boards;
    let peak = eaves + PITCH * half.x;
    sketch.detail(Detail::Near, |sketch| trusses(sketch, boards, peak));
    awning(sketch, boards, peak);
    let corner = boards.on_wall(half.x, 1.0) - Vec3::Z * 0.08;
    let top = corner.with_x(0.0).with_y(peak - 0.1);
    let gable = [[corner.with_x(-half.x), corner, top, top]];
    let stints = [RAFTERS.end(), Stint::PAINT.percent(40, 50)];
    sketch.each_coated(stints, gable, WALLS.map(Paint::sheet), Sketch::quad);
    sketch
        .at(boards.on_wall(0.0, 0.6), 0.0, |sketch| sun(sketch, 0.55 * boards.room().min(half.x)));
    let edge = |x: f32| vec3(x, deck - 0.05, half.y + 0.08);
    sketch.each_made(BULBS, [[-half.x, 0.0], [0.0, half.x]], |sketch, [from, to]| {
        lines::bulbs(sketch, edge(from), edge(to), 0.2 * deck);
    });
    sketch.added(Stint::DECOR.percent(50, 100), |sketch| drapes(sketch, boards));
}

/// Curtains that are tied back to the front posts, and pennants before the wall.
fn drapes(sketch: &mut Sketch, boards: &Boards) {
    let Boards { half, deck, eaves, .. } = *boards;
    let folds = SIDES.into_iter().flat_map(|side| (0..5_u8).map(move |fold| (side, fold)));
    sketch.one_by_one(folds, |sketch, (side, fold)| {
        let cloth = Grid::new(2, 7, |across, down| {
            let width =
                0.3 + 1.1 * (1.0 - down / 0.68).max(0.0).sqrt() + 0.5 * (down - 0.68).max(0.0);
            let out = (f32::from(fold) + across) / 5.0;
            let pleat = 0.05 * SIDES[usize::from(fold % 2)] * (2.0 * across - 1.0);
            vec3(
                side * (half.x - 0.2 - out * width),
                eaves - 0.1 - down * (eaves - deck - 0.15),
                half.y - 0.35 + pleat,
            )
        });
        sketch.surface(&cloth, AWNING[0].toned([0.95, 0.78][usize::from(fold % 2)]).sheet());
        sketch.line(&cloth.column(1), if fold == 4 { 0.9 } else { 0.4 });
    });
    sketch.one_by_one(SIDES, |sketch, side| {
        let [from, to] = [side * half.x, 0.0].map(|x| boards.on_wall(x, 0.97) + Vec3::Z * 0.2);
        lines::bunting(sketch, from, to, 0.3);
    });
}

fn trusses(sketch: &mut Sketch, &Boards { half, eaves, .. }: &Boards, peak: f32) {
    let timber = POLE.inked(1.0);
    sketch.each_made(RAFTERS, SIDES.map(|side| side * (half.y - 0.12)), |sketch, z| {
        sketch.pole(vec3(-half.x - 0.4, eaves, z), vec3(half.x + 0.4, eaves, z), 0.11, timber);
        sketch.pole(vec3(0.0, eaves, z), vec3(0.0, peak + 0.7, z), 0.06, timber);
        for top in SIDES.map(|side| vec3(side * (half.x - 0.12), eaves, z)) {
            sketch.pole(top - up(1.1), top * vec3(0.74, 1.0, 1.0), 0.07, timber);
            sketch.pole(top, vec3(0.0, peak - 0.15, z), 0.07, timber);
        }
    });
}

fn awning(sketch: &mut Sketch, &Boards { half, eaves, .. }: &Boards, peak: f32) {
    let front = half.y + 0.5;
    for (side, [first, last]) in SIDES.into_iter().zip([[0, 50], [50, 100]]) {
        let (low, high) =
            (vec3(side * (half.x + 0.8), eaves + 0.05, front), vec3(0.0, peak + 0.15, front));
        let edge = hanging(low, high, 0.2, 9);
        let paints = AWNING.into_iter().cycle().skip(usize::from(side > 0.0));
        let stripes = edge.array_windows().copied().zip(paints);
        sketch.each_made(
            COVERING.percent(first, last),
            stripes.clone(),
            |sketch, ([from, to], paint)| {
                let stripe = Grid::new(2, 4, |across, back| {
                    from.lerp(to, across) - Vec3::Z * back * (front + half.y)
                });
                sketch.surface(&stripe, paint.sheet());
            },
        );
        sketch.made(COVERING.percent(last, last), |sketch| sketch.line(&edge, 1.2));
        sketch.each_made(
            Stint::DECOR.percent(first / 2, last / 2),
            stripes,
            |sketch, ([from, to], paint)| {
                let scallop = |across: f32| 0.22 + 0.2 * (PI * across).sin().max(0.0).sqrt();
                let valance = Grid::new(6, 2, |across, down| {
                    from.lerp(to, across) - up(down * scallop(across))
                });
                sketch.surface(&valance, paint.with(Body::Flag(0.05)));
                sketch.line(valance.row(1), 0.7);
            },
        );
        let [low, high] = [low, high].map(|end| end + vec3(0.0, 0.1, 0.12));
        sketch.made(BULBS, |sketch| lines::bulbs(sketch, low, high, 0.2));
    }
}

fn sun(sketch: &mut Sketch, radius: f32) {
    sketch.each_made(
        MOTIF.percent(10, 100),
        steps(0.0, 337.5, 16).enumerate(),
        |sketch, (ray, angle)| {
            let (length, colour) = if ray % 2 == 0 { (0.8, 0xff6a40) } else { (1.0, 0xffc030) };
            let [left, right] = [angle + 22.5, angle].map(|angle| polar(angle, 0.48 * radius));
            let tip = polar(angle + 11.25, length * radius);
            sketch.polygon(&[left, right, tip], Paint::planks(colour).glowing(0.55));
        },
    );
    sketch.made(MOTIF, |sketch| {
        sketch.disc(Vec3::Z * 0.02, Vec3::Z, 0.44 * radius, Paint::planks(0xffd860).glowing(0.7));
        sketch.line(&spiral(Vec3::Z * 0.04, 0.37 * radius, 2.5), 1.5);
    });
}

fn gear(sketch: &mut Sketch) {
    drum_kit(sketch);
    for side in SIDES {
        rig::speaker(sketch, vec3(2.3 * side, 0.0, 0.0), vec3(0.95, 1.1, 0.9), CABINET);
        let foot = vec3(1.3 * side, 0.0, 2.3);
        rig::stand(sketch, foot, 1.45);
        sketch.line(&[foot + vec3(0.0, 1.4, 0.05), foot + vec3(0.15, 1.58, -0.25)], 2.6);
    }
    sketch.at(vec3(-1.55, 0.0, 0.55), 10.0, small::guitar);
}

fn drum_kit(sketch: &mut Sketch) {
    let tilted = vec3(0.0, 0.22, -0.06);
    let drums = [
        (vec3(0.0, 0.42, 0.05), Vec3::Z * 0.5, 0.42),
        (vec3(-0.75, 0.35, 0.2), up(0.39), 0.26),
        (vec3(-0.24, 0.86, 0.25), tilted, 0.19),
        (vec3(0.24, 0.86, 0.25), tilted, 0.19),
        (vec3(0.72, 0.6, 0.2), up(0.18), 0.24),
    ];
    for (foot, axis, radius) in drums {
        sketch.drum(foot, foot + axis, radius, RED.inked(0.8), CREAM.inked(1.0));
    }
    for (x, height) in [(-1.0, 1.5), (0.95, 1.62), (1.25, 1.05)] {
        rig::stand(sketch, vec3(x, 0.0, 0.1), height);
        sketch.disc(vec3(x, height, 0.1), vec3(-0.2 * x, 1.0, 0.5), 0.32, BRASS.sheet().inked(0.8));
    }
}
