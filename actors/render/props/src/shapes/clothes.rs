//! Hats and pullovers that nobody wears.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Mat3, Vec3, vec3};
use model::Place;
use scenery::paint::{CREAM, Paint, TIMBER};
use scenery::path::{SIDES, rounded, steps, up};
use scenery::sketch::{Grid, Sketch};

use crate::{Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[
    ("cap", |seen, parts| parts.add((dye(seen), true), cap)),
    ("flat_cap", |seen, parts| parts.add((dye(seen), false), cap)),
    ("beanie", |seen, parts| parts.add(dye(seen), beanie)),
    ("straw_hat", |seen, parts| parts.add(dye(seen), straw_hat)),
    ("pullover", pullover),
];

/// Metres above the floor from which a pullover hangs over what it lies on.
const RAISED: f32 = 0.25;

fn dye(seen: &Seen) -> u32 {
    seen.item.cloth.dye.0
}

/// A dome with a dark lining, from the middle of its edge.
fn crown(sketch: &mut Sketch, foot: Vec3, height: f32, radius: f32, cloth: Paint) {
    let profile = steps(0.0, FRAC_PI_2, 5)
        .map(|it| (height * it.sin(), radius * it.cos().max(0.0).powf(0.7)));
    sketch.lathe(foot, &profile.collect::<Vec<_>>(), cloth);
    sketch.disc(foot, Vec3::NEG_Y, radius, cloth.toned(0.45));
}

fn cap(sketch: &mut Sketch, (dye, is_tall): (u32, bool)) {
    let (height, reach) = if is_tall { (0.095, 0.085) } else { (0.06, 0.045) };
    let (cloth, foot) = (Paint::cloth(dye).inked(0.5), vec3(0.0, -height / 2.0, -reach / 2.0));
    crown(sketch, foot, height, 0.092, cloth);
    sketch.lump(foot + up(height), vec3(0.01, 0.005, 0.01), cloth.toned(0.7));
    let peak = Grid::new(9, 3, |across, out| {
        let (x, z) = ((across - 0.5) * 0.85 * PI).sin_cos();
        foot + vec3(0.088 * x, (0.014 * z - 0.006) * out + 0.006, (0.088 + reach * out) * z)
    });
    sketch.surface(&peak, cloth.toned(0.75).sheet());
    sketch.line(peak.row(2), 0.5);
}

fn beanie(sketch: &mut Sketch, dye: u32) {
    let (wool, foot) = (Paint::cloth(dye).inked(0.5), up(-0.06));
    crown(sketch, foot, 0.12, 0.085, wool);
    sketch.lathe(foot, &[(0.0, 0.087), (0.02, 0.093), (0.04, 0.085)], wool.toned(1.25));
}

fn straw_hat(sketch: &mut Sketch, dye: u32) {
    let (straw, foot) = (Paint::cloth(dye).inked(0.5), up(-0.04));
    crown(sketch, foot - up(0.002), 0.09, 0.085, straw);
    sketch.lathe(foot, &[(0.004, 0.087), (0.024, 0.085)], TIMBER);
    sketch.disc(foot, Vec3::Y, 0.165, straw);
    sketch.disc(foot, Vec3::NEG_Y, 0.165, straw.toned(0.8));
}

fn pullover(seen: &Seen, parts: &mut Parts) {
    let (at, space) = (seen.placement.at, &seen.scene.snapshot.world.space);
    let is_face_down = (seen.placement.turn * Vec3::Z).y < 0.0;
    let upper_face = Affine3A::from_rotation_y(if is_face_down { PI } else { 0.0 });
    let lies_high = at.y - space.floor_under(at) > RAISED;
    match seen.item.place {
        Place::Loose { moving: None, .. } if lies_high => {
            parts.at(upper_face, |parts| parts.add(dye(seen), draped));
        }
        Place::Loose { .. } => parts.add(dye(seen), spread),
        _ => parts.add(dye(seen), bunched),
    }
}

/// A sleeve or the trunk, with a pale rib at its end.
fn knitted(sketch: &mut Sketch, path: &[Vec3], [first, last]: [f32; 2], dye: u32) {
    let (path, wool) = (rounded(path), Paint::cloth(dye).inked(0.55));
    let [.., before, end] = path[..] else { return };
    let way = (end - before).normalize_or_zero();
    sketch.cord(&path, [first, last], wool);
    sketch.lump(path[0], Vec3::splat(first).with_y(first.min(0.05)), wool.inked(0.0));
    sketch.drum(
        end - way * 0.005,
        end + way * 0.03,
        0.92 * last,
        CREAM.inked(0.4),
        wool.toned(0.4),
    );
}

/// Flattens what is drawn to a share of its depth.
fn limp(sketch: &mut Sketch, share: f32, draw: impl FnOnce(&mut Sketch)) {
    sketch.bent(Mat3::from_diagonal(Vec3::ONE.with_z(share)), draw);
}

fn spread(sketch: &mut Sketch, dye: u32) {
    limp(sketch, 0.16, |sketch| {
        knitted(sketch, &[up(0.22), vec3(0.01, 0.0, 0.0), up(-0.27)], [0.2, 0.185], dye);
        sketch.drum(up(0.24), up(0.295), 0.075, CREAM.inked(0.4), Paint::cloth(dye).toned(0.4));
    });
    limp(sketch, 0.4, |sketch| {
        for (side, cuff) in SIDES.into_iter().zip([(0.33, -0.2), (0.42, -0.1)]) {
            let path = [(0.16, 0.2), (0.3, 0.08), cuff].map(|(x, y)| vec3(side * x, y, 0.0));
            knitted(sketch, &path, [0.065, 0.042], dye);
        }
    });
}

/// Held by the scruff.
fn bunched(sketch: &mut Sketch, dye: u32) {
    limp(sketch, 0.45, |sketch| {
        knitted(sketch, &[up(0.26), vec3(0.01, 0.05, 0.0), up(-0.22)], [0.04, 0.14], dye);
        for (side, low) in SIDES.into_iter().zip([-0.29, -0.24]) {
            let path = [(0.02, 0.24), (0.13, 0.08), (0.17, low)]
                .map(|(x, y)| vec3(side * x, y, side * 0.05));
            knitted(sketch, &path, [0.04, 0.04], dye);
        }
    });
}

/// The trunk lies along a top, and the sleeves hang down its sides.
fn draped(sketch: &mut Sketch, dye: u32) {
    limp(sketch, 0.22, |sketch| {
        knitted(sketch, &[up(0.2), vec3(0.01, 0.0, 0.0), up(-0.24)], [0.17, 0.16], dye);
        sketch.drum(up(0.22), up(0.275), 0.07, CREAM.inked(0.4), Paint::cloth(dye).toned(0.4));
    });
    for side in SIDES {
        let path = [(0.1, 0.17, 0.0), (0.24, 0.13, 0.0), (0.26, 0.09, -0.27)];
        knitted(sketch, &path.map(|(x, y, z)| vec3(side * x, y, z)), [0.04, 0.033], dye);
    }
}
