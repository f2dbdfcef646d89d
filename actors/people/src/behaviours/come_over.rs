//! Comes when a player calls, or says why not.

use model::topics::CALL_OVER;
use model::{About, Goal, Item, Pace, PersonId, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Reason, stay_while};
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Approach, Patience, Stay};

/// For a call that they follow at once, and for one that waits until they are free: the note, the
/// seconds that it lasts, and the want.
const AT_ONCE: (&str, f32, f32) = ("called", 15.0, 1.1);
const LATER: (&str, f32, f32) = ("called_for_later", 90.0, 0.5);
/// The seconds of "a minute", after which they leave their work after all.
const A_MINUTE: f32 = 45.0;
/// How obliging somebody must be to leave their work, and to bother at all.
const OBLIGING: (f32, f32) = (0.7, 0.3);
/// The share who call back when everybody is called: of those who come, and of the rest.
const ANSWERING: (f32, f32) = (0.2, 0.6);
/// Metres within which they do not call back that they are coming.
const AT_HAND: f32 = 2.5;
/// Metres at which they stop when they come as one of many.
const IN_A_RING: f32 = 4.0;
/// The seconds for which those stay.
const GATHERED: (f32, f32) = (14.0, 24.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct ComeOver {
    caller: PersonId,
    with_everybody: bool,
    looking_up: Stay,
    approach: Approach,
    is_there: bool,
    gathered: Stay,
    patience: Patience,
}

/// What they call back, and the note of it if they mean to come.
fn decide(now: &Situation, caller: PersonId) -> (&'static str, Option<(&'static str, f32, f32)>) {
    let obliging =
        now.traits.willing + 0.4 * now.bond(caller).like - 0.4 * now.mind.feelings.annoyed;
    if now.is_cross_with(caller) {
        ("call_snubbed", None)
    } else if now.is_pressed() {
        ("call_cannot", None)
    } else if obliging < OBLIGING.1 {
        ("call_refused", None)
    } else if obliging < OBLIGING.0 && now.current.job().is_some() {
        ("call_later", Some(LATER))
    } else {
        ("call_coming", Some(AT_ONCE))
    }
}

fn called(now: &mut Situation, heard: Heard) {
    let by_name = heard.topic.name() == CALL_OVER;
    if (by_name && !heard.is_for_them) || (!by_name && now.is_a_guest()) {
        return;
    }
    let (answer, promise) = decide(now, heard.from);
    if let Some((note, seconds, _)) = promise {
        now.note(note, About::person(heard.from).named(heard.topic.name()), seconds);
    }
    if promise == Some(LATER) {
        now.note("in_a_minute", About::default(), A_MINUTE);
    }
    let share = if promise == Some(AT_ONCE) { ANSWERING.0 } else { ANSWERING.1 };
    let is_there = by_name && promise == Some(AT_ONCE) && now.is_within(AT_HAND, heard.from);
    if !is_there && (heard.is_for_them || now.luck.chance(share)) {
        let about = now.about_their_doing().unwrap_or_default();
        now.say(answer).to(heard.from).about(about);
    }
}

fn of_the_crew(now: &Situation, _: PersonId) -> Option<About> {
    now.member().map(|_| About::default())
}

impl ComeOver {
    fn come(&mut self, now: &mut Situation) -> Outcome {
        let slowness = 1.0 - now.traits.wits;
        self.looking_up.wait(now, (0.0, 2.5 * slowness))?;
        let is_eager = now.traits.energy > 0.75 && !now.is_within(12.0, self.caller);
        if self.with_everybody && now.is_within(IN_A_RING, self.caller) {
            now.ask(Goal::Halt);
            return Ok(());
        }
        self.approach.step(now, self.caller, if is_eager { Pace::Hurry } else { Pace::Walk })
    }
}

impl Behaviour for ComeOver {
    const NAME: &'static str = "come_over";
    const ABOUT: &'static str = "Comes to a player who has called, and waits to hear why";
    const COMMITMENT: f32 = 0.0;
    const FOR_GUESTS: bool = true;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice("call_everybody", of_the_crew, called),
        Reaction::to_choice(CALL_OVER, of_the_crew, called),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (call, want) = [AT_ONCE, LATER].iter().find_map(|it| Some((now.noted(it.0)?, it.2)))?;
        let behaviour = Self {
            caller: call.person?,
            with_everybody: call.name?.name() != CALL_OVER,
            looking_up: Stay::default(),
            approach: Approach::default(),
            is_there: false,
            gathered: Stay::default(),
            patience: Patience::default(),
        };
        let want = if now.noted("in_a_minute").is_some() { want } else { AT_ONCE.2 };
        Offer::new(want, "called", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.hold_on();
        if !self.is_there {
            self.come(now)?;
            self.is_there = true;
            if !self.with_everybody || now.luck.chance(ANSWERING.0) {
                now.say("whats_up").to(self.caller);
            }
        }
        now.turn_to(self.caller)?;
        if !now.is_within(2.0 * IN_A_RING, self.caller) || now.is_spoken_to_by(self.caller) {
            Ok(())
        } else if self.with_everybody {
            self.gathered.wait(now, GATHERED)?;
            stay_while(now.is_speaking(self.caller))
        } else {
            self.patience.step(now, self.caller, 1.0)
        }
    }

    /// Once they are there, whatever they are asked to do comes first.
    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((if self.is_there { 0.7 } else { AT_ONCE.2 }, Reason::of("called")))
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        [AT_ONCE, LATER].iter().for_each(|it| now.forget(it.0));
    }
}
