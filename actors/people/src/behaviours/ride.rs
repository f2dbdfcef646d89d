//! Leaves their body to the car, and has a stretch once they are out.

use content::Pose;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, stay_while};
use crate::situation::Situation;
use crate::steps::Stay;

const STRETCHING: (f32, f32) = (3.5, 5.5);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ride {
    stretch: Stay,
}

impl Behaviour for Ride {
    const NAME: &'static str = "ride";
    const ABOUT: &'static str = "Sits in the car, and has a stretch afterwards";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.things().rides(now.who).then(|| Offer::new(6.0, "by_car", Self::default()))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        stay_while(now.things().rides(now.who))?;
        self.stretch.step(now, Pose::Stretch, None, STRETCHING)
    }
}
