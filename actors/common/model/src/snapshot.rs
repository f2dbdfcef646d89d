//! What every actor may read of the others: one view from each, as of the last tick.

use std::collections::BTreeMap;
use std::sync::Arc;

use content::site::{Purpose, Zone};
use content::{Access, Content, Floor, Id, Need, Time, Traits};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use space::{Feat, Fixture, Space};

use crate::animal::AnimalBody;
use crate::body::{Body, Claim, Turn};
use crate::clock::{Clock, Tick};
use crate::command::PlayerId;
use crate::demeanour::{Circle, Demeanour};
use crate::dialogue::Dialogues;
use crate::dice::Dice;
use crate::festival::Guestbook;
use crate::mail::Visit;
use crate::places::Places;
use crate::portrait::{Allowed, Portrait};
use crate::refusal::Refusal;
use crate::roster::{PersonId, Roster};
use crate::speech::Speech;
use crate::tale::Tale;
use crate::things::Things;
use crate::wear::Wear;

#[derive(Clone)]
pub struct Snapshot {
    pub clock: Clock,
    pub dice: Dice,
    pub content: Arc<Content>,
    pub world: Arc<WorldView>,
    pub people: Arc<PeopleView>,
    pub weather: Arc<WeatherView>,
    pub story: Arc<StoryView>,
    /// `content`, `world` and `people` are those of one of them.
    pub places: Places,
}

impl Snapshot {
    /// As they are by now.
    pub fn traits(&self, who: PersonId, body: &Body) -> Traits {
        let portrait = self.people.portraits.get(who);
        portrait.map_or_else(|| body.persona.traits(&self.content), |it| it.traits)
    }
}

pub struct WorldView {
    /// Replaced whenever it changes, so a reader compares the pointer to know when to rebuild.
    pub space: Arc<Space>,
    pub bodies: Roster<Body>,
    /// Of the few who are climbing, falling or getting up.
    pub feats: Roster<Feat>,
    /// In the order of `animals.json`.
    pub animals: Vec<AnimalBody>,
    /// Indexed by [`PlayerId`], those in other places among them.
    pub players: Vec<PersonId>,
    /// Of each fixture that somebody has claimed, bar those open to all.
    pub demand: BTreeMap<Id<Fixture>, Demand>,
    /// How wet the ground is, from 0 to 1.
    pub wetness: f32,
    pub wear: Arc<Wear>,
    pub things: Things,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub served: u16,
    pub waiting: u16,
}

impl WorldView {
    /// A dry place with nobody in it.
    pub fn empty(space: Arc<Space>) -> Self {
        Self {
            space,
            bodies: Roster::default(),
            feats: Roster::default(),
            animals: Vec::new(),
            players: Vec::new(),
            demand: BTreeMap::new(),
            wetness: 0.0,
            wear: Arc::default(),
            things: Things::default(),
        }
    }

    pub fn player(&self, player: PlayerId) -> Option<(PersonId, &Body)> {
        let id = *self.players.get(usize::from(player.0))?;
        Some((id, self.bodies.get(id)?))
    }

    pub fn demand(&self, fixture: Id<Fixture>) -> Demand {
        self.demand.get(&fixture).copied().unwrap_or_default()
    }

    /// Whether a body is within the walls or posts round a zone, and under their roof.
    pub fn is_under_roof_of(&self, zone: &Zone, body: &Body) -> bool {
        const TO_THE_WALLS: f32 = 2.0;
        zone.plot.distance(body.at()) < TO_THE_WALLS && self.space.is_covered(body.feet)
    }

    /// From a storm. Tents and pavilions are no shelter from lightning.
    pub fn is_safe(&self, body: &Body, content: &Content) -> bool {
        let fixture =
            || self.space.fixtures.get(body.claim?.fixture).filter(|_| body.berth.is_some());
        fixture().is_some_and(|it| content.things[it.kind].safe)
            || content.site.zones_for(Purpose::Shelter).any(|it| self.is_under_roof_of(it.1, body))
    }

    /// Whether the world would let a body do this now.
    pub fn check(&self, verb: Visit, body: &Body, content: &Content) -> Result<(), Refusal> {
        verb.check(body, &self.space, content, |fixture| self.demand(fixture))
    }
}

impl Visit {
    /// Metres from a station within which it can be taken up.
    pub const REACH: f32 = 1.2;

