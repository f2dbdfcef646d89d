//! One step: the heel, and a moment later the ball of the foot.

use fastrand::Rng;

use super::{Footing, Sound};
use crate::synth::Play;

pub struct Step {
    pub footing: Footing,
    /// In m/s.
    pub speed: f32,
}

impl Sound for Step {
    const REACH: f32 = 4.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let force = (0.55 + 0.3 * self.speed).min(1.8);
        self.footing.thud(force, rolls, play);
        self.footing.scuff(force, rolls, play);
        self.footing.splash(force, rolls, play);
        let rolling_over = 0.16 / (0.6 + self.speed);
        self.footing.scuff(0.45 * force, rolls, &mut |note| play(note.after(rolling_over)));
    }
}
