//! Walks up to somebody, and asks them something.

use model::{About, Goal, Pace, PersonId, Role, Tick, Travel};
use serde::{Deserialize, Serialize};

use super::Patience;
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::notes;
use crate::situation::Situation;

/// Metres from somebody at which one stops, and within which one need not move.
const FACE_TO_FACE: (f32, f32) = (1.1, 2.2);
/// The seconds after which they give up going after somebody.
const CHASE: f32 = 70.0;
/// The seconds for which they wait for an answer from anybody but a player.
const PATIENCE: f32 = 10.0;
/// The note that keeps a question in a player's menu, and the seconds that it outlasts a thought.
pub const ASKING: &str = "asking";
const BETWEEN_THOUGHTS: f32 = 2.0;

/// Goes after somebody, wherever they walk.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Approach {
    since: Option<Tick>,
    is_there: bool,
}

impl Approach {
    /// Once it is through it stays so, even if the other walks on.
    pub fn step(&mut self, now: &mut Situation, other: PersonId, pace: Pace) -> Outcome {
        if self.is_there {
            return Ok(());
        }
        let theirs = now
            .body_of(other)
            .filter(|it| !it.hidden && !now.is_cross_with(other))
            .ok_or(Pending::Never)?;
        let (is_new, since) = (self.since.is_none(), *self.since.get_or_insert(now.tick()));
        let has_a_wall = now
            .space()
            .solids
            .wall_between(now.body.feet + glam::Vec3::Y, theirs.feet + glam::Vec3::Y);
        if now.is_within(FACE_TO_FACE.1, other) && !has_a_wall {
            now.ask(Goal::Halt);
            now.ask(Goal::Face(theirs.at()));
            self.is_there = true;
            return Ok(());
        }
        if now.tick().seconds_since(since) > CHASE || (!is_new && now.body.travel == Travel::Stuck)
        {
            return Err(Pending::Never);
        }
        if is_new || now.body.travel != Travel::Going || theirs.speed() > 0.2 {
            let pace = if theirs.speed() > 0.8 { Pace::Hurry } else { pace };
            now.ask(Goal::Go { to: theirs.at(), within: FACE_TO_FACE.0, pace });
        }
        Err(Pending::NotYet)
    }
}

/// Asks from where they are, and waits for a topic that `means` yes or no.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ask {
    asked: Option<Tick>,
    answer: Option<bool>,
    #[serde(default)]
    patience: Patience,
}

impl Ask {
    /// Fails if no answer comes.
    pub fn step(
        &mut self,
        now: &mut Situation,
        topic: &str,
        other: PersonId,
        about: About,
    ) -> Outcome<bool> {
        if let Some(answer) = self.answer {
            return Ok(answer);
        }
        let Some(asked) = self.asked else {
            now.forget(notes::HEARD_YES);
            now.forget(notes::HEARD_NO);
            now.say(topic).to(other).about(about);
            self.asked = Some(now.tick());
            return Err(Pending::NotYet);
        };
        let has_said = |answer| now.has_noted_of(answer, other);
        self.answer = [(notes::HEARD_YES, true), (notes::HEARD_NO, false)]
            .into_iter()
            .find(|it| has_said(it.0))
            .map(|it| it.1);
        let is_a_player = now.body_of(other).is_some_and(|it| it.role == Role::Player);
        if is_a_player && self.answer.is_none() {
            now.note(ASKING, About::person(other), BETWEEN_THOUGHTS);
            return self.patience.step(now, other, 1.0);
        }
        stay_while(self.answer.is_none() && now.tick().seconds_since(asked) < PATIENCE)?;
        self.answer.ok_or(Pending::Never)
    }
}
