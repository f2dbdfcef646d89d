//! Carries firewood from the woodpile to the small one by the fire.

use glam::Vec3Swizzles;
use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::find::Found;
use crate::jobs::{self, hearth};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres from a fire within which a pile is its own, and within which they know of others.
const FIRESIDE: f32 = 8.0;
const RANGE: f32 = 80.0;
/// The pieces below which they begin, and that do for an evening.
const STOCK: (usize, usize) = (16, 22);

#[derive(Clone, Serialize, Deserialize)]
pub struct BringWood {
    pile: ItemId,
    chores: Chores,
}

fn is_by_a_fire(now: &Situation, pile: Found) -> bool {
    now.amenities.hearth_within(pile.at.xz(), FIRESIDE).is_some()
}

fn next(now: &Situation, pile: ItemId) -> Option<Chore> {
    let carried = now.items().held_by(now.who).count();
    let top = |id| hearth::topmost(now, id, |it| now.facts().slot_for(it, pile).is_ok());
    let wants_more = carried < 2 && now.items().inside(pile).count() + carried < STOCK.1;
    let metres = if carried == 0 { RANGE } else { 0.5 * FIRESIDE };
    let is_a_store = |it: Found| !is_by_a_fire(now, it) && top(it.id).is_some();
    match wants_more.then(|| now.nearest(metres, "woodpile", is_a_store)).flatten() {
        Some(store) => Some(Chore::take(top(store.id)?, now)),
        None => now
            .in_hand("firewood")
            .filter(|_| !now.shuns(pile))
            .map(|_| Chore::task("stack").on(pile).into()),
    }
}

impl Behaviour for BringWood {
    const NAME: &'static str = "bring_wood";
    const ABOUT: &'static str = "Fills up the small woodpile by the fire";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("fire");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            let pile = now.nearest(RANGE, "woodpile", |it| is_by_a_fire(now, it))?.id;
            let pieces = now.items().inside(pile).count();
            (pieces < STOCK.0).then(|| next(now, pile))??;
            let pressing = 1.0 - pieces as f32 / STOCK.1 as f32;
            Some((pressing, "for_tonight", Self { pile, chores: Chores::default() }))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now, self.pile))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("firewood", item)
    }
}
