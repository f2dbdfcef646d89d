//! Into containers and out of them: crates, bags, woodpiles, grills and bins alike.

use content::{Choice, Id, ItemKind, Rack};
use glam::Vec3;
use model::{Item, ItemId, PersonId, Place, Placement, Refusal};

use crate::{Attempt, Facts, Verdict};

/// What a rack gives up.
#[derive(Clone, Copy)]
pub enum Yield {
    Item(ItemId),
    New(Id<ItemKind>),
}

impl<'a> Facts<'a> {
    /// Each with its number.
    pub fn racks(self, holder: ItemId) -> impl Iterator<Item = (u8, &'a Rack)> {
        let kind = self.item(holder).map(|item| &self.content.items[item.kind]);
        (0..).zip(kind.into_iter().flat_map(|kind| &kind.racks))
    }

    /// The first free slot that takes an item, in a rack that is meant for it if there is one.
    pub fn slot_for(self, item: &Item, holder: ItemId) -> Result<Place, Refusal> {
        Refusal::Pointless.unless(self.item(holder)?.is_usable(self.content))?;
        let takes = |rack: &Rack| rack.takes.iter().any(|tag| item.has_tag(*tag, self.content));
        let mut racks: Vec<_> = self.racks(holder).filter(|it| takes(it.1)).collect();
        racks.sort_by_key(|(_, rack)| rack.meant_for != Some(item.kind));
        let slots = racks.into_iter().map(|rack| self.slot_in(item, holder, rack));
        slots.reduce(Result::or).unwrap_or(Err(Refusal::Pointless))
    }

    fn slot_in(
        self,
        item: &Item,
        holder: ItemId,
        (number, rack): (u8, &Rack),
    ) -> Result<Place, Refusal> {
        Refusal::TooBig.unless(item.size.max_element() <= rack.longest)?;
        let mut used: Vec<u16> = self.items().in_rack(holder, number).map(|it| it.0).collect();
        used.sort_unstable();
        let slot =
            (0..rack.room()).find(|slot| used.binary_search(slot).is_err()).ok_or(Refusal::Full)?;
        if rack.piled {
            return self.on_the_pile(item, (holder, number, rack), slot);
        }
        let floor = rack.floor_of(slot);
        let turned =
            if rack.lying { Placement::lying(floor, 0.0) } else { Placement::standing(floor, 0.0) };
        Ok(Place::Racked { holder, rack: number, slot, placement: turned.upon(floor.y, item.size) })
    }

    pub fn yield_of(self, who: PersonId, holder: ItemId, choice: Choice) -> Result<Yield, Refusal> {
        let inside = self.racks(holder).flat_map(|(number, rack)| {
            self.items().in_rack(holder, number).map(move |(slot, id, item)| {
                (slot, id, item, rack.meant_for.is_none_or(|kind| kind == item.kind))
            })
        });
        let chosen = match choice {
            Choice::Topmost => inside.max_by_key(|it| it.0),
            Choice::Fullest => {
                let left = |item: &Item| (1e3 * item.litres()) as u32 + u32::from(item.portions);
                inside.filter(|it| left(it.2) > 0).max_by_key(|it| (it.3, left(it.2), it.0))
            }
            Choice::Foremost => {
                let players = &self.snapshot.world.players;
                let is_left_to = |owner| owner != who && players.contains(&owner);
                let rack =
                    |it: &Item| if let Place::Racked { rack, .. } = it.place { rack } else { 0 };
                let free = inside.filter(|it| !it.2.owner.is_some_and(is_left_to));
                free.max_by_key(|it| (std::cmp::Reverse(rack(it.2)), it.0))
            }
            Choice::Own => {
                let own = inside.filter(|it| it.2.owner == Some(who));
                Some(own.max_by(|a, b| a.2.kilos.total_cmp(&b.2.kilos)).ok_or(Refusal::Pointless)?)
            }
            Choice::Stray => {
                Some(inside.filter(|it| !it.3).max_by_key(|it| it.0).ok_or(Refusal::Pointless)?)
            }
        };
        let supplied = || self.racks(holder).find_map(|(_, rack)| rack.supplies).map(Yield::New);
        chosen.map(|it| Yield::Item(it.1)).or_else(supplied).ok_or(Refusal::Empty)
    }
}

impl Attempt<'_> {
    /// Where one item would go in another.
    pub fn racking(&self, id: ItemId, holder: ItemId) -> Result<Place, Refusal> {
        Refusal::Pointless.unless(self.items().nesting(holder).all(|(outer, _)| outer != id))?;
        let place = self.slot_for(self.item(id)?, holder)?;
        Refusal::Taken
            .unless(self.items().bearer(holder).is_none_or(|bearer| bearer == self.who))?;
        Ok(place)
    }

    /// A hand goes to what it can see in a holder, and else to the holder's top.
    fn point_in(&self, place: Place) -> Verdict {
        let Place::Racked { holder, rack, placement, .. } = place else { return Ok(self.deed.at) };
        let is_hidden = self.racks(holder).any(|(number, it)| number == rack && it.hidden);
        if is_hidden || self.things.car.is_some_and(|car| car.boot == holder) {
            self.rim(holder)
        } else {
            Ok(self.placement(holder)?.to_world(placement.at))
        }
    }

    fn rim(&self, holder: ItemId) -> Verdict {
        let (placement, item) = (self.placement(holder)?, self.item(holder)?);
        // What people go into is reached into through its door.
        let door = self.content.items[item.kind].places.first().map(|it| it.approach);
        let door = door.map(|it| placement.to_world(Vec3::new(it.x, 0.0, it.y)));
        Ok(placement.nearest(item.size, door.unwrap_or(self.chest() + Vec3::Y * 0.2)))
    }
}

pub fn stow(attempt: &Attempt) -> Verdict {
    attempt.point_in(attempt.racking(attempt.tool()?.0, attempt.object()?.0)?)
}

pub fn gather(attempt: &Attempt) -> Verdict {
    let (id, item) = attempt.object()?;
    Refusal::Pointless.unless(item.place.placement().is_some())?;
    attempt.racking(id, attempt.tool()?.0)?;
    attempt.may_move(id)?;
    Ok(attempt.placement(id)?.at)
}

pub fn fetch(attempt: &Attempt, choice: Choice) -> Verdict {
    let (holder, _) = attempt.object()?;
    // Nobody need be told that there is nothing in a place that is there for people.
    let is_for_people = !attempt.content.items[attempt.item(holder)?.kind].places.is_empty();
    Refusal::Pointless.unless(!is_for_people || attempt.items().inside(holder).next().is_some())?;
    match attempt.yield_of(attempt.who, holder, choice)? {
        Yield::Item(id) => {
            attempt.grasp(id).and_then(|_| attempt.point_in(attempt.item(id)?.place))
        }
        Yield::New(kind) => attempt.hands_for_new(kind).and_then(|_| attempt.rim(holder)),
    }
}
