//! How much somebody wants to work on a job, which several behaviours may serve.

pub mod breaks;
pub mod hearth;
pub mod homes;
pub mod tents;
pub mod workday;

use std::ops::Range;

use content::{Label, Need, Pose};
use glam::Vec2;
use model::{About, Goal, Role};

use crate::behaviour::{Behaviour, Nature, Offer, Outcome, Pending, Reason, stay_while};
use crate::behaviours::Any;
use crate::notes;
use crate::situation::Situation;

/// `name.JOB` in the language file names each, and the cast's `likes` go by them.
pub const ALL: &[&str] = &[
    "firewood", "felling", "litter", "fire", "tents", "tidying", "cooking", "building", "mowing",
    "raking", "snails", "carving",
];
/// From this liking on they start a job without asking anybody, and a host does it at all.
pub const LOVE: f32 = 0.8;

/// Of the most committed. The least begin so many hours later, and stop as many sooner.
const WORKING_HOURS: (Range<f32>, f32) = (7.5..20.0, 2.0);
/// Of a job that they have agreed to do.
const DUTY: f32 = 0.75;
/// With less liking than this nobody takes a job up unasked.
const LEAST_LIKING: f32 = 0.25;
/// What each of the others who are at a job takes from the wish to join them.
const CROWDING: f32 = 0.06;
/// What it adds that they have just been at it, and that they were called away from it.
const STAYING: (f32, f32) = (0.12, 0.2);
/// Over so many of their first thoughts the crew get going, one by one.
const GETTING_GOING: u32 = 15;
/// From this `ponders` on they size work up, for up to so many seconds, and then not for so many.
const THINKER: f32 = 0.55;
const SIZING_UP: (f32, f32) = (6.0, 120.0);

/// More do not join a job unasked.
fn most_hands(job: &str) -> usize {
    match job {
        "litter" | "tidying" | "fire" | "mowing" | "raking" | "snails" => 2,
        // Each project has its own limit.
        crate::building::JOB => usize::MAX,
        _ => 4,
    }
}

/// The one of [`ALL`] that a note or a saying is about.
pub fn named(about: About) -> Option<&'static str> {
    ALL.iter().copied().find(|job| about.name.is_some_and(|name| name.name() == *job))
}

impl Situation<'_> {
    /// From 0 to 1.
    pub fn liking(&self, job: &str) -> f32 {
        self.member().map_or(0.5, |member| member.liking(job))
    }

    pub fn skill(&self, name: &str) -> f32 {
        self.things().skill(self.who, content::Id::new(name))
    }

    /// Whether they have agreed to do a job, or are thinking what there would be to do if they did.
    pub fn has_duty(&self, job: &str) -> bool {
        self.mind.workday.supposed.is_some_and(|it| it.0 == job) || self.has_noted(notes::DUTY, job)
    }

    pub fn has_noted(&self, what: &'static str, job: &str) -> bool {
        self.notes(what).any(|about| about.name.is_some_and(|name| name.name() == job))
    }

    /// How many others are at a job.
    pub fn hands_at(&self, job: &str) -> usize {
        let others = self.snapshot.people.portraits.iter().filter(|(who, _)| *who != self.who);
        others.filter(|(_, it)| it.job.is_some_and(|it| it.0 == job)).count()
    }

    /// Whether they would work unasked at this hour.
    pub fn is_working_time(&self) -> bool {
        let (hours, slack) = (WORKING_HOURS.0, WORKING_HOURS.1 * (1.0 - self.mind.commitment));
        (hours.start + slack..hours.end - slack).contains(&self.hour())
            && self.mind.thoughts > self.who.0 % GETTING_GOING + 2
            && self.noted(notes::DAY_OFF).is_none()
    }

    /// How much a job needs them, from 0 to 1, or None if there is nothing that they could do.
    pub fn how_pressing(&mut self, job: &'static str) -> Option<f32> {
        (!self.snapshot.story.tale.is_arriving()).then_some(())?;
        self.mind.workday.supposed = Some(Label(job));
        let (now, mut most) = (&*self, None);
        let serves = |_, nature: &Nature| nature.job == Some(job);
        Any::offers(now, serves, |offer| {
            if offer.behaviour.claims().into_iter().all(|claim| now.is_free(claim)) {
                most = Some(offer.want.max(most.unwrap_or_default()));
            }
        });
        self.mind.workday.supposed = None;
        most
    }
}

