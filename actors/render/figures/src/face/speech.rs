//! A mouth that talks: syllables in phrases, with a breath between them.

use super::Face;
use crate::mix::{Mix, ramp};
use crate::motion::{Cue, Whim};

/// In seconds.
const SYLLABLE: f32 = 0.21;
const PHRASE: f32 = 2.3;
const BREATH: f32 = 0.45;

/// The gape and the pucker of a, a, e, i, o and u.
const VOWELS: [[f32; 2]; 6] =
    [[0.7, 0.0], [0.5, 0.1], [0.42, -0.35], [0.26, -0.55], [0.55, 0.75], [0.26, 1.0]];

pub fn lay_over(face: &mut Face, cue: &Cue) {
    let speaking = cue.feeling.speaking * (1.0 - cue.feeling.laughing);
    if speaking < 0.01 {
        return;
    }
    let since = cue.since_urge(Whim::Speech, PHRASE, BREATH);
    let breathing = ramp(0.0, 0.1, since) - ramp(BREATH - 0.1, BREATH, since);
    let voiced = speaking * (1.0 - breathing);
    let [gape, pucker] = cue.vary(Whim::Speech, 0.5 * SYLLABLE, 0.4 * SYLLABLE, shape);
    let stress = cue.drift(Whim::Speech, 3.0 * SYLLABLE, SYLLABLE).max(0.0);

    let talking = &mut face.expression;
    talking.gape = talking.gape.mix(gape * (0.85 + 0.3 * stress), voiced);
    talking.smile *= 1.0 - 0.45 * voiced;
    talking.brow_lift += voiced * 0.6 * stress * stress;
    talking.lids *= 1.0 + voiced * 0.15 * stress;
    face.pucker = face.pucker.mix(pucker, voiced);
}

/// Of half a syllable: lips that are closed or nearly so, or a vowel.
fn shape(roll: f32) -> [f32; 2] {
    match roll {
        ..0.16 => [0.0, 0.15],
        ..0.36 => [0.12, -0.2],
        _ => VOWELS[(roll * 997.0) as usize % VOWELS.len()],
    }
}
