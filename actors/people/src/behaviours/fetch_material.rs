//! Brings a project what its step needs, and then what the next will.

use content::{Id, ItemKind, Project};
use glam::{Vec2, Vec3Swizzles};
use model::{About, Undertaking};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::building;
use crate::claims::Claim;
use crate::find::Found;
use crate::jobs;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::Bring;

/// Times its project's appeal: if the work stands still, if it does not, and for the next step.
const PRESSING: [f32; 3] = [1.15, 0.95, 0.7];
/// Metres from the first thing within which they pick up a second.
const ALONG: f32 = 8.0;
/// Nobody drops their end for a mere need.
pub const HOLDING_ON: f32 = 1.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct FetchMaterial {
    /// By these the others know how many of each kind are on their way.
    turns: Vec<Claim>,
    bring: Bring,
}

/// How many of a kind nobody has set out to bring yet, for this step or for both.
fn open_orders(it: Undertaking, kind: Id<ItemKind>, soon: bool, now: &Situation) -> usize {
    let needed = if soon { it.needs_soon(kind) } else { it.needs(kind) };
    needed.saturating_sub(
        it.stock(kind).count() + now.others_with(kind.name(), it.id, Project::PLACES),
    )
}

/// What they could fetch, and whether it is only for the next step.
fn choices<'a>(it: Undertaking<'a>, now: &Situation<'a>) -> Vec<(Found<'a>, bool)> {
    let is_stacked = |at: Vec2| now.snapshot.open_projects().any(|it| it.project.is_by(at));
    let mut all = Vec::new();
    for kind in it.kinds().filter(|kind| open_orders(it, *kind, true, now) > 0) {
        let soon = open_orders(it, kind, false, now) == 0;
        let found = it.supplies(kind).filter_map(|it| now.available(it.0));
        let is_made = now.content().building.sawn.get(kind.cast()).is_some();
        let found = found.filter(|it| !is_made || building::timber::counts(it.id, now));
        all.extend(found.filter(|it| !soon || !is_stacked(it.at.xz())).map(|it| (it, soon)));
    }
    all
}

fn look(it: Undertaking, now: &Situation) -> Option<(f32, &'static str, FetchMaterial)> {
    let (all, stack) = (choices(it, now), it.project.stack);
    let rated = all.iter().map(|(found, soon)| {
        let is_missed = it.missing().any(|kind| kind == found.item.kind);
        let pressing = PRESSING[if *soon { 2 } else { usize::from(!is_missed) }];
        (pressing * now.appeal(it.id, now.way_over(found.at.xz(), stack) / 2.0), *found, *soon)
    });
    let (pressing, first, soon) = rated.most_by(|it| it.0)?;
    let is_wanted = |other: &Found| {
        other.id != first.id
            && other.at.distance(first.at) < ALONG
            && (other.item.kind != first.item.kind
                || open_orders(it, first.item.kind, true, now) > 1)
    };
    let bring = Bring::new(
        first.id,
        all.iter().map(|it| it.0).filter(is_wanted).map(|it| it.id),
        stack,
        now,
    );
    let mut turns = Vec::new();
    for item in bring.items().into_iter().filter_map(|id| now.items().get(id)) {
        let mut parts =
            (0..Project::PLACES).map(|number| now.part_of(item.kind.name(), it.id, number));
        let turn = parts.find(|it| now.is_free(*it) && !turns.contains(it))?;
        turns.push(turn);
    }
    let reason = if soon { "material_soon" } else { "material_wanted" };
    Some((pressing, reason, FetchMaterial { turns, bring }))
}

impl Behaviour for FetchMaterial {
    const NAME: &'static str = "fetch_material";
    const ABOUT: &'static str = "Brings a project its material, the long things with a helper";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const JOB: Option<&'static str> = Some(building::JOB);

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_building_time().then_some(())?;
        let all = now.snapshot.open_projects().filter_map(|it| look(it, now));
        jobs::offer(now, || all.most_by(|it| it.0))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if let Some((_, item)) = now.in_hand("material")
            && now.once_in(240.0, "build_brings")
        {
            now.say("build_brings").about(About::name(item.kind.name()));
        }
        self.bring.step(now)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        self.bring.is_off_the_ground().then_some((HOLDING_ON, now.current.main?.reason))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.bring.items().into_iter().map(Claim::of).chain(self.turns.iter().copied())
    }
}
