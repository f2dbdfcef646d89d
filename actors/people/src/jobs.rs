//! How much somebody wants to work on a job, which several behaviours may serve.

use content::{Id, Need};

use crate::behaviour::{Behaviour, Offer, Reason};
use crate::situation::Situation;

/// `name.JOB` in the language file names each, and the cast's `likes` go by them.
pub const ALL: &[&str] = &["firewood", "felling", "litter", "fire", "tents", "tidying", "cooking"];

const WORKING_HOURS: std::ops::Range<f32> = 8.5..19.5;
/// Of a job that they have agreed to do.
const DUTY: f32 = 0.75;
/// With less liking than this nobody takes a job up unasked; a host needs the second.
const LEAST_LIKING: (f32, f32) = (0.25, 0.8);

impl Situation<'_> {
    /// From 0 to 1.
    pub fn liking(&self, job: &str) -> f32 {
        let mut likes = self.member().into_iter().flat_map(|member| member.likes.iter());
        likes.find(|(name, _)| name.name() == job).map_or(0.5, |(_, liking)| *liking)
    }

    pub fn skill(&self, name: &str) -> f32 {
        self.things().skill(self.who, Id::new(name))
    }

    /// Whether they have agreed to do a job.
    pub fn has_duty(&self, job: &str) -> bool {
        self.noted("duty").and_then(|duty| duty.name).is_some_and(|name| name.name() == job)
    }
}

/// From 0 to 1, or None if they would not take it up unasked. It is cheap, so an offer asks it first.
fn zeal(job: &str, now: &Situation) -> Option<f32> {
    let (liking, is_host) = (now.liking(job), now.member()?.host);
    let is_time = WORKING_HOURS.contains(&now.hour()) && now.noted("day_off").is_none();
    (is_time && liking >= if is_host { LEAST_LIKING.1 } else { LEAST_LIKING.0 }).then_some(())?;
    Some(0.5 * liking + 0.25 * now.traits.willing + 0.25 * now.mind.commitment)
}

/// The offer of a behaviour that has a `JOB`. If they would work at all, `look` says how much the job
/// needs doing, from 0 to 1, why, and with what.
pub fn offer<B: Behaviour>(
    now: &Situation,
    look: impl FnOnce() -> Option<(f32, &'static str, B)>,
) -> Option<Offer<B>> {
    let job = B::JOB?;
    if now.has_duty(job) {
        return Offer::new(DUTY, "asked", look()?.2);
    }
    let zeal = zeal(job, now)?;
    let (pressing, reason, behaviour) = look().filter(|it| it.0 > 0.0)?;
    let drag = 0.5 * now.urgency(Need::Fatigue) + 0.5 * now.mind.feelings.drunk;
    let want = zeal * (0.4 + 0.4 * pressing) + 0.12 * now.whim(B::NAME) - drag;
    Some(Offer { want, reason: Reason::of(reason), behaviour })
}
