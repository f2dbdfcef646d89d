//! Looks for items: on oneself, and lying about for the taking.

use content::Id;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, ItemId, Place};

use crate::claims::Claim;
use crate::situation::Situation;

/// Metres below and above the floor between which something is got at without a ladder.
const AT_HAND: std::ops::Range<f32> = -0.6..2.2;

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub id: ItemId,
    pub item: &'a Item,
    pub at: Vec3,
}

impl<'a> Situation<'a> {
    /// Whether a tag or a kind's name fits an item.
    pub fn is(&self, tag: &str, item: &Item) -> bool {
        let tags = &self.content().items[item.kind].tags;
        item.kind.name() == tag || tags.iter().any(|it| it.name() == tag)
    }

    pub fn in_hand(&self, tag: &str) -> Option<(ItemId, &'a Item)> {
        self.items().held_by(self.who).find(|(_, item)| self.is(tag, item))
    }

    /// In a hand, in a pocket or worn.
    pub fn on_them(&self, tag: &str) -> Option<(ItemId, &'a Item)> {
        self.in_hand(tag).or_else(|| self.items().on(self.who).find(|(_, item)| self.is(tag, item)))
    }

    /// All with a tag, wherever they are. It costs as much as there are of them.
    pub fn tagged(&self, tag: &str) -> impl Iterator<Item = (ItemId, &'a Item)> + use<'a> {
        let (tag, items) = (Id::new(tag), self.items());
        let kinds = self.content().items.iter();
        let kinds = kinds.filter(move |(id, kind)| id.cast() == tag || kind.tags.contains(&tag));
        kinds.flat_map(|(kind, _)| items.of_kind(kind))
    }

    /// None unless it is at rest, on nobody, within reach of the floor, and left to them by the others.
    pub fn available(&self, id: ItemId) -> Option<Found<'a>> {
        let (outer, outermost) = self.items().nesting(id).last()?;
        // What is in the car is unloaded first.
        self.things().car.is_none_or(|car| car.boot != outer).then_some(())?;
        matches!(outermost.place, Place::Loose { moving: None, .. } | Place::Fixed(_))
            .then_some(())?;
        (self.is_free(Claim::of(id)) && !self.shuns(id) && !self.things().is_in_use(id))
            .then_some(())?;
        let (item, placement) = (self.items().get(id)?, self.facts().placement(id).ok()?);
        let lowest = placement.at.y - placement.reach(item.size).y;
        let is_at_hand = AT_HAND.contains(&(lowest - self.space().floor_height(placement.at.xz())));
        is_at_hand.then_some(Found { id, item, at: placement.at })
    }

    /// The [available](Self::available) one with a tag that suits and is nearest to a point.
    pub fn nearest_to(
        &self,
        point: Vec2,
        metres: f32,
        tag: &str,
        suits: impl Fn(Found) -> bool,
    ) -> Option<Found<'a>> {
        let mut best = (metres, None);
        for (id, item) in self.tagged(tag) {
            let outermost = item
                .place
                .placement()
                .or_else(|| self.items().nesting(id).last()?.1.place.placement());
            let away = outermost.map_or(f32::MAX, |it| it.at.xz().distance(point));
            if away < best.0
                && let Some(found) = self.available(id).filter(|it| suits(*it))
            {
                best = (away, Some(found));
            }
        }
        best.1
    }

    /// Whether somebody else is within so many metres of it, who may want it yet.
    pub fn is_attended(&self, found: Found, metres: f32) -> bool {
        self.cells.within(metres, found.at.xz(), &self.snapshot.world).any(|it| it.0 != self.who)
    }

    /// The same as [`Self::nearest_to`], round themselves.
    pub fn nearest(
        &self,
        metres: f32,
        tag: &str,
        suits: impl Fn(Found) -> bool,
    ) -> Option<Found<'a>> {
        self.nearest_to(self.body.at(), metres, tag, suits)
    }
}

impl Found<'_> {
    /// Rather than being in or on something.
    pub fn lies_about(self) -> bool {
        matches!(self.item.place, Place::Loose { .. })
    }
}
