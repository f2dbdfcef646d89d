//! All that a behaviour may read and do while a mind thinks.

use content::site::Zone;
use content::{Content, EventKind, Id, Need};
use fastrand::Rng;
use model::{Body, Goal, PersonId, Role, Rolls, Snapshot, Tick, WorldMail};
use space::{Fixture, Space};

use crate::amenities::Amenities;
use crate::batches::Thoughts;
use crate::circles::Circles;
use crate::mind::Mind;
use crate::tuning::Tuning;

/// What is the same for every mind in a tick.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub snapshot: &'a Snapshot,
    pub tuning: &'a Tuning,
    pub amenities: &'a Amenities,
    pub circles: &'a Circles,
    pub spectacles: &'a [PersonId],
}

/// An `offer` gets it shared and can only look; a `step` gets it exclusively and can act.
pub struct Situation<'a> {
    pub who: PersonId,
    pub body: &'a Body,
    pub mind: &'a mut Mind,
    pub snapshot: &'a Snapshot,
    pub tuning: &'a Tuning,
    pub amenities: &'a Amenities,
    pub circles: &'a Circles,
    pub spectacles: &'a [PersonId],
    pub luck: Rng,
    pub thoughts: &'a mut Thoughts,
}

impl<'a> Situation<'a> {
    pub fn new(
        who: PersonId,
        body: &'a Body,
        mind: &'a mut Mind,
        Surroundings { snapshot, tuning, amenities, circles, spectacles }: Surroundings<'a>,
        thoughts: &'a mut Thoughts,
    ) -> Self {
        let luck = snapshot.dice.rolls(snapshot.clock.tick, who.0, "thought");
        Self { who, body, mind, snapshot, tuning, amenities, circles, spectacles, luck, thoughts }
    }

    pub fn tick(&self) -> Tick {
        self.snapshot.clock.tick
    }

    pub fn content(&self) -> &'a Content {
        &self.snapshot.content
    }

    pub fn space(&self) -> &'a Space {
        &self.snapshot.world.space
    }

    pub fn urgency(&self, need: Need) -> f32 {
        self.mind.needs.urgency(need, self.tuning)
    }

    pub fn tent(&self) -> Option<(Id<Fixture>, &'a Fixture)> {
        let id = match self.mind.identity.role {
            Role::Crew => self.amenities.quarters_of(self.who),
            _ => self.mind.identity.tent(self.space()),
        }?;
        Some((id, &self.space().fixtures[id]))
    }

    /// How many are in a zone or on their way to it.
    pub fn headcount(&self, zone: Id<Zone>) -> f32 {
        let position = self.content().site.zones.position(zone);
        position.map_or(0.0, |position| self.snapshot.people.headcounts[position] as f32)
    }

    /// 1 is as full as a zone should get.
    pub fn fullness(&self, id: Id<Zone>, zone: &Zone) -> f32 {
        self.headcount(id) / (zone.plot.area() * self.tuning.people_per_square_metre)
    }

    /// A number from 0 to 1 for an offer, which has nothing to do with the rolls of its steps.
    pub fn roll(&self, about: &str) -> f32 {
        self.snapshot.dice.rolls(self.tick(), self.who.0, about).share()
    }

    /// A number from 0 to 1 that holds for about a minute, so that a whim does not flicker.
    pub fn whim(&self, about: &str) -> f32 {
        let minute = Tick(self.tick().0.wrapping_add(self.who.0.wrapping_mul(97)) >> 11);
        self.snapshot.dice.rolls(minute, self.who.0, about).share()
    }

    /// The same for about two seconds.
    pub fn whim_of_the_moment(&self, about: u32) -> f32 {
        let moment = Tick(self.tick().0.wrapping_add(self.who.0.wrapping_mul(29)) >> 6);
        self.snapshot.dice.rolls(moment, self.who.0 ^ about.rotate_left(16), "glance").share()
    }

    pub fn ask(&mut self, goal: Goal) {
        self.thoughts.outbox.mail.world.push(WorldMail::Goal(self.who, goal));
    }

    pub fn report(&mut self, kind: EventKind) {
        self.thoughts.outbox.report(kind, Some(self.who));
    }
}
