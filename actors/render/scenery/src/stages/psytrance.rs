//! The stage for psytrance: a fan of stretched cloth, string art, and an eye in a mandala.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use super::{Boards, Design, rig};
use crate::paint::{Body, IRON, LOG, NEON_COLOURS, POLE, Paint};
use crate::path::{SIDES, polar, steps, up};
use crate::sketch::{Detail, Grid, Sketch};

const NIGHT: Paint = Paint::cloth(0x38287c);
const PETALS: usize = 7;

pub const DESIGN: Design = Design {
    deck: Paint::planks(0xa8806c),
    wall: NIGHT,
    posts: LOG,
    cabinets: Paint::plaster(0x54488c),
    dress,
    gear,
    colours: [0xa040ff, 0x30ffb0, 0xff48b0, 0x20e8c0],
};

fn dress(sketch: &mut Sketch, boards: &Boards) {
    let Boards { half, eaves, .. } = *boards;
    let roof = |across: f32, back: f32| {
        let (x, z) = (2.0 * across - 1.0, 1.0 - 2.0 * back);
        let pull = |other: f32| 1.0 + 0.16 * other * other;
        vec3(
            x * half.x * pull(z),
            eaves - 0.02 + (0.15 + 0.5 * (1.0 - x * x)) * (1.0 - back),
            z * half.y * pull(x),
        )
    };
    sketch.surface(&Grid::new(7, 5, roof), NIGHT.glowing(-0.4).with(Body::Sail(0.25)));
    sketch.at(vec3(0.0, eaves + 0.1, half.y + 0.2), 0.0, |sketch| crest(sketch, 1.25 * half.x));
    let radius = 0.47 * boards.room().min(2.0 * half.x);
    sketch.detail(Detail::Near, |sketch| {
        sketch.at(boards.on_wall(0.0, 0.56), 0.0, |sketch| mandala(sketch, radius));
        for side in SIDES {
            let centre = boards.on_wall(0.73 * side * half.x, 0.66);
            sketch.at(centre, 0.0, |sketch| string_art(sketch, 0.25 * half.x, 4));
            let wing = vec3(side * (half.x + 0.9), eaves - 0.35, half.y);
            sketch.at(wing, -15.0 * side, |sketch| string_art(sketch, 1.0, 3));
        }
    });
}

/// Sails between poles that fan out over the front, like a peacock's tail.
fn crest(sketch: &mut Sketch, radius: f32) {
    let tip = |angle: f32| polar(angle, radius) * vec3(1.0, 0.8, 1.0) + Vec3::Z * 0.25 * radius;
    let angles: Vec<f32> = steps(8.0, 172.0, PETALS + 1).collect();
    for angle in &angles {
        sketch.pole(Vec3::ZERO, 1.08 * tip(*angle), 0.04, POLE);
        sketch.glow(1.1 * tip(*angle), 0.35, 0.07, NEON_COLOURS[1]);
    }
    for (number, pair) in angles.windows(2).enumerate() {
        let from_the_middle = number.abs_diff(PETALS / 2);
        for (band, [inner, outer]) in
            [[0.12, 0.42], [0.47, 0.7], [0.75, 1.04]].into_iter().enumerate()
        {
            let sail = Grid::new(5, 2, |across, out| {
                let scallop = 1.0 - 0.13 * (PI * across).sin();
                tip(pair[1]).lerp(tip(pair[0]), 0.04 + 0.92 * across)
                    * (inner + (outer - inner) * out)
                    * scallop
            });
            let colour = NEON_COLOURS[(2 * from_the_middle + band) % NEON_COLOURS.len()];
            sketch.surface(&sail, Paint::neon(colour).sheet());
            sketch.line(sail.row(1), 0.7);
        }
    }
}

fn mandala(sketch: &mut Sketch, radius: f32) {
    let rings = [(1.0, 16, 4), (0.8, 16, 0), (0.6, 12, 1), (0.44, 8, 3)];
    for (layer, (reach, count, colour)) in rings.into_iter().enumerate() {
        let (step, lift) = (360.0 / count as f32, Vec3::Z * 0.015 * layer as f32);
        for angle in (0..count).map(|petal| step * (petal as f32 + 0.5 * layer as f32)) {
            let outline = [(0.0, 0.4), (-0.42, 0.74), (0.0, 1.0), (0.42, 0.74)];
            let outline =
                outline.map(|(turn, out)| polar(angle + turn * step, out * reach * radius) + lift);
            sketch.polygon(&outline, Paint::neon(NEON_COLOURS[colour]));
        }
    }
    let lid = |angle: f32| {
        polar(angle, 0.3 * radius) * vec3(1.0, 0.6 * polar(angle, 1.0).y.abs().sqrt(), 1.0)
    };
    let eye: Vec<Vec3> = steps(0.0, 330.0, 12).map(|angle| lid(angle) + Vec3::Z * 0.07).collect();
    sketch.polygon(&eye, Paint::neon(0xf0f0ff).inked(1.2));
    sketch.disc(Vec3::Z * 0.09, Vec3::Z, 0.15 * radius, Paint::neon(NEON_COLOURS[2]));
    sketch.disc(Vec3::Z * 0.11, Vec3::Z, 0.07 * radius, IRON);
}

/// Threads wound between the spokes of a star, whose crossings make curves.
fn string_art(sketch: &mut Sketch, radius: f32, spokes: usize) {
    let step = 360.0 / spokes as f32;
    for (spoke, colour) in (0..spokes).zip(NEON_COLOURS) {
        let [this, next] = [spoke, spoke + 1].map(|it| polar(90.0 + step * it as f32, radius));
        sketch.pole(Vec3::ZERO, 1.08 * this, 0.025, POLE);
        for share in steps(0.12, 0.88, 7) {
            let thread = Paint::neon(colour).sheet();
            sketch.strip(this * (share + 0.1), next * (1.1 - share), 0.025, thread);
        }
    }
}

fn gear(sketch: &mut Sketch) {
    rig::desk(sketch, NIGHT);
    for (x, colour) in steps(-1.3, 1.3, 7).zip(NEON_COLOURS.iter().cycle()) {
        let corner = |angle| vec3(x, 0.5, 0.63) + polar(angle, 0.2) * vec3(1.0, 2.0, 1.0);
        sketch.polygon(&[0.0, 90.0, 180.0, 270.0].map(corner), Paint::neon(*colour));
    }
    sketch.lamp(up(1.6), 5.0, vec3(0.9, 0.3, 1.6));
}
