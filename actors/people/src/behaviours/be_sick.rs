//! Staggers a few steps away from the others, and is sick.

use content::EventKind;
use model::{About, Demeanour, Event, Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::notes;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::{Chore, GoTo, spots};

/// Metres that they get.
const AWAY: f32 = 5.0;
/// The share of minutes in which it comes over somebody who holds no drink at all.
const ODDS: f32 = 0.7;
const SEEN_FROM: f32 = 12.0;
/// The seconds for which they want no beer afterwards.
const NEVER_AGAIN: f32 = 1500.0;
/// Those for which they do not mind the puddle.
const GETTING_CLEAR: f32 = 5.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BeSick {
    go: GoTo,
    heave: Option<Chore>,
}

fn witnessed(now: &mut Situation, event: Event) {
    if let Some(who) =
        event.who.filter(|who| *who != now.who && now.luck.chance(now.traits.sociable))
    {
        now.say("saw_sick").about(About::person(who));
    }
}

impl Behaviour for BeSick {
    const NAME: &'static str = "be_sick";
    const ABOUT: &'static str = "Staggers off and is sick, after too much drink";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 240.0;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::WasSick, SEEN_FROM, witnessed)];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_queasy = now.mind.feelings.drunk > Demeanour::SICK && !now.mind.is_asleep();
        let may = now.snapshot.people.allowed.bodily_functions && !now.body.hidden;
        (is_queasy && may && now.whim(Self::NAME) < ODDS * (1.1 - now.traits.holds_drink))
            .then_some(())?;
        Offer::new(1.65, "one_too_many", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.once_in(Self::PAUSE, "felt_sick") {
            now.say("queasy");
        }
        self.go.step(now, 0.6, Pace::Hurry, |now| {
            let at = now.body.at();
            let from = now
                .nearest_person(AWAY, |_, _| true)
                .and_then(|it| now.body_of(it))
                .map_or(at, |it| it.at());
            let away = at + AWAY * (at - from).normalize_or_zero();
            spots::outdoors(now, |now| away + now.luck.in_disc() * 0.6 * AWAY).or(Some(at))
        })?;
        self.heave.get_or_insert_with(|| Chore::task("be_sick").into()).step(now)?;
        now.mind.feelings.esteem = -1.0;
        now.note(notes::OWN_PUDDLE, About::default(), GETTING_CLEAR);
        now.note(notes::OFF_THE_DRINK, About::default(), NEVER_AGAIN);
        now.say("been_sick");
        Ok(())
    }
}
