//! Where things belong: where the stock has one of their kind, or else in a crate.

use content::{Id, ItemKind, Stocked, Whither};
use glam::{Vec2, Vec3Swizzles};
use model::{Item, ItemId};

use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, spots};

/// Metres from its place within which something is at home.
const NEAR_ENOUGH: f32 = 1.3;
/// Metres that they would carry a bottle to a crate.
const TO_A_CRATE: f32 = 70.0;

#[derive(Clone, Copy)]
pub enum Home {
    Spot(Vec2),
    Crate(ItemId),
}

impl<'a> Situation<'a> {
    /// Where every game begins with just one of a kind, or any game with such a tool.
    pub fn places_of(&self, kind: Id<ItemKind>) -> impl Iterator<Item = Vec2> + use<'a> {
        let (space, content) = (self.space(), self.content());
        let is_a_tool = content.items[kind].tags.iter().any(|tag| tag.name() == "tool");
        let is_building = !self.things().is_all_built();
        let is_meant = move |it: &&Stocked| it.kind == kind && it.strewn == 0.0;
        // What only a story brings has no place on the finished farm.
        let is_of_this_game = move |id| {
            let mut plain = content.scenes.values().filter(|it| it.story.is_none());
            is_building || plain.any(|scene| scene.stock.contains(&id))
        };
        let lots = content.stock.iter().filter(move |(id, lot)| {
            lot.always
                || is_a_tool && lot.items.iter().any(|it| is_meant(&it)) && is_of_this_game(*id)
        });
        let stocked = lots.flat_map(|it| &it.1.items);
        stocked.filter(is_meant).filter_map(|it| match it.whither {
            Whither::At(at) => Some(at),
            Whither::By(prop, at) => Some(space.fixtures.get(prop.cast())?.plot.to_world(at)),
            _ => None,
        })
    }

    /// None if it is there already, or has no place.
    pub fn home_for(&self, id: ItemId) -> Option<Home> {
        let (item, at) = (self.items().get(id)?, self.facts().placement(id).ok()?.at.xz());
        let lies_at = |it: &Item, spot: Vec2| {
            it.place.placement().is_some_and(|it| it.at.xz().distance(spot) < NEAR_ENOUGH)
        };
        self.places_of(item.kind).all(|spot| !lies_at(item, spot)).then_some(())?;
        if self.is("bottle", item) {
            let has_room = |holder| self.facts().slot_for(item, holder).is_ok();
            let is_meant =
                |holder| self.facts().racks(holder).any(|it| it.1.meant_for == Some(item.kind));
            let own =
                self.nearest_to(at, TO_A_CRATE, "crate", |it| is_meant(it.id) && has_room(it.id));
            let any = || self.nearest_to(at, TO_A_CRATE, "crate", |it| has_room(it.id));
            return own.or_else(any).map(|it| Home::Crate(it.id));
        }
        let is_vacant =
            |spot: &Vec2| self.items().of_kind(item.kind).all(|it| !lies_at(it.1, *spot));
        let vacant = self.places_of(item.kind).filter(is_vacant);
        vacant.least_by(|it| it.distance(at)).map(Home::Spot)
    }
}

/// Takes what is in their hand to where it belongs.
pub fn put_back(id: ItemId, now: &Situation) -> Option<Chore> {
    Some(match now.home_for(id)? {
        Home::Crate(holder) => Chore::task("put_back").on(holder).into(),
        Home::Spot(spot) => {
            let put = Chore::task("put_from_hand").at(now.space().on_floor(spot));
            put.standing_at(spots::beside(spot, false, now)?).into()
        }
    })
}
