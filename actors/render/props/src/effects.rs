//! What is painted beside the items, anew in each frame.

mod ambulance;
mod bursts;
mod car;
mod chips;
mod crows;
mod fire;
mod hay;
mod rope;
mod smoking;
mod vehicle;
mod water;
mod wires;

use glam::Affine3A;

use crate::sighting::Level;
use crate::{Air, Scene};

const EFFECTS: &[fn(&Scene, &mut Air)] = &[
    // One to a line.
    ambulance::draw,
    bursts::draw,
    car::draw,
    chips::draw,
    crows::draw,
    fire::draw,
    rope::draw,
    hay::draw,
    smoking::draw,
    water::draw,
    wires::draw,
];

/// Runs each effect, and has `take` empty the air after it.
pub fn draw(scene: &Scene, air: &mut Air, mut take: impl FnMut(&mut Air)) {
    for effect in EFFECTS {
        air.parts.begin(Affine3A::IDENTITY, Level::Fine, 0);
        effect(scene, air);
        take(air);
    }
}
