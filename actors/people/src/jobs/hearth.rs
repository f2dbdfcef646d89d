//! Finds the wood for a fire, and the next thing to do with it.

use glam::{Vec2, Vec3Swizzles};
use model::{Fire, Heated, Item, ItemId, Place};

use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::Chore;

/// Metres round the fire within which they look for wood, first and then.
const SEARCH: [f32; 2] = [8.0, 45.0];
/// Metres within which they take a second piece along.
const BESIDE: f32 = 2.0;
/// The kilos of a piece that is worth the walk, and that one hand holds at ease.
const HANDY: std::ops::Range<f32> = 0.8..9.0;

/// The piece that suits and would come off a pile first.
pub fn topmost(now: &Situation, pile: ItemId, suits: impl Fn(&Item) -> bool) -> Option<ItemId> {
    let slot = |it: &Item| if let Place::Racked { slot, .. } = it.place { slot } else { 0 };
    let is_left = |id| now.is_free(crate::claims::Claim::of(id)) && !now.shuns(id);
    let pieces = now.items().inside(pile).filter(|(id, it)| suits(it) && is_left(*id));
    pieces.max_by_key(|(_, it)| slot(it)).map(|(id, _)| id)
}

/// What lies about or tops a pile round a fire and is the nearest to them, with how far it is.
fn nearest(now: &Situation, fire: Vec2, suits: impl Fn(&Item) -> bool) -> Option<(ItemId, f32)> {
    SEARCH.into_iter().find_map(|metres| {
        let near = now.items().near(fire, metres).into_iter();
        let found = near.filter(|(id, _)| !now.things().fires.contains_key(id));
        let found = found.filter_map(|(id, item)| {
            let id = topmost(now, id, &suits).or(suits(item).then_some(id))?;
            Some((id, now.available(id)?.at.xz().distance(now.body.at())))
        });
        found.least_by(|it| it.1)
    })
}

/// Whether it has nothing in it that would catch.
pub fn lacks_tinder(now: &Situation, id: ItemId, fire: &Fire) -> bool {
    !fire.lit && now.facts().dampness(id).is_none_or(|it| it > 0.5 * Heated::SODDEN)
}

/// Fetches wood and puts it on, two pieces a trip, until so many kilos lie in it.
pub fn feed(now: &Situation, id: ItemId, kilos: f32) -> Option<Chore> {
    let (facts, fire) = (now.facts(), now.things().fires.get(&id)?);
    let is_fuel = |item: &Item| {
        let is_good = HANDY.contains(&item.kilos) && item.heated.wet < 0.5 * Heated::SODDEN;
        is_good && now.is("fuel", item) && facts.slot_for(item, id).is_ok()
    };
    let held = || now.items().held_by(now.who).map(|it| it.1);
    let carried: f32 = held().filter(|it| is_fuel(it)).map(|it| it.kilos).sum();
    let wants_more = fire.fuel + carried < kilos || (carried == 0.0 && lacks_tinder(now, id, fire));
    let wood = (wants_more && held().count() < 2).then(|| nearest(now, fire.at.xz(), is_fuel));
    let is_at_the_fire = now.body.at().distance(fire.at.xz()) < BESIDE;
    let is_worth_it = |it: &(ItemId, f32)| carried == 0.0 || (it.1 < BESIDE && !is_at_the_fire);
    match wood.flatten().filter(is_worth_it) {
        Some((piece, _)) => Some(Chore::take(piece, now)),
        None => (carried > 0.0).then(|| Chore::task("stoke").on(id).into()),
    }
}
