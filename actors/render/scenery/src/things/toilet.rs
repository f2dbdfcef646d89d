//! The two places to go: a compost toilet, and behind a bush.

use glam::{Vec3, vec3};

use crate::paint::{BOARDS, FILAMENT, IRON, LAMPLIGHT, PLANKS, Paint};
use crate::path::{SIDES, polar, steps, up};
use crate::plants::{self, ELDER, bush};
use crate::sketch::Sketch;

const DOORS: [u32; 6] = [0xe05848, 0xf0c040, 0x40b0a8, 0x88b850, 0xe878a0, 0x6088d0];
const HEART: Paint = Paint::cloth(0x3a2838).glowing(1.0);

pub fn cabin(sketch: &mut Sketch) {
    let boards = PLANKS.toned(sketch.luck.between(1.05, 1.25));
    sketch.block(up(-0.1), vec3(1.24, 2.2, 1.32), boards.inked(1.0));
    for side in SIDES {
        let [eaves, ridge] = [vec3(0.66 * side, 2.08, 0.85), vec3(0.0, 2.5, 0.85)];
        let slope = [eaves, eaves.with_z(-0.75), ridge.with_z(-0.75), ridge];
        sketch.quad(slope, BOARDS.toned(0.75).sheet().inked(1.0));
        let gable = [vec3(-0.62, 2.1, 0.66), vec3(0.62, 2.1, 0.66), vec3(0.0, 2.48, 0.66)];
        sketch.polygon(&gable.map(|point| point * vec3(side, 1.0, side)), boards);
    }
    let door = Paint::planks(sketch.luck.pick(&DOORS)).toned(1.15);
    sketch.panel(vec3(0.0, 0.1, 0.69), 0.86, 1.88, door.inked(0.9));
    sketch.close(|sketch| {
        heart(sketch, vec3(0.0, 1.6, 0.715));
        sketch.panel(vec3(0.33, 0.95, 0.715), 0.04, 0.18, IRON);
        for y in [0.35, 1.25] {
            sketch.panel(vec3(0.0, y, 0.71), 0.8, 0.1, door.toned(1.15).inked(0.5));
        }
    });
    sketch.glow(vec3(0.0, 2.22, 0.78), 0.4, 0.05, FILAMENT);
    // A row needs no lamp for every cabin.
    if sketch.luck.chance(0.4) {
        sketch.lamp(vec3(0.0, 2.3, 1.8), 7.5, LAMPLIGHT * 1.2);
    }
}

fn heart(sketch: &mut Sketch, centre: Vec3) {
    for side in SIDES {
        let lobe = steps(-40.0, 180.0, 6).map(|angle| polar(angle, 0.055) + vec3(0.055, 0.03, 0.0));
        let half = std::iter::once(up(-0.11)).chain(lobe);
        let half: Vec<Vec3> = half.map(|point| centre + point * vec3(side, 1.0, 1.0)).collect();
        sketch.polygon(&half, HEART.sheet());
    }
}

pub fn thicket(sketch: &mut Sketch) {
    for (x, z) in [(-0.7, 0.5), (0.7, 0.5), (-0.7, -0.5), (0.7, -0.5)] {
        let (foliage, height) =
            (sketch.luck.pick(&[ELDER, plants::leaves(0x568c44)]), sketch.luck.between(2.1, 2.7));
        sketch.at(vec3(x, 0.0, z), 0.0, |sketch| bush::draw(sketch, 1.1, height, foliage, 5));
    }
}
