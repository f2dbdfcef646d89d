//! The world that a check looks at: a snapshot's, or the one that is being made.

use content::{Content, Id, TAGS, Tag};
use glam::{Vec3, Vec3Swizzles};
use model::{Body, Item, ItemId, Items, Placement, Refusal, Roster, Snapshot, Target, Things};
use space::Space;

/// Metres above the feet.
pub(crate) const CHEST: f32 = 1.2;

#[derive(Clone, Copy)]
pub struct Facts<'a> {
    /// For what the other actors own. The world's own part of it may be a tick old.
    pub snapshot: &'a Snapshot,
    pub content: &'a Content,
    pub space: &'a Space,
    pub bodies: &'a Roster<Body>,
    pub things: &'a Things,
}

impl<'a> Facts<'a> {
    pub fn of(snapshot: &'a Snapshot) -> Self {
        let (content, world) = (&*snapshot.content, &*snapshot.world);
        Self {
            snapshot,
            content,
            space: &world.space,
            bodies: &world.bodies,
            things: &world.things,
        }
    }

    pub fn items(self) -> &'a Items {
        &self.things.items
    }

    pub fn item(self, id: ItemId) -> Result<&'a Item, Refusal> {
        self.items().get(id).ok_or(Refusal::NoSuchThing)
    }

    pub fn placement(self, id: ItemId) -> Result<Placement, Refusal> {
        self.items().placement(id, self.bodies, self.content).ok_or(Refusal::NoSuchThing)
    }

    pub fn has_tag(self, target: Target, tag: Id<Tag>) -> bool {
        match target {
            Target::Item(id) => self.item(id).is_ok_and(|item| item.has_tag(tag, self.content)),
            Target::Fixture(id) => self.space.fixtures.get(id).is_some_and(|it| {
                let is_seat = || it.stations.iter().any(|station| station.seat > 0.0);
                tag == it.kind.cast() || (tag == TAGS.seat && is_seat())
            }),
            Target::Plant(id) => self.space.plant(id).is_some_and(|plant| {
                let sort = if plant.species.is_bush() { TAGS.shrub } else { TAGS.tree };
                tag == sort || tag == plant.species.tag()
            }),
            Target::Person(_) => tag == TAGS.person,
            Target::Animal(_) => tag == TAGS.animal,
        }
    }

    /// The point of a target that is nearest to another, or None if the target is gone.
    pub fn point_on(self, target: Target, near: Vec3) -> Option<Vec3> {
        match target {
            Target::Item(id) => {
                Some(self.placement(id).ok()?.nearest(self.item(id).ok()?.size, near))
            }
            Target::Fixture(id) => {
                let fixture = self.space.fixtures.get(id)?;
                let top = fixture.base + self.content.things[fixture.kind].size.y;
                Some(fixture.plot.nearest(near.xz()).extend(near.y.clamp(fixture.base, top)).xzy())
            }
            Target::Plant(id) => {
                let stem = self.space.stem(id)?;
                let bark = stem.plot.at + (near.xz() - stem.plot.at).clamp_length_max(stem.round);
                Some(bark.extend(near.y.max(self.space.ground.height(bark)).min(stem.top)).xzy())
            }
            Target::Person(who) => Some(self.bodies.get(who)?.feet + Vec3::Y * CHEST),
            Target::Animal(who) => {
                self.snapshot.world.animals.iter().find(|it| it.who == who).map(|it| it.feet)
            }
        }
    }

    /// What `name.NAME` calls it.
    pub fn kind_of(self, target: Target) -> Option<Id<Tag>> {
        match target {
            Target::Item(id) => Some(self.item(id).ok()?.kind.cast()),
            Target::Fixture(id) => Some(self.space.fixtures.get(id)?.kind.cast()),
            Target::Plant(id) => Some(self.space.plant(id)?.species.tag()),
            Target::Person(who) => {
                Some(self.bodies.get(who)?.persona.member().map_or(TAGS.person, Id::cast))
            }
            Target::Animal(who) => Some(who.cast()),
        }
    }
}
