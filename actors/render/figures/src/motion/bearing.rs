//! How somebody holds themselves, whatever they do: by pride, age and weariness, and by their breath.

use glam::vec3;

use super::cue::{Cue, Whim};
use crate::mix::ramp;
use crate::posture::Posture;

pub fn lay_over(posture: &mut Posture, cue: &Cue) {
    let (manner, feeling) = (cue.manner, &cue.feeling);
    let (proud, shy, tired, annoyed) =
        (feeling.proud(), feeling.shy(), feeling.tired, feeling.annoyed);
    let stoop = 6.0 * manner.slouch + 11.0 * manner.age + 5.0 * shy + 8.0 * tired;
    // A round back tucks the pelvis under, and a proud one hollows.
    posture.pelvis.y += 2.5 * proud - 0.35 * stoop;
    posture.chest += vec3(0.0, stoop - 5.0 * proud + 2.0 * annoyed, 1.6 * manner.lopsided);
    let chin = 3.0 * manner.slouch + 3.0 * manner.age + 11.0 * (shy + tired) - 8.0 * proud;
    posture.head += vec3(0.0, chin + 5.0 * annoyed, (4.0 * shy - 1.5) * manner.lopsided);
    posture.shrug +=
        0.014 * shy + 0.012 * annoyed + 0.006 * (manner.nerves - proud) - 0.012 * tired;
    breathe(posture, cue);
}

fn breathe(posture: &mut Posture, cue: &Cue) {
    /// The seconds that a breath takes, at rest and out of breath.
    const CALM: f32 = 3.9;
    const PANTING: f32 = 1.05;
    let winded = ramp(0.05, 0.8, cue.feeling.winded);
    let mut breath = (1.0 - winded) * cue.wave(Whim::Breath, CALM);
    if winded > 0.0 {
        breath += 3.2 * winded * cue.wave(Whim::Breath, PANTING);
        posture.face.gape = posture.face.gape.max(winded * (0.4 + 0.04 * breath));
    }
    posture.chest.y -= 0.7 * breath;
    posture.head.y -= 0.4 * breath;
    posture.shrug += 0.003 * (1.0 + breath);
}
