//! Brings a bottle of water to a friend who is drunk.

use content::Impression;
use model::{Demeanour, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::living::{self, larder};
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Approach, Chore};

/// In metres.
const SIGHT: f32 = 15.0;
const KINDNESS: Impression =
    Impression { like: 0.08, spirits: 0.15, annoyed: -0.1, commitment: 0.02 };

#[derive(Clone, Serialize, Deserialize)]
pub struct BringWater {
    whom: PersonId,
    take: Chore,
    approach: Approach,
    give: Option<Chore>,
}

fn needs_it(who: PersonId, now: &Situation) -> bool {
    let doing = now.doing_of(who);
    let is_up =
        |it: &model::Doing| it.demeanour.drunk > living::REELING && it.activity.name() != "sleep";
    doing.is_some_and(is_up)
        && now.items().held_by(who).all(|(_, item)| !now.is("water_bottle", item))
}

fn was_looked_after(now: &mut Situation, heard: Heard) {
    if heard.is_for_them {
        now.take_to_heart(KINDNESS, Some(heard.from));
        now.say("thanks_for_water").to(heard.from);
    }
}

impl Behaviour for BringWater {
    const NAME: &'static str = "bring_water";
    const ABOUT: &'static str = "Brings a bottle of water to a drunk friend";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 400.0;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::hearing("have_some_water", was_looked_after)];
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.mind.feelings.drunk < Demeanour::QUEASY && now.whim(Self::NAME) < living::care(now))
            .then_some(())?;
        let whom = now
            .nearest_person(SIGHT, |who, _| needs_it(who, now) && now.bond(who).is_friendship())?;
        let take = Chore::take(larder::bottle("water_bottle", false, now)?.id, now);
        Offer::new(1.05, "poorly", Self { whom, take, approach: Approach::default(), give: None })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if self.give.is_none() {
            self.take.step(now)?;
            self.approach.step(now, self.whom, Pace::Walk)?;
            now.say("have_some_water").to(self.whom);
        }
        self.give.get_or_insert_with(|| Chore::task("give").on(self.whom).into()).step(now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.take.claim().into_iter().chain([Claim::Part(content::Label(Self::NAME), self.whom.0)])
    }
}
