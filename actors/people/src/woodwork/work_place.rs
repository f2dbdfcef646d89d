//! Whether a piece lies where it can be cut: with nothing underfoot, and with room for the swing.

use glam::{Vec2, Vec3Swizzles};
use model::{About, Item, ItemId, Place};
use space::{Owner, Solid};

use crate::find::Found;
use crate::situation::Situation;

/// Notes: the place that is to be cleared, and the piece that is to be taken elsewhere.
pub const CLUTTERED: &str = "cluttered";
pub const CRAMPED: &str = "cramped";
const LOOKED_OVER: &str = "looked_over";
/// The seconds for which they keep those in mind.
const KEPT: f32 = 90.0;
/// The care from which things underfoot bother somebody.
const TIDY: f32 = 0.65;
/// Metres round a cut within which things are underfoot, and within which a wall is in the way.
pub const UNDERFOOT: f32 = 1.4;
const CLOSE: f32 = 0.6;
/// The kilos that they put aside, and the share of their strength up to which they move a piece.
const LIGHT: f32 = 12.0;
const HANDY: f32 = 0.8;

pub fn clutter<'a>(at: Vec2, now: &Situation<'a>) -> Option<Found<'a>> {
    let belongs =
        |it: &Item| ["fuel", "tool", "felled_tree", "log_basket"].iter().any(|tag| now.is(tag, it));
    let near = now.items().near(at, UNDERFOOT).into_iter();
    let near = near.filter(|(id, it)| !belongs(it) && now.items().kilos(*id) < LIGHT);
    near.filter_map(|(id, _)| now.available(id))
        .find(|it| it.lies_about() && it.at.xz().distance(at) < UNDERFOOT)
}

/// Whether a wall or a placed thing stands within so many metres.
pub fn is_hemmed_in(at: Vec2, metres: f32, now: &Situation) -> bool {
    let is_in_the_way = |it: &Solid| {
        matches!(it.owner, Owner::Site | Owner::Built(_))
            && now.space().is_in_the_way(it)
            && it.distance(at) < metres
    };
    now.space().outlines.within((at - metres, at + metres)).any(is_in_the_way)
}

/// What is to be noted as wrong with where a piece lies. Each is looked over only once.
pub fn fault(id: ItemId, at: Vec2, now: &Situation) -> Option<(&'static str, About)> {
    let is_handy = |it: &Item| {
        matches!(it.place, Place::Loose { .. })
            && it.size.y <= now.content().forestry.longest_round
            && it.kilos < HANDY * model::strength(now.who, now.body, now.snapshot)
    };
    now.notes(LOOKED_OVER).all(|it| it.item() != Some(id)).then_some(())?;
    if now.items().get(id).is_some_and(is_handy) && is_hemmed_in(at, CLOSE, now) {
        return Some((CRAMPED, About::target(id)));
    }
    (now.traits.care >= TIDY && clutter(at, now).is_some()).then(|| (CLUTTERED, About::place(at)))
}

/// If not, they make a note of what is wrong.
pub fn will_do(id: ItemId, at: Vec2, now: &mut Situation) -> bool {
    let Some((what, about)) = fault(id, at, now) else { return true };
    now.note(LOOKED_OVER, About::target(id), 2.0 * KEPT);
    now.note(what, about, KEPT);
    false
}

/// Where to stand, and the point beyond it that has so many metres of room, at least so far from another.
pub fn open_ground(from: Vec2, metres: f32, room: f32, now: &Situation) -> Option<(Vec2, Vec2)> {
    /// Metres from the feet to what is put down.
    const REACH: f32 = 0.7;
    let eye = |at: Vec2| now.space().on_floor(at) + glam::Vec3::Y;
    let steps = verbs::room::spiral(0.9).filter(|it| it.length() >= metres);
    steps.map(|step| (from + step, from + step + step.normalize_or_zero() * REACH)).find(
        |(stand, at)| {
            now.space().is_open(*stand, 0.2)
                && now.space().is_open(*at, 0.2)
                && !is_hemmed_in(*at, room, now)
                && !now.space().solids.wall_between(eye(from), eye(*at))
        },
    )
}
