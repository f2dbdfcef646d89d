//! Searches the snails' haunts with a bucket, and empties it in the long grass by the wood.

use content::{Plot, Pose};
use glam::Vec3Swizzles;
use model::{Item, Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::side_jobs::FOR_A_TOOL;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

const BUCKET: &str = "snail_bucket";
/// Metres from one place at which they crouch and look to the next, and the seconds at each.
const ONWARDS: f32 = 7.0;
const LOOKING: f32 = 4.0;
/// Below this liking they do not think of it unasked.
const FOND: f32 = 0.6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RescueSnails {
    chores: Chores,
    /// They have come to a new place, and have yet to look there.
    has_moved: bool,
}

/// The first that they know of in which there is a snail.
fn haunt(now: &Situation) -> Option<Plot> {
    let snails = &now.content().side_jobs.snails;
    let known = snails.haunts.iter().take(now.fact("known_haunts") as usize);
    known.map(|it| it.plot).find(|plot| {
        let mut strays = now.items().of_kind(snails.stray).filter_map(|it| it.1.place.placement());
        strays.any(|it| plot.distance(it.at.xz()) < 1.0)
    })
}

fn next(has_moved: &mut bool, now: &mut Situation) -> Option<Chore> {
    let (snails, haunt, at) = (&now.content().side_jobs.snails, haunt(now), now.body.at());
    let Some((bucket, _)) = now.in_hand(BUCKET) else {
        let has_some = |id| now.facts().snail_in(id).is_some();
        let bucket = now.nearest(FOR_A_TOOL, BUCKET, |it| haunt.is_some() || has_some(it.id))?;
        return Some(Chore::take(bucket.id, now));
    };
    now.works_with(bucket);
    let (free, snail) = (Chore::task("free_snail"), now.facts().snail_in(bucket));
    if free.deed(now).is_ok() {
        if now.once_in(60.0, "snails_freed") {
            now.say("snails_freed");
        }
        return Some(free.for_up_to(20.0).into());
    }
    let is_full = snail
        .and_then(|it| now.items().get(it))
        .is_some_and(|it| now.facts().slot_for(it, bucket).is_err());
    let Some(haunt) = haunt.filter(|_| !is_full) else {
        return snail.map(|_| Chore::walk(snails.refuge.grown(-0.5).nearest(at), 0.4, Pace::Walk));
    };
    // Once they have been counted, everybody knows where they are.
    let sight = match (now.fact("inspected") > 0.0, now.has_duty("snails")) {
        (true, _) => FOR_A_TOOL,
        (_, is_asked) => {
            if is_asked {
                snails.sight.1
            } else {
                snails.sight.0
            }
        }
    };
    if let Some(snail) = now.nearest(sight, snails.stray.name(), |_| true) {
        if now.luck.chance(0.4) {
            now.say("snail_found");
        }
        return Some(Chore::task("rescue_snail").on(snail.id).claimed().into());
    }
    *has_moved = !*has_moved;
    Some(match *has_moved {
        true => {
            let towards = haunt.point(now.luck.shares());
            Chore::walk(haunt.nearest(at).move_towards(towards, ONWARDS), 0.5, Pace::Walk)
        }
        false => Chore::wait(LOOKING, Pose::Crouch, None),
    })
}

impl Behaviour for RescueSnails {
    const NAME: &'static str = "rescue_snails";
    const ABOUT: &'static str = "Gathers snails in a bucket, and sets them free by the wood";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("snails");
    const PAUSE: f32 = 10.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let cares = now.liking("snails") >= FOND || now.has_duty("snails");
        (cares && now.fact("known_haunts") > 0.0).then_some(())?;
        jobs::offer(now, || {
            let mut rescued = now.items().of_kind(now.content().side_jobs.snails.rescued);
            let waits =
                rescued.any(|(id, _)| now.items().bearer(id).is_none_or(|it| it == now.who));
            let is_due = (waits || haunt(now).is_some()) && now.can_get(BUCKET);
            is_due.then(|| (now.pull_of("snails"), "protected", Self::default()))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.forget_repeats();
        self.chores.step(now, |now| next(&mut self.has_moved, now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is(BUCKET, item)
    }
}
