//! What comes of a blow: a knock, shards, or a crate's bottles all over the place.

use content::{Cue, EventKind, Material};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Flow, Item, ItemId, Outbox, Place, Placement, Rolls, Snapshot};
use space::{Role, Solid};
use verbs::room;

use super::{Mover, scenery, stuff};
use crate::World;

/// The m/s of a good blow, for the ear.
const GOOD_BLOW: f32 = 6.0;
/// From so many kilos on, anything is hard on what it meets.
const CRUSHING: f32 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub item: ItemId,
    pub at: Vec3,
    /// Out of what it hit.
    pub away: Vec3,
    /// The m/s at which the two met.
    pub speed: f32,
    pub against: Struck,
}

#[derive(Clone, Copy, Debug)]
pub enum Struck {
    Ground,
    /// Of the site or of a plant.
    Solid(Solid),
    Item(ItemId),
}

impl Impact {
    /// The m/s from which a touch is one.
    pub const FELT: f32 = 0.8;
}

impl World {
    pub(super) fn on_impact(&mut self, impact: &Impact, snapshot: &Snapshot, outbox: &mut Outbox) {
        let Some(mover) = self.mover(impact.item) else { return };
        let kind = &snapshot.content.items[mover.kind];
        let force = Vec3::Y * (impact.speed / GOOD_BLOW * mover.kilos.min(8.0).cbrt()).min(3.0);
        let breaks = kind.breaks.filter(|it| impact.speed >= it.speed && self.is_hard(impact));
        if let Some(breaks) = breaks {
            self.splatter(impact, snapshot);
            self.shatter(&mover, impact, self.new_item(breaks.into));
            self.show(Cue::Shatter, impact.at, impact.away, snapshot.clock.tick);
            outbox.report(EventKind::Broke, None);
        } else {
            self.show(Cue::Knock(kind.material), impact.at, force, snapshot.clock.tick);
        }
    }

    fn is_hard(&self, impact: &Impact) -> bool {
        let items = &self.state.things.items;
        match impact.against {
            Struck::Ground => stuff::is_hard(self.space.ground.surface(impact.at.xz())),
            Struck::Solid(solid) => match solid.role {
                Role::Wall | Role::Lintel | Role::Roof | Role::Floor => true,
                Role::Barrier => !scenery::is_bush(&solid),
                Role::Thing => false,
            },
            Struck::Item(id) => items.get(id).is_some_and(|item| {
                let material = self.content.items[item.kind].material;
                matches!(material, Material::Stone | Material::Metal) || item.kilos >= CRUSHING
            }),
        }
    }

    /// What is in a vessel that bursts flies about, and wets the ground below if that is near.
    fn splatter(&mut self, impact: &Impact, snapshot: &Snapshot) {
        /// In metres: how far off what it hit it comes down, and from how high.
        const FALL: (f32, f32) = (0.2, 2.5);
        let Some(fill) = self.state.things.items.get(impact.item).and_then(|it| it.fill) else {
            return;
        };
        self.show(Cue::Splash, impact.at, impact.away, snapshot.clock.tick);
        let (at, ground) = (impact.at + impact.away * FALL.0, &self.space.ground);
        if at.y - ground.height(at.xz()) < FALL.1 && !ground.is_in_cellar(at) {
            self.wet_ground(at.xz(), fill);
        }
    }

    /// The pieces weigh what it did, and what was in it is lost.
    fn shatter(&mut self, mover: &Mover, impact: &Impact, pieces: Item) {
        /// The share of its velocity that they keep.
        const KEPT: f32 = 0.2;
        let things = &mut self.state.things;
        let inside: Vec<_> = things.items.inside(mover.id).map(|(id, _)| id).collect();
        inside.into_iter().for_each(|id| things.items.put(id, Place::dropped(mover.placement)));
        let Some(whole) = things.items.remove(mover.id) else { return };
        things.ledger.book(Flow::Poured, whole.litres());
        // Clear of what it hit, or they would be flipped over on their way out of it.
        let flat = Placement::standing(impact.at, mover.id.0 as f32);
        let clear = impact.away.abs().dot(flat.reach(pieces.size)) + 0.01;
        let flat = Placement { at: impact.at + impact.away * clear, ..flat };
        let place = Place::flying(flat, mover.moving.velocity.with_y(0.0) * KEPT, Vec3::ZERO);
        things.items.add(Item { kilos: whole.kilos, place, fill: None, ..pieces });
    }

    /// What is in the open racks of an item that has come down on its side or its head falls out.
    pub(super) fn spill(&mut self, id: ItemId, snapshot: &Snapshot) -> Option<()> {
        /// How upright it is when they stay in, as a cosine.
        const UPRIGHT: f32 = 0.15;
        /// Metres above its middle that things may lie on, and from which they are not yet down.
        const LOW: f32 = 0.3;
        let holder = self.mover(id)?;
        let (kind, Placement { at, turn }) =
            (&snapshot.content.items[holder.kind], holder.placement);
        let opening = turn * Vec3::Y;
        if kind.lies || kind.racks.is_empty() || opening.y > UPRIGHT {
            return None;
        }
        let is_open = |place| match place {
            Place::Racked { rack, .. } => (kind.racks.get(usize::from(rack)))
                .is_some_and(|rack| !rack.hidden && !rack.takes.is_empty()),
            _ => false,
        };
        let inside = self.state.things.items.inside(id).filter(|(_, it)| is_open(it.place));
        // A few in each tick, so that they pour and do not burst out.
        let spilt: Vec<_> = inside.take(3).map(|(id, item)| (id, item.size)).collect();
        for (spilt, size) in spilt {
            let mut luck = snapshot.dice.rolls(snapshot.clock.tick, spilt.0, "spill");
            let way = (luck.in_disc() + opening.xz()).normalize_or(Vec2::X);
            let metres = holder.placement.reach(holder.size).xz().length() + size.y / 2.0;
            let way_out = way.extend(0.0).xzy();
            let over =
                Placement::lying(at + way_out * metres, model::yaw(way) + luck.share() - 0.5);
            let is_down = |it: &Placement| it.at.y > at.y - holder.size.max_element() - LOW;
            let placement = room::lowered(self.facts(snapshot), size, over, at.y + LOW)
                .filter(|it| is_down(it) && !self.space.solids.wall_between(at, it.at));
            if let Some(placement) = placement {
                let velocity = way_out * luck.between(0.8, 2.0);
                self.state.things.items.put(spilt, Place::flying(placement, velocity, Vec3::ZERO));
                self.stir(id, holder.moving.velocity, holder.moving.spin);
            }
        }
        Some(())
    }
}
