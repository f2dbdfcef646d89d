//! Asks somebody whether they may touch them, and does if they may.

use model::{About, Goal, PersonId, Touch};
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::claims::Claim;
use crate::consent;
use crate::situation::Situation;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct OfferTouch {
    pub whom: PersonId,
    pub touch: Touch,
    /// None if that has been settled.
    ask: Option<Ask>,
    has_begun: bool,
    is_made: bool,
}

impl OfferTouch {
    pub fn new(whom: PersonId, touch: Touch) -> Self {
        Self { whom, touch, ask: Some(Ask::default()), has_begun: false, is_made: false }
    }

    /// For what the other has asked for themselves.
    pub fn agreed(whom: PersonId, touch: Touch) -> Self {
        Self { ask: None, ..Self::new(whom, touch) }
    }

    pub fn claim(&self) -> Claim {
        consent::courting(self.whom)
    }

    /// Through once they touch, and from then on. It lasts for so many seconds, unless one lets go.
    pub fn step(&mut self, now: &mut Situation, seconds: f32) -> Outcome {
        let topic = consent::topic_for(self.touch).ok_or(Pending::Never)?;
        self.step_by(now, (topic, true), seconds)
    }

    /// The same by another question, and as the one who `gives` it or not.
    pub fn step_by(
        &mut self,
        now: &mut Situation,
        (topic, gives): (&str, bool),
        seconds: f32,
    ) -> Outcome {
        let Self { whom, touch, .. } = *self;
        if self.is_made {
            return Ok(());
        }
        if let Some(ask) = &mut self.ask
            && !ask.step(now, topic, whom, About::name(touch.name()))?
        {
            return Err(Pending::Never);
        }
        if !std::mem::replace(&mut self.has_begun, true) {
            now.ask(Goal::Touch { whom, touch, gives, seconds });
            return Err(Pending::NotYet);
        }
        let contact = now.contact().filter(|it| it.with == whom).ok_or(Pending::Never)?;
        stay_while(contact.made.is_none())?;
        now.warm_to(whom);
        self.is_made = true;
        Ok(())
    }

    pub fn lasts(&self, now: &Situation) -> bool {
        now.contact().is_some_and(|it| it.with == self.whom && it.touch == self.touch)
    }

    /// For the end of the activity.
    pub fn let_go(&self, now: &mut Situation) {
        if self.lasts(now) {
            now.ask(Goal::PullAway);
        }
    }
}
