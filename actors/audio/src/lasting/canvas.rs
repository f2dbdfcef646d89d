//! A tent in the weather: its skin flutters and cracks in the wind, and is a drum for the rain.

use model::Rolls;

use super::{Chance, Lasting};
use crate::sounds::stuff::{grains, rush, scatter};
use crate::soundscape::Layer;
use crate::synth::Play;

/// In m/s: the wind that a taut one begins to stir in, and the one in which it thrashes.
const STIRRING: f32 = 3.0;
const THRASHING: f32 = 16.0;

pub struct Canvas {
    /// In m/s.
    pub wind: f32,
    /// From 0 to 1.
    pub rain: f32,
    pub is_slack: bool,
}

impl Canvas {
    pub fn is_still(&self) -> bool {
        self.rain == 0.0 && self.stir() == 0.0
    }

    /// From 0 to 1.
    fn stir(&self) -> f32 {
        let wind = self.wind * if self.is_slack { 1.4 } else { 1.0 };
        ((wind - STIRRING) / (THRASHING - STIRRING)).clamp(0.0, 1.0)
    }
}

impl Lasting for Canvas {
    const REACH: f32 = 3.5;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let drops = grains(30.0 + 200.0 * self.rain, 620.0, 2.5).gain(0.08 * self.rain.sqrt());
        [
            Layer::of(rush(1700.0, 0.8).gain(0.03 * self.stir())).wavering(1.0, 0.06),
            Layer::of(drops),
        ]
    }

    fn accents(&self, chance: &mut Chance, play: Play) {
        let stir = self.stir();
        // A ripple runs down the cloth, and cracks at each seam.
        if let Some(delay) = chance.of(3.0 * stir.sqrt()) {
            let gain = (0.15 + 0.3 * stir) * chance.rolls.between(0.5, 1.0);
            let flap = rush(300.0 + 300.0 * stir, 0.8).attack(0.008).decay(0.022).gain(gain);
            scatter(flap.after(delay), 4, 0.45 - 0.2 * stir, 1.3, chance.rolls, play);
            play(rush(1500.0, 0.8).after(delay).attack(0.006).decay(0.015).gain(gain * stir / 2.0));
        }
    }
}
