//! Which tree may be felled, which way, and where nobody should stand meanwhile.

use std::f32::consts::TAU;

use content::site::{Plant, Species};
use content::{Id, Plot};
use glam::{Vec2, Vec3Swizzles};
use model::{Growth, Item, ItemId};
use space::PlantId;

use super::RANGE;
use crate::claims::Claim;
use crate::ranking::Ranking;
use crate::situation::Situation;

/// The note of a tree that has no room to come down.
pub const HEMMED_IN: &str = "hemmed_in";
/// The metres from its trunk at which they make ready, and the number of ways that they try.
const STANDING: f32 = 1.35;
const WAYS: i8 = 20;
/// Metres to either side of where it should land, and beyond its top, that are not safe.
pub const DANGER: f32 = 2.6;
/// The metres from which a length counts as a tree.
const TRUNK: f32 = 3.0;

/// Young forest trees only: they are nobody's, and a day's work each.
fn is_permitted(tree: &Plant, now: &Situation) -> bool {
    let (content, id) = (now.content(), PlantId::of(tree));
    matches!(tree.species, Species::Pine | Species::Birch)
        && tree.height < Growth::YOUNG
        && content.site.grounds.contains(tree.at)
        && content.forestry.penalty(tree, &content.site).is_none()
        && now.is_free(Claim::of(id))
        && !now.shuns(id)
        && now.notes(HEMMED_IN).all(|it| it.target != Some(id.into()))
}

/// Those that have been cut into, and still stand.
pub fn notched<'a>(now: &Situation<'a>) -> impl Iterator<Item = (ItemId, &'a Item)> + use<'a> {
    now.items().of_kind(now.content().forestry.pieces.tree)
}

/// One that somebody has left half felled.
pub fn left_over(pile: Vec2, now: &Situation) -> Option<Plant> {
    let is_left = |id: &ItemId| {
        !now.shuns(*id) && now.things().works.values().all(|it| it.deed.item() != Some(*id))
    };
    let mut trees = notched(now).filter(|(id, _)| is_left(id)).map(|(_, it)| it.timber.tree);
    trees.find(|it| it.at.distance(pile) < RANGE && is_permitted(it, now))
}

/// The nearest to the pile of those that are whole.
pub fn whole(pile: Vec2, now: &Situation) -> Option<Plant> {
    whole_that(|_| true, pile, now)
}

pub fn whole_that(suits: impl Fn(&Plant) -> bool, pile: Vec2, now: &Situation) -> Option<Plant> {
    let away = |it: &Plant| it.at.distance_squared(pile);
    let near = now
        .space()
        .plants
        .iter()
        .filter(|it| it.height < Growth::YOUNG && away(it) < RANGE * RANGE);
    let stands = |it: &Plant| {
        now.space().stem(PlantId::of(it)).is_some() && !now.facts().bears_something(it)
    };
    let fit = near.filter(|it| is_permitted(it, now) && stands(it) && suits(it));
    fit.least_by(|it| away(it)).copied()
}

pub fn falls_freely(tree: &Plant, feller: Vec2, now: &Situation) -> bool {
    now.facts().lane_of(tree, feller).obstacle(now.facts()).is_none()
}

/// From where it falls freely, as nearly towards the pile as it can, and with some leeway if there is any.
pub fn stand(tree: &Plant, pile: Vec2, now: &Situation) -> Option<Vec2> {
    let behind = (tree.at - pile).normalize_or(Vec2::Y) * STANDING;
    let spot =
        |way: i8| tree.at + Vec2::from_angle(TAU * f32::from(way) / f32::from(WAYS)).rotate(behind);
    let is_free = |way: i8| falls_freely(tree, spot(way), now);
    let ways = (0..=WAYS / 2).flat_map(|way| [way, -way]);
    let mut fit =
        ways.filter(|way| now.space().is_open(spot(*way), 0.15) && is_free(*way)).peekable();
    let first = *fit.peek()?;
    Some(spot(fit.find(|way| is_free(way - 1) && is_free(way + 1)).unwrap_or(first)))
}

/// Where its top will land.
pub fn tip(tree: &Plant, feller: Vec2) -> Vec2 {
    let way = if tree.species == Species::OldOak { space::OLD_LEAN } else { tree.at - feller };
    tree.at + way.normalize_or(Vec2::Y) * tree.height
}

/// The ground that is not safe, from just beyond the foot.
pub fn danger(foot: Vec2, tip: Vec2) -> Plot {
    Plot::between(foot, tip + (tip - foot).normalize_or_zero() * DANGER / 2.0, 2.0 * DANGER)
}

/// Whether a felled tree still waits to be cut up.
pub fn one_is_down(pile: Vec2, now: &Situation) -> bool {
    let lengths =
        ["felled_tree", "log"].into_iter().flat_map(|kind| now.items().of_kind(Id::new(kind)));
    let mut long = lengths
        .filter(|(id, it)| it.size.y > TRUNK && !it.is_of_the_old_trunk() && !now.shuns(*id));
    long.any(|(_, it)| it.place.placement().is_some_and(|it| it.at.xz().distance(pile) < RANGE))
}
