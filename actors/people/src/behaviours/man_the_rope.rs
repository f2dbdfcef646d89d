//! Takes a place on the big old tree's rope, and holds on until it is down.

use content::{Pose, TreeJob};
use glam::Vec3Swizzles;
use model::{Goal, Landing, OldTree, Rigging};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::old_tree;

/// The seconds for which they hold on at a time.
const HOLDING: f32 = 600.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct ManTheRope(Chores);

fn rigging<'a>(now: &Situation<'a>) -> Option<Rigging<'a>> {
    now.tree_job().filter(|it| it.0 == TreeJob::Pull).map(|it| it.1)
}

/// The first is left to the player.
fn next(rigging: Rigging, now: &mut Situation) -> Option<Chore> {
    let rank = now.snapshot.story.tale.with_tree_job(TreeJob::Pull).position(|it| it == now.who)?;
    let free = rigging.free_places(Some(now.who), now.things(), now.content());
    let place = free.min_by_key(|it| (*it == 0, usize::from(*it).abs_diff(rank + 1)))?;
    let (it, spot) = (now.things().old_tree, rigging.stand(place));
    if it.is_laid && it.fall.is_none() {
        let pull = Chore::task("pull_rope").at(rigging.grip(place)).standing_at(spot);
        return Some(pull.in_a_hurry().for_up_to(HOLDING).into());
    }
    let look_on = || Chore::wait(1.0, Pose::Stand, Some(rigging.foot.xz()));
    Some(old_tree::hurry_to(spot, now).unwrap_or_else(look_on))
}

impl Behaviour for ManTheRope {
    const NAME: &'static str = "man_the_rope";
    const ABOUT: &'static str = "Pulls on the rope while the big old tree is felled";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        rigging(now).filter(|_| now.things().old_tree.fall.is_none())?;
        Offer::new(old_tree::WANT, "old_tree", Self(Chores::patient()))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let OldTree { fall, .. } = now.things().old_tree;
        if let Some(fall) = fall.filter(|it| it.is_down) {
            now.say(if fall.landing == Landing::Planned { "oak_cheer" } else { "oak_dismay" });
            return Ok(());
        }
        let Some(rigging) = rigging(now) else {
            now.ask(Goal::LetGo);
            return Ok(());
        };
        let holds = now.things().rope_team(now.content()).any(|it| it == now.who);
        if holds && fall.is_none() && now.once_in(300.0, "on_the_rope") {
            now.say("on_the_rope");
        }
        self.0.step(now, |now| next(rigging, now))
    }
}
