//! The rope on the big old tree, the sawing up of its trunk, and the wires that it may tear down.

use content::{Ripping, Roping, TreeJob, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Refusal, Rigging};

use crate::{Attempt, Facts, Verdict};

/// Metres from the first place within which the rope is laid out.
const LAYING: f32 = 5.0;

impl<'a> Facts<'a> {
    pub fn rigging(self) -> Option<Rigging<'a>> {
        Rigging::of(self.content, self.space)
    }
}

impl Attempt<'_> {
    /// The one that they have, or else the nearest that is free.
    fn place_at_the_rope(&self, rigging: Rigging) -> Option<u8> {
        let free = rigging.free_places(Some(self.who), self.things, self.content);
        let own = self.things.works.get(&self.who).filter(|it| it.deed.task == self.deed.task);
        let from = own.and_then(|it| it.spot).unwrap_or(self.body.at());
        let away = |place: &u8| rigging.stand(*place).distance(from);
        free.filter(|it| away(it) < Self::RANGE - 0.5).min_by_key(|it| away(it).to_bits())
    }

    pub(crate) fn spot_at_the_rope(&self) -> Option<Vec2> {
        let rigging = (self.task.verb == Verb::Rope(Roping::Pull)).then(|| self.rigging())??;
        Some(rigging.stand(self.place_at_the_rope(rigging)?))
    }

    fn roping(&self, step: Roping) -> Option<Vec3> {
        let (it, tale, at) = (self.things.old_tree, &self.snapshot.story.tale, self.body.at());
        match step {
            Roping::Sling => {
                let tree = self.rigging().filter(|_| it.fall.is_none())?.tree;
                let is_free = it.tied.is_none() && it.thrown.is_none();
                (is_free && at.distance(tree.at) < tree.height).then_some(self.deed.at)
            }
            Roping::PullDown => {
                let is_settled = tale.tree_jobs.values().any(|job| *job != TreeJob::Throw);
                (it.fall.is_none() && !is_settled).then_some(self.deed.at)
            }
            Roping::Lay => {
                let is_there = self.rigging()?.stand(0).distance(at) < LAYING;
                let ahead = self.space.on_floor(at + 0.5 * model::direction(self.body.yaw));
                (it.fall.is_none() && is_there).then_some(ahead)
            }
            Roping::Pull => {
                (it.is_laid && it.fall.is_none_or(|fall| !fall.is_loose)).then_some(())?;
                let rigging = self.rigging()?;
                Some(rigging.grip(self.place_at_the_rope(rigging)?))
            }
            Roping::Mend => {
                (tale.tree_jobs.get(&self.who) == Some(&TreeJob::Mend)).then_some(())?;
                let (_, span, tear) = self.things.torn_span(self.content, self.space)?;
                let pole = span.ends[usize::from(tear.share > 0.5)].xz();
                let hands = at.move_towards(pole, 0.5).extend(self.body.feet.y + 1.15).xzy();
                (tear.post(&span).distance(at) < LAYING).then_some(hands)
            }
        }
    }
}

pub fn rope(attempt: &Attempt, step: Roping) -> Verdict {
    attempt.roping(step).ok_or(Refusal::Pointless)
}

/// Only once it has been settled what the trunk is for.
pub fn rip(attempt: &Attempt, how: Ripping) -> Verdict {
    let ((_, bole), job) = (attempt.object()?, TreeJob::CutUp(Some(attempt.deed.task)));
    let is_meant = attempt.snapshot.story.tale.with_tree_job(job).next().is_some();
    let placement = bole.place.placement().filter(|_| is_meant && bole.is_a_bole());
    let (placement, along) = (placement.ok_or(Refusal::Pointless)?, bole.next_length(how.length));
    let (pith, across) =
        (placement.to_world(Vec3::Y * along), (placement.turn * Vec3::Y).cross(Vec3::Y));
    let side = across * across.dot(attempt.body.feet - pith).signum();
    Ok(pith + (side + Vec3::Y).normalize_or_zero() * 0.9 * bole.radius_at(along))
}
