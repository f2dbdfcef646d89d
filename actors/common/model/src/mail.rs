//! The typed messages between lockstep actors. What is sent in one tick is read in the next.

mod delivery;

use content::{
    Animal, EventKind, Gait, Held, Id, Impression, ItemKind, Lot, Need, Sky, Tag, Time, Trait,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use space::Fixture;

pub use self::delivery::{Address, Letter};
use crate::animal::Wish;
use crate::body::{Condition, Stance};
use crate::command::{Command, PlayerId};
use crate::persona::{Persona, Role};
use crate::places::Journey;
use crate::portrait::Allowed;
use crate::refusal::Refusal;
use crate::roster::PersonId;
use crate::speech::Utterance;
use crate::tale::Move;
use crate::things::{Deed, Touch};

/// Everything on its way, by receiver.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mail {
    pub world: Vec<WorldMail>,
    pub people: Vec<PeopleMail>,
    pub weather: Vec<WeatherMail>,
    pub story: Vec<StoryMail>,
    pub clock: Vec<ClockMail>,
}

/// One change from outside the game's rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intervention {
    World(WorldMail),
    People(PeopleMail),
    Weather(WeatherMail),
    Clock(ClockMail),
}

impl From<Intervention> for Mail {
    fn from(change: Intervention) -> Self {
        let mut mail = Self::default();
        match change {
            Intervention::World(it) => mail.world.push(it),
            Intervention::People(it) => mail.people.push(it),
            Intervention::Weather(it) => mail.weather.push(it),
            Intervention::Clock(it) => mail.clock.push(it),
        }
        mail
    }
}

#[derive(Debug, Default)]
pub struct Outbox {
    pub mail: Mail,
    pub events: Vec<Event>,
}

impl Mail {
    /// Body and mind set out in the same tick.
    pub fn travel(&mut self, journey: Journey) {
        self.world.push(WorldMail::Travel(journey));
        self.people.push(PeopleMail::Travel(journey));
    }

    pub fn append(&mut self, mut later: Self) {
        self.world.append(&mut later.world);
        self.people.append(&mut later.people);
        self.weather.append(&mut later.weather);
        self.story.append(&mut later.story);
        self.clock.append(&mut later.clock);
    }
}

impl Outbox {
    pub fn append(&mut self, mut later: Self) {
        self.mail.append(later.mail);
        self.events.append(&mut later.events);
    }

    pub fn report(&mut self, kind: EventKind, who: Option<PersonId>) {
        self.events.push(Event { kind, who, whom: None, what: None });
    }
}

/// Something that happened, for the report and the log. Minds that were near learn of it in the next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub kind: EventKind,
    pub who: Option<PersonId>,
    /// Who it was done to, or with.
    pub whom: Option<PersonId>,
    /// The name of a thing, an activity or a topic.
    pub what: Option<Id<Tag>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorldMail {
    Command(PlayerId, Command),
    Goal(PersonId, Goal),
    Animal(Id<Animal>, Wish),
    /// The guest with this ticket comes up the road.
    Admit {
        ticket: u32,
    },
    /// A visitor appears at a point of the farm, and is gone again.
    Visitor(Id<content::Member>, Vec2),
    SeeOff(PersonId),
    Teleport(PersonId, Vec2),
    SetCondition(PersonId, Condition),
    SetSkill(PersonId, Id<content::Skill>, f32),
    /// Without a wound, they are well again at once.
    SetWound(PersonId, Option<crate::Wound>),
    /// A new item appears in their hand, or before their feet.
    Give(PersonId, Id<ItemKind>),
    Stock(Id<Lot>),
    /// Each cold fire that is laid with wood burns well at once.
    Campfire,
    /// So much of a project stands at once, from 0 to 1.
    SetBuilt(Id<content::Project>, f32),
    /// Whether that stands which comes with the festival.
    SetFestival(bool),
    Car(crate::CarMail),
    Travel(Journey),
    /// The clock has leapt by so many hours.
    Skipped(f32),
}

