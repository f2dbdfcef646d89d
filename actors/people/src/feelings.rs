//! What comes over somebody and wears off again: drink, annoyance, pride and shame.

use model::{Persona, Rolls};
use serde::{Deserialize, Serialize};

/// Of drunkenness in a game hour, awake and asleep.
const SOBERING: (f32, f32) = (0.03, 0.12);
/// Seconds that a drink takes to go to the head, annoyance to come and go, and pride to fade.
const TO_THE_HEAD: f32 = 60.0;
const TEMPER: f32 = 25.0;
const AFTERGLOW: f32 = 12.0;
/// The same for a good or a bad turn.
const LINGERING: f32 = 300.0;
/// The share of people who never touch a drop.
const TEETOTAL: f32 = 0.22;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Feelings {
    /// From 0 to 1, like the two below.
    pub drunk: f32,
    /// How drunk they will be once it has all gone to their head.
    pub in_the_blood: f32,
    pub annoyed: f32,
    /// From -1, ashamed, to 1, pleased with themselves.
    pub esteem: f32,
    /// What good and bad turns add to the mood.
    #[serde(default)]
    pub spirits: f32,
}

impl Feelings {
    pub fn drink(&mut self, dose: f32) {
        self.in_the_blood = (self.in_the_blood + dose).clamp(0.0, 1.0);
    }

    pub fn set_drunk(&mut self, level: f32) {
        (self.drunk, self.in_the_blood) = (level, level);
    }

    pub fn annoy(&mut self, by: f32) {
        self.annoyed = (self.annoyed + by).clamp(0.0, 1.0);
    }

    pub fn cheer(&mut self, by: f32) {
        self.spirits = (self.spirits + by).clamp(-1.0, 1.0);
    }

    /// `bother` is how annoyed their present lot would leave them.
    pub fn advance(&mut self, (seconds, hours): (f32, f32), asleep: bool, bother: f32) {
        let share = |lag: f32| (seconds / lag).min(1.0);
        let sobering = if asleep { SOBERING.1 } else { SOBERING.0 };
        self.in_the_blood = (self.in_the_blood - sobering * hours).max(0.0);
        self.drunk += (self.in_the_blood - self.drunk) * share(TO_THE_HEAD);
        self.annoyed += (bother.min(1.0) - self.annoyed) * share(TEMPER);
        self.esteem *= 1.0 - share(AFTERGLOW);
        self.spirits *= 1.0 - share(LINGERING);
    }
}

/// A level after a change. Beyond 0.5 it rises ever more slowly, but it falls as fast as ever.
pub fn hard_won(level: f32, change: f32) -> f32 {
    let room = if change > 0.0 { (2.0 - 2.0 * level).min(1.0) } else { 1.0 };
    level + change * room
}

/// Times the usual dose that somebody takes at an hour. A few overdo it, and only after dark.
pub fn appetite(persona: Persona, hour: f32) -> f32 {
    let mut luck = persona.rolls("appetite");
    let by_the_hour = if (5.0..18.0).contains(&hour) { 0.3 } else { 1.0 };
    if luck.chance(TEETOTAL) { 0.0 } else { by_the_hour * (0.5 + 3.0 * luck.share().powi(5)) }
}
