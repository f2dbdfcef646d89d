//! Asks another of the crew who is idling to see to a job that nobody is doing.

use model::{About, Body, Pace, PersonId, Role};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::{Approach, Ask};

/// The commitment and the courage that it takes.
const ORGANISER: (f32, f32) = (0.7, 0.6);
/// Metres within which they see who is idle.
const NEAR: f32 = 25.0;
/// How much a job must need doing.
const NEEDED: f32 = 0.3;

#[derive(Clone, Serialize, Deserialize)]
pub struct HandOutWork {
    other: PersonId,
    job: About,
    approach: Approach,
    ask: Ask,
}

fn is_idle(now: &Situation, who: PersonId, body: &Body) -> bool {
    let reason = now.snapshot.people.portraits.get(who).and_then(|it| it.reason);
    let idles = ["nothing_else", "fed_up"].into_iter().any(|it| reason == Some(Reason::of(it)));
    idles && body.role == Role::Crew && !now.is_a_host(body)
}

fn idler(now: &Situation) -> Option<PersonId> {
    let is_new = |who| now.notes("asked_to_work").all(|it| it.person != Some(who));
    now.nearest_person(NEAR, |who, it| is_idle(now, who, it) && is_new(who))
}

/// For a lead, who asks at the next pause in their own work.
pub fn recruit(now: &mut Situation, job: &'static str) {
    /// In seconds.
    const IN_MIND: f32 = 30.0;
    if let Some(other) = idler(now) {
        now.note("would_ask", About::person(other).named(job), IN_MIND);
    }
}

/// For somebody with nothing to do. What they love, they keep for themselves.
pub fn consider(now: &mut Situation) {
    let organises = now.mind.commitment >= ORGANISER.0 && now.traits.courage >= ORGANISER.1;
    let Some(other) = organises.then(|| idler(now)).flatten() else { return };
    let is_open = |job: &&str| now.liking(job) < jobs::LOVE && now.hands_at(job) == 0;
    let mut open: Vec<_> = jobs::ALL.iter().copied().filter(is_open).collect();
    open.retain(|job| *job != crate::building::JOB);
    now.luck.shuffle(&mut open);
    if let Some(job) =
        open.into_iter().find(|job| now.how_pressing(job).is_some_and(|it| it >= NEEDED))
    {
        now.note("would_ask", About::person(other).named(job), 2.0);
    }
}

impl Behaviour for HandOutWork {
    const NAME: &'static str = "hand_out_work";
    const ABOUT: &'static str = "The committed ask somebody idle to see to a job";
    const PARTS: Parts = Parts::LEGS.and(Parts::MOUTH);
    const PAUSE: f32 = 200.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let about = now.noted("would_ask")?;
        let (other, job) = (about.person?, About { person: None, ..about });
        Offer::new(
            0.8,
            "needs_doing",
            Self { other, job, approach: Approach::default(), ask: Ask::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let job = jobs::named(self.job).ok_or(Pending::Never)?;
        self.approach.step(now, self.other, Pace::Walk)?;
        now.note("asked_to_work", About::person(self.other), 3.0 * Self::PAUSE);
        if !self.ask.step(now, &format!("ask_{job}"), self.other, self.job)? {
            now.say("job_turned_down").to(self.other).about(self.job);
        }
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