/// What a mind asks of its body. The world does the steering and the contact.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Go to within `within` metres of a point.
    Go {
        to: Vec2,
        within: f32,
        pace: Pace,
    },
    /// Go straight to a point as a player would, over whatever is in the way.
    Cross {
        to: Vec2,
        gait: Gait,
    },
    /// Walk along with somebody, so many metres to their right and ahead of them, until sent or halted.
    Follow {
        whom: PersonId,
        offset: Vec2,
    },
    /// Take the load that they have hold of to a point, with all who hold it, and arrive `along` a line.
    Bear {
        to: Vec2,
        along: Vec2,
    },
    Halt,
    Stand(Stance),
    /// Turn to a point, when not walking.
    Face(Vec2),
    Hold(Option<Held>),
    /// Touch somebody for some seconds or, unless they `give` it, let themselves be touched.
    Touch {
        whom: PersonId,
        touch: Touch,
        gives: bool,
        seconds: f32,
    },
    PullAway,
    /// Free their place on a bench, by sliding along it.
    MoveUp,
    /// For all who are down with a bad wound.
    RingAmbulance,
    /// An axe or a saw has gone astray, and may have caught them.
    Flinch,
    Do(Visit),
    /// Begin a task, as a player would.
    Work(Deed),
    /// Let its button go.
    LetGo,
    /// Let go of the task and, with `legs`, of whatever they hold on to or rest on.
    Leave {
        legs: bool,
    },
    /// Put down whatever is in the hands.
    EmptyHands,
    /// Drop a guest's cup or paper; pick up a handful of those.
    Litter,
    Glean,
    /// What they have seen is worth so many seconds of practice.
    Learn(Id<content::Skill>, f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Stroll,
    Walk,
    Hurry,
}

/// A step of a visit to a fixture or to the site, which the world may refuse; see [`crate::WorldView::check`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visit {
    /// Claim a place at a fixture, or the last one in its queue.
    Join(Id<Fixture>),
    /// Take up the place that was kept for them.
    Use,
    /// Give up the claim.
    Release,
    /// Leave the site for good.
    Depart,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeopleMail {
    Arrived {
        who: PersonId,
        persona: Persona,
        role: Role,
    },
    Departed(PersonId),
    /// Their body has got somewhere, or their turn has moved.
    Wake(PersonId),
    Refused(PersonId, Refusal),
    SetNeed(PersonId, Need, f32),
    SetDrunk(PersonId, f32),
    SetAnnoyed(PersonId, f32),
    SetTrait(PersonId, Trait, f32),
    SetCommitment(PersonId, f32),
    /// What the first feels for the second.
    SetBond(PersonId, PersonId, content::Bond),
    Allow(Allowed),
    SetAwareness(f32),
    /// A player speaks.
    Say(PersonId, Utterance),
    Happened(Event),
    /// What they have done changes a need by so much.
    Feel(PersonId, Need, f32),
    /// What they have drunk will make them so much drunker.
    Alcohol(PersonId, f32),
    /// Its `like` is for the players.
    Impress(PersonId, Impression),
    /// They cut short what they are saying.
    Hush(PersonId),
    Travel(Journey),
    /// The clock has leapt by so many hours.
    Skipped(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WeatherMail {
    /// A thunderstorm is to break at one time and be over by another.
    StormAhead { breaks: Time, passes: Time },
    /// Holds one kind of weather, or lets it go its own way again.
    Hold(Option<Sky>),
    /// The clock has leapt to this time.
    Skipped(Time),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoryMail {
    GuestArrived,
    GuestLeft,
    Happened(Event),
    Move(Move),
    /// In euros. The difference is booked.
    SetCash(i32),
}

/// To the conductor, which keeps the clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockMail {
    Ratio(f32),
    Set(Time),
}