    /// The one rule for each, which minds and the world share.
    pub fn check(
        self,
        body: &Body,
        space: &Space,
        content: &Content,
        demand: impl FnOnce(Id<Fixture>) -> Demand,
    ) -> Result<(), Refusal> {
        match self {
            Self::Join(id) => {
                let fixture = space.fixtures.get(id).ok_or(Refusal::NoSuchThing)?;
                Refusal::NoSuchThing.unless(!fixture.stations.is_empty())?;
                let Demand { served, waiting } = demand(id);
                let room =
                    usize::from(served + waiting) < fixture.stations.len() + fixture.queue.len();
                Refusal::Full.unless(room || content.things[fixture.kind].access == Access::Open)
            }
            Self::Use => {
                let Some(Claim { fixture, turn: Turn::Called(station) }) = body.claim else {
                    return Err(Refusal::NotTheirTurn);
                };
                let stations = space.fixtures.get(fixture).map(|fixture| &fixture.stations);
                let station = stations.and_then(|stations| stations.get(usize::from(station)));
                let approach = station.ok_or(Refusal::NoSuchThing)?.approach;
                Refusal::TooFar.unless(approach.distance(body.at()) <= Self::REACH)
            }
            Self::Release => Ok(()),
            Self::Depart => {
                let mut exits = content.site.zones_for(Purpose::Arrival);
                let there = exits.any(|(_, zone)| zone.plot.distance(body.at()) <= Self::REACH);
                Refusal::TooFar.unless(there)
            }
        }
    }
}

#[derive(Default)]
pub struct PeopleView {
    pub doings: Roster<Doing>,
    /// How many are in each zone or on their way to it, in the site's order of zones.
    pub headcounts: Vec<u32>,
    /// Of the players and the crew.
    pub portraits: Roster<Portrait>,
    /// What is being said, and is about to be.
    pub speech: Vec<Speech>,
    pub dialogues: Dialogues,
    pub allowed: Allowed,
    /// How much people here look out for each other, from 0 to 1.
    pub awareness: f32,
    pub guestbook: Guestbook,
}

impl PeopleView {
    pub fn is_asleep(&self, who: PersonId) -> bool {
        self.doings.get(who).is_some_and(|it| it.demeanour.asleep)
    }

    /// Guests keep theirs to themselves.
    pub fn need(&self, who: PersonId, need: Need) -> Option<f32> {
        Some(self.portraits.get(who)?.needs[need as usize])
    }
}

/// Only a name: `activity.NAME` is its text.
pub enum Activity {}

/// What anybody can tell of a mind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doing {
    pub activity: Id<Activity>,
    /// The zone that it takes place in.
    pub zone: Option<Id<Zone>>,
    /// From -1, miserable, to 1, delighted.
    pub mood: f32,
    pub demeanour: Demeanour,
    pub circle: Option<Circle>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WeatherView {
    /// Unit vectors towards them, which point down once they have set.
    pub sun: Vec3,
    pub moon: Vec3,
    /// 0 is new, 0.5 is full.
    pub moon_phase: f32,
    /// From 0 to 1, like the four below.
    pub clouds: f32,
    pub rain: f32,
    pub snow: f32,
    pub fog: f32,
    /// How much of a thunderstorm there is.
    pub storm: f32,
    /// Where the air goes, in m/s, gusts included.
    pub wind: Vec2,
    /// How far the wind has carried the clouds, in metres.
    pub drift: Vec2,
    /// The latest stroke.
    pub lightning: Option<Lightning>,
}

impl WeatherView {
    /// Nobody needs telling any more. Thunder alone is no more than a rumour.
    pub fn rages(&self) -> bool {
        self.storm > 0.8 && self.rain > 0.8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lightning {
    pub tick: Tick,
    /// Where it met the ground, which is far beyond the site.
    pub at: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoryView {
    pub phase: Phase,
    /// The floors that play now.
    pub playing: Vec<Id<Floor>>,
    pub tickets: u32,
    pub arrived: u32,
    pub left: u32,
    pub caught_in_storm: u32,
    pub gates_open: Time,
    /// Guests go home between these two times.
    pub departures: content::Span,
    /// The Monday of the week for which the programme and the floors' timetables hold.
    pub festival_week: Time,
    pub tale: Arc<Tale>,
}

impl StoryView {
    /// When a time of the programme or of a timetable comes.
    pub fn when(&self, planned: Time) -> Time {
        Time(self.festival_week.0 + planned.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    BeforeGates,
    Open,
    /// From the warning to the all-clear. The music is off.
    StormWarning,
    GoingHome,
    /// The last guest has gone, and a story goes on.
    Over,
    Ended,
}
