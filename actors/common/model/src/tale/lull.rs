//! A stretch of time that a player lets go by, and what ends it.

use content::{EventKind, Time};

use crate::roster::PersonId;
use crate::snapshot::{Phase, Snapshot};

/// The hours of the day at which the night begins, and at which it ends.
const BEDTIME: f32 = 22.0;
const MORNING: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lull {
    who: PersonId,
    pub is_night: bool,
    /// The next morning, or else bedtime.
    pub until: Time,
    /// How many had been set and met when it began.
    goals: [u32; 2],
}

/// Why a lull is over. `lull.NAME` is its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stir {
    Danger,
    /// A script has the word.
    Scene,
    Goal,
    Question,
    Morning,
    Bedtime,
}

impl Lull {
    pub fn is_late(time: Time) -> bool {
        !(MORNING..BEDTIME).contains(&time.hour())
    }

    pub fn from_now(who: PersonId, snapshot: &Snapshot) -> Self {
        let (now, tale) = (snapshot.clock.time, &snapshot.story.tale);
        let is_night = Self::is_late(now);
        let until = now.at_hour(if is_night { MORNING } else { BEDTIME });
        let until = if until > now { until } else { until.plus_hours(24.0) };
        let goals = [EventKind::GoalSet, EventKind::GoalMet].map(|it| tale.times(it));
        Self { who, is_night, until, goals }
    }

    /// A night is slept through small talk, and through goals that meet themselves.
    pub fn stir(&self, snapshot: &Snapshot) -> Option<Stir> {
        let Some(there) = snapshot.around(self.who) else { return Some(Stir::Scene) };
        let (tale, things, is_day) = (&there.story.tale, &there.world.things, !self.is_night);
        let is_in_danger = there.story.phase == Phase::StormWarning
            || things.ablaze.contains_key(&self.who)
            || things.is_helpless(self.who);
        let [set, met] = [EventKind::GoalSet, EventKind::GoalMet].map(|it| tale.times(it));
        let is_asked = there.people.dialogues.questions_to(self.who).next().is_some();
        let stirs = [
            (is_in_danger, Stir::Danger),
            (if is_day { tale.is_in_a_talk() } else { tale.floor.is_some() }, Stir::Scene),
            (set != self.goals[0] || (is_day && met != self.goals[1]), Stir::Goal),
            (is_day && is_asked, Stir::Question),
            (there.clock.time >= self.until, if is_day { Stir::Bedtime } else { Stir::Morning }),
        ];
        stirs.into_iter().find(|it| it.0).map(|it| it.1)
    }
}
