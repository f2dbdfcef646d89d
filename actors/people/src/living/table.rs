//! Where the crew eats, and how things get there.

use content::{EventKind, Need};
use glam::{Vec2, Vec3Swizzles};
use model::{About, ItemId, Role};

use crate::claims::Claim;
use crate::notes;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, spots};

/// One person at a time sees to a meal.
pub const MEAL: Claim = Claim::sole("meal");
/// The seconds for which a call to the table holds, and for which nobody thinks of the next meal.
pub const CALLED: f32 = 130.0;
pub const DINED: f32 = 500.0;
/// The seconds for which the meal stays theirs who have called to lunch, so that nobody else calls too.
pub const CALLING: (f32, f32) = (4.0, 5.0);
/// Metres from the middle of the tables within which something is on one.
pub const LAID: f32 = 3.0;
/// The liking from which somebody cooks unasked, and the metres from the tables within which.
const KEEN: f32 = 0.6;
const NEAR: f32 = 35.0;
/// Metres from a table's end: inwards to where things are put, and outwards to where one stands.
const END: (f32, f32) = (0.25, 0.42);

/// Of all the tables.
pub fn middle(now: &Situation) -> Option<Vec2> {
    let tables = &now.amenities.tables;
    (!tables.is_empty()).then(|| tables.iter().map(|it| it.at).sum::<Vec2>() / tables.len() as f32)
}

/// How many of the crew are at least so hungry.
pub fn mouths(hunger: f32, now: &Situation) -> usize {
    let is_crew = |who| now.body_of(who).is_some_and(|body| body.role == Role::Crew);
    let portraits = now.snapshot.people.portraits.iter();
    portraits.filter(|(who, it)| is_crew(*who) && it.needs[Need::Hunger as usize] >= hunger).count()
}

/// How much they want to see to a meal now, if at all.
pub fn wish_to_serve(now: &Situation) -> Option<f32> {
    /// Of half of the crew.
    const PECKISH: f32 = 0.22;
    let is_due = now.noted(notes::DINED).is_none() && now.noted(notes::CALLED_TO_EAT).is_none();
    let is_near = middle(now).is_some_and(|it| it.distance(now.body.at()) < NEAR);
    let is_keen = now.liking("cooking") >= KEEN && now.mind.feelings.drunk < super::REELING;
    (is_due && is_near && is_keen && now.is_free(MEAL)).then_some(())?;
    let mut all = now.snapshot.people.doings.values().iter();
    let is_served = all.any(|it| matches!(it.activity.name(), "come_to_table" | "sit_at_table"));
    (!is_served && 2 * mouths(PECKISH, now) >= mouths(0.0, now))
        .then(|| 0.55 + 0.4 * now.liking("cooking") + 0.3 * now.whim("meal"))
}

pub fn call_to_eat(topic: &str, now: &mut Situation) {
    now.say(topic);
    now.report(EventKind::ServedMeal);
    now.note(notes::CALLED_TO_EAT, About::default(), CALLED);
}

/// The next chore in getting an item to within so many metres of a point: onto a table, if one is there.
pub fn bring(id: ItemId, to: Vec2, metres: f32, now: &Situation) -> Option<Chore> {
    if now.items().bearer(id) != Some(now.who) {
        let is_far = now.available(id)?.at.xz().distance(to) > metres;
        return is_far.then(|| Chore::take(id, now));
    }
    let ends = now.amenities.tables.iter().flat_map(|table| {
        let along = |side: f32, by: f32| table.to_world(Vec2::X * side * (table.half().x + by));
        [-1.0, 1.0].map(|side| (along(side, -END.0), along(side, END.1)))
    });
    let is_clear = |at: Vec2| {
        let mut near = now.items().near(at, 1.0).into_iter().filter(|it| now.is("box", it.1));
        near.all(|it| it.1.place.placement().is_none_or(|it| it.at.xz().distance(at) > 2.0 * END.0))
    };
    let free = ends.filter(|(at, from)| {
        at.distance(to) < metres && is_clear(*at) && now.space().is_open(*from, 0.0)
    });
    let end = free.least_by(|it| it.0.distance(to));
    let (at, from) = end.or_else(|| {
        let spot = spots::beside(to, false, now)?;
        Some((spot + (spot - to).normalize_or_zero().perp(), spot))
    })?;
    Some(Chore::task("put_from_hand").standing_at(from).at(now.space().on_floor(at)).into())
}
