//! The stage for psytrance: a fan of stretched cloth, string art, and an eye in a mandala.

use std::f32::consts::PI;

use content::site::Stint;
use glam::{Vec3, vec3};

use super::{BULBS, Boards, Design, MOTIF, RAFTERS, rig, stretch_cloth};
use crate::paint::{Body, IRON, LOG, NEON_COLOURS, POLE, Paint};
use crate::path::{SIDES, polar, steps, up};
use crate::sketch::{Detail, Grid, Sketch};

const NIGHT: Paint = Paint::cloth(0x38287c);
const PETALS: usize = 7;

pub const DESIGN: Design = Design {
    deck: Paint::planks(0xa8806c),
    walls: [NIGHT, Paint::cloth(0x184858), Paint::cloth(0x602058)],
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
    sketch.added(RAFTERS, |sketch| {
        sketch.one_by_one(steps(0.0, 1.0, 4), |sketch, across| {
            let rib = steps(0.0, 1.0, 5).map(|back| roof(across, back) - up(0.08));
            sketch.taper(&Vec::from_iter(rib), [0.04; 2], POLE.inked(0.8));
        });
    });
    stretch_cloth(sketch, [7, 5], roof, NIGHT.glowing(-0.4).with(Body::Sail(0.25)));
    sketch.at(vec3(0.0, eaves + 0.1, half.y + 0.2), 0.0, |sketch| crest(sketch, 1.25 * half.x));
    let radius = 0.47 * boards.room().min(2.0 * half.x);
    sketch.detail(Detail::Near, |sketch| {
        sketch.at(boards.on_wall(0.0, 0.56), 0.0, |sketch| mandala(sketch, radius));
        sketch.each_made(Stint::DECOR.percent(65, 100), SIDES, |sketch, side| {
            let centre = boards.on_wall(0.73 * side * half.x, 0.66);
            sketch.at(centre, 0.0, |sketch| string_art(sketch, 0.25 * half.x, 4));
            let wing = vec3(side * (half.x + 0.9), eaves - 0.35, half.y);
            sketch.at(wing, -15.0 * side, |sketch| string_art(sketch, 1.0, 3));
        });
    });
}

/// Sails between poles that fan out over the front, like a peacock's tail.
fn crest(sketch: &mut Sketch, radius: f32) {
    let tip = |angle: f32| polar(angle, radius) * vec3(1.0, 0.8, 1.0) + Vec3::Z * 0.25 * radius;
    let angles: Vec<f32> = steps(8.0, 172.0, PETALS + 1).collect();
    sketch.each_made(Stint::DECOR.percent(0, 15), &angles, |sketch, angle| {
        sketch.pole(Vec3::ZERO, 1.08 * tip(*angle), 0.04, POLE);
    });
    sketch.each_made(BULBS, &angles, |it, angle| {
        it.glow(1.1 * tip(*angle), 0.35, 0.07, NEON_COLOURS[1])
    });
    sketch.each_made(
        Stint::DECOR.percent(15, 65),
        angles.windows(2).enumerate(),
        |sketch, (number, pair)| {
            let from_the_middle = number.abs_diff(PETALS / 2);
            let bands = [[0.12, 0.42], [0.47, 0.7], [0.75, 1.04]];
            sketch.one_by_one(bands.into_iter().enumerate(), |sketch, (band, [inner, outer])| {
                let sail = Grid::new(5, 2, |across, out| {
                    let scallop = 1.0 - 0.13 * (PI * across).sin();
                    tip(pair[1]).lerp(tip(pair[0]), 0.04 + 0.92 * across)
                        * (inner + (outer - inner) * out)
                        * scallop
                });
                let colour = NEON_COLOURS[(2 * from_the_middle + band) % NEON_COLOURS.len()];
                sketch.surface(&sail, Paint::neon(colour).sheet());
                sketch.line(sail.row(1), 0.7);
            });
        },
    );
}

fn mandala(sketch: &mut Sketch, radius: f32) {
    let rings = [(1.0, 16, 4), (0.8, 16, 0), (0.6, 12, 1), (0.44, 8, 3)];
    sketch.each_made(
        MOTIF.percent(0, 92),
        rings.into_iter().enumerate(),
        |sketch, (layer, (reach, count, colour))| {
            let (step, lift) = (360.0 / count as f32, Vec3::Z * 0.015 * layer as f32);
            sketch.one_by_one(
                (0..count).map(|petal| step * (petal as f32 + 0.5 * layer as f32)),
                |sketch, angle| {
                    let outline = [(0.0, 0.4), (-0.42, 0.74), (0.0, 1.0), (0.42, 0.74)];
                    let outline = outline
                        .map(|(turn, out)| polar(angle + turn * step, out * reach * radius) + lift);
                    sketch.polygon(&outline, Paint::neon(NEON_COLOURS[colour]));
                },
            );
        },
    );
    let lid = |angle: f32| {
        polar(angle, 0.3 * radius) * vec3(1.0, 0.6 * polar(angle, 1.0).y.abs().sqrt(), 1.0)
    };
    let eye: Vec<Vec3> = steps(0.0, 330.0, 12).map(|angle| lid(angle) + Vec3::Z * 0.07).collect();
    sketch.made(MOTIF.percent(92, 100), |sketch| {
        sketch.polygon(&eye, Paint::neon(0xf0f0ff).inked(1.2));
        sketch.disc(Vec3::Z * 0.09, Vec3::Z, 0.15 * radius, Paint::neon(NEON_COLOURS[2]));
        sketch.disc(Vec3::Z * 0.11, Vec3::Z, 0.07 * radius, IRON);
    });
}

/// Threads wound between the spokes of a star, whose crossings make curves.
fn string_art(sketch: &mut Sketch, radius: f32, spokes: usize) {
    let step = 360.0 / spokes as f32;
    sketch.one_by_one((0..spokes).zip(NEON_COLOURS), |sketch, (spoke, colour)| {
        let [this, next] = [spoke, spoke + 1].map(|it| polar(90.0 + step * it as f32, radius));
        sketch.pole(Vec3::ZERO, 1.08 * this, 0.025, POLE);
        sketch.one_by_one(steps(0.12, 0.88, 7), |sketch, share| {
            let thread = Paint::neon(colour).sheet();
            sketch.strip(this * (share + 0.1), next * (1.1 - share), 0.025, thread);
        });
    });
}

fn gear(sketch: &mut Sketch) {
    rig::desk(sketch, NIGHT);
    for (x, colour) in steps(-1.3, 1.3, 7).zip(NEON_COLOURS.iter().cycle()) {
        let corner = |angle| vec3(x, 0.5, 0.63) + polar(angle, 0.2) * vec3(1.0, 2.0, 1.0);
        sketch.polygon(&[0.0, 90.0, 180.0, 270.0].map(corner), Paint::neon(*colour));
    }
    sketch.lamp(up(1.6), 5.0, vec3(0.9, 0.3, 1.6));
}
