//! A guest who has drunk far too much lies where they are, until it is slept off or somebody sees to them.

use content::{EventKind, Need, Pose};
use model::festival::Entry;
use model::{Demeanour, Pace, Rolls};
use serde::{Deserialize, Serialize};

use super::rest::holds_somebody_up;
use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::living;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// Metres that they still stagger, out of the crowd.
const LAST_STEPS: f32 = 14.0;
const SECONDS: (f32, f32) = (200.0, 400.0);
/// How drunk they are afterwards, at the most.
const SLEPT_OFF: f32 = 0.5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SleepItOff {
    go: GoTo,
    lie: Stay,
}

impl Behaviour for SleepItOff {
    const NAME: &'static str = "sleep_it_off";
    const ABOUT: &'static str =
        "A guest lies where the drink has dropped them, until somebody sees to them";
    const PARTS: Parts = Parts::WORK;
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 300.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_gone = now.mind.feelings.drunk > Demeanour::SENSELESS && now.is_a_guest();
        (is_gone && !now.body.hidden).then(|| Offer::new(1.75, "one_too_many", Self::default()))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !self.lie.has_begun() {
            let guess = |now: &mut Situation| now.body.at() + now.luck.in_disc() * LAST_STEPS;
            self.go.step(now, 1.0, Pace::Stroll, |now| spots::outdoors(now, guess))?;
            now.report(EventKind::PassedOut);
            now.enter(Entry::OutCold(now.who, true));
        }
        if living::is_roused(now) {
            now.mind.needs.set(Need::Thirst, 0.0);
        } else if !holds_somebody_up(now) {
            self.lie.step(now, Pose::Lie, None, SECONDS)?;
            now.enter(Entry::LeftLying);
        }
        now.mind.feelings.set_drunk(now.mind.feelings.drunk.min(SLEPT_OFF));
        Ok(())
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        now.enter(Entry::OutCold(now.who, false));
    }

    fn is_asleep(&self) -> bool {
        self.lie.has_begun()
    }
}
