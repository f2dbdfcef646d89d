//! Finds what there is to eat and drink, and gets rid of what is left of it.

use glam::{Vec3, Vec3Swizzles};
use model::{About, Demeanour, Doneness, Hand, Hands, Item, ItemId, Place};

use super::WALK;
use crate::find::Found;
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Attempt, Chore};

/// The care from which they take what is left to where it belongs, and the metres they go for that.
const TIDY: f32 = 0.45;
const TO_THE_BIN: f32 = 60.0;
/// Less than so many litres are not worth a walk.
const DREGS: f32 = 0.15;

pub fn hand_of(item: &Item) -> Hand {
    if let Place::Held(_, Hands::One(hand)) = item.place { hand } else { Hand::default() }
}

/// Nobody eats a raw sausage.
pub fn is_edible(item: &Item, now: &Situation) -> bool {
    now.is("food", item) && (!now.is("sausage", item) || item.heated.doneness() >= Doneness::Done)
}

/// What a litre of what is in it does to the head. None unless it can be drunk.
pub fn strength(item: &Item, now: &Situation) -> Option<f32> {
    let liquid = now.content().liquids.get(item.fill?.liquid)?;
    (now.is("drink", item) && !liquid.effects.is_empty()).then_some(liquid.alcohol)
}

/// Whether they would eat or drink it.
pub fn is_fare(item: &Item, now: &Situation) -> bool {
    let may = now.snapshot.people.allowed.drink && now.mind.feelings.drunk < Demeanour::SENSELESS;
    is_edible(item, now) || strength(item, now).is_some_and(|alcohol| alcohol == 0.0 || may)
}

/// Of what is in their hands; food comes first.
pub fn fare<'a>(now: &Situation<'a>) -> Option<(ItemId, &'a Item)> {
    let held = now.items().held_by(now.who).filter(|(_, item)| is_fare(item, now));
    held.min_by_key(|(_, item)| item.fill.is_some())
}

/// A bite or a sip.
pub fn taste(item: &Item) -> Attempt {
    Chore::task(if item.fill.is_some() { "drink" } else { "eat" }).with(hand_of(item))
}

/// Out of a box or off a dish, and neither off the ground nor off the grill.
pub fn food<'a>(tag: &str, now: &Situation<'a>) -> Option<Found<'a>> {
    let is_kept =
        |it: Found| it.item.place.holder().is_some_and(|it| !now.things().fires.contains_key(&it));
    now.nearest(WALK, tag, |it| is_kept(it) && is_edible(it.item, now))
}

/// Out of a crate.
pub fn bottle<'a>(tag: &str, alcoholic: bool, now: &Situation<'a>) -> Option<Found<'a>> {
    now.nearest(WALK, tag, |it| {
        let suits = strength(it.item, now).is_some_and(|alcohol| (alcohol > 0.0) == alcoholic);
        suits && it.item.litres() > DREGS && !it.lies_about()
    })
}

/// A wrapper, a core, a bottle or a mug in their hand.
pub fn remains<'a>(now: &Situation<'a>) -> Option<(ItemId, &'a Item)> {
    now.in_hand("litter").or_else(|| now.in_hand("drink"))
}

/// Takes it to a crate or to the bin, if they are that kind of person and one is near.
pub fn clear_away(item: &Item, now: &Situation) -> Option<Attempt> {
    (super::care(now) >= TIDY && !now.is("dish", item)).then_some(())?;
    let has_room = |it: Found| now.facts().slot_for(item, it.id).is_ok();
    let into = |tag, task| Some(Chore::task(task).on(now.nearest(TO_THE_BIN, tag, has_room)?.id));
    Some(into("crate", "stow").or_else(|| into("bin", "bin"))?.with(hand_of(item)))
}

/// Puts it down where they are. A drunk flings litter away.
pub fn leave(item: &Item, now: &Situation) -> Attempt {
    /// In metres.
    const FLUNG: f32 = 5.0;
    let flings = now.is("litter", item) && now.mind.feelings.drunk > Demeanour::QUEASY;
    let ahead = now.body.feet + Vec3::Y + FLUNG * model::direction(now.body.yaw).extend(0.0).xzy();
    let attempt =
        if flings { Chore::task("throw").at(ahead) } else { Chore::task("put_from_hand") };
    attempt.with(hand_of(item))
}

/// What the careless do with what is left in their hand. The others mean to clear it away next.
pub fn get_rid(now: &mut Situation) -> Option<Attempt> {
    /// In seconds.
    const IN_MIND: f32 = 40.0;
    let (_, item) = remains(now)?;
    if clear_away(item, now).is_none() {
        return Some(leave(item, now));
    }
    now.note(notes::REMAINS, About::default(), IN_MIND);
    None
}
