//! Running liquid, which is heard where it leaves and where it lands.

use model::Rolls;

use super::{Chance, Lasting};
use crate::sounds::stuff::{bubble, grains, rush};
use crate::soundscape::Layer;
use crate::synth::Play;

/// The litres a second, and the m/s, of a garden hose.
const GUSH: f32 = 0.4;
const JET: f32 = 8.0;

/// A nozzle or a tap hisses. A vessel glugs, since air has to get in.
pub struct Jet {
    /// In a second, and in m/s.
    pub litres: f32,
    pub speed: f32,
    /// The litres that the vessel takes, if it comes from one.
    pub vessel: Option<f32>,
}

impl Lasting for Jet {
    const REACH: f32 = 3.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let pressure = 0.25 + (self.speed / JET).powi(2);
        let gain = 0.04 * pressure * (self.litres / GUSH).min(1.0);
        [Layer::of(rush(3000.0 + 2200.0 * pressure, 1.2).gain(gain)).wavering(0.15, 0.1)]
    }

    fn accents(&self, chance: &mut Chance, play: Play) {
        let Some(litres) = self.vessel else { return };
        if let Some(delay) = chance.of(8.0 / litres.max(1.0).sqrt()) {
            let hertz = 270.0 / litres.clamp(0.2, 10.0).powf(0.2) * chance.rolls.between(0.85, 1.2);
            play(bubble(hertz).attack(0.006).decay(0.03).after(delay).gain(0.05));
        }
    }
}

/// What a stream lands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Met {
    Soil,
    Stone,
    Water,
    /// Tin, plastic or glass, which drums.
    Shell,
    /// A tent, or somebody's clothes.
    Cloth,
    /// It is so full, from 0 to 1. The air that is left in it rings ever higher.
    Vessel(f32),
}

pub struct Spatter {
    /// In a second.
    pub litres: f32,
    pub met: Met,
}

impl Spatter {
    fn gain(&self) -> f32 {
        (self.litres / GUSH).min(1.5).powf(0.35)
    }
}

impl Lasting for Spatter {
    const REACH: f32 = 4.5;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let drops = 250.0 + 2500.0 * self.litres.min(1.0);
        // The hertz and the gain of the spray, and the note of what it falls on.
        let (hertz, spray, body) = match self.met {
            Met::Soil => (2300.0, 0.06, grains(drops / 4.0, 480.0, 1.2).gain(0.06)),
            Met::Stone => (4300.0, 0.12, grains(drops / 3.0, 1600.0, 1.2).gain(0.07)),
            Met::Water => (3200.0, 0.06, grains(drops / 5.0, 850.0, 5.0).gain(0.06)),
            Met::Shell => (3800.0, 0.07, grains(drops / 3.0, 560.0, 12.0).gain(0.1)),
            Met::Cloth => (1500.0, 0.05, grains(drops / 3.0, 300.0, 2.0).gain(0.1)),
            Met::Vessel(full) => {
                (3400.0, 0.04, grains(drops, 330.0 / (1.0 - 0.8 * full), 14.0).gain(0.09))
            }
        };
        [grains(drops, hertz, 0.9).gain(spray), body]
            .map(|note| Layer::of(note.gain(self.gain())).wavering(0.45, 0.07))
    }

    fn accents(&self, chance: &mut Chance, play: Play) {
        let per_second = if matches!(self.met, Met::Water | Met::Vessel(_)) { 22.0 } else { 3.0 };
        for _ in 0..2 {
            if let Some(delay) = chance.of(per_second) {
                let hertz = 550.0 * 5.0_f32.powf(chance.rolls.f32());
                let gain = self.gain() * chance.rolls.between(0.01, 0.04);
                play(bubble(hertz).after(delay).gain(gain));
            }
        }
    }
}
