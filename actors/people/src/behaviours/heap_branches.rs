//! The careful carry the branches of a felled tree to a heap at the end of the woodpile.

use glam::{Vec2, Vec3Swizzles};
use model::{Hand, Item, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::find::Found;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::{RANGE, piles};

const CAREFUL: f32 = 0.6;
/// Metres: from the pile's end to the heap, within which a branch is on it, and before it to stand.
const OFF_THE_END: f32 = 1.8;
const ON_IT: f32 = 2.0;
const BEFORE_IT: f32 = 1.1;
/// Metres within which they take a second one along, and that they keep from whoever is cutting.
const BESIDE: f32 = 5.0;
const SWING: f32 = 2.5;
/// The kilos that go in one hand.
const HANDY: f32 = 6.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HeapBranches {
    chores: Chores,
}

/// Its middle, and where they stand before it.
fn heap(now: &Situation) -> Option<(Vec2, Vec2)> {
    let pile = piles::home(now)?;
    let ends = [1.0, -1.0].map(|end| end * (pile.item.size.x / 2.0 + OFF_THE_END));
    let mut heaps =
        ends.into_iter().map(|right| (pile.spot(right, 0.3), pile.spot(right, 0.3 + BEFORE_IT)));
    heaps.find(|it| now.space().is_open(it.0, 0.0) && now.space().is_open(it.1, 0.0))
}

fn stray<'a>(heap: Vec2, metres: f32, now: &Situation<'a>) -> Option<Found<'a>> {
    now.nearest(metres, "branch", |it| {
        let is_by = |who| now.body_of(who).is_some_and(|body| body.feet.distance(it.at) < SWING);
        let is_on_a_crown = |(_, tree): (_, &Item)| tree.timber.tree.at == it.item.timber.tree.at;
        it.lies_about()
            && it.item.timber.tree.height > 0.0
            && it.item.kilos < HANDY
            && (ON_IT..RANGE).contains(&it.at.xz().distance(heap))
            && now.amenities.hearth_within(it.at.xz(), BESIDE).is_none()
            && !now.cutters().any(is_by)
            && !now.items().of_kind(now.content().forestry.pieces.trunk).any(is_on_a_crown)
    })
}

fn next(now: &mut Situation) -> Option<Chore> {
    let (heap, stand) = heap(now)?;
    if now.in_hand("branch").is_none() {
        return Some(Chore::take(stray(heap, RANGE, now)?.id, now));
    }
    let is_there = stand.distance(now.body.at()) < BEFORE_IT;
    let has_a_hand =
        [Hand::Left, Hand::Right].iter().any(|it| now.items().in_hand(now.who, *it).is_none());
    if let Some(second) = (has_a_hand && !is_there).then(|| stray(heap, BESIDE, now)).flatten() {
        return Some(Chore::take(second.id, now));
    }
    let put =
        Chore::task("put_from_hand").at(now.space().on_floor(heap + 0.4 * now.luck.in_disc()));
    Some(if is_there { put } else { put.standing_at(stand) }.into())
}

impl Behaviour for HeapBranches {
    const NAME: &'static str = "heap_branches";
    const ABOUT: &'static str = "The careful carry branches to a heap at the end of the woodpile";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 60.0;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.traits.care >= CAREFUL && now.is_free(Claim::sole(Self::NAME))).then_some(())?;
        jobs::offer(now, || {
            stray(heap(now)?.0, RANGE, now).map(|_| (0.45, "mess", Self::default()))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.in_hand("branch").is_some() && now.once_in(5.0 * Self::PAUSE, "branch_remark") {
            now.say("heaping");
        }
        self.chores.step(now, next)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([Claim::sole(Self::NAME)])
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("branch", item)
    }
}
