//! Waits for a player to say something: asks again, gives up, and stays cross for a while.

use content::{Impression, Traits};
use model::{About, PersonId, Tick};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Outcome, Pending};
use crate::memory::Memory;
use crate::situation::Situation;

/// The topic with which they end the wait.
pub const GIVING_UP: &str = "gave_up_waiting";
const LEFT_WAITING: &str = "left_waiting";
/// The seconds that the slowest wait, and the hastiest.
const SECONDS: (f32, f32) = (30.0, 10.0);
/// The haste from which they ask again, half-way.
const INSISTENT: f32 = 0.4;
/// The seconds for which they stay cross, and how cross.
const SULK: (f32, f32) = (150.0, 0.65);
const SLIGHT: Impression =
    Impression { like: -0.04, spirits: -0.1, annoyed: SULK.1, commitment: 0.0 };

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Patience {
    since: Option<Tick>,
    has_asked_again: bool,
}

/// From 0 to 1: the lively and the proud have it, the shy and the slow do not.
fn haste(traits: &Traits) -> f32 {
    0.45 * traits.energy + 0.175 * (1.0 + traits.pride) + 0.2 * (1.0 - traits.ponders)
}

/// How annoyed it keeps them to have been left waiting.
pub fn sulk(memory: &Memory) -> f32 {
    SULK.1 * f32::from(memory.notes.iter().any(|it| it.what.0 == LEFT_WAITING))
}

impl Situation<'_> {
    pub fn forget_being_cross(&mut self) {
        self.forget(LEFT_WAITING);
    }
}

impl Patience {
    /// It never gets through. They wait so many `times` as long as for a plain answer, and begin
    /// again whenever the talk goes on.
    pub fn step<T>(&mut self, now: &mut Situation, player: PersonId, times: f32) -> Outcome<T> {
        if now.is_spoken_to_by(player) || (now.is_speaking(now.who) && !self.has_asked_again) {
            *self = Self::default();
        }
        let haste = haste(&now.traits);
        let waited = now.tick().seconds_since(*self.since.get_or_insert(now.tick()));
        let spent = waited / (times * (SECONDS.0 + (SECONDS.1 - SECONDS.0) * haste));
        if spent >= 1.0 {
            now.say(GIVING_UP).to(player);
            now.note(LEFT_WAITING, About::person(player), SULK.0);
            now.take_to_heart(SLIGHT, Some(player));
            return Err(Pending::Never);
        }
        if spent >= 0.5 && haste >= INSISTENT && !std::mem::replace(&mut self.has_asked_again, true)
        {
            now.say("ask_again").to(player);
        }
        Err(Pending::NotYet)
    }
}

impl Situation<'_> {
    /// Of late, that one has left them waiting: they do not go to them, and do them no favours.
    pub fn is_cross_with(&self, other: PersonId) -> bool {
        self.notes(LEFT_WAITING).any(|it| it.person == Some(other))
    }

    pub fn make_up(&mut self) {
        self.forget(LEFT_WAITING);
    }

    /// Now, or a moment ago.
    pub fn is_spoken_to_by(&self, other: PersonId) -> bool {
        self.snapshot.people.speech.iter().any(|it| it.who == other && it.said.to == Some(self.who))
    }
}
