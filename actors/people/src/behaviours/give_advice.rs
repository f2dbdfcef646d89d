//! Watches somebody work, and tells them how it is done.

use content::{Label, Pose};
use model::{About, Goal, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason};
use crate::claims::Claim;
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres from which they see somebody at work, and at which they stop.
const SIGHT: f32 = 30.0;
const CLEAR: f32 = 3.5;
/// Before they speak, and after.
const SECONDS: (f32, f32) = (5.0, 12.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct GiveAdvice {
    worker: PersonId,
    go: GoTo,
    look: Stay,
    linger: Stay,
}

impl Behaviour for GiveAdvice {
    const NAME: &'static str = "give_advice";
    const ABOUT: &'static str = "Looks on at somebody's work, and advises";
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        breaks::offer(now, 0.25 + 0.25 * now.traits.pride + 0.5 * now.traits.sociable, || {
            let is_at_it = |who| {
                now.things().works.get(&who).is_some_and(|it| {
                    it.deed.keep_on
                        && now.content().tasks.get(it.deed.task).is_some_and(|it| it.effort > 0.0)
                })
            };
            let worker =
                now.nearest_person(SIGHT, |who, it| !it.role.is_a_guest() && is_at_it(who))?;
            Some(Self {
                worker,
                go: GoTo::default(),
                look: Stay::default(),
                linger: Stay::default(),
            })
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let at = now.body_of(self.worker).ok_or(Pending::Never)?.at();
        self.go.step(now, CLEAR, Pace::Walk, |_| Some(at))?;
        if !now.is_within(3.0 * CLEAR, self.worker) {
            return Ok(());
        }
        now.ask(Goal::Face(at));
        self.look.step(now, Pose::Akimbo, None, SECONDS)?;
        if !self.linger.has_begun() {
            let job = now.snapshot.people.portraits.get(self.worker).and_then(|it| it.job);
            now.say("break_advice")
                .to(self.worker)
                .about(job.map(|it| About::name(it.0)).unwrap_or_default());
        }
        self.linger.wait(now, SECONDS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::Part(Label(Self::NAME), self.worker.0))
    }
}
