//! What stands about while the crew builds, and the young wood that is in their way.

use content::site::Species;
use glam::{Vec3, vec2, vec3};

use super::small;
use crate::building_site::dead_branch;
use crate::paint::{
    CREAM, CUT_WOOD, FESTIVAL_COLOURS, FRESH_BOARDS, FRESH_TIMBER, IRON, LOG, POLE, Paint, ZINC,
};
use crate::path::{SIDES, direction, rounded, steps, up};
use crate::plants::{self, bush};
use crate::sketch::Sketch;
use crate::{lettering, murals};

/// Where the stems of the young wood stand.
const STEMS: [(f32, f32); 4] = [(-1.0, 0.55), (0.95, 0.5), (0.0, -0.1), (-0.75, -0.65)];

/// A flat, ragged patch.
fn spill(sketch: &mut Sketch, centre: Vec3, radius: f32, paint: Paint) {
    let rim = steps(330.0, 0.0, 12).map(|it| direction(it, 0.0) * sketch.luck.between(0.78, 1.1));
    let rim = Vec::from_iter(rim.map(|it| centre + it * radius));
    sketch.polygon(&rim, paint);
}

/// Two of them under a board. Sawdust and offcuts gather as the work goes on.
pub fn trestles(sketch: &mut Sketch) {
    for x in SIDES.map(|side| 0.75 * side) {
        sketch.block(vec3(x, 0.64, 0.0), vec3(0.1, 0.1, 0.7), POLE.inked(0.8));
        for (side, z) in SIDES.into_iter().flat_map(|it| [(it, -0.27), (it, 0.27)]) {
            sketch.pole(vec3(x + 0.24 * side, -0.03, z), vec3(x, 0.68, z), 0.036, POLE.inked(0.7));
        }
    }
    sketch.block(vec3(0.0, 0.74, -0.12), vec3(2.4, 0.05, 0.3), FRESH_BOARDS.inked(0.8));
    sketch.block(vec3(-0.2, 0.74, 0.2), vec3(1.7, 0.07, 0.12), FRESH_TIMBER);
    sketch.close(|sketch| {
        let rule = [(0.1, -0.2), (0.32, -0.08), (0.52, -0.2), (0.72, -0.06)];
        let rule = rule.map(|(x, z)| vec3(x, 0.8, z));
        sketch.taper(&rule, [0.012; 2], Paint::cloth(0xffd030));
        sketch.one_by_one(0..14_u8, |sketch, number| {
            let foot = vec3(sketch.luck.stray(0.55) + 0.4, 0.0, sketch.luck.stray(0.35));
            let dust = CUT_WOOD.toned(sketch.luck.between(1.08, 1.2));
            let lift = up(0.03 + 0.002 * f32::from(number));
            spill(sketch, foot + lift, sketch.luck.between(0.14, 0.36), dust);
            let size = vec3(sketch.luck.between(0.14, 0.5), 0.07, sketch.luck.pick(&[0.09, 0.2]));
            sketch.at(foot * 1.3, sketch.luck.between(0.0, 180.0), |sketch| {
                sketch.block(Vec3::ZERO, size, FRESH_BOARDS.inked(0.5));
            });
        });
    });
}

/// It grows as the ground is cleared.
pub fn brush_heap(sketch: &mut Sketch) {
    sketch.one_by_one(steps(0.05, 0.7, 16), |sketch, height| {
        let reach = vec3(0.95 - 0.6 * height, 0.0, 0.6 - 0.5 * height);
        let end = direction(sketch.luck.between(0.0, 360.0), 0.0) * reach;
        dead_branch(sketch, end + up(0.6 * height), up(height + 0.1) - end);
        let wilted = plants::leaves(sketch.luck.pick(&[0x98a048, 0x7c9444, 0xb09848]));
        sketch.clump(up(height + 0.12) - 0.6 * end, 0.3, wilted, Vec3::Y);
    });
}

