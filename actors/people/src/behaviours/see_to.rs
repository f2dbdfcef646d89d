//! One of the awareness team, or a supporter who is near, goes to a guest who lies there, and gets them back on their feet.

use content::{EventKind, Label, Pose, Provision};
use model::{Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, stay_while};
use crate::claims::Claim;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Approach, Stay};

/// Metres from which word of it reaches the team, and the supporters whom it has briefed.
const WITHIN: (f32, f32) = (150.0, 60.0);
const TIPSY: f32 = 0.6;
const KNEELING: (f32, f32) = (4.0, 6.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct SeeTo {
    whom: PersonId,
    approach: Approach,
    kneel: Stay,
    has_spoken: bool,
}

fn claim(whom: PersonId) -> Claim {
    Claim::Part(Label(SeeTo::NAME), whom.0)
}

fn is_a_sober_supporter(now: &Situation) -> bool {
    now.mind.identity.is_a_supporter(now.tuning)
        && now.mind.feelings.drunk < TIPSY
        && !now.body.hidden
        && now.snapshot.provides(Provision::Awareness)
}

impl Behaviour for SeeTo {
    const NAME: &'static str = "see_to";
    const ABOUT: &'static str =
        "The awareness team get a guest who has passed out back on their feet";
    const PARTS: Parts = Parts::WORK;
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 4;
    const PAUSE: f32 = 5.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let all = &now.snapshot.people.guestbook.out_cold;
        (!all.is_empty()).then_some(())?;
        let within = if now.is_on_the_awareness_team() {
            WITHIN.0
        } else {
            is_a_sober_supporter(now).then_some(WITHIN.1)?
        };
        let away = |who: PersonId| Some((who, now.body_of(who)?.feet.distance(now.body.feet)));
        let free = all.iter().filter(|it| now.is_free(claim(**it))).filter_map(|it| away(*it));
        let (whom, _) = free.filter(|it| it.1 < within).least_by(|it| it.1)?;
        let (approach, kneel) = Default::default();
        Offer::new(1.55, "poorly", Self { whom, approach, kneel, has_spoken: false })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if self.has_spoken || !now.snapshot.people.guestbook.out_cold.contains(&self.whom) {
            return stay_while(self.has_spoken && now.is_speaking(now.who));
        }
        self.approach.step(now, self.whom, Pace::Hurry)?;
        self.kneel.step(now, Pose::Crouch, now.body_of(self.whom).map(|it| it.at()), KNEELING)?;
        now.say("rouse").to(self.whom);
        now.report_of(EventKind::SawTo, Some(self.whom), None);
        self.has_spoken = true;
        stay_while(true)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(claim(self.whom))
    }
}
