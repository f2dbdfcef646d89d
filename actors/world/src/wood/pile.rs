//! Stacking firewood: the less care, the more askew it lies, and a high pile of that may come down.

use content::{Cue, EventKind, Id, ItemKind};
use fastrand::Rng;
use glam::{Quat, Vec3, vec3};
use model::{Flow, Item, ItemId, Outbox, Place, Placement, Refusal, Rolls};

use crate::World;
use crate::work::Act;

/// The care from which all ends line up, and that under which a pile may come down.
const NEAT: f32 = 0.7;
const SLOPPY: f32 = 0.55;
/// How far a piece lands off its place without any care: in metres, and in radians.
const ASTRAY: (Vec3, f32) = (vec3(0.03, 0.0, 0.16), 0.45);
/// A pile stands with fewer layers, whoever stacks it.
const SAFE_LAYERS: u16 = 2;
/// The chance that it comes down under a piece, for each layer more and without any care.
const COLLAPSING: f32 = 0.1;
/// What lies within so many metres of that piece, and in the top layers, comes along.
const SLIDE: f32 = 0.3;

fn askew(placement: Placement, care: f32, luck: &mut Rng) -> Placement {
    let mut stray = || (1.0 - care / NEAT).max(0.0) * luck.between(-1.0, 1.0);
    let at = placement.at + ASTRAY.0 * vec3(stray(), 0.0, stray());
    Placement { at, turn: Quat::from_rotation_y(ASTRAY.1 * stray()) * placement.turn }
}

impl World {
    pub(crate) fn stack(&mut self, act: &Act, outbox: &mut Outbox) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let (id, Place::Racked { holder, rack, slot, placement }) = attempt.stacking()? else {
            return Err(Refusal::Pointless);
        };
        let layer = attempt.racks(holder).nth(rack.into()).map_or(1, |it| it.1.layer());
        let (care, pile) = (attempt.care(), attempt.placement(holder)?);
        let mut luck = act.snapshot.dice.rolls(act.tick(), act.who.0, "stack");
        let placement = askew(placement, care, &mut luck);
        self.handle(act, id, Place::Racked { holder, rack, slot, placement });
        outbox.report(EventKind::FirewoodStacked, Some(act.who));

        let height = f32::from((slot / layer + 1).saturating_sub(SAFE_LAYERS));
        if luck.chance(COLLAPSING * height * (1.0 - care / SLOPPY)) {
            self.slide_off((holder, pile), placement.at, &mut luck);
            self.show(Cue::Knock(content::Material::Wood), act.deed.at, Vec3::Y, act.tick());
            self.remark(act.who, "pile_came_down", act.tick());
            outbox.report(EventKind::PileCameDown, Some(act.who));
        }
        Ok(())
    }

    /// Earlier piles of its kind that are empty are taken up.
    pub(crate) fn mark_out(
        &mut self,
        act: &Act,
        kind: Id<ItemKind>,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let plot = self.facts(act.snapshot).marked_out(act.who, act.deed).ok_or(Refusal::NoRoom)?;
        let items = self.state.things.items.clone();
        let empty = items.of_kind(kind).filter(|(id, _)| items.inside(*id).next().is_none());
        empty.for_each(|(id, _)| self.destroy(id, Flow::Discarded));
        let (floor, size) = (self.space.on_floor(plot.at), self.content.items[kind].size);
        let place = Place::Fixed(Placement::standing(floor, plot.yaw()).upon(floor.y, size));
        self.bring(Item::new(kind, place, &self.content), Flow::Brought, act.snapshot);
        outbox.report(EventKind::PileMoved, Some(act.who));
        Ok(())
    }

    /// What lies on a piece that is being pulled out of a pile slips down, each into the next one's place.
    pub(crate) fn close_the_gap(&mut self, id: ItemId) -> Option<()> {
        let items = &mut self.state.things.items;
        let Place::Racked { holder, rack, slot, placement } = items.get(id)?.place else {
            return None;
        };
        let racks = &self.content.items[items.get(holder)?.kind].racks;
        let layer = racks.get(usize::from(rack)).filter(|it| it.piled)?.layer();
        let column = items.in_rack(holder, rack).filter(|it| it.0 % layer == slot % layer);
        let mut above: Vec<_> =
            column.filter(|it| it.0 > slot).map(|(slot, id, it)| (slot, id, it.place)).collect();
        above.sort_by_key(|it| it.0);
        let mut gap = (slot, placement.at);
        for (slot, id, place) in above {
            let Place::Racked { placement, .. } = place else { continue };
            let slipped = Placement { at: gap.1.with_z(placement.at.z), ..placement };
            items.put(id, Place::Racked { holder, rack, slot: gap.0, placement: slipped });
            gap = (slot, placement.at);
        }
        Some(())
    }

    /// The pieces round a point of a pile's frame tumble out of its front.
    fn slide_off(&mut self, (holder, pile): (ItemId, Placement), from: Vec3, luck: &mut Rng) {
        let items = &mut self.state.things.items;
        let front = items.get(holder).map_or(0.0, |it| it.size.z / 2.0);
        let sliding = items.inside(holder).filter_map(|(id, piece)| {
            let Place::Racked { placement, .. } = piece.place else { return None };
            let off = placement.at - from;
            let out =
                Placement { at: placement.at.with_z(front + piece.size.y / 2.0), ..placement };
            (off.x.abs() < SLIDE && off.y > -SLIDE / 2.0).then(|| (id, pile.then(out)))
        });
        for (id, placement) in sliding.collect::<Vec<_>>() {
            let velocity = pile.turn * vec3(luck.between(-0.6, 0.6), 0.0, luck.between(0.3, 1.0));
            let spin = pile.turn * Vec3::X * luck.between(1.0, 4.0);
            items.put(id, Place::flying(placement, velocity, spin));
        }
    }
}
