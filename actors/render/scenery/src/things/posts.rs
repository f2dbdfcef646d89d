//! What stands on one leg: lamps, signposts, flags and paper toadstools.

use glam::{Vec3, vec3};

use crate::lines;
use crate::paint::{Body, CREAM, FESTIVAL_COLOURS, LAMPLIGHT, LOG, NEON_COLOURS, POLE, Paint, rgb};
use crate::path::{GOLDEN_ANGLE, direction, rounded, steps, up};
use crate::sketch::{Detail, Grid, Sketch};

/// A paper lantern on a crook.
pub fn lamp(sketch: &mut Sketch) {
    let hook = vec3(0.0, 3.05, 0.65);
    let crook = rounded(&[up(-0.2), up(2.2), vec3(0.0, 3.25, 0.1), hook]);
    sketch.detail(Detail::Near, |sketch| sketch.taper(&crook, [0.07, 0.025], LOG.inked(0.8)));
    lines::paper_lantern(sketch, hook, 0.35, sketch.luck.pick(&[0xffc93f, 0xffc93f, 0xff9848]));
    sketch.lamp(hook + vec3(0.0, -0.4, 0.4), 9.0, LAMPLIGHT * 1.4);
}

/// Its largest arrow points along +x.
pub fn sign(sketch: &mut Sketch) {
    sketch.pole(up(-0.2), up(2.75), 0.06, LOG.inked(0.9));
    for (height, turn, length, colour) in
        [(2.5, 0.0, 1.2, 1), (2.17, 150.0, 0.9, 2), (1.92, 25.0, 0.8, 4)]
    {
        let half = 0.12 * length;
        let outline = [
            (-0.2, -half),
            (length - 0.2, -half),
            (length, 0.0),
            (length - 0.2, half),
            (-0.2, half),
        ];
        let paint =
            Paint::planks(FESTIVAL_COLOURS[colour]).toned(1.15).glowing(-0.3).sheet().inked(0.9);
        sketch.at(up(height), turn, |sketch| {
            sketch.polygon(&outline.map(|(x, y)| vec3(x, y, 0.07)), paint);
            for z in [0.055, 0.085] {
                let letter = |(step, x)| vec3(x, if step % 2 == 0 { -0.4 } else { 0.4 } * half, z);
                let scrawl: Vec<Vec3> =
                    steps(0.12, length - 0.3, 9).enumerate().map(letter).collect();
                sketch.line(&scrawl, 0.6);
            }
        });
    }
}

/// A tall silk banner on a bending cane.
pub fn flag(sketch: &mut Sketch) {
    let cane = |share: f32| vec3(0.55 * share.powi(4), 5.7 * share - 0.2, 0.0);
    sketch.taper(&steps(0.0, 1.0, 6).map(cane).collect::<Vec<_>>(), [0.05, 0.015], POLE.inked(0.6));
    for [low, high] in [[0.0, 0.3], [0.3, 0.42], [0.42, 1.0]] {
        let silk = Grid::new(4, 3, |along, out| {
            let share = low + (high - low) * along;
            let width = 0.95 * (1.0 - share.powi(3));
            cane(0.44 + 0.56 * share)
                + vec3(out * width, -0.2 * out, 0.12 * out * (7.0 * share + 3.0 * out).sin())
        });
        let paint = Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(1.15);
        sketch.surface(&silk, paint.with(Body::Flag(0.45)));
    }
}

/// Taller than a dancer, and fluorescent.
pub fn toadstool(sketch: &mut Sketch) {
    let colour = sketch.luck.pick(&NEON_COLOURS);
    let stalk = [(-0.1, 0.26), (0.4, 0.22), (1.5, 0.14), (2.3, 0.17)];
    sketch.lathe(Vec3::ZERO, &stalk, CREAM.glowing(-0.35).inked(0.9));
    let cap = |rise: f32| (0.75 * rise.to_radians().sin(), 1.05 * rise.to_radians().cos());
    sketch.lathe(up(2.15), &steps(0.0, 90.0, 5).map(cap).collect::<Vec<_>>(), Paint::neon(colour));
    sketch.lathe(up(2.15), &[(-0.15, 0.14), (0.0, 1.05)], CREAM.glowing(-0.6));
    for (number, rise) in steps(14.0, 70.0, 11).enumerate() {
        let outward = direction(GOLDEN_ANGLE * number as f32, rise);
        let centre = up(2.15) + outward * vec3(1.06, 0.77, 1.06);
        let facing = outward * vec3(0.75, 1.05, 0.75);
        sketch.close(|sketch| sketch.disc(centre, facing, 0.14, Paint::neon(0xfff8e0)));
    }
    sketch.lamp(vec3(0.0, 1.7, 0.7), 8.0, rgb(colour) * 1.5);
}
