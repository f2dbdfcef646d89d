//! Thunder: a crack if it is close, and then one roll after another as the far parts of the stroke
//! come in.

use fastrand::Rng;
use glam::FloatExt;

use super::Sound;
use crate::soundscape::Bus;
use crate::synth::{Note, Play, Tuning};

const ROLLS: u8 = 6;
/// Metres beyond which there is no crack, and only the deepest rumble.
const FAR: f32 = 2000.0;

pub struct Thunder {
    pub metres: f32,
}

impl Sound for Thunder {
    const BUS: Bus = Bus::Ambience;
    const REACH: f32 = 2200.0;

    fn notes(&self, rolls: &mut Rng, play: Play) {
        let near = (1.0 - self.metres / FAR).max(0.0);
        let crack = Note::crackle(900.0, Tuning::below(700.0)).swept(6.0, 0.25).bent(5.0, 0.15);
        play(crack.attack(0.012).decay(0.45).gain(5.0 * near * near));

        let mut delay = 0.0;
        for roll in 0..ROLLS {
            let fading = 0.74_f32.powi(i32::from(roll));
            let hertz = 85.0.lerp(170.0, near * fading) * (0.8 + 0.4 * rolls.f32());
            // Clicks make a rougher rumble than even noise does.
            let rumble = Note::crackle(700.0, Tuning::below(hertz).ringing(1.2)).swept(2.2, 0.4);
            let attack = 0.3.lerp(0.04, near * fading);
            let level = 64.0 * fading * (0.6 + 0.4 * rolls.f32());
            play(rumble.after(delay).attack(attack).decay(0.5 + 0.5 * rolls.f32()).gain(level));
            delay += 0.3 + 0.7 * rolls.f32();
        }
    }
}
