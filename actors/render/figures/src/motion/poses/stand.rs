//! Standing about.

use super::idling::{alive, at_ease};
use crate::expression::Expression;
use crate::motion::cue::{Cue, Whim};
use crate::motion::manner::choose;
use crate::posture::Posture;

const FACES: [Expression; 3] = [Expression::CALM, Expression::CALM, Expression::PLEASED];

pub fn posture(cue: &Cue) -> Posture {
    let face = cue.vary(Whim::Face, 7.0, 0.8, |roll| choose(&FACES, roll));
    alive(Posture { face, ..at_ease(cue, 7.0) }, cue, 48.0)
}
