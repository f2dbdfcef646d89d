//! Loose items under their own weight: they fall, roll, slide, stack, tip and come to rest.
//!
//! The solver remembers nothing. Each tick makes a small Rapier world of what moves and of what is
//! near it, so the items' places are all the state that there is, and rest costs nothing.

mod afloat;
mod arena;
mod impacts;
mod perched;
mod scenery;
mod stuff;
mod waking;

use content::{Id, ItemKind};
use glam::{Vec3, Vec3Swizzles};
use model::{Item, ItemId, Moving, Outbox, Place, Placement, Snapshot, TICK_SECONDS};
use space::Role;

use self::arena::Arena;
pub use self::scenery::{Land, is_bush};
use crate::World;

/// The m/s below which every part of an item counts as still, and the ticks after which it rests.
const STILL: (f32, u8) = (0.06, 8);
/// The seconds of moving from which more and more counts as still, so that nothing trembles for
/// ever, and the m/s that each further one adds.
const WEARYING: (f32, f32) = (5.0, 0.03);

/// An item that is left to its weight, as the solver sees it.
#[derive(Clone, Copy)]
pub struct Mover {
    pub id: ItemId,
    pub kind: Id<ItemKind>,
    pub size: Vec3,
    /// With all that is in it.
    pub kilos: f32,
    pub placement: Placement,
    pub moving: Moving,
}

impl Mover {
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.moving.velocity + self.moving.spin.cross(point - self.placement.at)
    }

    /// The m/s of its fastest part, at most.
    pub fn pace(&self) -> f32 {
        let spin = self.placement.turn.inverse() * self.moving.spin;
        let sweeps = Vec3::AXES.map(|axis| spin.cross(axis * self.size / 2.0).length());
        self.moving.velocity.length() + Vec3::from(sweeps).length()
    }

    /// How far from its middle it may get in this tick, along each of the world's axes.
    pub fn range(&self) -> Vec3 {
        /// In metres, for what it gains meanwhile.
        const MARGIN: f32 = 0.12;
        self.placement.reach(self.size) + self.pace() * TICK_SECONDS + MARGIN
    }
}

impl World {
    /// None unless it is loose, and nobody holds on to it.
    pub(crate) fn mover(&self, id: ItemId) -> Option<Mover> {
        let things = &self.state.things;
        let &Item { kind, size, place: Place::Loose { placement, moving }, .. } =
            things.items.get(id)?
        else {
            return None;
        };
        let (kilos, moving) = (things.items.kilos(id), moving.unwrap_or_default());
        (!things.links.contains_key(&id)).then_some(Mover {
            id,
            kind,
            size,
            kilos,
            placement,
            moving,
        })
    }

    /// Gives a loose item a velocity and a spin, in place of those that it had.
    pub(crate) fn stir(&mut self, id: ItemId, velocity: Vec3, spin: Vec3) {
        if let Some(Mover { placement, .. }) = self.mover(id) {
            self.state.things.items.put(id, Place::flying(placement, velocity, spin));
        }
    }

    pub(crate) fn move_loose_items(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        runtime::zone!("loose items");
        let moving = self.state.things.items.moving();
        let mut movers: Vec<_> = moving.filter_map(|(id, _)| self.mover(id)).collect();
        if !movers.is_empty() {
            for mover in &mut movers {
                self.blow_along(mover, snapshot);
                self.slide_off_perch(mover);
                self.meet_people(mover, snapshot);
            }
            self.wake_the_struck(&mut movers);
            let (moved, impacts) = Arena::new(self, &movers).play();
            movers.iter().zip(moved).for_each(|(before, after)| self.leave_at(before, after));
            impacts.iter().for_each(|impact| self.on_impact(impact, snapshot, outbox));
            movers.iter().for_each(|mover| _ = self.spill(mover.id, snapshot));
        }
        self.wake_the_unsupported(&snapshot.world.things.items);
    }

    fn leave_at(&mut self, before: &Mover, after: Mover) {
        let after = self.kept_in_bounds(before, after);
        let Moving { calm, ticks, .. } = before.moving;
        let overtime = (f32::from(ticks) * TICK_SECONDS - WEARYING.0).max(0.0);
        let is_still = after.pace() < STILL.0 + WEARYING.1 * overtime && !self.is_adrift(&after);
        let moving = Moving {
            from: Some(before.placement),
            calm: if is_still { calm.saturating_add(1) } else { 0 },
            ticks: ticks.saturating_add(1),
            ..after.moving
        };
        let moving = (moving.calm < STILL.1).then_some(moving);
        self.state.things.items.put(after.id, Place::Loose { placement: after.placement, moving });
    }

    /// Whatever the solver says, an item's middle stays on the site, above the ground and out of walls.
    fn kept_in_bounds(&self, before: &Mover, mut after: Mover) -> Mover {
        /// In metres: from the site's edge, and from a wall's face.
        const CLEAR: (f32, f32) = (1.5, 0.02);
        let (space, from) = (&self.space, before.placement.at);
        let Placement { at, turn } = after.placement;
        if !(at.is_finite() && turn.is_finite() && after.pace().is_finite()) {
            return Mover { moving: Moving::default(), ..*before };
        }
        let mut level = space.ground.confine(at.xz(), CLEAR.0);
        if space.solids.wall_between(from, at) {
            level = from.xz();
        }
        let walls = space.solids.near(level).filter(|it| it.role == Role::Wall);
        for wall in walls.filter(|wall| (wall.bottom..wall.top).contains(&at.y)) {
            let depth = -wall.distance(level);
            if depth > 0.0 && wall.top - at.y > depth {
                level += wall.outwards(level) * (depth + CLEAR.1);
            }
        }
        if level != at.xz() {
            after.moving.velocity *= Vec3::Y;
        }
        after.placement = Placement { at: level.extend(at.y).xzy(), turn: turn.normalize() };
        let ground = space.ground.height(level);
        if at.y < ground {
            after.placement.at.y = ground + after.size.min_element() / 2.0;
            after.moving.velocity.y = after.moving.velocity.y.max(0.0);
        }
        after
    }
}
