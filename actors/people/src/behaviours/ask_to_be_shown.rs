//! Somebody who would like to make firewood, and does not know how, asks to be shown.

use model::{About, Pace, PersonId};
use serde::{Deserialize, Serialize};

use super::watch_woodwork::TEACHER;
use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::{Approach, Ask};
use crate::woodwork::cutting::SPLITTING;

/// The courage that it takes to own up. The others wait until they see somebody at it.
const FRANK: f32 = 0.4;
/// Metres within which they look for a teacher.
const NEAR: f32 = 30.0;
/// The seconds for which a promise holds, and for which they do not ask the same one again.
const PROMISE: f32 = 240.0;
const ASKED: (&str, f32) = ("asked_to_be_shown", 900.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct AskToBeShown {
    teacher: PersonId,
    approach: Approach,
    ask: Ask,
}

impl Behaviour for AskToBeShown {
    const NAME: &'static str = "ask_to_be_shown";
    const ABOUT: &'static str = "Asks somebody to show them how wood is split";
    const PAUSE: f32 = 90.0;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let dares = now.traits.courage >= FRANK || now.has_duty("firewood");
        (!now.knows_woodwork() && dares && now.noted(TEACHER).is_none()).then_some(())?;
        jobs::offer(now, || {
            SPLITTING.piece_by_the_pile(now)?;
            let is_new = |who| now.notes(ASKED.0).all(|it| it.person != Some(who));
            let teacher = now.nearest_person(NEAR, |who, _| now.could_teach(who) && is_new(who))?;
            Some((
                0.7,
                "no_idea",
                Self { teacher, approach: Approach::default(), ask: Ask::default() },
            ))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.note(ASKED.0, About::person(self.teacher), ASKED.1);
        self.approach.step(now, self.teacher, Pace::Walk)?;
        if self.ask.step(now, "show_me", self.teacher, About::default())? {
            now.note(TEACHER, About::person(self.teacher), PROMISE);
        }
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
