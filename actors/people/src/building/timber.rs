//! How many logs, beams and boards the projects are going to need, and where those are made.

use content::{Id, ItemKind};
use glam::{Vec2, Vec3Swizzles};
use model::{Item, ItemId};

use crate::ranking::Ranking;
use crate::situation::Situation;

/// So many logs more than are needed are kept from the firewood.
const RESERVE: usize = 3;

/// How many more of a kind the steps under way, and those after them, need than there are.
fn shortage(kind: Id<ItemKind>, now: &Situation) -> usize {
    let there = now.things().material(kind, now.content()).filter(|it| counts(it.0, now));
    needed(kind, now).saturating_sub(there.count())
}

/// What they could not get at, or lies far beyond the projects, is as good as lost.
pub fn counts(id: ItemId, now: &Situation) -> bool {
    /// Metres from the nearest stack.
    const LOST: f32 = 80.0;
    let is_near = |at: Vec2| now.content().projects.values().any(|it| it.stack.distance(at) < LOST);
    !now.shuns(id) && now.facts().placement(id).is_ok_and(|it| is_near(it.at.xz()))
}

fn needed(kind: Id<ItemKind>, now: &Situation) -> usize {
    now.snapshot.open_projects().map(|it| it.needs_soon(kind)).sum()
}

/// What is to be sawn next.
pub fn to_saw(now: &Situation) -> Option<Id<ItemKind>> {
    let kinds = now.content().building.sawn.iter().map(|it| it.0.cast());
    let mut short = kinds.filter(|kind| shortage(*kind, now) > 0);
    let is_missed =
        |kind: &_| now.snapshot.open_projects().any(|it| it.missing().any(|it| it == *kind));
    short.clone().find(is_missed).or_else(|| short.next())
}

/// How many logs it takes to saw all that is short.
pub fn logs_to_saw(now: &Situation) -> usize {
    let sawn = now.content().building.sawn.iter();
    sawn.map(|(kind, it)| shortage(kind.cast(), now).div_ceil(it.count.into())).sum()
}

/// Those that are wanted, and those that there are, with what a felled tree is going to give.
fn logs(now: &Situation) -> (usize, usize) {
    let (content, log) = (now.content(), now.content().forestry.pieces.log);
    let long = ["felled_tree", "log"].into_iter().flat_map(|kind| now.tagged(kind));
    let coming = long.filter(|(id, it)| is_a_trunk(it, now) && !now.shuns(*id)).count();
    let there = now.things().material(log, content).filter(|it| counts(it.0, now)).count();
    (needed(log, now) + logs_to_saw(now), there + 2 * coming)
}

pub fn wants_a_tree(now: &Situation) -> bool {
    let (wanted, there) = logs(now);
    wanted > there
}

/// Whether logs to build with can be cut from it.
pub fn is_a_trunk(piece: &Item, now: &Situation) -> bool {
    let rules = &now.content().building;
    piece.size.y > rules.log_lengths.1
        && piece.size.x >= rules.thinnest_log
        && piece.kilos * rules.log_lengths.1 / piece.size.y < rules.heaviest_log
}

/// Whether it is not to be cut up for the fire.
pub fn is_kept(piece: &Item, now: &Situation) -> bool {
    let is_in_demand = || {
        let (wanted, there) = logs(now);
        wanted + RESERVE >= there
    };
    now.things().undertakings(now.content()).next().is_some()
        && (piece.is_timber(now.content()) || is_a_trunk(piece, now))
        && is_in_demand()
}

pub fn trestles<'a>(now: &Situation<'a>) -> impl Iterator<Item = (ItemId, Vec2)> + use<'a> {
    now.tagged("trestle").filter_map(|(id, it)| Some((id, it.place.placement()?.at.xz())))
}

/// The stack of the project that appeals most to them among those that wait for wood, with that appeal.
pub fn most_wanted(now: &Situation) -> Option<(f32, Vec2)> {
    let content = now.content();
    let is_wood = |kind: Id<ItemKind>| {
        kind == content.forestry.pieces.log || content.building.sawn.get(kind.cast()).is_some()
    };
    let waiting = now.snapshot.open_projects().filter_map(|it| {
        let is_short = |kind: &_| is_wood(*kind) && it.needs_soon(*kind) > it.stock(*kind).count();
        let kind = it.kinds().find(is_short)?;
        let soon = if it.needs(kind) > 0 { 1.0 } else { 0.75 };
        Some((soon * now.appeal(it.id, it.project.stack.distance(now.body.at())), it.project.stack))
    });
    waiting.most_by(|it| it.0)
}
