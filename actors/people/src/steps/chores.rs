//! Does one chore after another. Each is picked by looking at the world as it is by then, so work
//! that was broken off, or done by somebody else meanwhile, goes on from where it stands.

use model::Target;
use serde::{Deserialize, Serialize};

use super::Chore;
use crate::behaviour::{Outcome, Pending};
use crate::claims::Claim;
use crate::situation::Situation;

/// After so many failures in a row they give it up.
const MOST_FAILURES: u8 = 3;
/// And after so many chores in a row on one thing, since that is getting nowhere.
const MOST_REPEATS: u8 = 24;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chores {
    current: Option<Box<Chore>>,
    /// How many have come off.
    pub done: u16,
    failures: u8,
    repeats: (Option<Target>, u8),
    #[serde(default)]
    is_patient: bool,
}

impl Chores {
    /// For somebody who may have to stand by for a long time.
    pub fn patient() -> Self {
        Self { is_patient: true, ..Self::default() }
    }

    /// Through once `next` has no more. What a chore fails on is shunned, so that another is picked.
    pub fn step(
        &mut self,
        now: &mut Situation,
        next: impl FnOnce(&mut Situation) -> Option<Chore>,
    ) -> Outcome {
        self.carry_on(now)?;
        let Some(chore) = next(now) else { return Ok(()) };
        // Waiting gets nowhere either, but is not meant to.
        let is_again =
            self.repeats.0 == chore.target() && !(self.is_patient && chore.target().is_none());
        let repeats = if is_again { self.repeats.1 + 1 } else { 0 };
        if repeats > MOST_REPEATS {
            chore.target().into_iter().for_each(|target| now.shun(target));
            return Err(Pending::Never);
        }
        (self.repeats, self.current) = ((chore.target(), repeats), Some(Box::new(chore)));
        self.carry_on(now)?;
        now.think_again_soon();
        Err(Pending::NotYet)
    }

    /// For work that has no target, and gets somewhere all the same.
    pub fn forget_repeats(&mut self) {
        self.repeats.1 = 0;
    }

    /// In the place of the one under way.
    pub fn switch_to(&mut self, chore: Chore) {
        self.current = Some(Box::new(chore));
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        self.current.as_ref().and_then(|chore| chore.claim()).into_iter()
    }

    fn carry_on(&mut self, now: &mut Situation) -> Outcome {
        let Some(chore) = &mut self.current else { return Ok(()) };
        if chore.claim().is_some_and(|claim| now.has_lost(claim)) {
            self.current = None;
            return Ok(());
        }
        match chore.step(now) {
            Err(Pending::NotYet) => return Err(Pending::NotYet),
            Ok(()) => (self.done, self.failures) = (self.done.saturating_add(1), 0),
            Err(Pending::Never) => {
                chore.target().into_iter().for_each(|target| now.shun(target));
                self.failures += 1;
            }
        }
        self.current = None;
        if self.failures < MOST_FAILURES { Ok(()) } else { Err(Pending::Never) }
    }
}
