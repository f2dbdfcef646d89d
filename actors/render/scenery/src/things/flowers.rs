//! Flower beds.

use glam::vec3;

use crate::Sprite::{Daisies, Poppies, SeedHeads, Spikes, Sunflowers};
use crate::path::bays;
use crate::sketch::{Foliage, Sketch};

const STALKS: u32 = 0x528c44;

pub fn sunflowers(sketch: &mut Sketch) {
    bed(sketch, 2.0, 0.6, &[Foliage::new(STALKS, &[Sunflowers], 0xffc828)]);
}

pub fn lupins(sketch: &mut Sketch) {
    let kinds =
        [0xf078a8, 0x8f78e8, 0xf078a8].map(|petals| Foliage::new(STALKS, &[Spikes], petals));
    bed(sketch, 1.3, 0.45, &kinds);
}

pub fn poppies(sketch: &mut Sketch) {
    let poppy = Foliage::new(STALKS, &[Poppies], 0xf2402c);
    let others =
        [Foliage::new(STALKS, &[Daisies], 0xfffaf0), Foliage::new(STALKS, &[SeedHeads], 0xf8e098)];
    bed(sketch, 0.7, 0.22, &[poppy, poppy, others[0], others[1]]);
}

fn bed(sketch: &mut Sketch, height: f32, spacing: f32, kinds: &[Foliage]) {
    for x in bays(1.8, spacing) {
        let foot = vec3(x, 0.0, sketch.luck.between(-0.3, 0.3));
        let (height, kind) = (height * sketch.luck.between(0.7, 1.1), sketch.luck.pick(kinds));
        sketch.tuft(foot, height, kind.flattened(1.0));
    }
}
