//! Sleeps in their tent, until they are rested or their night is over.

use content::{EventKind, Need};
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason, stay_while};
use crate::situation::Situation;
use crate::steps::Occupy;

/// What it adds to the wish to sleep that it is their night.
const HABIT: f32 = 0.4;
/// The sleepiness at which they go to bed whatever the hour.
const WORN_OUT: f32 = 0.97;
/// Sleepiness below which they get up by day, and at night.
const RESTED: (f32, f32) = (0.25, 0.02);

#[derive(Clone, Serialize, Deserialize)]
pub struct Sleep {
    tent: Occupy,
    lying: bool,
}

impl Behaviour for Sleep {
    const NAME: &'static str = "sleep";
    const ABOUT: &'static str = "Goes to bed in their tent, each at their own hour";
    const PARTS: Parts = Parts::LEGS.and(Parts::MAIN_HAND);
    const COMMITMENT: f32 = 0.6;
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let sleepiness = now.mind.needs.level(Need::Sleepiness);
        let night = now.mind.identity.is_their_night(now.snapshot.clock.time);
        let want = if night { (sleepiness + HABIT).min(1.2) } else { sleepiness };
        let (tent, _) = (now.urgency(Need::Sleepiness) > 0.0).then(|| now.tent())??;
        let behaviour = Self { tent: Occupy::new(tent), lying: false };
        let offer = Offer { want, reason: Reason::Need(Need::Sleepiness), behaviour };
        (!now.mind.memory.shuns(tent, now.tick()) && (night || sleepiness > WORN_OUT))
            .then_some(offer)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.tent.step(now, Pace::Walk)?;
        if !std::mem::replace(&mut self.lying, true) {
            now.report(EventKind::Slept);
        }
        let night = now.mind.identity.is_their_night(now.snapshot.clock.time);
        stay_while(now.mind.needs.level(Need::Sleepiness) > if night { RESTED.1 } else { RESTED.0 })
    }

    fn is_asleep(&self) -> bool {
        self.lying
    }
}
