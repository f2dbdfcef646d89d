//! Comes when they are called to eat, and takes their helping.

use content::Need;
use model::{About, ItemId, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::living::{self, larder, table};
use crate::notes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The hunger from which they come at all, and from which they take with both hands.
const APPETITE: (f32, f32) = (0.1, 0.35);
/// The most seconds that somebody takes to finish what they are at.
const DAWDLING: f32 = 14.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct ComeToTable {
    /// What they have their eye on.
    helping: ItemId,
    chores: Chores,
}

fn called(now: &mut Situation, heard: Heard) {
    now.note(notes::CALLED_TO_EAT, About::default(), table::CALLED);
    let least = if heard.topic.name() == "lunch_is_ready" { table::CALLING.1 } else { 0.0 };
    let seconds = least + DAWDLING * now.luck.share() * (1.2 - now.traits.tempo);
    now.note("dawdling", About::default(), seconds);
    if heard.is_for_them {
        now.say("glad_of_food");
    }
}

fn roll<'a>(now: &Situation<'a>) -> Option<Found<'a>> {
    now.nearest_to(table::middle(now)?, living::WALK, "bread", |it| !it.lies_about())
}

impl Behaviour for ComeToTable {
    const NAME: &'static str = "come_to_table";
    const ABOUT: &'static str = "Comes when called to eat, and takes their helping";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::hearing("lunch_is_ready", called),
        Reaction::hearing("supper_is_ready", called),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (hunger, is_called) =
            (now.mind.needs.level(Need::Hunger), now.noted(notes::CALLED_TO_EAT).is_some());
        let is_ready = now.noted(notes::DINED).is_none() && now.noted("dawdling").is_none();
        (is_ready && hunger > APPETITE.0 && living::keeps_house(now)).then_some(())?;
        let (is_served, is_hungry) = (now.is_free(table::MEAL), hunger > APPETITE.1);
        let has_food = |(id, _)| now.items().inside(id).next().is_some();
        let smells_it = is_served && is_hungry && now.tagged("platter").any(has_food);
        let sausage = (is_called || smells_it).then(|| larder::food("sausage", now))?;
        let helping = sausage.or_else(|| (is_called && is_served).then(|| roll(now))?)?.id;
        Offer::new(1.1 + 0.4 * hunger, "mealtime", Self { helping, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        /// Metres that they go for a second thing.
        const NEAR: f32 = 8.0;
        self.chores.step(now, |now| {
            let is_hungry = now.mind.needs.level(Need::Hunger) > APPETITE.1;
            let found = match now.items().held_by(now.who).count() {
                0 => {
                    now.available(self.helping).filter(|it| !it.lies_about()).or_else(|| roll(now))
                }
                1 if is_hungry => roll(now).filter(|it| it.at.distance(now.body.feet) < NEAR),
                _ => None,
            };
            Some(Chore::take(found?.id, now))
        })?;
        larder::fare(now).ok_or(Pending::Never)?;
        now.forget(notes::CALLED_TO_EAT);
        now.note(notes::DINED, About::default(), table::DINED);
        now.note(notes::MEAL, About::default(), table::CALLED);
        Ok(())
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::of("mealtime")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([Claim::of(self.helping)])
    }
}
