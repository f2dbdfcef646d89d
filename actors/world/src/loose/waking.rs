//! What sets an item at rest moving again: a blow, or the loss of what it lay on.

use glam::{Vec3, Vec3Swizzles};
use model::{Item, ItemId, Items, Moving, Place, Placement, TICK_SECONDS};
use rapier3d::parry::query::{Contact, contact};

use super::{Mover, stuff};
use crate::World;

/// The m/s that a blow must give an item.
const STRUCK: f32 = 0.1;
/// Metres within which an item may have been leaning on another.
const LEANING: f32 = 0.03;
/// A support is pushed at least so steeply downwards, as a sine. Less is a neighbour.
const BEARING: f32 = 0.05;

impl World {
    /// The other items whose boxes a mover may get to in this tick.
    pub(super) fn within_range(&self, mover: &Mover) -> Vec<(ItemId, &Item)> {
        let (at, range) = (mover.placement.at, mover.range());
        let mut near = self.state.things.items.near(at.xz(), range.xz().max_element());
        near.retain(|(id, item)| {
            let meets = |it: Placement| (it.at - at).abs().cmplt(range + it.reach(item.size)).all();
            *id != mover.id && item.place.placement().is_some_and(meets)
        });
        near
    }

    fn resting_near(&self, mover: &Mover) -> impl Iterator<Item = Mover> {
        let near = self.within_range(mover).into_iter();
        let resting = near.filter(|(_, it)| matches!(it.place, Place::Loose { moving: None, .. }));
        resting.filter_map(|(id, _)| self.mover(id))
    }

    /// Where two come nearest, if that is within so many metres.
    fn contact(&self, both: [&Mover; 2], metres: f32) -> Option<Contact> {
        let [one, other] = both.map(|it| {
            (stuff::pose(it.placement), stuff::shape(self.content.items[it.kind].form, it.size))
        });
        contact(&one.0, &*one.1, &other.0, &*other.1, metres).ok()?
    }

    /// Adds those at rest that are about to be struck, and those that these will strike.
    pub(super) fn wake_the_struck(&self, movers: &mut Vec<Mover>) {
        let mut strikers: Vec<_> = movers.iter().filter(|it| it.pace() > STRUCK).copied().collect();
        while let Some(striker) = strikers.pop() {
            for other in self.resting_near(&striker) {
                let is_new = || movers.iter().all(|mover| mover.id != other.id);
                if let Some(velocity) = self.blow_of(&striker, &other).filter(|_| is_new()) {
                    movers.push(other);
                    strikers.push(Mover { moving: Moving { velocity, ..other.moving }, ..other });
                }
            }
        }
    }

    /// About the velocity that one gives the other in this tick, if it is worth a thought.
    fn blow_of(&self, striker: &Mover, other: &Mover) -> Option<Vec3> {
        let contact = self.contact([striker, other], striker.pace() * TICK_SECONDS + LEANING)?;
        let closing = striker.velocity_at(contact.point1).dot(contact.normal1);
        let given = closing * striker.kilos / (striker.kilos + other.kilos);
        let arrives = contact.dist < closing * TICK_SECONDS + LEANING;
        (arrives && given > STRUCK).then(|| contact.normal1 * given)
    }

    /// Wakes what lay on an item that has moved, shrunk or gone since the tick began.
    pub(super) fn wake_the_unsupported(&mut self, before: &Items) {
        let mut unsupported = Vec::new();
        for (id, was, is) in self.state.things.items.changes_since(before) {
            let Some((was, placement)) = was.and_then(|it| Some((it, it.place.placement()?)))
            else {
                continue;
            };
            let stays = |is: &Item| match is.place {
                Place::Loose { moving: Some(moving), .. } if moving.calm > 0 => true,
                Place::Loose { moving: None, .. } if was.place != is.place => {
                    matches!(was.place, Place::Loose { moving: Some(_), .. })
                }
                place => place.placement() == Some(placement) && is.size == was.size,
            };
            if !is.is_some_and(stays) {
                let Item { kind, size, kilos, .. } = *was;
                let support = Mover { id, kind, size, kilos, placement, moving: Moving::default() };
                let bears = |other: &Mover| {
                    self.contact([&support, other], LEANING)
                        .is_some_and(|it| it.normal1.y > BEARING)
                };
                unsupported.extend(self.resting_near(&support).filter(bears).map(|it| it.id));
            }
        }
        unsupported.into_iter().for_each(|id| self.stir(id, Vec3::ZERO, Vec3::ZERO));
    }
}
