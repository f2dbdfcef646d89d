//! Wakes somebody who has passed out, and sends them to bed.

use content::Pose;
use model::{Pace, PersonId, Role};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::living;
use crate::situation::Situation;
use crate::steps::{Approach, Stay};

/// In metres.
const SIGHT: f32 = 25.0;
const SHAKING_SECONDS: (f32, f32) = (4.0, 6.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Rouse {
    whom: PersonId,
    approach: Approach,
    kneel: Stay,
}

fn is_out_cold(who: PersonId, now: &Situation) -> bool {
    let doing = now.doing_of(who);
    let is_out =
        doing.is_some_and(|it| it.demeanour.asleep && it.demeanour.drunk > living::REELING);
    is_out
        && now.body_of(who).is_some_and(|it| it.stance.pose == Pose::Lie && it.role == Role::Crew)
}

impl Behaviour for Rouse {
    const NAME: &'static str = "rouse";
    const ABOUT: &'static str = "Wakes somebody who has passed out";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 60.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let mut sleepers = now.things().rests.keys().copied();
        let whom = sleepers.find(|who| is_out_cold(*who, now) && now.is_within(SIGHT, *who))?;
        let concern =
            0.5 * now.traits.willing + 0.5 * now.bond(whom).like - now.mind.feelings.drunk;
        (whom != now.who && now.whim(Self::NAME) < concern).then_some(())?;
        Offer::new(
            1.2,
            "poorly",
            Self { whom, approach: Approach::default(), kneel: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.approach.step(now, self.whom, Pace::Walk)?;
        if !self.kneel.has_begun() && is_out_cold(self.whom, now) {
            now.say("rouse").to(self.whom);
        }
        self.kneel.step(now, Pose::Crouch, None, SHAKING_SECONDS)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::Part(content::Label(Self::NAME), self.whom.0)].into_iter()
    }
}
