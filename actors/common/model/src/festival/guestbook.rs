//! What guests have been through, added up. Only the actor `people` writes in it.

use content::{EventKind, Gripe, Id, Use};
use glam::Vec2;
use imbl::{OrdMap, OrdSet};
use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::roster::PersonId;

/// The side, in metres, of the squares by which complaints are grouped.
const SQUARE: f32 = 32.0;
/// The seconds in which a complaint comes to count half among the recent ones.
const HALF_LIFE: f32 = 150.0;

/// A copy costs nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Guestbook {
    complaints: OrdMap<Gripe, OrdMap<u32, Complaints>>,
    /// The seconds that they have queued, for each use, whether or not they had it.
    pub waits: OrdMap<Id<Use>, Mean>,
    /// How those who have gone liked it, from 0 to 1.
    pub verdicts: Mean,
    /// How often each has happened since the gates opened.
    events: OrdMap<EventKind, u32>,
    /// Those who lie where the drink has dropped them.
    pub out_cold: OrdSet<PersonId>,
    /// How many of those came round with nobody seeing to them.
    pub left_lying: u32,
}

/// Of one gripe, in one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Complaints {
    pub count: u32,
    /// The middle of the recent ones.
    pub at: Vec2,
    /// The last, and who made it.
    last: Tick,
    pub by: Option<PersonId>,
    recent: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mean {
    pub count: u32,
    sum: f64,
}

#[derive(Clone, Copy, Debug)]
pub enum Entry {
    Complaint(Gripe, PersonId, Vec2),
    Wait(Id<Use>, f32),
    Verdict(f32),
    Event(EventKind),
    OutCold(PersonId, bool),
    LeftLying,
}

impl Mean {
    pub fn add(&mut self, value: f32) {
        (self.count, self.sum) = (self.count + 1, self.sum + f64::from(value));
    }

    pub fn and(self, other: Self) -> Self {
        Self { count: self.count + other.count, sum: self.sum + other.sum }
    }

    pub fn get(self) -> Option<f32> {
        (self.count > 0).then(|| (self.sum / f64::from(self.count)) as f32)
    }
}

impl Complaints {
    pub fn recent(&self, now: Tick) -> f32 {
        self.recent * (-now.seconds_since(self.last) / HALF_LIFE).exp2()
    }
}

impl Guestbook {
    pub fn enter(&mut self, entry: Entry, now: Tick) {
        match entry {
            Entry::Complaint(gripe, who, at) => {
                let square = crate::things::square_of(at, SQUARE);
                let them = self.complaints.entry(gripe).or_default().entry(square).or_default();
                let recent = them.recent(now) + 1.0;
                let at = them.at.lerp(at, recent.recip());
                *them = Complaints { count: them.count + 1, at, last: now, by: Some(who), recent };
            }
            Entry::Wait(usage, seconds) => self.waits.entry(usage).or_default().add(seconds),
            Entry::Verdict(liking) => self.verdicts.add(liking),
            Entry::Event(kind) => *self.events.entry(kind).or_default() += 1,
            Entry::OutCold(who, true) => _ = self.out_cold.insert(who),
            Entry::OutCold(who, false) => _ = self.out_cold.remove(&who),
            Entry::LeftLying => self.left_lying += 1,
        }
    }

    pub fn complaints(&self, gripe: Gripe) -> impl Iterator<Item = &Complaints> {
        self.complaints.get(&gripe).into_iter().flat_map(OrdMap::values)
    }

    pub fn gripes(&self, gripe: Gripe) -> u32 {
        self.complaints(gripe).map(|it| it.count).sum()
    }

    pub fn times(&self, kind: EventKind) -> u32 {
        self.events.get(&kind).copied().unwrap_or_default()
    }
}
