//! What burns: an open fire and its steam, a ring of gas, and food over either.

use model::Rolls;

use super::{Chance, Lasting};
use crate::sounds::stuff::{bubble, click, grains, rush, scatter};
use crate::soundscape::Layer;
use crate::synth::Play;

/// Eddies of burning gas roar, sap whistles out of the wood, and its cells burst.
pub struct Flames {
    /// At 1 they stand as high as a person.
    pub size: f32,
    /// From 0 to 1: the wood that glows under them.
    pub embers: f32,
}

impl Lasting for Flames {
    const REACH: f32 = 4.5;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let (size, embers) = (self.size.min(2.0), self.embers);
        let crackling = (size + 0.2 * embers).powf(0.3);
        [
            Layer::of(rush(110.0, 0.9).gain(0.05 * size.powf(1.5))).wavering(0.6, 0.2),
            Layer::of(rush(380.0 + 200.0 * size, 0.8).gain(0.02 * size)).wavering(0.9, 0.09),
            Layer::of(rush(4800.0, 0.9).gain(0.006 * crackling)).wavering(0.9, 0.5),
            Layer::of(grains(6.0 + 60.0 * size, 3200.0, 0.9).gain(0.12 * crackling))
                .wavering(0.7, 0.3),
        ]
    }

    fn accents(&self, chance: &mut Chance, play: Play) {
        if let Some(delay) = chance.of(5.0 * (self.size + 0.01).sqrt() * (0.3 + self.embers)) {
            // Few are loud.
            let gain = 0.04 + 0.2 * chance.rolls.f32().powi(3);
            let pop = rush(chance.rolls.between(700.0, 2400.0), 2.0).decay(0.006);
            play(pop.after(delay).gain(1.3 * gain));
            scatter(click(3500.0).after(delay).gain(0.6 * gain), 2, 0.09, 1.6, chance.rolls, play);
        }
        // Charcoal tinkles as it cracks.
        if let Some(delay) = chance.of(3.0 * self.embers) {
            let tink = rush(chance.rolls.between(3500.0, 7000.0), 14.0).decay(0.012);
            play(tink.after(delay).gain(chance.rolls.between(0.015, 0.05)));
        }
    }
}

/// Wet embers go on seething after the water has come.
pub struct Steam {
    /// From 0 to 1.
    pub thickness: f32,
}

impl Lasting for Steam {
    const REACH: f32 = 4.5;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let thickness = self.thickness;
        [
            rush(3400.0 + 2000.0 * thickness, 1.4).gain(0.045 * thickness),
            grains(20.0 + 300.0 * thickness, 2200.0, 2.0).gain(0.05 * thickness),
        ]
        .map(|note| Layer::of(note).wavering(0.5, 0.2))
    }
}

/// A burner's small jets are steady.
pub struct Gas;

impl Lasting for Gas {
    const REACH: f32 = 2.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        [rush(520.0, 0.8).gain(0.025), rush(5200.0, 1.2).gain(0.012)].map(Layer::of)
    }
}

/// Water boils out of food in hot fat, and now and then spits.
pub struct Sizzling {
    pub pieces: u8,
}

impl Lasting for Sizzling {
    const REACH: f32 = 3.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let pieces = f32::from(self.pieces);
        let gain = pieces.powf(0.25);
        [
            Layer::of(grains(900.0 * pieces.sqrt(), 6200.0, 1.0).gain(0.06 * gain))
                .wavering(0.4, 0.15),
            Layer::of(rush(7500.0, 1.2).gain(0.015 * gain)).wavering(0.5, 0.6),
        ]
    }

    fn accents(&self, chance: &mut Chance, play: Play) {
        if let Some(delay) = chance.of(3.0 * f32::from(self.pieces).sqrt()) {
            play(bubble(chance.rolls.between(2200.0, 4200.0)).after(delay).gain(0.035));
        }
    }
}
