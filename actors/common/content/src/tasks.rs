//! `tasks/`: what can be done with the hands. A task is a verb, with what it is done with and to,
//! how long it takes, and how it looks and sounds.

mod blade;
mod cue;
mod haul;
mod movement;
mod repose;
mod smoking;
mod verb;
mod water;

use serde::{Deserialize, Serialize};

pub use self::blade::{Blade, Cutting};
pub use self::cue::Cue;
pub use self::haul::Haul;
pub use self::movement::Movement;
pub use self::repose::Repose;
pub use self::smoking::{Passing, Smoking};
pub use self::verb::{Choice, Verb};
pub use self::water::{Pouring, Repair, Source, Tapping, Whereto};
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::events::EventKind;
use crate::items::Tag;

/// `task.NAME` in the language file says what it does, with `{tool}` and `{target}` for their names.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub verb: Verb,
    #[serde(default)]
    pub button: Button,
    /// Of two that a button could mean, it means the higher one.
    #[serde(default)]
    pub rank: i8,
    /// The hand holds something with one of these tags, or `nothing`. Without any it does not matter.
    #[serde(default)]
    pub with: Vec<Id<Tag>>,
    /// The target has one of these tags. Without any it needs none.
    #[serde(default)]
    pub on: Vec<Id<Tag>>,
    /// It is not offered otherwise.
    pub when: Option<Circumstance>,
    /// If the aim is on nothing that fits, anything within so many metres will do as the target.
    #[serde(default)]
    pub nearby: f32,
    /// The first of these that can be done follows it, if it is done once or its button is held.
    #[serde(default)]
    pub then: Vec<Id<Task>>,
    pub movement: Movement,
    #[serde(default)]
    pub rhythm: Rhythm,
    /// A player need not hold the button: it goes on until it is done, or they walk off.
    #[serde(default)]
    pub latches: bool,
    /// Of one movement, for somebody who is fresh.
    pub seconds: f32,
    /// The share of those at which it takes effect.
    #[serde(default = "half_way")]
    pub impact: f32,
    #[serde(default)]
    pub footing: Footing,
    /// The fatigue that a second of it brings.
    #[serde(default)]
    pub effort: f32,
    /// What it is practice for.
    pub skill: Option<Id<Skill>>,
    /// What is seen and heard each time that it takes effect.
    pub cue: Option<Cue>,
    /// What is reported then.
    pub event: Option<EventKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Circumstance {
    /// Whoever does it is on fire.
    Ablaze,
    /// The target is a hot fire that they stand right at, or somebody who is on fire.
    TargetBurns,
}

/// Only a name: `name.NAME` is its text.
pub enum Skill {}

fn half_way() -> f32 {
    0.5
}

/// What a player presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    /// The one that does what the hint says.
    #[default]
    Use,
    /// The other mouse button.
    Other,
    /// One for each hand.
    Hand,
    Throw,
    Haul,
    Rest,
    Sleep,
    Pee,
    Smoke,
    /// On the sheet of the pockets.
    Pocket,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rhythm {
    #[default]
    Once,
    /// Again and again while the button is held.
    Strokes,
    /// In every tick from the impact on, while the button is held.
    Steady,
    /// Once, when the button is let go. The longer it was held, the harder.
    WoundUp,
}

/// Where the feet are meanwhile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Footing {
    /// They step up until it is at arm's length, and stand.
    #[default]
    Near,
    /// They stand just so many metres from it, as a tool needs.
    At(f32),
    /// They walk round the target, to stand so many metres outside the point.
    Round(f32),
    /// They stay where they are.
    Still,
    /// They are free to walk.
    Free,
}

impl Task {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.seconds, "seconds", 0.1, 600.0)?;
        between(self.impact, "impact", 0.0, 1.0)?;
        between(self.effort, "effort", 0.0, 1.0)?;
        if let Footing::At(metres) = self.footing {
            between(metres, "footing", 0.2, 2.5)?;
        }
        if let Footing::Round(metres) = self.footing {
            between(metres, "footing", 0.0, 2.5)?;
        }
        between(self.nearby, "nearby", 0.0, 2.5)?;
        self.then.iter().try_for_each(|task| content.tasks.find(*task, "then").map(drop))?;
        require(self.with.len().max(self.on.len()) <= 64, "on", "name at most 64 tags")?;
        self.with.iter().try_for_each(|tag| content.find_tag(*tag, "with"))?;
        self.on.iter().try_for_each(|tag| content.find_tag(*tag, "on"))?;
        self.verb.check(content).map_err(|fault| fault.within("verb"))
    }
}
