//! Being asked to do a job, to take a break, or to call it a day.

use content::{EventKind, Id, Impression, Need};
use model::{About, PersonId, TICK_SECONDS};

use crate::jobs::{self, workday};
use crate::notes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// The readiness from which they agree, and from which they do so gladly.
const READY: (f32, f32) = (0.4, 0.62);
/// From so much of each they refuse whatever else is so.
const DRUNK: f32 = 0.5;
const ANNOYED: f32 = 0.5;
const TIRED: f32 = 0.55;
/// The refusals that no witness holds against them.
const BLAMELESS: [&str; 4] =
    ["refuse_in_hand", "refuse_not_needed", "refuse_host", "plaster_refuses"];
const IMPOSED_ON: Impression =
    Impression { like: -0.02, spirits: -0.1, annoyed: 0.0, commitment: -0.02 };
const LOOKED_AFTER: Impression =
    Impression { like: 0.04, spirits: 0.2, annoyed: -0.2, commitment: 0.04 };

pub const REACTIONS: &[Reaction] = &[
    Reaction::to_choice("ask_building", |now, player| building_row(now, player, false), asked),
    Reaction::to_choice(
        "help_with_mine",
        |now, player| building_row(now, player, true),
        |now, heard| {
            asked(now, Heard { topic: Id::new("ask_building"), ..heard });
        },
    ),
    Reaction::to_choice("ask_firewood", |now, _| row(now, "firewood"), asked),
    Reaction::to_choice("ask_felling", |now, _| row(now, "felling"), asked),
    Reaction::to_choice("ask_litter", |now, _| row(now, "litter"), asked),
    Reaction::to_choice("ask_tidying", |now, _| row(now, "tidying"), asked),
    Reaction::to_choice("ask_fire", |now, _| row(now, "fire"), asked),
    Reaction::to_choice("ask_tents", |now, _| row(now, "tents"), asked),
    Reaction::to_choice("ask_cooking", |now, _| row(now, "cooking"), asked),
    Reaction::to_choice(
        "ask_mowing",
        |now, _| side_row(now, "mowing", |it| it.hayfield.mown() < 1.0),
        asked,
    ),
    Reaction::to_choice(
        "ask_raking",
        |now, _| side_row(now, "raking", |it| it.hayfield.raked() < it.hayfield.mown()),
        asked,
    ),
    Reaction::to_choice(
        "ask_snails",
        |now, _| {
            side_row(now, "snails", |it| {
                it.items.of_kind(now.content().side_jobs.snails.stray).next().is_some()
            })
        },
        asked,
    ),
    Reaction::to_choice("take_a_break", at_work, take_a_break),
    Reaction::to_choice("call_it_a_day", at_work, call_it_a_day),
];

fn row(now: &Situation, job: &str) -> Option<About> {
    now.member().filter(|_| now.current.job() != Some(job)).map(|_| About::name(job))
}

/// One for a player who `leads` a project, and another for one who does not.
fn building_row(now: &Situation, player: PersonId, leads: bool) -> Option<About> {
    let tale = &now.snapshot.story.tale;
    let does = now.snapshot.open_projects().any(|it| tale.charge(it.id).lead == Some(player));
    let is_open = now.member().is_some() && now.is_building_time() && does == leads;
    is_open.then(|| About::name(crate::building::JOB))
}

/// Once the story has opened the field, and while something is left to do.
fn side_row(now: &Situation, job: &str, is_left: impl Fn(&model::Things) -> bool) -> Option<About> {
    row(now, job).filter(|_| now.fact("field_open") > 0.0 && is_left(now.things()))
}

fn at_work(now: &Situation, _: PersonId) -> Option<About> {
    now.member()?;
    now.current.job().or_else(|| jobs::named(now.noted(notes::DUTY)?)).map(About::name)
}

fn readiness(now: &Situation, job: &str, asker: PersonId) -> f32 {
    let goodwill = 0.3 * (now.bond(asker).like - 0.3) - 0.3 * now.mind.feelings.annoyed;
    0.5 * now.liking(job) + 0.3 * now.traits.willing + 0.2 * now.mind.commitment + goodwill
}

/// The topic in which they say no, if they do.
fn refusal(now: &mut Situation, job: &'static str, asker: PersonId) -> Option<&'static str> {
    let (liking, feelings) = (now.liking(job), now.mind.feelings);
    let tired = now.urgency(Need::Fatigue).max(now.urgency(Need::Sleepiness));
    let is_unready = readiness(now, job, asker) < READY.0;
    let is_cross =
        feelings.annoyed > ANNOYED || now.bond(asker).is_a_grudge() || now.is_cross_with(asker);
    let reasons = [
        (now.things().is_unfit(now.who), "plaster_refuses"),
        (now.member().is_none_or(|it| it.host) && liking < jobs::LOVE, "refuse_host"),
        (feelings.drunk > DRUNK, "refuse_drunk"),
        (is_cross, "refuse_annoyed"),
        (tired > TIRED, "refuse_tired"),
        (is_unready && now.mind.commitment < workday::HALF_HEARTED, "refuse_fed_up"),
        (is_unready, "refuse_dislike"),
    ];
    let reason = reasons.into_iter().find(|it| it.0).map(|it| it.1);
    let is_at_it = now.current.job() == Some(job);
    reason.or_else(|| match is_at_it || now.how_pressing(job).is_some() {
        true => None,
        false if now.hands_at(job) > 0 => Some("refuse_in_hand"),
        false => Some("refuse_not_needed"),
    })
}

fn asked(now: &mut Situation, heard: Heard) {
    let job = jobs::ALL.iter().find(|job| heard.topic.name().strip_prefix("ask_") == Some(job));
    let Some(&job) = job.filter(|_| heard.is_for_them) else { return };
    if let Some(topic) = refusal(now, job, heard.from) {
        if !BLAMELESS.contains(&topic) {
            now.report_of(EventKind::JobRefused, Some(heard.from), Some(Id::new(job)));
        }
        now.say(topic).to(heard.from).about(About::name(job));
        return;
    }
    let is_glad = readiness(now, job, heard.from) >= READY.1 && now.liking(job) >= 0.5;
    if !is_glad || now.is_overworked() {
        now.take_to_heart(IMPOSED_ON, Some(heard.from));
    }
    now.take_on(About::person(heard.from).named(job));
    now.say(if is_glad { "agree_gladly" } else { "agree" }).to(heard.from).about(About::name(job));
}

/// Being let off does good, but only to somebody who is working, and not every minute.
fn let_off(now: &mut Situation, heard: Heard, topic: &str) {
    if now.current.job().is_some() && now.once_in(450.0, "let_off") {
        now.take_to_heart(LOOKED_AFTER, Some(heard.from));
    }
    now.say(topic).to(heard.from).about(heard.about);
}

fn take_a_break(now: &mut Situation, heard: Heard) {
    if heard.is_for_them {
        now.begin_a_break(2.0);
        let_off(now, heard, "break_granted");
    }
}

fn call_it_a_day(now: &mut Situation, heard: Heard) {
    if heard.is_for_them {
        let hours = (workday::DAWN - now.hour()).rem_euclid(24.0);
        let an_hour = TICK_SECONDS / now.snapshot.clock.hours_per_tick().max(1e-5);
        now.forget(notes::DUTY);
        now.note(notes::DAY_OFF, About::default(), hours * an_hour);
        now.stop_work();
        let_off(now, heard, "day_ended");
    }
}
