//! Brings a step ladder to a project whose step is high up, and stands it there.

use content::{Id, Project};
use glam::Vec3Swizzles;
use model::{ItemId, Undertaking};
use serde::{Deserialize, Serialize};

use super::build::ladder_at;
use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::building;
use crate::claims::Claim;
use crate::jobs;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres outside the project from which they put it up.
const STANDING: f32 = 2.0;
/// The most metres that it is worth, and the share of the step beyond which it is not.
const WORTH_IT: (f32, f32) = (140.0, 0.5);
/// What it adds to the project's appeal.
const FIRST: f32 = 0.45;
const MOST_CHORES: u16 = 6;

#[derive(Clone, Serialize, Deserialize)]
pub struct RaiseLadder {
    project: Id<Project>,
    ladder: ItemId,
    turn: Claim,
    chores: Chores,
}

fn look(it: Undertaking, now: &Situation) -> Option<(f32, &'static str, RaiseLadder)> {
    let turn = now.part_of(RaiseLadder::NAME, it.id, 0);
    (it.step.is_high() && it.built.share < WORTH_IT.1 && now.is_free(turn)).then_some(())?;
    (it.is_ready() && ladder_at(it, now).is_none()).then_some(())?;
    let is_needed = |id| {
        now.snapshot.open_projects().any(|it| it.step.is_high() && ladder_at(it, now) == Some(id))
    };
    let free = now.tagged("step_ladder").filter_map(|it| now.available(it.0));
    let ways = free
        .filter(|found| !is_needed(found.id))
        .map(|found| (found.id, now.way_over(found.at.xz(), it.project.stack)));
    let (ladder, metres) = ways.least_by(|it| it.1).filter(|it| it.1 < WORTH_IT.0)?;
    let behaviour = RaiseLadder { project: it.id, ladder, turn, chores: Chores::default() };
    Some((now.appeal(it.id, metres) + FIRST, "out_of_reach", behaviour))
}

fn next(it: Undertaking, ladder: ItemId, now: &Situation) -> Option<Chore> {
    let stand = now.items().get(ladder).filter(|_| !now.shuns(ladder))?.stand;
    if stand.is_some_and(|it| it.handling.is_some()) {
        return Some(Chore::wait(1.5, content::Pose::Stand, None));
    }
    ladder_at(it, now).is_none().then_some(())?;
    if stand.is_some() {
        return Some(Chore::task("take_ladder_down").on(ladder).into());
    }
    if now.items().bearer(ladder) != Some(now.who) {
        return Some(Chore::take(ladder, now));
    }
    let places = (0..Project::PLACES).map(|number| (number, it.project.place(number, STANDING)));
    let has_room = |at: glam::Vec2| {
        now.space().is_open(at, 0.3) && now.space().is_open(at.midpoint(it.project.edge(at)), 0.3)
    };
    let (_, spot) =
        places.filter(|it| has_room(it.1)).least_by(|it| now.whim_of_the_moment(it.0))?;
    let aim = now.space().on_floor(spot.midpoint(it.project.edge(spot)));
    Some(Chore::task("stand_ladder").at(aim).standing_at(spot).into())
}

impl Behaviour for RaiseLadder {
    const NAME: &'static str = "raise_ladder";
    const ABOUT: &'static str = "Stands a step ladder by a project whose step is high up";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some(building::JOB);

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_building_time().then_some(())?;
        let all = now.snapshot.open_projects().filter_map(|it| look(it, now));
        jobs::offer(now, || all.most_by(|it| it.0))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let it = now.undertaking(self.project).filter(|_| self.chores.done < MOST_CHORES);
        self.chores.step(now, |now| next(it?, self.ladder, now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [self.turn, Claim::of(self.ladder)].into_iter()
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        let stands = now.undertaking(self.project).is_none_or(|it| ladder_at(it, now).is_some());
        if how != Ending::BrokenOff && !stands {
            now.shun(self.ladder);
        }
    }
}
