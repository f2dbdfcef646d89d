//! Takes the boughs off the big old tree, and saws its trunk into what it is wanted for.

use content::{Cutting, Id, Task, TreeJob};
use glam::{Vec3, Vec3Swizzles};
use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::{cutting, old_tree};

/// Like any job that they have promised.
const WANT: f32 = 0.95;
/// The metres from the trunk's middle at which they stand, and from somebody else's cut.
const STANDING: f32 = 1.35;
const SWING: f32 = 1.5;
const LONGEST_CUT: f32 = 60.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct CutUpOldTree(Chores);

/// What the trunk is ripped with, if that is their job too.
fn job(now: &Situation) -> Option<Option<Id<Task>>> {
    let TreeJob::CutUp(task) = now.tree_job()?.0 else { return None };
    now.things().old_tree.fall?.is_down.then_some(task)
}

/// The nearest, with the spot from which it is made.
fn next_cut<'a>(now: &Situation<'a>) -> Option<(ItemId, &'a Item, Vec3, glam::Vec2)> {
    let rips = job(now)?.is_some();
    let trunks = now.things().old_trunks(now.content()).filter(|it| rips || !it.1.is_a_bole());
    let cuts = trunks.flat_map(|(id, it)| {
        now.snapshot.reading().cuts_due(it).into_iter().map(move |at| (id, it, at))
    });
    let is_free = |at: Vec3| {
        now.things()
            .works
            .iter()
            .all(|(who, it)| *who == now.who || it.deed.at.distance(at) > SWING)
    };
    let spots = cuts.filter(|it| is_free(it.2)).flat_map(|(id, it, at)| {
        let grain = (it.place.placement().unwrap_or_default().turn * Vec3::Y).xz();
        let ways = [0.0, 0.6, -0.6].into_iter().flat_map(|along| [(1.0, along), (-1.0, along)]);
        ways.map(move |(side, along)| {
            (id, it, at, at.xz() + grain.perp() * side * STANDING + grain * along)
        })
    });
    // A spot that cannot be got to is not tried for ever.
    let cost = |spot: glam::Vec2| {
        spot.distance(now.body.at()) + 4.0 * now.whim_of_the_moment(spot.x.to_bits())
    };
    spots.filter(|it| now.space().is_open(it.3, 0.0)).least_by(|it| cost(it.3))
}

fn next(now: &mut Situation) -> Option<Chore> {
    let ((id, trunk, at, spot), task) = (next_cut(now)?, job(now)?);
    old_tree::with_a_blade(now, |blade| {
        let cut = match task.filter(|_| trunk.is_a_bole()) {
            Some(task) => Chore::task(task.name()).on(id).for_up_to(LONGEST_CUT),
            None => cutting::cut(Cutting::Boughs, blade, id.into(), now)?,
        };
        Some(cut.at(at).standing_at(spot).into())
    })
}

impl Behaviour for CutUpOldTree {
    const NAME: &'static str = "cut_up_old_tree";
    const ABOUT: &'static str = "Limbs the big old tree, and saws its trunk into beams or benches";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 3.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        next_cut(now)?;
        old_tree::blade(now)?;
        Offer::new(WANT, "tree_is_down", Self(Chores::default()))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(now, next)
    }

    fn keeps(&self, item: &Item, _: &Situation) -> bool {
        old_tree::is_a_blade(item)
    }
}