/// From 0 to 1, or None if they would not take it up unasked. It is cheap, so an offer asks it first.
fn zeal(job: &str, now: &Situation) -> Option<f32> {
    let (liking, is_host) = (now.liking(job), now.member()?.host);
    let is_free = now.noted(notes::DUTY).is_none() && !now.has_noted(notes::CALLED_OFF, job);
    let is_liked = liking >= if is_host { LOVE } else { LEAST_LIKING };
    let can_wait = job != "tents" && !is_host && now.snapshot.story.tale.is_arriving();
    (is_liked && is_free && !can_wait && now.is_working_time()).then_some(())?;
    Some(0.5 * liking + 0.25 * now.traits.willing + 0.25 * now.mind.commitment)
}

/// The offer of a behaviour that has a `JOB`. If they would work at all, `look` says how much the job
/// needs doing, from 0 to 1, why, and with what.
pub fn offer<B: Behaviour>(
    now: &Situation,
    look: impl FnOnce() -> Option<(f32, &'static str, B)>,
) -> Option<Offer<B>> {
    let job = B::JOB?;
    let look = || look().filter(|it| it.0 > 0.0);
    if now.mind.workday.supposed.is_some() {
        return look().and_then(|(pressing, why, behaviour)| Offer::new(pressing, why, behaviour));
    }
    (!now.is_on_a_break() && !now.is_spent()).then_some(())?;
    if now.has_duty(job) {
        let (pressing, _, behaviour) = look()?;
        return Offer::new(DUTY + 0.05 * pressing, "asked", behaviour);
    }
    // Whoever has fetched an umbrella does not put it down again of their own accord.
    let keeps_dry = now.items().held_by(now.who).any(|it| now.keeps_them_dry(it.1));
    (!keeps_dry || !B::PARTS.overlap(crate::behaviour::Parts::OTHER_HAND)).then_some(())?;
    let (zeal, hands) = (zeal(job, now)?, now.hands_at(job));
    let is_resumed = now.has_noted(notes::CALLED_AWAY, job);
    let is_at_it = now.current.job() == Some(job) || now.has_noted(notes::AT_WORK, job);
    (is_at_it || is_resumed || hands < most_hands(job)).then_some(())?;
    let (pressing, reason, behaviour) = look()?;
    let pull = match (is_resumed, is_at_it) {
        (true, _) => STAYING.1,
        (_, true) => STAYING.0,
        _ if job == crate::building::JOB => 0.0,
        _ => -CROWDING * hands as f32,
    };
    let drag = 0.5 * now.urgency(Need::Fatigue) + 0.5 * now.mind.feelings.drunk;
    let want = zeal * (0.4 + 0.4 * pressing) + 0.12 * now.whim(B::NAME) + pull - drag;
    let reason = Reason::of(if is_resumed { "unfinished" } else { reason });
    // Of two that are both wanted as much as can be, the more pressing comes first.
    let edge = if job == crate::building::JOB { -0.04 / (1.0 + pressing) } else { 0.0 };
    Some(Offer { want: want.min(DUTY + edge), reason, behaviour })
}

/// Those who think first stand and look at the work before they lay a hand on it.
pub fn size_up(now: &mut Situation, work: Vec2) -> Outcome {
    if now.body.stance.pose == Pose::Ponder {
        stay_while(now.noted("sizing_up").is_some())?;
        now.ask(Goal::Stand(Pose::Stand.into()));
    }
    let thinks = now.body.role == Role::Crew && now.traits.ponders >= THINKER;
    let Some(job) = now.current.job().filter(|_| thinks) else { return Ok(()) };
    if !now.once_in(SIZING_UP.1, "sized_up") {
        return Ok(());
    }
    now.note("sizing_up", About::default(), SIZING_UP.0 * now.traits.ponders);
    now.ask(Goal::Stand(Pose::Ponder.into()));
    now.ask(Goal::Face(work));
    now.say("size_up").about(About::name(job));
    Err(Pending::NotYet)
}
