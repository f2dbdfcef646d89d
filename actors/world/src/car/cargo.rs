//! The car's boot: it goes along, opens for whoever comes, and is filled at the shops.

use content::{Cue, Id, ItemKind, Material, Tag};
use glam::{Vec3, Vec3Swizzles};
use model::{Car, Flow, Item, ItemId, Outing, Place, Placement, Snapshot, TICK_SECONDS, Tick};
use verbs::room;

use crate::World;

/// Metres within which somebody opens it who has come for its load.
const AT_THE_HATCH: f32 = 1.6;
/// Metres between two places at which its load is tried.
const SPREAD: f32 = 0.4;
/// With less than so much left in it, a crate goes back to the shop.
const DREGS: f32 = 0.2;

impl World {
    pub(super) fn carry_the_boot(&mut self, now: Tick) -> Option<()> {
        let (car, things) = (self.state.things.car?, &self.state.things);
        let (placement, behind) = (car.boot_during(1.0), car.behind(0.0));
        let is_loaded = things.items.inside(car.boot).next().is_some();
        let is_come_for =
            || self.state.bodies.values().iter().any(|it| it.feet.distance(behind) < AT_THE_HATCH);
        let is_worked = things.works.values().any(|it| it.deed.item() == Some(car.boot));
        let opens = car.stage == Outing::Parked
            && (is_worked || (is_loaded && (car.hatch > 0.0 || is_come_for())));
        let step = TICK_SECONDS / Car::HATCH;
        let hatch = f32::from(opens).clamp(car.hatch - step, car.hatch + step);
        if things.items.get(car.boot)?.place != Place::Fixed(placement) {
            self.state.things.items.put(car.boot, Place::Fixed(placement));
        }
        if (hatch == 0.0) != (car.hatch == 0.0) {
            let cue = if opens { Cue::Hinge } else { Cue::Knock(Material::Metal) };
            self.show(cue, placement.at, Vec3::Y * 2.0, now);
        }
        self.state.things.car = Some(Car { hatch, ..car });
        Some(())
    }

    pub(super) fn load_the_order(&mut self, snapshot: &Snapshot) {
        let Some(car) = self.state.things.car else { return };
        for (ware, count) in std::mem::take(&mut self.state.trip.order) {
            let Some(ware) = snapshot.content.story.car.wares.get(ware) else { continue };
            self.state.trip.has_shopped = true;
            ware.refills.into_iter().for_each(|tag| self.refill_pockets(tag, snapshot));
            for kind in (0..count).flat_map(|_| &ware.brings) {
                self.return_an_empty(*kind);
                self.bring_into(self.new_item(*kind), car.boot, snapshot);
            }
        }
    }

    /// A crate or a box of the kind that has nothing left in it.
    fn return_an_empty(&mut self, kind: Id<ItemKind>) {
        let (things, content) = (&self.state.things, &self.content);
        let is_empty = |(id, item): &(ItemId, &Item)| {
            matches!(item.place, Place::Loose { moving: None, .. })
                && !things.is_in_use(*id)
                && things.items.inside(*id).all(|(_, it)| it.remainder(content) < DREGS)
        };
        let is_a_crate = content.items[kind].racks.iter().any(|it| it.meant_for.is_some());
        let empty = things.items.of_kind(kind).filter(|_| is_a_crate).find(is_empty).map(|it| it.0);
        empty.into_iter().for_each(|id| self.destroy(id, Flow::Discarded));
    }

    fn refill_pockets(&mut self, tag: Id<Tag>, snapshot: &Snapshot) {
        let content = &snapshot.content;
        let cast = self
            .state
            .bodies
            .iter()
            .filter_map(|(who, body)| Some((who, content.cast.get(body.persona.member()?)?)));
        for (who, member) in cast.collect::<Vec<_>>() {
            for kind in member.carries.iter().filter(|it| content.items[**it].tags.contains(&tag)) {
                let new =
                    Item { owner: Some(who), ..Item::new(*kind, Place::Pocket(who), content) };
                let items = &self.state.things.items;
                let old = items.on(who).find(|(_, it)| it.kind == *kind).map(|it| it.0);
                let has_room = items.in_pockets(who).count() < self.facts(snapshot).pockets(who);
                if let Some(id) = old {
                    self.state.things.items.change(id, |it| it.portions = new.portions);
                } else if has_room {
                    self.bring(new, Flow::Brought, snapshot);
                }
            }
        }
    }

    pub(super) fn unload_at_once(&mut self, snapshot: &Snapshot) {
        let (Some(car), items) = (self.state.things.car, self.state.things.items.clone()) else {
            return;
        };
        for (id, item) in items.inside(car.boot) {
            let Some(spot) = item.unloaded_to(&self.content) else { continue };
            let (middle, lies) = (self.space.on_floor(spot.at), self.content.items[item.kind].lies);
            let free = room::spiral(SPREAD).find_map(|offset| {
                let at = middle + offset.extend(0.0).xzy();
                let over =
                    if lies { Placement::lying(at, 0.0) } else { Placement::standing(at, 0.0) };
                let is_beyond = self.space.solids.wall_between(middle + Vec3::Y, at + Vec3::Y);
                room::lowered(self.facts(snapshot), item.size, over, middle.y + SPREAD)
                    .filter(|it| !is_beyond && it.at.y < middle.y + SPREAD)
            });
            let dropped = Place::dropped(Placement::lying(middle + Vec3::Y, 0.0));
            self.state.things.items.put(id, free.map_or(dropped, Place::resting));
        }
    }
}
