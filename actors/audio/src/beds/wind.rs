//! Wind: a low rush, then the leaves, and in a gale a howl round the corners.

use fastrand::Rng;

use super::Bed;
use super::texture::{Drift, Texture};
use crate::soundscape::{Air, Shelter, Soundscape};
use crate::synth::{Note, Rate, Stereo, Tuning};

/// In m/s: the wind at which all is at its loudest.
const GALE: f32 = 20.0;
/// In m/s: the wind that is lost under loud music.
const DROWNED: f32 = 7.0;
/// Shares of a gale from which the leaves and the howl are heard.
const LEAVES_FROM: f32 = 0.2;
const HOWL_FROM: f32 = 0.45;

pub struct Wind {
    rush: Texture,
    leaves: Texture,
    howl: Texture,
    /// The weather's gusts are slow; these are the eddies within them.
    eddies: Drift,
    sway: Drift,
}

impl Wind {
    pub fn new(rate: Rate) -> Self {
        let rolls = &mut Rng::with_seed(1);
        Self {
            rush: Texture::new(rate, rolls),
            leaves: Texture::new(rate, rolls),
            howl: Texture::new(rate, rolls),
            eddies: Drift::new(rate, 0.8, rolls),
            sway: Drift::new(rate, 1.7, rolls),
        }
    }
}

impl Bed for Wind {
    fn render(&mut self, soundscape: &Soundscape, bus: &mut Option<Stereo>) {
        let Air { wind, windward, shelter, .. } = soundscape.air;
        let wind = (wind - DROWNED * soundscape.din()).max(0.0);
        let force = (wind / GALE).min(1.0) * (1.0 + 0.35 * self.eddies.next());
        let pan = 0.3 * windward + 0.25 * self.sway.next();
        let (lows, highs) = match shelter {
            Shelter::Open | Shelter::Umbrella => (1.0, 1.0),
            Shelter::Roof => (0.8, 0.7),
            Shelter::Tent => (0.7, 0.35),
            Shelter::Indoors => (0.45, 0.04),
        };

        let rush = Note::noise(Tuning::below((220.0 + 380.0 * force) * lows).ringing(1.1));
        self.rush.render(rush.gain(0.5 * force * lows), pan, bus);
        let leaves = Note::noise(Tuning::around(2200.0 + 1500.0 * force, 0.7));
        self.leaves.render(leaves.gain(0.06 * (force - LEAVES_FROM) * highs), -pan, bus);
        let howl = Note::noise(Tuning::around(300.0 + 550.0 * force, 16.0));
        self.howl.render(howl.gain(1.3 * (force - HOWL_FROM) * lows), pan, bus);
    }
}
