//! Collects the mugs and the platter, rinses them at the sink and puts them away.

use glam::{Vec3, Vec3Swizzles};
use model::ItemId;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::find::Found;
use crate::living::{self, larder, table};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

const HOURS: std::ops::Range<f32> = 7.5..22.5;
/// The care from which somebody does it unasked, and the mugs from which it is worth it.
const TIDY: f32 = 0.65;
const WORTH_IT: usize = 4;
/// Metres from the mugs' crate within which the platter is at home, and from one mug to the next.
const KITCHEN: f32 = 5.0;
const NEXT_TO: f32 = 7.0;
/// After so many pieces it is somebody else's turn.
const THEIR_SHARE: usize = 6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WashUp {
    rinsed: Vec<ItemId>,
    chores: Chores,
}

fn is_dirty(it: Found, kitchen: Vec3, now: &Situation) -> bool {
    if now.is("mug", it.item) {
        return it.lies_about();
    }
    let is_done_with = now.items().inside(it.id).next().is_none() && now.is_free(table::MEAL);
    is_done_with && it.at.distance(kitchen) > KITCHEN
}

fn next(rinsed: &mut Vec<ItemId>, now: &Situation) -> Option<Chore> {
    let shelf = now.nearest(living::WALK, "mug_crate", |_| true)?;
    let sink = now.nearest_to(shelf.at.xz(), living::WALK, "sink", |_| true)?;
    let dirty = |tag, metres| now.nearest(metres, tag, |it| is_dirty(it, shelf.at, now));
    let held: Vec<_> = now.items().held_by(now.who).collect();
    let Some(&(first, item)) = held.first() else {
        let piece = dirty("dish", living::WALK).filter(|_| rinsed.len() < THEIR_SHARE)?;
        return Some(Chore::take(piece.id, now));
    };
    let has_a_hand_free = held.len() == 1 && now.is("mug", item) && !rinsed.contains(&first);
    if let Some(second) = has_a_hand_free.then(|| dirty("mug", NEXT_TO)).flatten() {
        return Some(Chore::take(second.id, now));
    }
    if let Some((id, item)) = held.iter().find(|it| !rinsed.contains(&it.0)) {
        rinsed.push(*id);
        return Some(Chore::task("rinse").on(sink.id).with(larder::hand_of(item)).into());
    }
    if now.is("mug", item) {
        return Some(Chore::task("stow").on(shelf.id).with(larder::hand_of(item)).into());
    }
    table::bring(first, shelf.at.xz(), KITCHEN, now)
}

impl Behaviour for WashUp {
    const NAME: &'static str = "wash_up";
    const ABOUT: &'static str = "The tidy collect the dishes and wash them up";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 300.0;
    const EVERY: u32 = 16;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let would = living::care(now) >= TIDY && !now.member()?.host && HOURS.contains(&now.hour());
        (would && living::keeps_house(now) && now.is_free(Claim::sole(Self::NAME))).then_some(())?;
        let kitchen = now.nearest(living::WALK, "mug_crate", |_| true)?.at;
        let dirty = now
            .tagged("dish")
            .filter_map(|(id, _)| now.available(id))
            .filter(|it| is_dirty(*it, kitchen, now));
        let pile: usize = dirty.map(|it| if now.is("mug", it.item) { 1 } else { WORTH_IT }).sum();
        let want = 0.4 + 0.25 * now.traits.care + 0.02 * pile as f32;
        (pile >= WORTH_IT).then(|| Offer::new(want, "mess", Self::default()))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.in_hand("dish").is_some() && now.once_in(Self::PAUSE, "said_dishes") {
            now.say("doing_the_dishes");
        }
        self.chores.step(now, |now| next(&mut self.rinsed, now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([Claim::sole(Self::NAME)])
    }
}
