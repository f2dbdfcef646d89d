//! Somebody who has never cut wood watches somebody who has, until they have got the idea.

use content::{EventKind, Id, Pose};
use model::{About, Goal, Pace, PersonId, Tick};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::GoTo;
use crate::woodwork::{SKILL, work_place};

/// The note of who has agreed to show them.
pub const TEACHER: &str = "teacher";
/// Metres: from which work draws them, at which they watch, and beyond which they close up.
const DRAW: f32 = 45.0;
const WATCHING: f32 = 2.8;
const TOO_FAR: f32 = 6.0;
/// Metres from which they can make out how it is done.
const IN_SIGHT: f32 = 9.0;
/// The seconds of practice that a second of watching is worth: to the dullest, and more with wits.
const WORTH: (f32, f32) = (4.0, 6.0);
/// The seconds after a stroke for which there is still something to see.
const AFTER: f32 = 2.5;
/// The seconds without a stroke after which they leave: anybody, and a teacher who may be fetching an axe.
const PATIENCE: (f32, f32) = (15.0, 60.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct WatchWoodwork {
    worker: PersonId,
    go: GoTo,
    /// Of the last thought, and of the last stroke that they saw.
    thought: Tick,
    stroke: Tick,
    has_seen: bool,
}

fn teacher(now: &Situation) -> Option<PersonId> {
    now.noted(TEACHER)?.person
}

impl Behaviour for WatchWoodwork {
    const NAME: &'static str = "watch_woodwork";
    const ABOUT: &'static str = "Watches somebody cut wood, until they know how it is done";
    const PARTS: Parts = Parts::LEGS;
    const PAUSE: f32 = 45.0;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (!now.knows_woodwork()).then_some(())?;
        let of = |worker| Self {
            worker,
            go: GoTo::default(),
            thought: now.tick(),
            stroke: now.tick(),
            has_seen: false,
        };
        if let Some(teacher) = teacher(now) {
            return Offer::new(0.85, "no_idea", of(teacher));
        }
        jobs::offer(now, || {
            let worker =
                now.cutters().find(|who| now.could_teach(*who) && now.is_within(DRAW, *who))?;
            Some((1.0, "no_idea", of(worker)))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let (worker, tick) = (self.worker, now.tick());
        let seconds = tick.seconds_since(std::mem::replace(&mut self.thought, tick));
        let there = now.body_of(worker).filter(|it| !it.hidden).ok_or(Pending::Never)?.at();
        if now.knows_woodwork() {
            now.forget(TEACHER);
            now.report_of(EventKind::Learnt, Some(worker), Some(Id::new(SKILL)));
            now.say("got_the_idea").to(worker);
            return Ok(());
        }
        let is_cutting = now.cut_of(worker).is_some();
        self.has_seen |= is_cutting;
        self.stroke = if is_cutting { tick } else { self.stroke };
        let is_fresh = self.has_seen && tick.seconds_since(self.stroke) < AFTER;
        if is_fresh && now.is_within(IN_SIGHT, worker) {
            let worth = seconds.min(AFTER) * (WORTH.0 + WORTH.1 * now.traits.wits);
            now.ask(Goal::Learn(Id::new(SKILL), worth));
        }
        let patience = if teacher(now).is_some() { PATIENCE.1 } else { PATIENCE.0 };
        if tick.seconds_since(self.stroke) > patience {
            now.forget(TEACHER);
            return Ok(());
        }
        if self.go.is_there() && !now.is_within(TOO_FAR, worker) {
            self.go = GoTo::default();
        }
        self.go.step(now, 0.6, Pace::Walk, |now| {
            let near = there + (now.body.at() - there).normalize_or_zero() * WATCHING;
            let is_open = now.space().is_open(near, 0.3)
                && !now.space().is_covered(now.space().on_floor(near));
            is_open
                .then_some(near)
                .or_else(|| Some(work_place::open_ground(there, WATCHING, 0.5, now)?.0))
        })?;
        now.ask(Goal::Stand(Pose::Wait.into()));
        now.ask(Goal::Face(there));
        if is_cutting && now.once_in(Self::PAUSE, "watch_remark") {
            now.say("watching_woodwork").to(worker).about(About::person(worker));
        }
        Err(Pending::NotYet)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::Part(content::Label(Self::NAME), self.worker.0))
    }
}
