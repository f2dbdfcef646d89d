//! Says hello to somebody whom they have not yet seen today.

use content::EventKind;
use model::{Body, Event, PersonId, Role};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::reaction::Reaction;
use crate::situation::Situation;

/// In metres.
const NEAR: f32 = 5.0;
/// The hours in which the crew greet each other. A player is greeted at any.
const MORNING: std::ops::Range<f32> = 5.0..11.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Greet {
    whom: PersonId,
}

/// It turns at dawn, and not at midnight.
fn day(now: &Situation) -> u32 {
    now.snapshot.clock.time.day().saturating_sub((now.hour() < MORNING.start).into())
}

pub(super) fn has_met(now: &mut Situation, other: PersonId) {
    let today = day(now);
    now.mind.memory.greeted.retain(|it| it.1 == today && it.0 != other);
    now.mind.memory.greeted.push((other, today));
}

fn has_touched(now: &mut Situation, _: Event) {
    if let Some(contact) = now.contact() {
        has_met(now, contact.with);
    }
}

impl Behaviour for Greet {
    const NAME: &'static str = "greet";
    const ABOUT: &'static str = "Says hello once a day, though not to somebody they cannot stand";
    const PARTS: Parts = Parts::NONE;
    const EVERY: u32 = 2;
    const PAUSE: f32 = 70.0;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::seeing(EventKind::Touched, NEAR, has_touched),
        Reaction::hearing("greeting", |now, heard| has_met(now, heard.from)),
        Reaction::hearing("dropping_by", |now, heard| has_met(now, heard.from)),
        Reaction::hearing(model::topics::HELLO, |now, heard| has_met(now, heard.from)),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_morning = MORNING.contains(&now.hour());
        (is_morning || now.player_within(NEAR).is_some()).then_some(())?;
        let whom = now.nearest_person(NEAR, |other, body: &Body| {
            let is_due = body.role == Role::Player || (is_morning && body.role == Role::Crew);
            let warmth = now.traits.sociable + now.bond(other).like;
            is_due
                && !now.mind.memory.greeted.contains(&(other, day(now)))
                && !now.bond(other).is_a_grudge()
                && now.whim(Self::NAME) < 0.6 * warmth
                && now.is_at_ease(other)
                && now.has_in_sight(body)
        })?;
        now.has_the_floor().then_some(())?;
        Offer::new(0.1, "company", Self { whom })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.say("greeting").to(self.whom);
        has_met(now, self.whom);
        Ok(())
    }
}
