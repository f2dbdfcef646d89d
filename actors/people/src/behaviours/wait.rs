//! Stands where they were asked to, until something matters more.

use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::situation::Situation;

#[derive(Clone, Serialize, Deserialize)]
pub struct Wait;

impl Behaviour for Wait {
    const NAME: &'static str = "wait";
    const ABOUT: &'static str = "Stands where a scene has put them, until a need presses";
    const FOR_GUESTS: bool = true;

    fn offer(_: &Situation) -> Option<Offer<Self>> {
        None
    }

    fn step(&mut self, _: &mut Situation) -> Outcome {
        Err(Pending::NotYet)
    }
}
