//! Mowing and raking, rescuing snails, carving, and setting things up.

use content::story::Spot;
use content::{Crop, Id, ItemKind};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::{Body, Item, ItemId, Place, Refusal, Swathe};

use crate::{Attempt, Facts, Verdict};

/// Metres before the feet at which a tool meets the ground, and a hand.
const AHEAD: (f32, f32) = (1.1, 0.6);
/// Metres beyond a stroke within which more of the crop makes it worth going on.
const ONWARDS: f32 = 1.2;
/// Metres from the refuge within which snails are let go.
const AT_THE_REFUGE: f32 = 1.5;
/// Metres from its spot within which something can be set up, and that other things keep from it.
const AT_ITS_SPOT: (f32, f32) = (4.0, 0.45);
/// How often the saw goes down a figure, and the shares of its height between which it does.
const PASSES: f32 = 3.0;
const SAWN: (f32, f32) = (0.92, 0.4);

/// Of somebody who aims at a point.
pub fn swathe(body: &Body, aim: Vec3) -> Swathe {
    let (way, metres) = (aim.xz() - body.at()).normalize_and_length();
    Swathe { feet: body.at(), way: if metres > 0.2 { way } else { model::direction(body.yaw) } }
}

impl<'a> Facts<'a> {
    /// The first of the figures that has not been begun.
    pub fn next_figure(self) -> Option<Id<ItemKind>> {
        let mut figures = self.content.side_jobs.figures.iter().copied();
        figures.find(|kind| self.items().of_kind(*kind).next().is_none())
    }

    pub fn can_be_carved(self, item: &Item) -> bool {
        let is_a_figure = self.content.side_jobs.figures.contains(&item.kind);
        matches!(item.place, Place::Fixed(_))
            && if is_a_figure { item.portions > 0 } else { self.next_figure().is_some() }
    }

    /// Where the story wants one of a kind set up.
    pub fn spot_for(self, kind: Id<ItemKind>) -> Option<&'a Spot> {
        let spot = self.content.story.spots.get(*self.snapshot.story.tale.wanted.get(&kind)?);
        spot.filter(|it| it.place == self.content.place)
    }

    /// Whether nothing tall stands on a spot, but for what is to go there.
    pub fn is_vacant(self, spot: Vec2, kind: Id<ItemKind>) -> bool {
        self.items().near(spot, AT_ITS_SPOT.1).into_iter().all(|(_, item)| {
            let is_there =
                item.place.placement().is_some_and(|it| it.at.xz().distance(spot) < AT_ITS_SPOT.1);
            let will_go = item.kind == kind && !matches!(item.place, Place::Fixed(_));
            !is_there || will_go || !self.content.items[item.kind].solid
        })
    }

    /// The uppermost in a bucket.
    pub fn snail_in(self, bucket: ItemId) -> Option<ItemId> {
        self.items().in_rack(bucket, 0).max_by_key(|it| it.0).map(|it| it.1)
    }
}

pub fn hay(attempt: &Attempt, crop: Crop) -> Verdict {
    let (swathe, field) = (swathe(attempt.body, attempt.deed.at), &attempt.things.hayfield);
    Refusal::Pointless.unless(field.has_within(crop, swathe, ONWARDS))?;
    Ok(attempt.space.on_floor(swathe.feet + swathe.way * AHEAD.0))
}

pub fn rescue_snail(attempt: &Attempt) -> Verdict {
    let (snail, _) = attempt.object()?;
    attempt.racking(snail, attempt.tool()?.0)?;
    Ok(attempt.placement(snail)?.at)
}

pub fn free_snail(attempt: &Attempt) -> Verdict {
    let (body, refuge) = (attempt.body, attempt.content.side_jobs.snails.refuge);
    let has_one = attempt.snail_in(attempt.tool()?.0).is_some();
    Refusal::Pointless.unless(has_one && refuge.distance(body.at()) < AT_THE_REFUGE)?;
    Ok(attempt.space.on_floor(refuge.nearest(body.at() + model::direction(body.yaw) * AHEAD.1)))
}

/// The saw works its way down, on the side where they stand.
pub fn carve(attempt: &Attempt) -> Verdict {
    let (id, item) = attempt.object()?;
    Refusal::Pointless.unless(attempt.can_be_carved(item))?;
    let (middle, cuts) = (attempt.placement(id)?.at, attempt.content.items[item.kind].portions);
    let done = f32::from(cuts.saturating_sub(item.portions)) / f32::from(cuts.max(1));
    let height = SAWN.0.lerp(SAWN.1, 1.0 - (1.0 - (PASSES * done) % 2.0).abs());
    let outwards = (attempt.body.at() - middle.xz()).normalize_or(Vec2::X) * 0.35 * item.size.x;
    Ok(middle + outwards.extend((height - 0.5) * item.size.y).xzy())
}

pub fn set_up(attempt: &Attempt) -> Verdict {
    let (_, item) = attempt.tool()?;
    let spot = attempt.spot_for(item.kind).ok_or(Refusal::Pointless)?.at;
    Refusal::Pointless.unless(spot.distance(attempt.body.at()) < AT_ITS_SPOT.0)?;
    Refusal::NoRoom.unless(attempt.is_vacant(spot, item.kind))?;
    Ok(attempt.space.on_floor(spot) + Vec3::Y * item.size.y / 2.0)
}
