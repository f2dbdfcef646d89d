//! Steps between two who squabble.

use content::EventKind;
use model::{About, Event, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::claims::Claim;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::Approach;

/// The sociability and the courage that it takes.
const FIT_FOR_IT: f32 = 0.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct MakePeace {
    with: PersonId,
    approach: Approach,
}

fn sees_a_row(now: &mut Situation, row: Event) {
    let is_theirs = [row.who, row.whom].contains(&Some(now.who));
    if !is_theirs && now.traits.sociable.min(now.traits.courage) >= FIT_FOR_IT {
        now.note("row", About { person: row.who, ..About::default() }, 6.0);
    }
}

impl Behaviour for MakePeace {
    const NAME: &'static str = "make_peace";
    const ABOUT: &'static str = "The sociable and brave step between two who squabble";
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::Squabbled, 16.0, sees_a_row)];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let with = now.noted("row")?.person?;
        Offer::new(0.9, "row", Self { with, approach: Approach::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.forget("row");
        if now.doing_of(self.with).is_some_and(|it| it.activity.name() == "squabble") {
            self.approach.step(now, self.with, Pace::Hurry)?;
            now.say("keep_the_peace").to(self.with);
        }
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
