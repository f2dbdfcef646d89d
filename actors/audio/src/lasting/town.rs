//! A town in the evening: traffic some streets away, and glasses being put down in a pub.

use super::{Chance, Lasting};
use crate::sounds::stuff::{click, rush};
use crate::soundscape::Layer;
use crate::synth::Play;

pub struct Traffic {
    pub is_through_a_wall: bool,
}

impl Lasting for Traffic {
    const REACH: f32 = 50.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let (rumble, tyres) = if self.is_through_a_wall { (0.02, 0.002) } else { (0.05, 0.014) };
        [
            Layer::of(rush(110.0, 0.9).gain(rumble)).wavering(0.4, 5.0),
            Layer::of(rush(750.0, 0.8).gain(tyres)).wavering(0.8, 3.0),
        ]
    }
}

pub struct Glasses;

impl Lasting for Glasses {
    const REACH: f32 = 6.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        []
    }

    fn accents(&self, chance: &mut Chance, play: Play) {
        if let Some(delay) = chance.of(0.5) {
            play(click(2200.0 + 1800.0 * chance.rolls.f32()).gain(0.08).after(delay));
        }
    }
}
