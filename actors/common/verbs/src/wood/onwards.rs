//! The next obvious stroke on the same wood: its boughs come off, it is cut into rounds from its
//! nearer end, and those are split.

use content::{Cutting, Verb};
use glam::{Vec3, Vec3Swizzles};
use model::{Deed, Item, PersonId, Refusal, Target};

use crate::{Attempt, Facts, Sighting};

/// In metres, of a tree's top that comes off as a branch.
const TOP: std::ops::RangeInclusive<f32> = 0.4..=1.2;
/// A half and a quarter are split again from so many times the width of firewood.
const THICK: (f32, f32) = (1.3, 1.6);

impl Facts<'_> {
    pub fn cutting(self, deed: Deed) -> Option<Cutting> {
        let Verb::Cut(blade) = self.content.tasks.get(deed.task)?.verb else { return None };
        Some(blade.way)
    }

    /// After a cut that has got through. A tree that has just been felled is left to fall.
    pub(crate) fn next_stroke(self, who: PersonId, last: Deed) -> Result<Deed, Refusal> {
        let worked = self.item(last.item().ok_or(Refusal::Pointless)?)?;
        Refusal::Pointless.unless(worked.kind != self.content.forestry.pieces.stump)?;
        let near = self.items().near(last.at.xz(), Attempt::RANGE).into_iter();
        let same = near.filter(|(_, item)| item.timber.tree == worked.timber.tree);
        let strokes = same
            .flat_map(|(id, item)| self.obvious(item, last.at).into_iter().map(move |it| (it, id)));
        let mut strokes: Vec<_> = strokes.collect();
        strokes.sort_by_key(|((way, at), _)| (*way, (1e3 * at.distance(last.at)) as u32));
        let deeds = strokes.into_iter().flat_map(|((way, at), id)| {
            let offers = self.offers(who, Sighting { target: Some(Target::Item(id)), at });
            offers.into_iter().filter(move |offer| self.cutting(offer.deed) == Some(way))
        });
        let mut deeds = deeds.map(|it| self.check(who, Deed { keep_on: true, ..it.deed }));
        deeds.find(Result::is_ok).unwrap_or(Err(Refusal::Pointless))
    }

    /// What a piece needs to become firewood, and where, for somebody who has just cut at a point.
    pub fn obvious(self, piece: &Item, near: Vec3) -> Vec<(Cutting, Vec3)> {
        let Some(placement) = piece.place.placement() else { return Vec::new() };
        let (forestry, last) = (&self.content.forestry, placement.to_local(near).y);
        let (pieces, widths) = (forestry.pieces, piece.size.x / forestry.firewood_width);
        let roots = piece.boughs().map(|bough| bough.along);
        let bough = roots.min_by_key(|along| (1e3 * (along - last).abs()) as u32);
        let is_long = [pieces.trunk, pieces.log].contains(&piece.kind)
            && piece.size.y > forestry.longest_round;
        let end = || (piece.size.y / 2.0 - self.next_length(piece, last > 0.0)).copysign(last);
        let is_thick = piece.kind == pieces.round
            || (piece.kind == pieces.half && widths > THICK.0)
            || (piece.kind == pieces.quarter && widths > THICK.1);
        let strokes = [
            bough.map(|along| (Cutting::Boughs, along)),
            is_long.then(|| (Cutting::Across, end())),
            is_thick.then_some((Cutting::Along, 0.0)),
        ];
        let placed = |(way, along): (Cutting, f32)| (way, placement.to_world(Vec3::Y * along));
        strokes.into_iter().flatten().map(placed).collect()
    }

    /// The metres to cut off a log, so that it comes out even.
    fn next_length(self, log: &Item, at_the_thin_end: bool) -> f32 {
        let (forestry, length) = (&self.content.forestry, log.size.y);
        let thick_part = (1.0 - 0.95 * forestry.branch_width / log.size.x) / log.timber.taper;
        let top = (length * (1.0 - thick_part)).min(*TOP.end()).min(length / 2.0);
        if at_the_thin_end && log.timber.taper > 0.0 && TOP.contains(&top) {
            top
        } else {
            length / (length / forestry.firewood_length).round().max(2.0)
        }
    }
}
