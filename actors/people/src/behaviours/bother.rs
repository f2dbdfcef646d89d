//! A drunk guest on a dance floor will not take no for an answer, until somebody steps in.

use content::{EventKind, Gripe, Pose};
use glam::vec2;
use model::{About, Body, Event, Goal, Pace, PersonId, Role, Rolls, Touch};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, stay_while};
use crate::claims::Claim;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Approach, Ask, GoTo, Stay, WalkAlong, spots};

/// How drunk they must be, the share of guests who are that sort, and its chance each time that it
/// crosses their mind.
const REELING: f32 = 0.6;
const THAT_SORT: f32 = 0.25;
const CHANCE: f32 = 0.02;
/// In metres: to the one whom they pick, and how far they go once they are told to.
const PICKING: f32 = 5.0;
const SENT_OFF: f32 = 25.0;
/// The seconds after which they lose interest.
const HANGING_ROUND: (f32, f32) = (35.0, 50.0);
const TOLD_OFF: &str = "told_off";
/// The seconds for which they behave after that.
const CHASTENED: f32 = 1800.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Bother {
    whom: PersonId,
    approach: Approach,
    ask: Ask,
    stay: Stay,
    along: WalkAlong,
    leave: GoTo,
}

fn is_bothering(now: &Situation, _: PersonId) -> Option<About> {
    (now.current.is(Bother::NAME) && now.noted(TOLD_OFF).is_none()).then(About::default)
}

/// Anybody but a player reports it themselves.
fn told_off(now: &mut Situation, heard: Heard) {
    if is_bothering(now, heard.from).is_none() {
        return;
    }
    now.note(TOLD_OFF, About::default(), CHASTENED);
    now.mind.feelings.esteem = -1.0;
    now.say("backing_off").to(heard.from);
    if now.is_a_player(heard.from) {
        let (who, whom) = (Some(heard.from), Some(now.who));
        now.thoughts.outbox.events.push(Event {
            kind: EventKind::SteppedIn,
            who,
            whom,
            what: None,
        });
    }
}

impl Behaviour for Bother {
    const NAME: &'static str = "bother";
    const ABOUT: &'static str = "Rarely, a drunk guest holds on to a dancer who has said no";
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 8;
    const COMMITMENT: f32 = 0.6;
    const PAUSE: f32 = 900.0;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice("step_in", is_bothering, told_off),
        Reaction::hearing("touch_insist", |now, _| now.complain(Gripe::Bothered)),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_apt = now.mind.feelings.drunk > REELING
            && now.is_a_guest()
            && now.body.stance.pose == Pose::Dance
            && now.snapshot.people.allowed.harassment
            && now.roll(Self::NAME) < CHANCE
            && now.body.persona.rolls(Self::NAME).chance(THAT_SORT)
            && now.noted(TOLD_OFF).is_none();
        is_apt.then_some(())?;
        let whom = now.nearest_person(PICKING, |other, body: &Body| {
            body.stance.pose == Pose::Dance
                && body.role != Role::Player
                && now.bond(other).like < 0.2
        })?;
        let (approach, ask, stay, along, leave) = Default::default();
        Offer::new(1.1, "drunk_and_pushy", Self { whom, approach, ask, stay, along, leave })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.noted(TOLD_OFF).is_some() || !now.snapshot.people.allowed.harassment {
            now.ask(Goal::PullAway);
            let guess = |now: &mut Situation| {
                now.body.at() + now.luck.in_disc().normalize_or_zero() * SENT_OFF
            };
            return self.leave.step(now, 2.0, Pace::Walk, |now| spots::outdoors(now, guess));
        }
        self.approach.step(now, self.whom, Pace::Walk)?;
        if self.ask.step(now, "touch_waist", self.whom, About::name(Touch::Waist.name()))? {
            return Ok(());
        }
        if !self.stay.has_begun() {
            now.say("touch_insist").to(self.whom);
        }
        if self.stay.wait(now, HANGING_ROUND).is_ok() {
            return Ok(());
        }
        if now.contact().is_none() && !now.is_speaking(now.who) {
            let kept_up = self.along.step(now, self.whom, vec2(0.7, -1.2));
            (kept_up != Err(Pending::Never)).then_some(()).ok_or(Pending::Never)?;
        }
        stay_while(true)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::sole(Self::NAME)].into_iter()
    }
}
