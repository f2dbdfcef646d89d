//! Gets a rope on the big old tree, notches it, clears the ground, makes the back cut, and runs.

use content::{Cutting, Pose, TreeJob};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{About, Downfall, Goal, Item, OldTree, Pace, PersonId, Rigging, Target, Tick};
use serde::{Deserialize, Serialize};
use space::{PlantId, stem_radius};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::{cutting, old_tree};

/// In metres: up to which they throw, at which they cut, and from the bark at which they stand.
const THROW: f32 = 5.9;
const CUT: f32 = 0.9;
const STANDING: f32 = 0.95;
/// The metres that they run: back, and to the side.
const ESCAPE: (f32, f32) = (3.0, 8.0);
/// The seconds for which they wait until the ground is clear, and between two shouts.
const PATIENCE: (f32, f32) = (45.0, 9.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FellOldTree {
    chores: Chores,
    /// When they were first ready for the back cut.
    ready: Option<Tick>,
    has_run: bool,
}

fn job<'a>(now: &Situation<'a>) -> Option<(TreeJob, Rigging<'a>)> {
    now.tree_job().filter(|it| matches!(it.0, TreeJob::Throw | TreeJob::Notch | TreeJob::Cut))
}

fn look_up(rigging: &Rigging) -> Chore {
    Chore::wait(1.5, Pose::Akimbo, Some(rigging.tree.at))
}

fn stand(side: Vec2, rigging: &Rigging) -> Vec2 {
    rigging.tree.at + side * (stem_radius(&rigging.tree) + STANDING)
}

fn saw(side: Vec2, rigging: &Rigging, now: &Situation) -> Option<Chore> {
    old_tree::with_a_blade(now, |blade| {
        let notched = now.things().standing_old_tree(now.content());
        let target = notched.map_or(Target::Plant(PlantId::of(&rigging.tree)), |it| it.0.into());
        let begun = notched.and_then(|it| cutting::notch(it.1, Cutting::Across));
        let at = begun.unwrap_or(rigging.foot + Vec3::Y * CUT) + 0.5 * side.extend(0.0).xzy();
        let cut = cutting::cut(Cutting::Across, blade, target, now)?;
        Some(cut.at(at).standing_at(stand(side, rigging)).into())
    })
}

fn throw(rigging: &Rigging, now: &Situation) -> Option<Chore> {
    let it = now.things().old_tree;
    (it.tied.is_none() && it.thrown.is_none()).then_some(())?;
    if now.in_hand("throw_line").is_none() {
        let own = now.on_them("throw_line").map(|it| it.0);
        let line = own.or_else(|| Some(now.nearest(90.0, "throw_line", |_| true)?.id))?;
        return Some(Chore::take(line, now));
    }
    let throw = Chore::task("throw_line").at(rigging.foot + Vec3::Y * THROW).for_up_to(1.0);
    Some(throw.standing_at(rigging.throwing_spot().xz()).into())
}

/// Unless somebody else has its end.
fn lay_out_rope(rigging: &Rigging, now: &Situation) -> Option<Chore> {
    let kind = rigging.felling.rope.name();
    if now.in_hand(kind).is_some() {
        return Some(Chore::task("lay_rope").standing_at(rigging.stand(0)).in_a_hurry().into());
    }
    Some(Chore::take(now.nearest(90.0, kind, |_| true)?.id, now))
}

/// Behind it, on the side to which it does not turn.
fn refuge(fall: Downfall, rigging: &Rigging, now: &Situation) -> Vec2 {
    let (tree, across) = (rigging.tree.at, fall.way.perp());
    let own = across.dot(now.body.at() - tree).signum();
    let spots = [own, -own].map(|side| tree - fall.way * ESCAPE.0 + across * side * ESCAPE.1);
    spots.into_iter().find(|it| now.space().is_open(*it, 0.3)).unwrap_or(spots[0])
}

impl FellOldTree {
    fn in_the_way(rigging: &Rigging, now: &Situation) -> Option<PersonId> {
        let mut near =
            now.cells.within(2.0 * rigging.tree.height, rigging.tree.at, &now.snapshot.world);
        near.find(|(who, it)| *who != now.who && old_tree::is_under(it, rigging, now))
            .map(|it| it.0)
    }

    fn back_cut(&mut self, rigging: &Rigging, now: &mut Situation) -> Option<Chore> {
        let waited = now.tick().seconds_since(*self.ready.get_or_insert(now.tick()));
        if let Some(who) = Self::in_the_way(rigging, now).filter(|_| waited < PATIENCE.0) {
            if now.once_in(PATIENCE.1, "oak_move") {
                now.say("oak_move").about(About { person: Some(who), ..About::default() });
            }
            return Some(Chore::wait(1.5, Pose::Akimbo, now.body_of(who).map(|it| it.at())));
        }
        if now.once_in(120.0, "oak_cutting") {
            now.say("oak_cutting");
        }
        saw(Vec2::from_angle(0.7).rotate(-rigging.way), rigging, now)
    }

    fn next(&mut self, now: &mut Situation) -> Option<Chore> {
        let (it, rigging) = (now.things().old_tree, now.facts().rigging()?);
        if let Some(fall) = it.fall {
            return (!fall.is_down).then(|| Chore::wait(1.0, Pose::Stand, Some(rigging.tree.at)));
        }
        let (job, behind) = (job(now)?.0, stand(-rigging.way, &rigging));
        let chore = match job {
            TreeJob::Throw => throw(&rigging, now),
            _ if it.notch.is_none() => {
                old_tree::hurry_to(behind, now).or_else(|| saw(rigging.way, &rigging, now))
            }
            _ => (it.tied.is_some() && !it.is_laid)
                .then(|| lay_out_rope(&rigging, now))
                .flatten()
                .or_else(|| old_tree::hurry_to(behind, now))
                .or_else(|| (job == TreeJob::Cut).then(|| self.back_cut(&rigging, now))?),
        };
        Some(chore.unwrap_or_else(|| look_up(&rigging)))
    }
}

impl Behaviour for FellOldTree {
    const NAME: &'static str = "fell_old_tree";
    const ABOUT: &'static str = "Ropes, notches and fells the big old tree, when the story says so";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.2;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        job(now).filter(|_| now.things().old_tree.fall.is_none())?;
        Offer::new(
            old_tree::WANT,
            "old_tree",
            Self { chores: Chores::patient(), ..Self::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let it = now.things().old_tree;
        if let Some((fall, rigging)) = it.fall.zip(now.facts().rigging()) {
            if !std::mem::replace(&mut self.has_run, true) {
                now.say(if fall.way.dot(rigging.way) > 0.0 {
                    "oak_going"
                } else {
                    "oak_wrong_way"
                });
                self.chores.switch_to(Chore::walk(refuge(fall, &rigging, now), 0.5, Pace::Hurry));
            }
        } else if now.cut_of(now.who).is_some() {
            let cut = now.things().standing_old_tree(now.content()).and_then(|it| it.1.timber.cut);
            if it.notch.is_some() && self.ready.is_none() {
                now.ask(Goal::LetGo);
            } else if cut.is_some_and(|it| it.done > OldTree::GOING)
                && now.once_in(60.0, "oak_pull")
            {
                now.say("oak_pull");
            }
            now.think_again_soon();
        }
        let mut chores = std::mem::take(&mut self.chores);
        let outcome = chores.step(now, |now| self.next(now));
        self.chores = chores;
        outcome
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        old_tree::is_a_blade(item) || now.is("tackle", item)
    }
}
