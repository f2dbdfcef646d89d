//! What the projects do to somebody's commitment, and what a lead does about them.

use content::{EventKind, Id, Project};
use model::{About, Event};

use super::JOB;
use crate::behaviours::hand_out_work;
use crate::reaction::Reaction;
use crate::situation::Situation;

/// The seconds between two looks at how things stand, between two complaints, and between two
/// attempts to find help.
const A_LOOK: f32 = 15.0;
const COMPLAINTS: f32 = 280.0;
const RECRUITING: f32 = 150.0;
/// Metres within which somebody had a part in a step, and from which word of one gets round.
const AT_IT: f32 = 25.0;
const THE_FARM: f32 = 400.0;

pub const REACTIONS: &[Reaction] = &[
    Reaction::seeing(EventKind::StageStepDone, THE_FARM, |now, event| _ = step_built(now, event)),
    Reaction::seeing(EventKind::ProjectFinished, THE_FARM, finished),
];

fn step_built(now: &mut Situation, event: Event) -> Option<()> {
    let id: Id<Project> = event.what.filter(|_| now.body.role == model::Role::Crew)?.cast();
    let (is_there, leads) = (now.is_within(AT_IT, event.who?), now.leads(id));
    for _ in [is_there, leads].into_iter().filter(|it| *it) {
        now.take_to_heart(now.content().building.step_built, None);
    }
    match now.undertaking(id) {
        Some(next) if leads && is_there => {
            now.say("build_next").about(About::name(next.step_name.name()));
        }
        Some(_) if event.who == Some(now.who) => _ = now.say("build_step_done"),
        None if is_there && (leads || event.who == Some(now.who)) => {
            now.say("build_finished").about(About::name(id.name()));
        }
        _ => {}
    }
    Some(())
}

fn finished(now: &mut Situation, _: Event) {
    if now.body.role == model::Role::Crew {
        now.take_to_heart(now.content().building.project_finished, None);
    }
}

/// For each thought of one of the crew.
pub fn take_stock(now: &mut Situation) {
    if !now.is_building_time() || !now.is_working_time() || !now.once_in(A_LOOK, "took_stock") {
        return;
    }
    let (snapshot, rules) = (now.snapshot, &now.content().building);
    let hours = A_LOOK * snapshot.clock.hours_per_tick() / model::TICK_SECONDS;
    let theirs = Vec::from_iter(snapshot.open_projects().filter(|it| now.leads(it.id)));
    let lack = theirs.iter().find_map(|it| now.things().lacks(it.id, now.content()));
    let is_adrift = now.current.job() == Some(JOB)
        && snapshot.open_projects().any(|it| {
            it.project.is_by(now.body.at()) && snapshot.story.tale.charge(it.id).lead.is_none()
        });
    let cost = f32::from(lack.is_some()) * rules.waiting_costs
        + f32::from(is_adrift) * rules.drifting_costs;
    now.mind.commitment = (now.mind.commitment - cost * hours).max(0.0);
    if let Some(it) = theirs.last().filter(|_| now.mind.commitment < rules.quits_below) {
        now.report_of(EventKind::LeadQuit, None, Some(it.id.cast()));
        now.say("build_quits");
    } else if (lack.is_some() || is_adrift) && now.once_in(COMPLAINTS, "complained") {
        match lack {
            Some(kind) => _ = now.say("build_lacks").about(About::name(kind.name())),
            None => _ = now.say("build_adrift"),
        }
    } else if theirs.iter().any(|it| it.is_ready()) && now.once_in(RECRUITING, "recruited") {
        hand_out_work::recruit(now, JOB);
    }
}
