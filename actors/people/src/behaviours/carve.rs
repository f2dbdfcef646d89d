//! Saws a figure out of the log that has been set up, from one side after another, or says what is missing.

use content::Pose;
use glam::{Vec2, Vec3Swizzles};
use model::{Item, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::find::Found;
use crate::jobs;
use crate::side_jobs::FOR_A_TOOL;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::tools::CHAINSAW;

/// The seconds of one cut, of a look at it, and between two complaints.
const CUTTING: f32 = 11.0;
const LOOKING: f32 = 3.0;
const COMPLAINTS: f32 = 240.0;
const HAS_COMPLAINED: &str = "could_not_carve";
/// Metres from the log at which they saw, and from which they look.
const STANCES: (f32, f32) = (1.08, 2.4);
/// Radians from one side to the next, so that no two are the same.
const ROUND: f32 = 1.1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Carve {
    chores: Chores,
}

fn piece<'a>(now: &Situation<'a>) -> Option<Found<'a>> {
    now.nearest(FOR_A_TOOL, "carving", |it| now.facts().can_be_carved(it.item))
}

/// They have nothing to work on, or nothing to work with.
fn complain(now: &mut Situation) -> Option<Chore> {
    let lacks_a_log = piece(now).is_none();
    let is_news = !lacks_a_log || lacks_the_log(now);
    (is_news && now.once_in(COMPLAINTS, HAS_COMPLAINED)).then_some(())?;
    if lacks_a_log {
        now.say("carve_needs_log");
    } else {
        now.say("carve_needs_saw");
    }
    Some(Chore::wait(LOOKING, Pose::Stand, None))
}

fn lacks_the_log(now: &Situation) -> bool {
    now.facts().spot_for(content::Id::new("carving_log")).is_some()
}

fn next(done: u16, now: &mut Situation) -> Option<Chore> {
    let Some(piece) = piece(now) else { return complain(now) };
    let Some((saw, _)) = now.in_hand(CHAINSAW) else {
        return now.fetch_tool(CHAINSAW).or_else(|| complain(now));
    };
    now.works_with(saw);
    let (middle, way) = (piece.at.xz(), (now.body.at() - piece.at.xz()).normalize_or(Vec2::X));
    Some(match done % 5 {
        3 => Chore::walk(middle + way * STANCES.1, 0.3, Pace::Stroll),
        4 => {
            jobs::breaks::muse(now, "carve_looks");
            Chore::wait(LOOKING, Pose::Stand, Some(middle))
        }
        _ => {
            let side = middle + Vec2::from_angle(ROUND).rotate(way) * STANCES.0;
            Chore::task("carve").on(piece.id).standing_at(side).for_up_to(CUTTING).into()
        }
    })
}

impl Behaviour for Carve {
    const NAME: &'static str = "carve";
    const ABOUT: &'static str = "Saws a figure out of a log, or says what is missing for that";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("carving");
    const PAUSE: f32 = 10.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.liking("carving") >= jobs::LOVE && now.snapshot.story.tale.is_told).then_some(())?;
        jobs::offer(now, || {
            let has_a_log = piece(now).is_some();
            let would_complain =
                (has_a_log || lacks_the_log(now)) && now.noted(HAS_COMPLAINED).is_none();
            ((has_a_log && now.can_get(CHAINSAW)) || would_complain)
                .then(|| (1.0, "in_the_log", Self::default()))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let done = self.chores.done;
        self.chores.step(now, |now| next(done, now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([Claim::sole(Self::NAME)])
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is(CHAINSAW, item)
    }
}
