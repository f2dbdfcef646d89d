//! Ids, views, messages and the rules that actors share. A type is here only if two actors need it.

mod ability;
mod animal;
mod body;
mod clock;
mod command;
mod demeanour;
mod dialogue;
mod dice;
mod earshot;
pub mod festival;
mod mail;
mod persona;
mod places;
mod portrait;
mod presentation;
mod refusal;
mod roster;
mod snapshot;
mod speech;
pub mod tale;
mod things;
mod water;
mod wear;

pub use ability::{agility, slipperiness, strength};
pub use animal::{Aim, AnimalBody, Jaws, Quarry, Wish};
pub use body::{
    Berth, Body, Claim, Condition, Entry, Stance, Travel, Turn, direction, turn_towards, yaw,
};
pub use clock::{Clock, TICK_SECONDS, TICKS_PER_SECOND, Tick};
pub use command::{Command, PlayerId};
pub use content::Gait;
pub use demeanour::{Attention, Circle, Demeanour};
pub use dialogue::{Conversation, Dialogues, Question, topics};
pub use dice::{Dice, Rolls};
pub use earshot::earshot;
pub use mail::{
    Address, ClockMail, Event, Goal, Intervention, Letter, Mail, Outbox, Pace, PeopleMail,
    StoryMail, Visit, WeatherMail, WorldMail,
};
pub use persona::{Persona, Role};
pub use places::{ByPlace, Journey, Places};
pub use portrait::{Allowed, Portrait, Reason, Subject};
pub use presentation::{Cigarette, Frame, Hud, Listener, Mark, Moment, SoundCue};
pub use refusal::Refusal;
pub use roster::{PersonId, Roster};
pub use snapshot::{
    Activity, Demand, Doing, Lightning, PeopleView, Phase, Snapshot, StoryView, WeatherView,
    WorldView,
};
pub use speech::{About, Speech, Utterance};
pub use things::*;
pub use water::{Bit, Hose, Soak, SoakTile, Spot, Stream, TileId, Underfoot, Water};
pub use wear::Wear;
