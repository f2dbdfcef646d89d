//! The uses that the world's things advertise, by the need that they meet.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use content::story::Venue;
use content::{Access, Catalog, Content, Id, Need, Plot, Use};
use glam::Vec2;
use model::{Demand, PersonId, Snapshot};
use space::{Fixture, Space};

/// Seconds that a station stands empty while the next one walks up.
const CHANGEOVER: f32 = 4.0;
/// A free seat would be taken before anybody got there from further than this many metres.
const IN_SIGHT: f32 = 18.0;

/// The same for a table.
const DINING: f32 = 12.0;
/// Metres to either side of a queue that others keep clear.
const QUEUE_ROOM: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Amenity {
    pub fixture: Id<Fixture>,
    pub usage: Id<Use>,
    pub at: Vec2,
    pub appeal: f32,
    /// Seconds by which each person in the queue lengthens the wait.
    wait_each: f32,
    /// Metres from which it draws people.
    pub range: f32,
    /// The seconds that somebody would wait who joined now. None if it is full or shut.
    pub wait: Option<f32>,
    /// The seconds that it takes to serve all who are there or on their way. Without it, thousands
    /// would make for one short queue, and bar each other from joining it.
    pub backlog: f32,
    has_a_queue: bool,
    room: usize,
}

#[derive(Default)]
pub struct Amenities {
    /// What they were found in.
    fixtures: Weak<Catalog<Fixture>>,
    by_need: BTreeMap<Need, Vec<Amenity>>,
    /// Every place in every queue, from west to east.
    queues: Vec<Vec2>,
    /// What is safe in a storm, and where.
    pub coaches: Vec<(Id<Fixture>, Vec2)>,
    hearths: Vec<Vec2>,
    /// Where the crew sleeps.
    quarters: Vec<Id<Fixture>>,
    /// Where the hosts go in.
    pub home: Option<Id<Fixture>>,
    /// Those at which the crew eats.
    pub tables: Vec<Plot>,
}

impl Amenities {
    pub fn new(content: &Content, space: &Space) -> Self {
        let mut by_need: BTreeMap<Need, Vec<Amenity>> = BTreeMap::new();
        for (fixture, Fixture { kind, plot, stations, queue, .. }) in space.fixtures.iter() {
            let kind = &content.things[*kind];
            let range = if kind.access == Access::FirstCome { IN_SIGHT } else { f32::MAX };
            for &usage in &kind.uses {
                let Use { need, appeal, seconds, .. } = content.uses[usage];
                let wait_each = (seconds + CHANGEOVER) / stations.len() as f32;
                let is_open = kind.access == Access::Open;
                let room = if is_open { usize::MAX } else { stations.len() + queue.len() };
                let (at, wait, backlog) = (plot.at, None, 0.0);
                let amenity = Amenity {
                    fixture,
                    usage,
                    at,
                    appeal,
                    wait_each,
                    range,
                    wait,
                    backlog,
                    has_a_queue: !queue.is_empty(),
                    room,
                };
                by_need.entry(need).or_default().push(amenity);
            }
        }
        let mut queues = Vec::from_iter(space.fixtures.values().flat_map(|it| &it.queue).copied());
        queues.sort_by(|one, other| one.x.total_cmp(&other.x));
        let coaches = space.fixtures.iter().filter(|it| content.things[it.1.kind].safe);
        let hearths = space.fixtures.values().filter(|it| content.things[it.kind].hearth);
        let hearths: Vec<_> = hearths.map(|it| it.plot.at).collect();
        let is_by_a_fire = |it: &Plot| hearths.iter().any(|at| at.distance(it.at) < DINING);
        let tables = space.fixtures.values().filter(|it| content.things[it.kind].dining);
        let tables = tables.map(|it| it.plot).filter(is_by_a_fire).collect();
        let home = space.fixtures.iter().find(|(_, it)| content.things[it.kind].home);
        let has_beds = |it: &Fixture| content.things[it.kind].quarters && !it.stations.is_empty();
        let quarters = space.fixtures.iter().filter(|(_, it)| has_beds(it)).map(|(id, _)| id);
        Self {
            fixtures: Arc::downgrade(&space.fixtures),
            by_need,
            hearths,
            queues,
            coaches: coaches.map(|(id, it)| (id, it.plot.at)).collect(),
            tables,
            home: home.filter(|(_, it)| !it.stations.is_empty()).map(|(id, _)| id),
            quarters: quarters.collect(),
        }
    }

    /// Looks again if things have changed, and at how long each queue is.
    pub fn follow(&mut self, snapshot: &Snapshot, callers: &BTreeMap<Id<Fixture>, u32>) {
        if self.fixtures.as_ptr() != Arc::as_ptr(&snapshot.world.space.fixtures) {
            *self = Self::new(&snapshot.content, &snapshot.world.space);
        }
        for it in self.by_need.values_mut().flatten() {
            let Demand { served, waiting } = snapshot.world.demand(it.fixture);
            let is_open = usize::from(served + waiting) < it.room
                && !snapshot.is_shut(Venue::Prop(it.fixture.cast()));
            it.wait = is_open.then_some(f32::from(waiting) * it.wait_each);
            let callers = it.has_a_queue.then(|| callers.get(&it.fixture)).flatten();
            it.backlog = callers.map_or(0.0, |count| *count as f32 * it.wait_each);
        }
    }

    pub fn is_in_a_queue(&self, point: Vec2) -> bool {
        let east = &self.queues[self.queues.partition_point(|it| it.x < point.x - QUEUE_ROOM)..];
        east.iter()
            .take_while(|it| it.x < point.x + QUEUE_ROOM)
            .any(|spot| spot.distance_squared(point) < QUEUE_ROOM * QUEUE_ROOM)
    }

    pub fn hearth_within(&self, at: Vec2, metres: f32) -> Option<Vec2> {
        self.hearths.iter().copied().find(|hearth| hearth.distance_squared(at) < metres * metres)
    }

    /// They are shared out evenly.
    pub fn quarters_of(&self, who: PersonId) -> Option<Id<Fixture>> {
        Some(self.quarters[(who.0 as usize).checked_rem(self.quarters.len())?])
    }

    pub fn seats_within(&self, middle: Vec2, metres: f32) -> impl Iterator<Item = Id<Fixture>> {
        let seats = self.by_need.get(&Need::Fatigue).into_iter().flatten();
        seats.filter(move |seat| seat.at.distance(middle) < metres).map(|seat| seat.fixture)
    }

    pub fn by_need(&self) -> impl Iterator<Item = (Need, &[Amenity])> {
        self.by_need.iter().map(|(need, amenities)| (*need, amenities.as_slice()))
    }
}