/// On a sheet, which gets its splashes.
pub fn paint_tins(sketch: &mut Sketch) {
    let sheet = [(-0.9, 0.55), (0.8, 0.65), (0.9, -0.6), (-0.75, -0.65)];
    sketch.quad(sheet.map(|(x, z)| vec3(x, 0.035, z)), CREAM.inked(0.6));
    let spots = [(-0.5, -0.2), (-0.1, -0.35), (0.4, 0.15), (-0.3, 0.3)];
    sketch.one_by_one(spots.into_iter().zip([0, 1, 2, 5]), |sketch, ((x, z), colour)| {
        let (foot, paint) = (vec3(x, 0.04, z), Paint::cloth(FESTIVAL_COLOURS[colour]).toned(1.15));
        spill(sketch, foot + vec3(0.16, 0.004 * colour as f32, 0.1), 0.17, paint);
        sketch.drum(foot, foot + up(0.24), 0.125, ZINC.toned(1.2).inked(0.7), paint.inked(0.6));
        sketch.lathe(foot, &[(0.06, 0.13), (0.17, 0.13)], paint);
        sketch.pole(foot + up(0.2), foot + vec3(0.1, 0.42, 0.03), 0.016, POLE.inked(0.5));
    });
}

pub fn cable_drum(sketch: &mut Sketch) {
    sketch.pole(Vec3::ZERO, up(0.55), 0.27, IRON.inked(0.7));
    for y in [0.0, 0.54] {
        sketch.drum(up(y), up(y + 0.06), 0.4, FRESH_BOARDS.inked(0.8), FRESH_BOARDS.inked(0.8));
    }
    let slack =
        [(0.27, 0.3, 0.0), (0.5, 0.05, 0.3), (0.1, 0.04, 0.7), (0.7, 0.04, 0.9), (1.1, 0.04, 0.4)];
    sketch.cord(&rounded(&slack.map(Vec3::from)), [0.016; 2], Paint::cloth(0xf07830));
}

/// Boards that lean on a rail from both sides, and are painted one after the other.
pub fn paint_shop(sketch: &mut Sketch) {
    sketch.pole(vec3(-1.8, 1.7, 0.0), vec3(1.8, 1.7, 0.0), 0.04, POLE.inked(0.8));
    for (x, side) in SIDES.into_iter().flat_map(|it| [(1.74 * it, -1.0), (1.74 * it, 1.0)]) {
        sketch.pole(
            vec3(x, -0.05, 0.42 * side),
            vec3(x, 1.9, -0.05 * side),
            0.036,
            POLE.inked(0.8),
        );
    }
    let lean = glam::Mat3::from_rotation_x(-0.2);
    let faces =
        [(180.0, murals::sunrise as fn(&mut Sketch), "ENTROPIE"), (0.0, murals::flowers, "HALLO")];
    sketch.one_by_one(faces, |sketch, (turn, mural, text)| {
        let board = |sketch: &mut Sketch| {
            sketch.block(up(0.03), vec3(3.3, 1.75, 0.04), Paint::planks(0x5868a8).inked(0.9));
            murals::fit(sketch, mural, vec3(0.0, 0.08, -0.02), vec2(3.1, 1.25));
            let paints = [CREAM.toned(1.1)];
            lettering::word(sketch, vec3(0.0, 1.53, 0.04), 0.28, text, &paints);
        };
        sketch.at(Vec3::ZERO, turn, |it| it.at(Vec3::Z * 0.41, 0.0, |it| it.bent(lean, board)));
    });
}

/// Young pines and birches with bushes between them, which fall one by one.
pub fn saplings(sketch: &mut Sketch) {
    sketch.one_by_one(STEMS, |sketch, (x, z)| {
        let species = sketch.luck.pick(&[Species::Pine, Species::Pine, Species::Birch]);
        let height = sketch.luck.between(3.6, 5.6);
        sketch.at(vec3(x, 0.0, z), 0.0, |sketch| plants::sapling(sketch, species, height));
        let scrub = plants::leaves(sketch.luck.pick(&[0x568c44, 0x64983e, 0x4c8648]));
        let height = sketch.luck.between(1.2, 1.9);
        sketch.at(vec3(-0.85 * x, 0.0, -0.6 * z), 0.0, |it| bush::draw(it, 0.75, height, scrub, 6));
    });
}

/// What is left of those, until it is dug out.
pub fn stubs(sketch: &mut Sketch) {
    sketch.one_by_one(STEMS, |sketch, (x, z)| {
        let (foot, height) = (vec3(x, 0.0, z), sketch.luck.between(0.16, 0.3));
        sketch.lathe(
            foot,
            &[(-0.1, 0.16), (0.05, 0.1), (height, 0.085)],
            LOG.toned(1.15).inked(0.8),
        );
        small::sawn_end(sketch, foot + up(height), Vec3::Y, 0.085);
        let aside = vec3(1.4_f32.copysign(x), 0.05, z);
        dead_branch(sketch, aside - Vec3::Z * 0.7, aside + vec3(0.1, 0.12, 0.8));
    });
}
