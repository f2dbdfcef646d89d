//! Goes to somebody whom they have fallen out with, once they have cooled down.

use content::{EventKind, Impression};
use model::{About, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::behaviours::hear_out;
use crate::notes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Approach, Ask};

/// In metres.
const WALK: f32 = 25.0;
/// The pride, less their liking, from which they wait for the other to come.
const TOO_PROUD: f32 = 0.5;
const RELIEF: Impression =
    Impression { like: 0.18, spirits: 0.35, annoyed: -0.5, commitment: 0.02 };

#[derive(Clone, Serialize, Deserialize)]
pub struct MakeUp {
    with: PersonId,
    approach: Approach,
    ask: Ask,
}

fn has_a_score(now: &Situation, with: PersonId) -> bool {
    now.notes(notes::FELL_OUT).any(|it| it.person == Some(with))
        || now.recollections().any(|(it, deed)| it.who == with && deed.is_a_misdeed())
        || now.bond(with).is_a_grudge()
}

fn is_asked(now: &mut Situation, heard: Heard) {
    hear_out::is_addressed(now, heard.from);
    let is_ready = now.mind.feelings.annoyed < 0.3 && now.once_in(300.0, "forgave");
    if is_ready {
        now.take_to_heart(RELIEF, Some(heard.from));
        now.forget(notes::FELL_OUT);
    }
    now.say(if is_ready { "forgive" } else { "too_soon" }).to(heard.from);
}

impl Behaviour for MakeUp {
    const NAME: &'static str = "make_up";
    const ABOUT: &'static str = "Makes it up after a squabble, unless they are too proud";
    const EVERY: u32 = 8;
    const PAUSE: f32 = 200.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "olive_branch",
        |now, player| has_a_score(now, player).then(About::default),
        is_asked,
    )];
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let with =
            now.noted(notes::FELL_OUT)?.person.filter(|_| now.noted(notes::SORE).is_none())?;
        let is_ready = now.traits.pride - now.bond(with).like < TOO_PROUD;
        (is_ready && now.is_within(WALK, with) && now.is_at_ease(with)).then_some(())?;
        let (approach, ask) = Default::default();
        Offer::new(0.6, "sorry", Self { with, approach, ask })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.approach.step(now, self.with, Pace::Walk)?;
        now.forget(notes::FELL_OUT);
        if self.ask.step(now, "olive_branch", self.with, About::default())? {
            now.take_to_heart(RELIEF, Some(self.with));
            now.report_of(EventKind::MadeUp, Some(self.with), None);
        }
        Ok(())
    }
}
