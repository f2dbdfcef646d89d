//! How a day of work goes for one of the crew: stints and breaks, duties, and what overwork costs.

use content::{EventKind, Id, Impression, Label, Need};
use model::{About, Reason, Tick};
use serde::{Deserialize, Serialize};

use super::LOVE;
use crate::behaviours::{self, hand_out_work, offer_to_work};
use crate::notes;
use crate::situation::Situation;

/// The seconds of work between two breaks, for the least committed and the most.
const STINT: (f32, f32) = (45.0, 200.0);
/// Times their stint, after which they stop whatever they carry.
const OVERDUE: f32 = 1.3;
/// The same for the length of a break.
const BREAK: (f32, f32) = (110.0, 30.0);
/// Times as fast as a stint grows, time off work undoes it.
const RECOVERY: f32 = 2.0;
/// While so many others are on a break, they put theirs off.
const MOST_ON_A_BREAK: usize = 3;
/// The seconds of work that are a full day, and that do for one duty.
const FULL_DAY: f32 = 1000.0;
const FULL_DUTY: f32 = 400.0;
/// What a second of building counts towards a stint, and towards a day: much of it is walking.
const BUILDING: (f32, f32) = (0.45, 0.75);
/// The commitment that a second of overwork takes.
const OVERWORK: f32 = 0.0004;
/// With tired legs or sleepiness above this they stop, however far they have got.
const SPENT: f32 = 0.92;
/// Below this commitment they grumble at their work.
pub const HALF_HEARTED: f32 = 0.4;
/// The seconds between two grumbles.
const GRUMBLING: f32 = 240.0;
/// The seconds for which a duty may find them idle: when nothing is left of it, and otherwise.
const IN_VAIN: (f32, f32) = (5.0, 40.0);
/// The seconds between two looks at it.
const A_LOOK: f32 = 2.5;
/// The hour at which a new day begins.
pub const DAWN: f32 = 5.0;
/// The seconds for which they mean to go back to a job, and to say that one is done.
const UNFINISHED: f32 = 600.0;
const NEWS: f32 = 240.0;
const WELL_DONE: Impression =
    Impression { like: 0.0, spirits: 0.15, annoyed: 0.0, commitment: 0.03 };

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Workday {
    /// As of the last thought.
    job: Option<Label>,
    tick: Tick,
    /// The seconds of work since the last break, since the morning, and on their duty.
    stint: f32,
    today: f32,
    on_duty: f32,
    /// The seconds for which they have had a duty, and found nothing to do for it.
    in_vain: f32,
    /// Only within [`Situation::how_pressing`].
    #[serde(skip)]
    pub(super) supposed: Option<Label>,
}

impl Workday {
    /// As a guest's always is.
    pub fn is_unbegun(&self) -> bool {
        self.tick == Tick::default()
    }
}

impl Situation<'_> {
    pub fn is_on_a_break(&self) -> bool {
        self.noted(notes::BREAK).is_some()
    }

    /// It is `times` as long as they would make it by themselves.
    pub fn begin_a_break(&mut self, times: f32) {
        let seconds = BREAK.0 + (BREAK.1 - BREAK.0) * self.mind.commitment;
        self.note(notes::BREAK, About::place(self.body.at()), seconds * times);
        self.mind.workday.stint = 0.0;
        self.stop_work();
    }

    /// They leave their job in this very thought.
    pub fn stop_work(&mut self) {
        self.note("stop_work", About::default(), 2.0);
    }

    /// `duty` names the job, and who has asked.
    pub fn take_on(&mut self, duty: About) {
        if self.current.job().is_some_and(|job| super::named(duty) != Some(job)) {
            self.stop_work();
        }
        for note in
            [notes::DUTY, notes::BREAK, notes::CALLED_OFF, notes::TO_REPORT, notes::GOT_NOWHERE]
        {
            self.forget(note);
        }
        let serving = behaviours::LIST.iter().filter(|it| it.job == super::named(duty));
        serving.for_each(|nature| self.mind.memory.end_pause(nature.name));
        self.note(notes::DUTY, duty, 4.0 * FULL_DUTY);
        let day = self.mind.workday;
        self.mind.workday = Workday { on_duty: 0.0, in_vain: 0.0, stint: 0.0, ..day };
    }

    /// They can hardly stand, or keep their eyes open.
    pub fn is_spent(&self) -> bool {
        [Need::Fatigue, Need::Sleepiness].into_iter().any(|it| self.mind.needs.level(it) > SPENT)
    }

    pub fn is_overworked(&self) -> bool {
        self.mind.workday.today > FULL_DAY || self.urgency(Need::Fatigue) > 0.4
    }
}

/// Runs in each thought, before they choose. It says whether they leave their job now.
pub fn pass(now: &mut Situation) -> bool {
    let (job, before) = (now.current.job(), now.mind.workday.job.map(|it| it.0));
    let seconds = now.tick().seconds_since(now.mind.workday.tick).min(2.0);
    (now.mind.workday.job, now.mind.workday.tick) = (job.map(Label), now.tick());
    if job != before {
        before.into_iter().for_each(|job| leave_off(job, now));
        job.into_iter().for_each(|job| set_about(job, now));
    }
    match job {
        Some(job) => toil(job, seconds, now),
        None => take_it_easy(seconds, now),
    }
    see_to_duty(now);
    crate::building::morale::take_stock(now);
    let stops = now.noted("stop_work").is_some();
    now.forget("stop_work");
    stops
}

