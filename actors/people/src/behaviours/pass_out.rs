//! Goes down where they are after far too much drink, until it is slept off or somebody wakes them.

use content::{EventKind, Need};
use model::{About, Demeanour};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, stay_while};
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::LieDown;
use crate::{living, notes};

/// The drunkenness at which they come round, and what less it takes of the very sleepy.
const SLEPT_OFF: f32 = 0.55;
const DROWSY: f32 = 0.1;
/// In metres.
const LAST_STEPS: f32 = 4.0;
/// The seconds for which they mean to get to bed afterwards.
const TO_BED: f32 = 200.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PassOut {
    lie: LieDown,
    is_out: bool,
}

impl Behaviour for PassOut {
    const NAME: &'static str = "pass_out";
    const ABOUT: &'static str =
        "Lies where the drink has dropped them, until it is slept off or they are woken";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 300.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "rouse",
        |now, _| now.mind.is_asleep().then(About::default).filter(|_| !now.is_a_guest()),
        |now, _| now.mind.feelings.annoy(0.1),
    )];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let level = now.mind.feelings.drunk + DROWSY * now.urgency(Need::Sleepiness);
        (level > Demeanour::SENSELESS && !now.body.hidden).then_some(())?;
        Offer::new(1.75, "one_too_many", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.once_in(Self::PAUSE, "felt_faint") {
            now.say("just_resting");
        }
        self.lie.step(now, LAST_STEPS)?;
        if !std::mem::replace(&mut self.is_out, true) {
            now.report(EventKind::PassedOut);
        }
        stay_while(now.mind.feelings.drunk > SLEPT_OFF && !living::is_roused(now))?;
        now.say("roused");
        now.note(notes::SENT_TO_BED, About::default(), TO_BED);
        Ok(())
    }
}
