//! What the farm's people have painted on blank walls. Each is drawn from the middle of its foot,
//! facing +z, and fits in [`SIZE`].

use glam::{Mat3, Vec2, Vec3, vec2, vec3};

use crate::paint::{IRON, Paint};
use crate::path::{SIDES, polar, steps};
use crate::sketch::{Grid, Sketch};

type Mural = fn(&mut Sketch);

const SIZE: Vec2 = vec2(3.6, 1.9);
pub const ALL: [Mural; 3] = [sunrise, flowers, hen];

const GOLD: Paint = Paint::plaster(0xffc840).toned(1.1);
const CORAL: Paint = Paint::plaster(0xf06850).toned(1.1);
const TEAL: Paint = Paint::plaster(0x40b0a0);
const WHITE: Paint = Paint::plaster(0xffffff).toned(1.1);

/// As large as there is `room` for.
pub fn fit(sketch: &mut Sketch, mural: Mural, foot: Vec3, room: Vec2) {
    let scale = (room / SIZE).min_element().max(0.1);
    sketch.at(foot, 0.0, |sketch| sketch.bent(Mat3::from_diagonal(vec3(scale, scale, 1.0)), mural));
}

pub fn any(sketch: &mut Sketch, foot: Vec3, room: Vec2) {
    fit(sketch, sketch.luck.pick(&ALL), foot, room);
}

/// A point on one of its coats of paint.
fn coat(x: f32, y: f32, number: u8) -> Vec3 {
    vec3(x, y, 0.06 + 0.012 * f32::from(number))
}

pub fn sunrise(sketch: &mut Sketch) {
    let centre = coat(0.0, 0.35, 0);
    sketch.one_by_one(steps(8.0, 172.0, 11).enumerate(), |sketch, (number, angle)| {
        let ray = [Vec3::ZERO, polar(angle - 6.0, 1.5), polar(angle + 6.0, 1.5)];
        sketch.polygon(
            &ray.map(|point| centre + point * vec3(1.15, 1.0, 0.0)),
            [CORAL, GOLD][number % 2],
        );
    });
    let dome = steps(0.0, 180.0, 9).map(|angle| coat(0.0, 0.35, 1) + polar(angle, 0.62));
    sketch.polygon(&dome.collect::<Vec<_>>(), GOLD.inked(0.6));
    let crest = |x: f32| 0.42 + 0.08 * (7.0 * x).sin();
    let waves = Grid::new(25, 2, |across, rise| {
        let x = SIZE.x * (across - 0.5);
        coat(x, rise * crest(x), 2)
    });
    sketch.surface(&waves, TEAL);
}

pub fn flowers(sketch: &mut Sketch) {
    let all = [(-1.2, CORAL), (-0.35, WHITE), (0.45, GOLD), (1.25, Paint::plaster(0xb078d8))];
    sketch.one_by_one(all, |sketch, (x, petals)| {
        let (y, radius) = (sketch.luck.between(0.8, 1.45), sketch.luck.between(0.32, 0.44));
        sketch.strip(coat(x + 0.1, 0.0, 0), coat(x, y, 0), 0.06, TEAL);
        for side in SIDES {
            let leaf = [(0.0, 0.15), (0.25, 0.22), (0.36, 0.5), (0.1, 0.4)];
            sketch.polygon(&leaf.map(|(out, y)| coat(x + 0.07 + out * side, y, 0)), TEAL.sheet());
        }
        for angle in steps(0.0, 315.0, 8) {
            let petal = [(0.0, 0.0), (-20.0, 0.75), (0.0, 1.0), (20.0, 0.75)];
            sketch.polygon(
                &petal.map(|(off, out)| coat(x, y, 1) + polar(angle + off, out * radius)),
                petals,
            );
        }
        sketch.disc(coat(x, y, 2), Vec3::Z, 0.3 * radius, Paint::plaster(0xe08030).inked(0.5));
    });
}

/// With her chicks behind her.
fn hen(sketch: &mut Sketch) {
    for (x, size, plumage) in [(0.7, 1.0, CORAL), (-0.7, 0.36, GOLD), (-1.35, 0.32, GOLD)] {
        let point = |right: f32, y: f32, number| coat(x + right * size, y * size, number);
        for leg in [-0.12, 0.12] {
            sketch.strip(
                point(leg, 0.0, 0),
                point(0.6 * leg, 0.45, 0),
                0.05 * size,
                GOLD.toned(0.8),
            );
        }
        for angle in steps(105.0, 165.0, 3) {
            let root = point(-0.3, 0.85, 0);
            let feather =
                [Vec3::ZERO, polar(angle - 14.0, 0.7 * size), polar(angle + 12.0, 0.62 * size)];
            sketch.polygon(&feather.map(|it| root + it), TEAL);
        }
        sketch.polygon(&[point(0.66, 1.3, 0), point(0.9, 1.36, 0), point(0.66, 1.46, 0)], GOLD);
        sketch.disc(point(0.45, 1.66, 0), Vec3::Z, 0.13 * size, CORAL.toned(0.8));
        sketch.disc(point(0.0, 0.82, 1), Vec3::Z, 0.5 * size, plumage.inked(0.6));
        sketch.disc(point(0.44, 1.35, 2), Vec3::Z, 0.26 * size, plumage);
        sketch.disc(point(0.52, 1.42, 3), Vec3::Z, 0.04 * size, IRON);
        sketch.polygon(&[point(-0.32, 0.9, 2), point(0.0, 0.58, 2), point(0.24, 0.9, 2)], WHITE);
    }
}
