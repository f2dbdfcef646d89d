//! Has a drink in hand from the start of an evening in town.

use content::{Id, ItemKind};
use model::{About, Rolls, WorldMail};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::situation::Situation;

const HAS_COME: &str = "came_to_town";
/// In seconds: longer than any evening.
const A_VISIT: f32 = 36_000.0;
/// The share of them who have none yet where there is a bar, so that somebody soon goes to it.
const LATE: f32 = 0.3;
/// Metres from a bar within which they are in its room.
pub const IN_THE_PUB: f32 = 10.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct HaveADrink;

/// One of the town's drinks is put into their hand.
pub fn be_served(now: &mut Situation) {
    let content = now.content();
    let is_allowed = |kind: &Id<ItemKind>| {
        let liquid = content.items[*kind].vessel.and_then(|it| it.comes_with);
        now.snapshot.people.allowed.drink
            || liquid.is_none_or(|it| content.liquids[it].alcohol == 0.0)
    };
    let all = content.site.town.iter().flat_map(|town| &town.drinks);
    let drinks = Vec::from_iter(all.copied().filter(is_allowed));
    if let Some(kind) = now.luck.choice(drinks) {
        now.thoughts.outbox.mail.world.push(WorldMail::Give(now.who, kind));
    }
}

impl Behaviour for HaveADrink {
    const NAME: &'static str = "have_a_drink";
    const ABOUT: &'static str = "Has a drink in hand from the start of an evening in town";
    const PARTS: Parts = Parts::NONE;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.content().site.town.is_some() && now.noted(HAS_COME).is_none()).then_some(())?;
        // It breaks nothing off, and comes before all else while the picture is still dark.
        Offer::new(1.7, "fancy", Self)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.note(HAS_COME, About::default(), A_VISIT);
        let bar = now.content().site.town.as_ref().and_then(|town| town.bar);
        let is_at_a_bar = bar.is_some_and(|it| it.distance(now.body.at()) < IN_THE_PUB);
        if now.space().is_covered(now.body.feet) && !(is_at_a_bar && now.luck.chance(LATE)) {
            be_served(now);
        }
        now.think_again_soon();
        Ok(())
    }
}
