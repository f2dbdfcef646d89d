//! Carries a log or a figure to where the story wants it, and sets it up there.

use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::side_jobs::FOR_A_TOOL;
use crate::situation::Situation;
use crate::steps::{Chore, Chores, spots};
use crate::woodwork::tools;

/// The share of what they can lift that they would carry far.
const BEARABLE: f32 = 0.85;

#[derive(Clone, Serialize, Deserialize)]
pub struct SetUp {
    item: ItemId,
    chores: Chores,
}

fn wanted(now: &Situation) -> Option<ItemId> {
    let strength = BEARABLE * model::strength(now.who, now.body, now.snapshot);
    now.snapshot.story.tale.wanted.keys().find_map(|kind| {
        let spot = now.facts().spot_for(*kind)?.at;
        let bearers =
            Vec::from_iter(now.items().of_kind(*kind).filter_map(|it| it.1.place.person()));
        (bearers.iter().all(|it| *it == now.who) && now.facts().is_vacant(spot, *kind))
            .then_some(())?;
        let lying = || {
            now.nearest_to(spot, FOR_A_TOOL, kind.name(), |it| {
                it.lies_about() && it.item.kilos < strength
            })
        };
        now.in_hand(kind.name()).map(|it| it.0).or_else(|| Some(lying()?.id))
    })
}

impl Behaviour for SetUp {
    const NAME: &'static str = "set_up";
    const ABOUT: &'static str = "Carries a log or a figure to its place, and sets it up";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("carving");
    const COMMITMENT: f32 = 0.4;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.fact("crew_sets_up") > 0.0).then_some(())?;
        jobs::offer(now, || {
            Some((1.0, "has_a_place", Self { item: wanted(now)?, chores: Chores::default() }))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let id = self.item;
        self.chores.step(now, |now| {
            let spot = now.facts().spot_for(now.items().get(id)?.kind)?.at;
            if now.items().bearer(id) != Some(now.who) {
                return now
                    .available(id)
                    .filter(|it| it.lies_about())
                    .map(|_| Chore::take(id, now));
            }
            Some(Chore::task("set_up").standing_at(spots::beside(spot, false, now)?).into())
        })
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::sole(Self::NAME), Claim::of(self.item)].into_iter()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        tools::is_it(self.item, item, now)
    }
}
