//! Filling, drinking and washing under a spout.

use content::{Id, Liquid, Tapping};
use glam::Vec3;
use model::Refusal;

use crate::{Attempt, Verdict};

/// The dirt from which somebody has something to wash off.
const GRUBBY: f32 = 0.03;

impl Attempt<'_> {
    /// What the target gives, and where that comes out.
    pub fn spout(&self) -> Result<(Id<Liquid>, Vec3), Refusal> {
        let (id, item) = self.object()?;
        let kind = &self.content.items[item.kind];
        let mouth = self.placement(id)?.to_world(kind.working.point * item.size);
        Ok((kind.spout.ok_or(Refusal::Pointless)?, mouth))
    }

    /// The litres that would still go into the vessel in the hand.
    pub fn room_for(&self, liquid: Id<Liquid>) -> Result<f32, Refusal> {
        let (_, item) = self.tool()?;
        let vessel = self.content.items[item.kind].vessel.ok_or(Refusal::Pointless)?;
        Refusal::Mixing.unless(item.fill.is_none_or(|fill| fill.liquid == liquid))?;
        let room = vessel.litres - item.litres();
        Refusal::Full.unless(room > 1e-3).map(|()| room)
    }
}

pub fn tap(attempt: &Attempt, tapping: Tapping) -> Verdict {
    /// Metres below the mouth at which hands and vessels are held.
    const BELOW: f32 = 0.08;
    let (liquid, mouth) = attempt.spout()?;
    match tapping {
        Tapping::Fill => attempt.room_for(liquid).map(drop)?,
        Tapping::Drink => {
            Refusal::Pointless.unless(!attempt.content.liquids[liquid].effects.is_empty())?;
        }
        Tapping::Rinse => attempt.tool().map(drop)?,
        Tapping::Wash => {
            let least = if attempt.has_begun() { 0.0 } else { GRUBBY };
            Refusal::AlreadyClean.unless(attempt.body.condition.dirty > least)?;
        }
    }
    Ok(mouth - Vec3::Y * BELOW)
}
