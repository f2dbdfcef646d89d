//! A log turns into a figure: it is blocked out from the top down, rounded, given its features,
//! and at last scorched and painted.

mod figures;

use glam::{Vec2, Vec3, vec3};
use scenery::paint::{CUT_WOOD, Paint};
use scenery::path::{SIDES, steps, up};
use scenery::sketch::Sketch;

use self::figures::{FIGURES, Figure, Form};
use crate::{Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[
    ("carved_bear", |seen, parts| carving(1, seen, parts)),
    ("carved_mushroom_man", |seen, parts| carving(2, seen, parts)),
    ("carved_owl", |seen, parts| carving(0, seen, parts)),
    ("carving_log", |_, parts| {
        parts.add((), |sketch, ()| sketch.at(up(-0.5), 0.0, |it| log(it, 1.0)))
    }),
];

/// The stages of the work, and the shares of it at which all is blocked out, and all is round.
const STAGES: f32 = 36.0;
const BLOCKED: f32 = 0.34;
const ROUNDED: f32 = 0.67;
const RADIUS: f32 = 0.21;
const BARK: Paint = Paint::bark(0x94805c).inked(0.5);
const FRESH: Paint = Paint::plaster(0xf8dca4).inked(0.45);

fn carving(figure: usize, seen: &Seen, parts: &mut Parts) {
    let left = f32::from(seen.item.portions) / f32::from(seen.kind.portions.max(1));
    parts.add((figure, ((1.0 - left) * STAGES) as u8), |sketch, (figure, stage)| {
        sketch
            .at(up(-0.5), 0.0, |sketch| draw(sketch, &FIGURES[figure], f32::from(stage) / STAGES));
    });
}

/// What is left in the bark, up to a height.
fn log(sketch: &mut Sketch, height: f32) {
    sketch.lathe(Vec3::ZERO, &[(0.0, 1.04 * RADIUS), (0.1, RADIUS), (height, RADIUS)], BARK);
    sketch.disc(Vec3::ZERO, Vec3::NEG_Y, 1.04 * RADIUS, CUT_WOOD);
    sketch.disc(up(height), Vec3::Y, RADIUS, CUT_WOOD.inked(0.4));
    for (ring, radius) in [0.14, 0.12, 0.06, 0.04].into_iter().enumerate() {
        let tone = if ring % 2 == 0 { 0.86 } else { 1.0 };
        sketch.disc(up(height + 0.001 * (ring + 1) as f32), Vec3::Y, radius, CUT_WOOD.toned(tone));
    }
}

fn draw(sketch: &mut Sketch, figure: &Figure, done: f32) {
    let share = |from: f32, to: f32, of: usize| (done - from) / (to - from) * of as f32;
    let cut = 1.0 - (1.0 - figure.plinth) * (done / BLOCKED).min(1.0);
    log(sketch, cut);
    let paint = |colour, tone| {
        if done < 1.0 { FRESH.toned(tone) } else { Paint::plaster(colour).inked(0.45) }
    };
    for (number, &(form, colour)) in figure.masses.iter().enumerate() {
        let is_round = (number as f32) < share(BLOCKED, ROUNDED, figure.masses.len());
        both_sides(form, |form| {
            if is_round {
                carved(sketch, form, paint(colour, 1.0))
            } else {
                blocked(sketch, form, cut)
            }
        });
    }
    let cut_so_far = share(ROUNDED, 0.97, figure.features.len()).max(0.0) as usize;
    for (number, &(form, colour)) in figure.features.iter().take(cut_so_far).enumerate() {
        let tone = if number % 2 == 0 { 0.8 } else { 0.92 };
        both_sides(form, |form| carved(sketch, form, paint(colour, tone).inked(0.0)));
    }
}

/// What lies off the middle comes in pairs.
fn both_sides(form: Form, mut draw: impl FnMut(Form)) {
    let (Form::Ball(at, _) | Form::Spike(at, ..)) = form;
    for side in SIDES.into_iter().filter(|side| *side > 0.0 || at[0] != 0.0) {
        let mirrored = |[x, y, z]: [f32; 3]| [side * x, y, z];
        draw(match form {
            Form::Ball(at, radii) => Form::Ball(mirrored(at), radii),
            Form::Spike(from, to, radius) => Form::Spike(mirrored(from), mirrored(to), radius),
        });
    }
}

/// The saw's flat cuts round a mass, as far as they are above the bark.
fn blocked(sketch: &mut Sketch, form: Form, above: f32) {
    let Form::Ball([x, y, z], [wide, high, deep]) = form else { return };
    let (foot, top) = (above.max(y - high), y + high);
    if foot < top {
        let size = vec3(1.72 * wide, top - foot, 1.72 * deep);
        sketch.frustum(vec3(x, foot, z), size, Vec2::splat(1.0 - 0.4 * size.y), FRESH);
    }
}

fn carved(sketch: &mut Sketch, form: Form, paint: Paint) {
    match form {
        Form::Spike(from, to, radius) => {
            sketch.taper(&[from.into(), to.into()], [radius, 0.003], paint)
        }
        Form::Ball(at, radii) => {
            let (radii, angles) = (Vec3::from(radii), steps(-90.0, 90.0, 9).map(f32::to_radians));
            let girth = radii.x.max(radii.z);
            let profile =
                Vec::from_iter(angles.map(|it| (it.sin() * radii.y, it.cos().max(0.0) * girth)));
            sketch.at(at.into(), 0.0, |sketch| {
                sketch.stretched_to((radii / girth).with_y(1.0), |it| {
                    it.lathe(Vec3::ZERO, &profile, paint.inked(0.0))
                });
            });
        }
    }
}
