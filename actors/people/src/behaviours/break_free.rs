//! Somebody has held on to them after a no: they struggle, get away, and keep away.

use content::{Bond, EventKind, Impression};
use model::{About, Event, Goal, Item, Pace, PersonId, Rolls, Touch};
use serde::{Deserialize, Serialize};
use verbs::hauling::is_up;

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
use crate::consent::{AFRAID, SAID_NO};
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{GoTo, spots};

const HARASSED: Impression =
    Impression { like: -0.6, spirits: -1.0, annoyed: 1.0, commitment: -0.12 };
const STOOD_UP_FOR: Impression =
    Impression { like: 0.2, spirits: 0.25, annoyed: -0.3, commitment: 0.05 };
/// The seconds that the bravest and the most timid take to get free by themselves.
const STRUGGLE: (f32, f32) = (2.0, 14.0);
/// The seconds for which they are afraid, and for which they still are after an apology.
const FEAR: (f32, f32) = (3600.0, 600.0);
/// Metres within which they cannot bear the other, and that they go.
const TOO_NEAR: f32 = 2.6;
const AWAY: f32 = 13.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct BreakFree {
    from: PersonId,
    go: GoTo,
}

/// Who holds them by force, or is reaching out to.
fn holder(now: &Situation) -> Option<PersonId> {
    now.contact().filter(|it| it.touch == Touch::Grip && !it.gives).map(|it| it.with)
}

fn may_insist(now: &Situation, other: PersonId) -> Option<About> {
    let can = now.snapshot.people.allowed.harassment
        && now.has_noted_of(SAID_NO, other)
        && now.facts().are_placed_for(Touch::Grip, [other, now.who])
        && now.facts().hand_for(Touch::Grip, [other, now.who]).is_some();
    can.then(About::default)
}

fn seized(now: &mut Situation, heard: Heard) {
    if may_insist(now, heard.from).is_some() {
        let seconds = STRUGGLE.1 + (STRUGGLE.0 - STRUGGLE.1) * now.traits.courage;
        now.ask(Goal::Touch { whom: heard.from, touch: Touch::Grip, gives: false, seconds });
    }
}

fn harassed(now: &mut Situation, event: Event) {
    let Some(other) = event.who.filter(|_| event.whom == Some(now.who)) else { return };
    now.take_to_heart(HARASSED, Some(other));
    now.mind.relations.set(other, Bond { like: now.bond(other).like.min(-0.3), love: 0.0 });
    now.mind.mood = now.mind.mood.min(-0.4);
    now.note(AFRAID, About::person(other), FEAR.0);
    now.say("let_go_of_me").to(other);
}

fn stood_up_for(now: &mut Situation, event: Event) {
    if event.whom.is_some_and(|other| now.has_noted_of(AFRAID, other)) {
        now.take_to_heart(STOOD_UP_FOR, event.who);
        if holder(now).is_some() {
            now.ask(Goal::PullAway);
        }
        event.who.into_iter().for_each(|helper| _ = now.say("thanks_for_stepping_in").to(helper));
    }
}

/// It shortens the fear. The grudge stays.
fn apologised_to(now: &mut Situation, heard: Heard) {
    if now.once_in(FEAR.0, "heard_apology") {
        now.note(AFRAID, About::person(heard.from), FEAR.1);
    }
    now.say("apology_heard").to(heard.from);
}

impl Behaviour for BreakFree {
    const NAME: &'static str = "break_free";
    const ABOUT: &'static str =
        "Gets away from somebody who has held on after a no, and keeps away";
    const FOR_GUESTS: bool = true;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice("touch_insist", may_insist, seized),
        Reaction::seeing(EventKind::Harassed, 2.0, harassed),
        Reaction::seeing(EventKind::SteppedIn, 16.0, stood_up_for),
        Reaction::to_choice(
            "touch_sorry",
            |now, player| now.has_noted_of(AFRAID, player).then(About::default),
            apologised_to,
        ),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let near = |other: &PersonId| now.is_within(TOO_NEAR, *other);
        let feared = || now.notes(AFRAID).filter_map(|it| it.person).find(near);
        let (from, is_held) = (holder(now).or_else(feared)?, holder(now).is_some());
        // They hear out what is said to them from where they are.
        (is_held || now.talks_with() != Some(from)).then_some(())?;
        Offer::new(if is_held { 1.7 } else { 1.05 }, "afraid", Self { from, go: GoTo::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let is_held = holder(now).is_some();
        let is_afraid = now.has_noted_of(AFRAID, self.from);
        if is_held && is_afraid && now.once_in(4.5, "protested") && !now.is_speaking(now.who) {
            now.say("let_go_of_me").to(self.from);
        }
        stay_while(is_held && is_up(now.body))?;
        let (at, theirs) = (now.body.at(), now.body_of(self.from).ok_or(Pending::Never)?.at());
        let way = (at - theirs).normalize_or_zero();
        let guess = |now: &mut Situation| at + (way + 0.7 * now.luck.in_disc()) * AWAY;
        self.go.step(now, 1.5, Pace::Hurry, |now| spots::outdoors(now, guess))
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        matches!(self.go, GoTo::Going { .. }).then_some((1.05, Reason::of("afraid")))
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }
}
