//! Follows a player who wants the firewood somewhere else, until they have marked the place out.

use content::EventKind;
use glam::{Vec2, vec2};
use model::{About, Event, PersonId};
use serde::{Deserialize, Serialize};

use super::carry_pile_over::WAS_SHOWN;
use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Pending};
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::WalkAlong;

const GUIDE: &str = "to_be_shown_the_place";
/// The seconds for which they follow, and for which they then see to the carrying.
const FOLLOWING: f32 = 180.0;
const CARRYING: f32 = 900.0;
/// Metres to the player's side, and ahead.
const PLACE: Vec2 = vec2(1.3, -1.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct SeePilePlace {
    guide: PersonId,
    walk: WalkAlong,
}

fn is_at_the_wood(now: &Situation, _: PersonId) -> Option<About> {
    let is_at_it = ["firewood", "felling"]
        .iter()
        .any(|job| now.current.job() == Some(job) || now.has_duty(job));
    (is_at_it && now.noted(GUIDE).is_none()).then(About::default)
}

fn told(now: &mut Situation, heard: Heard) {
    now.note(GUIDE, About::person(heard.from), FOLLOWING);
    now.say("show_me_where").to(heard.from);
}

fn called_off(now: &mut Situation, heard: Heard) {
    if now.noted(GUIDE).is_some_and(|it| it.person == Some(heard.from)) {
        now.forget(GUIDE);
        now.say("pile_stays").to(heard.from);
    }
}

fn shown(now: &mut Situation, event: Event) {
    if let Some(guide) = event.who.filter(|_| now.noted(GUIDE).is_some()) {
        now.forget(GUIDE);
        now.note(WAS_SHOWN, About::default(), CARRYING);
        now.say("pile_goes_there").to(guide);
    }
}

impl Behaviour for SeePilePlace {
    const NAME: &'static str = "see_pile_place";
    const ABOUT: &'static str = "Follows a player who is to show where the firewood goes";
    const EVERY: u32 = 1;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice("firewood_elsewhere", is_at_the_wood, told),
        Reaction::to_choice(
            "call_it_off",
            |now, _| now.noted(GUIDE).map(|_| About::default()),
            called_off,
        ),
        Reaction::seeing(EventKind::PileMoved, 40.0, shown),
    ];
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        Offer::new(
            1.25,
            "asked",
            Self { guide: now.noted(GUIDE)?.person?, walk: WalkAlong::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.noted(GUIDE).is_none() {
            return Ok(());
        }
        self.walk.step(now, self.guide, PLACE)?;
        Err(Pending::NotYet)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.forget(GUIDE);
        }
    }
}
