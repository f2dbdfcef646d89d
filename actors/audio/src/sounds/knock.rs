//! A thing is handled or struck. Its material gives the modes, its length their pitch, and the
//! force how many of the high ones are stirred.

use content::Material;
use fastrand::Rng;
use model::Rolls;

use super::Sound;
use super::stuff::{Mode, click, grains, ring, rush, scaled, thump, varied};
use crate::synth::{Note, Play};

/// The share of a mode's time that is left in a hand or on turf.
const DAMPED: f32 = 0.45;
/// From so many kilos on, the ground is heard too.
const WEIGHTY: f32 = 3.0;

/// Thin metal has many modes, and those that lie close together beat.
const SHEET: [Mode; 6] = [
    (530.0, 0.07, 0.05),
    (1240.0, 0.11, 0.045),
    (1330.0, 0.09, 0.045),
    (2270.0, 0.09, 0.05),
    (3480.0, 0.06, 0.05),
    (5150.0, 0.04, 0.04),
];

#[derive(Clone, Copy)]
pub struct Knock {
    pub material: Material,
    /// 1 is a good blow.
    pub force: f32,
    /// Its length in metres and its kilos, if it is known what was struck.
    pub bulk: Option<(f32, f32)>,
    pub is_cushioned: bool,
    /// Of what lies loose in it.
    pub contents: Option<Material>,
}

/// The length in metres of the usual thing of a material, and how that rings.
fn body(material: Material) -> (f32, &'static [Mode]) {
    match material {
        Material::Wood => {
            (0.5, &[(430.0, 0.024, 0.13), (1080.0, 0.02, 0.1), (1930.0, 0.011, 0.06)])
        }
        Material::Glass => {
            (0.26, &[(2350.0, 0.07, 0.1), (3900.0, 0.055, 0.07), (6300.0, 0.035, 0.05)])
        }
        Material::Metal => (0.5, &SHEET),
        Material::Plastic => (0.35, &[(270.0, 0.018, 0.11), (690.0, 0.012, 0.1)]),
        Material::Stone => (0.1, &[(1750.0, 0.006, 0.11), (3100.0, 0.005, 0.08)]),
        Material::Cloth | Material::Paper => (0.3, &[]),
        Material::Food => (0.1, &[(210.0, 0.016, 0.13)]),
    }
}

/// What the contact itself sounds like.
fn contact(material: Material) -> [Note; 2] {
    match material {
        Material::Wood => [click(1900.0).gain(0.1), rush(720.0, 2.0).decay(0.018).gain(0.14)],
        Material::Glass => [click(5000.0).gain(0.07), rush(700.0, 2.0).decay(0.008).gain(0.06)],
        Material::Metal => [click(3600.0).gain(0.1), rush(1900.0, 1.5).decay(0.045).gain(0.1)],
        Material::Plastic => {
            [click(2600.0).gain(0.1), grains(500.0, 1400.0, 3.0).decay(0.03).gain(0.14)]
        }
        Material::Stone => [click(3300.0).gain(0.17), thump(170.0, 0.011).gain(0.08)],
        Material::Cloth => [
            rush(190.0, 1.2).attack(0.008).decay(0.035).gain(0.17),
            rush(1900.0, 0.8).attack(0.02).decay(0.05).gain(0.05),
        ],
        Material::Paper => [
            grains(700.0, 3600.0, 1.2).attack(0.006).decay(0.05).gain(0.2),
            rush(520.0, 1.5).attack(0.003).decay(0.014).gain(0.07),
        ],
        Material::Food => [
            rush(800.0, 1.5).attack(0.003).decay(0.012).gain(0.08),
            grains(1500.0, 2200.0, 2.0).attack(0.005).decay(0.02).gain(0.04),
        ],
    }
}

impl Sound for Knock {
    const REACH: f32 = 7.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let (usual, modes) = body(self.material);
        let (length, kilos) = self.bulk.unwrap_or((usual, 0.0));
        let force = self.force.min(2.5);
        let play = &mut varied(1.35 * force.powf(0.45), rolls, play);
        if kilos > WEIGHTY {
            let heft = (kilos / WEIGHTY).powf(0.2).min(2.0);
            play(thump(110.0 / heft, 0.03 * heft).gain(0.08 * heft));
        }
        // A gentle or a cushioned contact lasts longer, and so stirs less of what is high.
        let (hardness, left) = if self.is_cushioned { (0.5, DAMPED) } else { (1.0, 1.0) };
        let highest = hardness * (5000.0 + 10_000.0 * force);
        let dulled = &mut |note: Note| play(note.gain(note.share_below(highest)));
        let pitch = (usual / length).powf(0.45).clamp(0.35, 1.8);
        contact(self.material).into_iter().for_each(scaled(1.0, pitch.sqrt(), dulled));
        let seconds = left / pitch.sqrt();
        ring(modes, rolls, &mut |it| dulled(it.transposed(pitch).decay(it.decay * seconds)));

        for &(hertz, seconds, gain) in self.contents.iter().flat_map(|it| body(*it).1) {
            let jostling = grains(70.0, hertz * rolls.between(0.9, 1.1), hertz * seconds / 3.0);
            play(jostling.attack(0.015).decay(0.12).gain(gain));
        }
    }
}
