//! Goes over to somebody who is in plaster, and has something to say about it.

use content::{EventKind, Pose};
use model::{Event, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::casualties::{self, Casualty};
use crate::claims::Claim;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Approach, Stay};

/// Metres within which the plaster catches their eye.
const SIGHT: f32 = 10.0;
/// The seconds for which they stay.
const VISIT: (f32, f32) = (7.0, 10.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct AskAfter {
    whom: PersonId,
    approach: Approach,
    stay: Stay,
}

fn asked_after(now: &mut Situation, heard: Heard) {
    now.say("plaster_answers").to(heard.from).about(heard.about);
}

fn is_back(now: &mut Situation, event: Event) {
    let Some(hurt) = event.who.and_then(|who| now.casualty(who)) else { return };
    now.mind.feelings.cheer(0.3);
    now.say(if hurt.who == now.who { "plaster_back" } else { "plaster_welcomed" })
        .about(hurt.about());
}

fn is_healed(now: &mut Situation, event: Event) {
    if event.who == Some(now.who) {
        now.mind.feelings.cheer(0.3);
        now.say("hurt_healed").about(model::About { name: event.what, ..Default::default() });
    }
}

impl Behaviour for AskAfter {
    const NAME: &'static str = "ask_after";
    const ABOUT: &'static str = "Has a word with somebody who is in plaster";
    const PAUSE: f32 = 1200.0;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice(
            "plaster_remark",
            |now, _| {
                now.casualty(now.who).filter(|it| it.injury.is_in_plaster()).map(Casualty::about)
            },
            asked_after,
        ),
        Reaction::seeing(EventKind::BackInPlaster, 18.0, is_back),
        Reaction::seeing(EventKind::Healed, 1.0, is_healed),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let whom = now.casualty_near(|it| it.injury.is_in_plaster())?.who;
        now.nearest_person(SIGHT, |who, _| who == whom)?;
        let fondness = 0.5 * now.traits.sociable + 0.5 * now.bond(whom).like;
        let behaviour = Self { whom, approach: Approach::default(), stay: Stay::default() };
        Offer::new(0.2 + 0.4 * fondness + 0.4 * now.whim(Self::NAME), "in_plaster", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let hurt = now.casualty(self.whom).ok_or(Pending::Never)?;
        self.approach.step(now, self.whom, Pace::Walk)?;
        if !self.stay.has_begun() {
            now.say("plaster_remark").to(self.whom).about(hurt.about());
        }
        self.stay.step(now, Pose::Chat, Some(hurt.body.at()), VISIT)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(casualties::part("visit", self.whom))
    }
}
