//! What comes of meeting the ground or a wall: nothing more than bent knees, a roll, or a fall.

use content::Climb;
use fastrand::Rng;
use glam::{Vec2, Vec3Swizzles};

use super::{BODY_RADIUS, GRAVITY, Motion, Resolve, STEP_HEIGHT, Stride};
use crate::feat::{Agility, Feat, FeatKind, Mishap, Way};
use crate::{Solid, Space};

/// The metres of a fall from which the sure roll, if they go along at so many m/s.
const ROLLING: (f32, f32) = (1.5, 1.8);
/// The metres that the weakest knees can take, what the strongest add, and what a roll adds.
const BEARABLE: (f32, f32, f32) = (2.0, 1.4, 0.6);
/// The m/s from which somebody sober bounces off a wall, and the drink from which anybody does.
const HEADLONG: f32 = 5.0;
const REELING: f32 = 0.5;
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
            (false, false) if self.is_about_to_hit(after, stride) => {
                befall(Mishap::Collision, after.velocity.xz())
            }
            _ => None,
        }
    }

    /// Whether somebody reckless is too close to a thing to stop short of it, and makes straight for it.
    fn is_about_to_hit(&self, motion: &Motion, stride: &Stride) -> bool {
        /// The metres and the seconds ahead at which hands and knees meet it.
        const REACH: (f32, f32) = (0.42, 0.1);
        /// The cosine of the most glancing blow.
        const SQUARELY: f32 = 0.75;
        let (feet, (way, speed)) = (motion.feet, motion.velocity.xz().normalize_and_length());
        let is_reckless = speed > if stride.agility.drunk > REELING { 1.0 } else { HEADLONG };
        let stops = |solid: &Solid| {
            let is_level = solid.top > feet.y + STEP_HEIGHT && solid.bottom < feet.y + 1.0;
            let (gap, facing) = (solid.distance(feet.xz()), -solid.outwards(feet.xz()).dot(way));
            let is_near = gap < facing * (REACH.0 + REACH.1 * speed);
            let is_met = solid.distance(feet.xz() + way * gap / facing) < BODY_RADIUS / 2.0;
            is_level && solid.climb != Climb::Freely && facing > SQUARELY && is_near && is_met
        };
        let means_to = stride.resolve == Resolve::Roaming && stride.velocity.dot(way) > 0.5 * speed;
        is_reckless && means_to && self.solids.near(feet.xz()).any(stops)
    }

    fn roll_off(&self, landed: &Motion, fallen: f32, agility: &Agility) -> Option<Feat> {
        let is_sure = agility.vigour() > 0.55 && agility.drunk < 0.3 && agility.hands_free;
        let is_due = fallen >= ROLLING.0 && landed.velocity.xz().length() >= ROLLING.1;
        let roll = (is_sure && is_due).then(|| self.roll(landed))??;
        Some(Feat::begin(FeatKind::Clamber(roll)))
    }
}
