//! Rain: the hiss of countless far drops and the patter of near ones, which drum on any shelter.

use fastrand::Rng;

use super::Bed;
use super::texture::{Drift, Texture};
use crate::soundscape::{Air, Shelter, Soundscape};
use crate::synth::{Note, Rate, Stereo, Tuning};

pub struct Rain {
    hiss: Texture,
    patter: Texture,
    drumming: Texture,
    sheets: Drift,
}

impl Rain {
    pub fn new(rate: Rate) -> Self {
        let rolls = &mut Rng::with_seed(2);
        Self {
            hiss: Texture::new(rate, rolls),
            patter: Texture::new(rate, rolls),
            drumming: Texture::new(rate, rolls),
            sheets: Drift::new(rate, 1.5, rolls),
        }
    }
}

impl Bed for Rain {
    fn render(&mut self, soundscape: &Soundscape, bus: &mut Option<Stereo>) {
        let Air { rain, shelter, .. } = soundscape.air;
        let rain = rain * (1.0 + 0.25 * self.sheets.next());
        let (hiss_hertz, hiss, patter, drumming) = match shelter {
            Shelter::Open => (5200.0, 0.13, 1.5, 0.0),
            Shelter::Umbrella => (4200.0, 0.12, 1.8, 5.5),
            Shelter::Roof => (1700.0, 0.16, 0.3, 5.0),
            Shelter::Tent => (800.0, 0.14, 0.12, 6.0),
            Shelter::Indoors => (500.0, 0.15, 0.0, 2.5),
        };
        let hiss = Note::noise(Tuning::below(hiss_hertz).ringing(0.55)).gain(hiss * rain);
        self.hiss.render(hiss, 0.0, bus);

        // More rain is more drops, and hardly louder ones.
        let (drops, weight) = (40.0 + 360.0 * rain, rain.sqrt());
        let patter = Note::crackle(drops, Tuning::around(2200.0, 1.6)).gain(patter * weight);
        self.patter.render(patter, 0.0, bus);
        let drumming =
            Note::crackle(drops, Tuning::below(380.0).ringing(1.6)).gain(drumming * weight);
        self.drumming.render(drumming, 0.0, bus);
    }
}
