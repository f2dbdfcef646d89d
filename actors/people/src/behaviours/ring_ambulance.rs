//! Runs to somebody who is down, takes one look, and rings 112.

use content::Pose;
use model::{Goal, Pace, PersonId, Recovery};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::casualties;
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres from them at which they stand, and beyond which they ring without a closer look.
const A_LOOK: (f32, f32) = (2.4, 25.0);
/// The seconds of the call.
const CALL: (f32, f32) = (6.0, 8.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct RingAmbulance {
    whom: PersonId,
    go: GoTo,
    call: Stay,
}

impl Behaviour for RingAmbulance {
    const NAME: &'static str = "ring_ambulance";
    const ABOUT: &'static str = "The first to grasp that somebody is badly hurt rings 112";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.8;
    const FOR_GUESTS: bool = true;
    const PAUSE: f32 = 10.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let whom = now.casualty_near(|it| it.injury.stage == Recovery::Down)?.who;
        let go = if now.is_within(A_LOOK.1, whom) {
            GoTo::default()
        } else {
            GoTo::There(now.body.at())
        };
        Offer::new(2.7, "somebody_hurt", Self { whom, go, call: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(hurt) = now.casualty(self.whom).filter(|it| it.injury.stage == Recovery::Down)
        else {
            return Ok(());
        };
        self.go.step(now, 0.5, Pace::Hurry, |now| now.spot_off(hurt.body.at(), A_LOOK.0))?;
        if !self.call.has_begun() {
            now.say("ambulance_phones").to(hurt.who).about(hurt.about());
        }
        self.call.step(now, Pose::Phone, Some(hurt.body.at()), CALL)?;
        now.ask(Goal::RingAmbulance);
        now.say("ambulance_promised").to(hurt.who);
        // The part stays theirs until all can see that it is done.
        now.think_again_soon();
        Err(Pending::NotYet)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(casualties::part("phone", self.whom))
    }
}
