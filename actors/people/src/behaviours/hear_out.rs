//! Stops and faces somebody who has come to have a word.

use content::Pose;
use model::{About, Circle, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, stay_while};
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::Stay;

/// The activities of those who have come for that, and how much each stops the other.
const CALLS: [(&str, f32); 3] = [("drop_by", 0.6), ("squabble", 0.94), ("make_up", 0.94)];
/// In metres.
const NEAR: f32 = 4.0;
const LONGEST: (f32, f32) = (60.0, 60.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct HearOut {
    whom: PersonId,
    circle: Option<Circle>,
    stay: Stay,
}

pub fn is_addressed(now: &mut Situation, by: PersonId) {
    now.note("addressed", About::person(by), 5.0);
}

fn claim_of(other: PersonId, now: &Situation) -> Option<f32> {
    let activity = now.doing_of(other).filter(|_| now.is_within(NEAR, other))?.activity;
    CALLS.into_iter().find(|(name, _)| activity.name() == *name).map(|(_, want)| want)
}

impl Behaviour for HearOut {
    const NAME: &'static str = "hear_out";
    const ABOUT: &'static str = "Stops and faces somebody who has come to have a word";
    const COMMITMENT: f32 = 0.1;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::hearing("dropping_by", |now, heard| is_addressed(now, heard.from))];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let whom = now.noted("addressed")?.person?;
        let is_down = now.body.stance.pose == Pose::Sit || now.body.stance.pose.is_on_ground();
        let want = claim_of(whom, now).filter(|_| !is_down)?;
        Offer::new(want, "company", Self { whom, circle: None, stay: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if claim_of(self.whom, now).is_none() {
            return Ok(());
        }
        self.circle = now.doing_of(self.whom).and_then(|it| it.circle);
        let facing = now.body_of(self.whom).map(|it| it.at());
        stay_while(self.stay.step(now, Pose::Chat, facing, LONGEST).is_err())
    }

    fn circle(&self) -> Option<Circle> {
        self.circle
    }
}