fn set_about(job: &'static str, now: &mut Situation) {
    let is_new = !now.has_noted(notes::AT_WORK, job) && !now.has_duty(job);
    if now.has_noted(notes::CALLED_AWAY, job) {
        now.forget(notes::CALLED_AWAY);
        if now.once_in(UNFINISHED, "resumed") {
            now.say("job_resumed").about(About::name(job));
        }
    } else if is_new && now.liking(job) >= LOVE && now.once_in(UNFINISHED, "started") {
        now.say("job_started").about(About::name(job));
    }
}

/// Work that has ended by itself leaves them with nothing to do for a moment.
fn leave_off(job: &'static str, now: &mut Situation) {
    now.note(notes::AT_WORK, About::name(job), 20.0);
    if now.current.job().is_none() && (now.current.main.is_some() || now.is_on_a_break()) {
        now.note(notes::CALLED_AWAY, About::name(job), UNFINISHED);
    }
}

fn toil(job: &'static str, seconds: f32, now: &mut Situation) {
    let (is_duty, commitment) = (now.has_duty(job), now.mind.commitment);
    // To ask and to watch how it is done is not yet to have done any of it.
    let has_begun = now.mind.workday.on_duty > 0.0 || now.things().works.contains_key(&now.who);
    let day = &mut now.mind.workday;
    let weights = if job == crate::building::JOB { BUILDING } else { (1.0, 1.0) };
    (day.stint, day.today) = (day.stint + weights.0 * seconds, day.today + weights.1 * seconds);
    day.on_duty += if is_duty && has_begun { seconds } else { 0.0 };
    if now.is_overworked() {
        now.mind.commitment = (commitment - OVERWORK * seconds).max(0.0);
    }
    if now.is_spent() && can_leave(job, true, now) {
        now.say("job_overworked").about(About::name(job));
        return now.stop_work();
    }
    let is_sore = commitment < HALF_HEARTED && now.liking(job) < LOVE;
    let is_warm = now.mind.workday.stint > 0.5 * STINT.0;
    if is_warm && (is_sore || now.is_overworked()) && now.once_in(GRUMBLING, "grumbled") {
        now.say(if is_sore { "job_grumble" } else { "job_overworked" }).about(About::name(job));
    }
    let stamina = 0.7 + 0.3 * now.traits.energy + 0.3 * now.liking(job);
    let stints = now.mind.workday.stint / (stamina * (STINT.0 + (STINT.1 - STINT.0) * commitment));
    let is_late = !is_duty && !now.is_working_time() && is_warm;
    if !(stints > 1.0 || is_late) || !can_leave(job, stints > OVERDUE, now) {
        return;
    }
    if is_late {
        now.stop_work();
        now.say("job_knock_off").about(About::name(job));
    } else if resting(now) < MOST_ON_A_BREAK {
        now.begin_a_break(1.0);
        now.say("break_begun").about(About::name(job));
    }
}

/// Not up a ladder or with a load in their arms, or with others waiting for their food or their fire.
fn can_leave(job: &str, is_overdue: bool, now: &Situation) -> bool {
    let mut held = now.items().held_by(now.who);
    !matches!(job, "cooking" | "fire")
        && now.things().hold_of(now.who).is_none()
        && !now.things().climbs.contains_key(&now.who)
        && now.body.feet.y - now.space().floor_height(now.body.at()) < 1.0
        && (is_overdue || held.all(|(_, item)| now.is("tool", item) || now.is("bag", item)))
}

fn resting(now: &Situation) -> usize {
    let all = now.snapshot.people.portraits.values().iter();
    all.filter(|it| it.reason == Some(Reason::of("break"))).count()
}

/// They do nothing, or only pass the time.
pub fn is_idle(now: &Situation) -> bool {
    now.current.main.is_none_or(|it| it.reason == Reason::of("nothing_else"))
}

fn take_it_easy(seconds: f32, now: &mut Situation) {
    let is_dawn = (DAWN..DAWN + 1.0).contains(&now.hour());
    let day = &mut now.mind.workday;
    day.stint = (day.stint - RECOVERY * seconds).max(0.0);
    day.today = if is_dawn { 0.0 } else { day.today };
    let is_between_tasks = now.noted(notes::AT_WORK).or(now.noted(notes::DUTY)).is_some();
    let is_loose = is_idle(now) && !is_between_tasks;
    if is_loose && now.is_working_time() && now.once_in(40.0, "looked_for_work") {
        offer_to_work::consider(now);
        hand_out_work::consider(now);
    }
}

/// A duty is done once they find nothing left of it, or have done their share.
fn see_to_duty(now: &mut Situation) {
    let Some((duty, job)) = now.noted(notes::DUTY).and_then(|it| Some((it, super::named(it)?)))
    else {
        return;
    };
    if now.current.job() == Some(job) {
        now.mind.workday.in_vain = 0.0;
        return;
    }
    if !now.once_in(A_LOOK, "looked_at_duty") {
        return;
    }
    let is_over = now.mind.workday.on_duty > FULL_DUTY || now.how_pressing(job).is_none();
    now.mind.workday.in_vain += if is_over || is_idle(now) { A_LOOK } else { 0.0 };
    if now.mind.workday.in_vain < if is_over { IN_VAIN.0 } else { IN_VAIN.1 } {
        return;
    }
    now.forget(notes::DUTY);
    now.note(notes::TO_REPORT, duty, NEWS);
    if is_over && now.mind.workday.on_duty > 0.0 {
        now.take_to_heart(WELL_DONE, None);
        now.report_of(EventKind::JobDone, duty.person, Some(Id::new(job)));
    } else {
        now.note(notes::GOT_NOWHERE, About::default(), NEWS);
    }
}
