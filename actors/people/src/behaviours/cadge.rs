//! Asks somebody for what they lack for a cigarette: tobacco, papers, a filter or a light.

use content::{Label, Need};
use model::{About, Reason};
use serde::{Deserialize, Serialize};

use super::smoke;
use crate::behaviour::{Behaviour, Ending, Offer, Outcome};
use crate::situation::Situation;
use crate::steps::Borrow;

/// The seconds for which they make do without what they could not get.
const MAKING_DO: f32 = 200.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Cadge {
    what: Label,
    borrow: Borrow,
}

/// The note by which they make do without it, if they can.
fn making_do(what: &str) -> Option<&'static str> {
    [("filters", "no_filter"), ("cigarettes", "no_pack")]
        .into_iter()
        .find(|it| it.0 == what)
        .map(|it| it.1)
}

impl Behaviour for Cadge {
    const NAME: &'static str = "cadge";
    const ABOUT: &'static str = "Asks somebody near for tobacco, papers, a filter or a light";
    const PAUSE: f32 = 6.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.things().smokes.contains_key(&now.who) || smoke::fancies_one(now)).then_some(())?;
        let what = smoke::lacks(now)?;
        (making_do(what).is_some() || Borrow::lender(now, what).is_some()).then_some(())?;
        let want = 0.65 + 0.35 * now.urgency(Need::Craving) + 0.3 * f32::from(what == "lighter");
        let behaviour = Self { what: Label(what), borrow: Borrow::default() };
        Some(Offer { want, reason: Reason::Need(Need::Craving), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        match (self.borrow.step(now, self.what.0), making_do(self.what.0)) {
            (Err(crate::behaviour::Pending::Never), Some(note)) => {
                now.note(note, About::default(), MAKING_DO);
                now.say("making_do").about(About::name(self.what.0));
                Ok(())
            }
            (outcome, _) => outcome,
        }
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.say("dying_for_one");
        }
    }
}
