//! The stage for hand drums: rugs, a woven hanging and a tasselled canopy.

use content::site::Stint;
use glam::{Vec3, vec3};

use super::{Boards, Design, MOTIF, RAFTERS, stretch_cloth};
use crate::lines;
use crate::paint::{BRASS, Body, CREAM, FESTIVAL_COLOURS, LOG, PLANKS, POLE, Paint};
use crate::path::{SIDES, bays, corners, polar, ring, spiral, steps, up};
use crate::sketch::{Detail, Sketch};

const SAFFRON: Paint = Paint::cloth(0xf0a038).glowing(0.3);
const WEAVE: [u32; 5] = [0x2f8c94, 0xf0b040, 0x8c3048, 0xf8e8cc, 0xe07038];

pub const DESIGN: Design = Design {
    deck: PLANKS,
    walls: [Paint::cloth(0xb84838), Paint::cloth(0x387868), Paint::cloth(0x684890)],
    posts: POLE,
    cabinets: Paint::planks(0x94684c),
    dress,
    gear,
    colours: [0xff7830, 0xffc050, 0xffc050, 0xff5058],
};

fn dress(sketch: &mut Sketch, boards: &Boards) {
    let Boards { half, deck, eaves, .. } = *boards;
    let canopy = |across: f32, back: f32| {
        let (x, z) = (2.0 * across - 1.0, 1.0 - 2.0 * back);
        vec3(x * half.x, eaves + 0.1 + 0.7 * (1.0 - x.abs().max(z.abs())).powi(2), z * half.y)
    };
    sketch.added(RAFTERS, |sketch| {
        sketch.one_by_one([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)], |sketch, (x, z)| {
            let rib = steps(0.0, 1.0, 3)
                .map(|it| canopy(x + (0.5 - x) * it, z + (0.5 - z) * it) - up(0.07));
            sketch.taper(&Vec::from_iter(rib), [0.045, 0.03], POLE.inked(0.8));
        });
    });
    stretch_cloth(sketch, [5, 5], canopy, SAFFRON.with(Body::Sail(0.2)));
    let eaves = corners(up(eaves + 0.1), half.x, half.y);
    sketch.each_made(
        Stint::DECOR.percent(40, 100),
        [(3, 0), (0, 1), (1, 2)],
        |sketch, (this, next)| {
            lines::bunting(sketch, eaves[this], eaves[next], 0.05);
        },
    );
    sketch.detail(Detail::Near, |sketch| {
        hanging(sketch, boards);
        sketch.each_made(
            Stint::DECOR.percent(0, 40),
            [0x8c3048, 0xf0b040, 0x2f8c94].into_iter().enumerate(),
            |sketch, (layer, colour)| {
                let rug = half * 0.8 - 0.15 * layer as f32;
                let height = deck + 0.012 * (layer + 1) as f32;
                sketch.quad(corners(up(height), rug.x, rug.y), Paint::cloth(colour));
            },
        );
    });
}

/// Rows of woven diamonds.
fn hanging(sketch: &mut Sketch, boards: &Boards) {
    let height = 0.1 * boards.room();
    sketch.each_made(MOTIF, steps(0.14, 0.86, 4).enumerate(), |sketch, (row, share)| {
        let width = 2.0 * boards.half.x - 0.4;
        let band = Paint::cloth(WEAVE[row]);
        sketch.panel(boards.on_wall(0.0, share + 0.105), width, 0.3 * height, band);
        sketch.one_by_one(bays(width, 0.8), |sketch, x| {
            for (layer, size) in [1.0, 0.45].into_iter().enumerate() {
                let centre = boards.on_wall(x, share) + Vec3::Z * 0.015 * layer as f32;
                let corner = |angle| centre + polar(angle, size) * vec3(0.38, height, 1.0);
                let paint = Paint::cloth(WEAVE[(row + 1 + 2 * layer) % WEAVE.len()]);
                sketch.polygon(&[0.0, 90.0, 180.0, 270.0].map(corner), paint);
            }
        });
    });
}

fn gear(sketch: &mut Sketch) {
    for (x, colour) in [-2.45, -1.8, -1.15, 1.2, 1.85, 2.45].into_iter().zip(FESTIVAL_COLOURS) {
        let (foot, height) =
            (vec3(x, 0.0, sketch.luck.between(-0.2, 0.3)), sketch.luck.between(0.8, 1.2));
        djembe(sketch, foot, height, Paint::cloth(colour));
    }
    let centre = up(1.0);
    sketch.disc(centre, Vec3::Z, 0.62, BRASS.glowing(0.3).sheet().inked(1.1));
    sketch.line(&spiral(centre + Vec3::Z * 0.02, 0.45, 2.0), 0.7);
    sketch.pole(vec3(-0.85, 1.75, 0.0), vec3(0.85, 1.75, 0.0), 0.04, LOG.inked(0.7));
    for x in SIDES.map(|side| 0.75 * side) {
        sketch.pole(Vec3::X * x, vec3(x, 1.8, 0.0), 0.04, LOG.inked(0.7));
    }
}

fn djembe(sketch: &mut Sketch, foot: Vec3, height: f32, sash: Paint) {
    let profile = [(0.0, 0.2), (0.42, 0.11), (0.62, 0.25), (1.0, 0.29)];
    sketch.lathe(
        foot,
        &profile.map(|(share, radius)| (share * height, radius)),
        LOG.toned(1.2).inked(0.8),
    );
    sketch.lathe(foot, &[(0.6 * height, 0.255), (0.72 * height, 0.275)], sash);
    sketch.disc(foot + up(height), Vec3::Y, 0.29, CREAM.inked(0.9));
    let knot =
        |(number, point): (usize, Vec3)| foot + point * 0.3 + up(height * [0.74, 0.98][number % 2]);
    sketch.line(&ring(Vec3::Y, 12).enumerate().map(knot).collect::<Vec<_>>(), 0.5);
}
