//! Talks about what they have seen, or with a player about looking out for each other.

use content::EventKind;
use model::{About, PersonId};
use serde::{Deserialize, Serialize};

use super::step_in::SHAKEN;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::consent::AFRAID;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// The seconds after which talking about it with the same person does some good again.
const FRESH_AGAIN: f32 = 1800.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct BringUpConsent {
    whom: PersonId,
}

fn brought_up(now: &mut Situation, heard: Heard) {
    if now.has_noted_of(AFRAID, heard.from) {
        now.say("consent_from_you").to(heard.from);
    } else if now.once_in(FRESH_AGAIN, "talked_about_consent") {
        now.say("consent_thoughts").to(heard.from);
        now.report_of(EventKind::TalkedAboutConsent, Some(heard.from), None);
    } else {
        now.say("consent_agreed").to(heard.from);
    }
}

impl Behaviour for BringUpConsent {
    const NAME: &'static str = "bring_up_consent";
    const ABOUT: &'static str =
        "Brings up harassment that they saw, which raises the place's awareness";
    const PARTS: Parts = Parts::NONE;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice("consent", |now, _| now.member().map(|_| About::default()), brought_up),
        Reaction::hearing("consent_after", brought_up),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let held = now.noted(SHAKEN.0)?.person;
        let is_calm = now.mind.feelings.annoyed < 0.1;
        (is_calm && now.feels_like_talking(Self::NAME, 0.3 * now.traits.courage)).then_some(())?;
        let is_crew =
            |who: &PersonId| now.body_of(*who).is_some_and(|it| it.role == model::Role::Crew);
        let whom = now.company().filter(is_crew).find(|it| Some(*it) != held)?;
        Offer::new(0.1, "not_here", Self { whom })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.forget(SHAKEN.0);
        now.say("consent_after").to(self.whom);
        Ok(())
    }
}
