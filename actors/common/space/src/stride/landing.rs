//! What comes of meeting the ground or a wall: nothing more than bent knees, a roll, or a fall.

use fastrand::Rng;
use glam::{Vec2, Vec3Swizzles};

use super::{GRAVITY, Motion, Stride};
use crate::Space;
use crate::feat::{Agility, Feat, FeatKind, Mishap, Way};

/// The metres of a fall from which the sure roll, if they go along at so many m/s.
const ROLLING: (f32, f32) = (1.5, 1.8);
/// The metres that the weakest knees can take, what the strongest add, and what a roll adds.
const BEARABLE: (f32, f32, f32) = (2.0, 1.4, 0.6);
/// How unsure somebody may be and never catch a foot, and the odds for each unit beyond that.
const CATCHING: (f32, f32) = (0.8, 0.08);

impl Space {
    /// The feat that takes over from a leap as it lands.
    pub(super) fn sequel(&self, before: &Motion, stride: &Stride) -> Option<Feat> {
        let Feat { kind: FeatKind::Clamber(clamber), elapsed } = before.feat? else { return None };
        let (flight, agility) = (clamber.flights.into_iter().flatten().last()?, &stride.agility);
        match clamber.way {
            Way::LeapDown if elapsed >= flight.ends => {
                self.roll_off(before, flight.drop(), agility)
            }
            Way::Hurdle if elapsed >= clamber.seconds() => {
                let odds = CATCHING.1 * (agility.unsure() - CATCHING.0);
                (Rng::with_seed(stride.luck).f32() < odds).then_some(())?;
                let velocity = before.velocity.xz();
                self.mishap(Mishap::Trip, before.feet, velocity, agility, !stride.luck)
            }
            _ => None,
        }
    }

    /// The feat that a tick of free movement ends in.
    pub(super) fn upshot(&self, before: &Motion, after: &Motion, stride: &Stride) -> Option<Feat> {
        let (agility, way) = (&stride.agility, before.velocity.xz());
        let befall = |mishap, way| self.mishap(mishap, after.feet, way, agility, stride.luck);
        match (before.airborne, after.airborne) {
            (true, false) => {
                let fallen = before.velocity.y.min(0.0).powi(2) / (2.0 * GRAVITY);
                let bearable = BEARABLE.0 + BEARABLE.1 * agility.vigour();
                let roll = self.roll_off(after, fallen, agility);
                let roll = roll.filter(|_| fallen <= bearable + BEARABLE.2);
                let way = if way.length() > 0.1 { way } else { 0.1 * way.normalize_or(Vec2::X) };
                roll.or_else(|| (fallen > bearable).then(|| befall(Mishap::Crash, way))?)
            }
            (false, false) => self.collision(after, stride),
            _ => None,
        }
    }

    fn roll_off(&self, landed: &Motion, fallen: f32, agility: &Agility) -> Option<Feat> {
        let is_sure = agility.vigour() > 0.55 && agility.drunk < 0.3 && agility.hands_free;
        let is_due = fallen >= ROLLING.0 && landed.velocity.xz().length() >= ROLLING.1;
        let roll = (is_sure && is_due).then(|| self.roll(landed))??;
        Some(Feat::begin(FeatKind::Clamber(roll)))
    }
}
