//! Has seen somebody harassed, and goes to tell the one who did it, if they dare.

use content::{EventKind, Impression, Label};
use model::{About, Event, Item, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, stay_while};
use crate::claims::Claim;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::Approach;

/// Metres from which it is seen.
const WITNESSING: f32 = 16.0;
const UPSET: Impression = Impression { like: 0.0, spirits: -0.25, annoyed: 0.5, commitment: 0.0 };
/// Notes, with their seconds: whom they mean to stop, and what they will bring up later.
const TO_STOP: (&str, f32) = ("to_stop", 25.0);
pub const SHAKEN: (&str, f32) = ("saw_harassment", 1500.0);
/// A note, and its seconds for each metre: the nearest set off first, and the rest see that.
const HESITATING: (&str, f32) = ("hesitating", 0.4);
/// What courage, awareness and the bond with the one who is held must add up to.
const DARING: f32 = 1.05;

#[derive(Clone, Serialize, Deserialize)]
pub struct StepIn {
    whom: PersonId,
    approach: Approach,
    has_spoken: bool,
}

fn dares(now: &Situation, held: PersonId) -> bool {
    let (bond, duty) = (now.bond(held), if now.is_a_guest() { -0.25 } else { 0.1 });
    let care = 0.2 * bond.like.max(0.0) + 0.3 * bond.love;
    now.traits.courage + 0.8 * now.snapshot.people.awareness + care + duty >= DARING
}

fn witnessed(now: &mut Situation, event: Event) {
    let Some((doer, held)) = event.who.zip(event.whom) else { return };
    let Some(seen) = now.body_of(doer).filter(|it| now.has_in_sight(it)) else { return };
    if !now.body.hidden && ![doer, held].contains(&now.who) {
        now.take_to_heart(UPSET, Some(doer));
        now.note(SHAKEN.0, About::person(held), SHAKEN.1);
        if dares(now, held) {
            now.note(TO_STOP.0, About::person(doer), TO_STOP.1);
            let seconds = HESITATING.1 * seen.at().distance(now.body.at());
            now.note(HESITATING.0, About::default(), seconds);
        }
    }
}

impl Behaviour for StepIn {
    const NAME: &'static str = "step_in";
    const ABOUT: &'static str =
        "Stops somebody who harasses another, by courage and the place's awareness";
    const FOR_GUESTS: bool = true;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::seeing(EventKind::Harassed, WITNESSING, witnessed),
        Reaction::seeing(EventKind::SteppedIn, 2.0 * WITNESSING, |now, _| now.forget(TO_STOP.0)),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let whom = now.noted(TO_STOP.0)?.person.filter(|_| now.noted(HESITATING.0).is_none())?;
        Offer::new(1.7, "not_here", Self { whom, approach: Approach::default(), has_spoken: false })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !self.has_spoken {
            if !now.has_noted_of(TO_STOP.0, self.whom) {
                return Ok(());
            }
            self.approach.step(now, self.whom, Pace::Hurry)?;
            now.say("step_in").to(self.whom);
            now.report_of(EventKind::SteppedIn, Some(self.whom), None);
            now.forget(TO_STOP.0);
            self.has_spoken = true;
            return stay_while(true);
        }
        now.turn_to(self.whom)?;
        stay_while(now.is_speaking(now.who))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::Part(Label(Self::NAME), self.whom.0)].into_iter()
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }
}
