//! Flower beds.

use glam::vec3;

use crate::Sprite::{Daisies, Poppies, SeedHeads, Spikes, Sunflowers};
use crate::paint::POLE;
use crate::path::{bays, corners, up};
use crate::sketch::{Foliage, Sketch};

const STALKS: u32 = 0x528c44;

pub fn sunflowers(sketch: &mut Sketch) {
    bed(sketch, 2.0, 0.6, &[Foliage::new(STALKS, &[Sunflowers], 0xffc828)]);
    edging(sketch);
}

pub fn lupins(sketch: &mut Sketch) {
    let kinds =
        [0xf078a8, 0x8f78e8, 0xf078a8].map(|petals| Foliage::new(STALKS, &[Spikes], petals));
    bed(sketch, 1.3, 0.45, &kinds);
    edging(sketch);
}

pub fn poppies(sketch: &mut Sketch) {
    let poppy = Foliage::new(STALKS, &[Poppies], 0xf2402c);
    let others =
        [Foliage::new(STALKS, &[Daisies], 0xfffaf0), Foliage::new(STALKS, &[SeedHeads], 0xf8e098)];
    bed(sketch, 0.7, 0.22, &[poppy, poppy, others[0], others[1]]);
}

/// A low hurdle of woven hazel keeps feet out of what was planted.
fn edging(sketch: &mut Sketch) {
    let stakes = corners(up(0.3), 0.97, 0.32);
    sketch.close(|sketch| {
        for (stake, next) in stakes.iter().zip(stakes.iter().cycle().skip(1)) {
            sketch.pole(stake.with_y(-0.05), stake + up(0.06), 0.025, POLE.toned(0.75));
            for [from, to] in [[0.1, 0.16], [0.28, 0.22]] {
                sketch.pole(stake.with_y(from), next.with_y(to), 0.022, POLE.inked(0.3));
            }
        }
    });
}

fn bed(sketch: &mut Sketch, height: f32, spacing: f32, kinds: &[Foliage]) {
    for x in bays(1.8, spacing) {
        let foot = vec3(x, 0.0, sketch.luck.between(-0.3, 0.3));
        let (height, kind) = (height * sketch.luck.between(0.7, 1.1), sketch.luck.pick(kinds));
        sketch.tuft(foot, height, kind.flattened(1.0));
    }
}
