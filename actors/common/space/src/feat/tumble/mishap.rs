//! Which fall comes of a mishap, and where there is room for it.

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Fall, Tumble};
use crate::Space;
use crate::feat::sprawl::{MODEL_HEIGHT, Sprawl};
use crate::feat::{Agility, Feat, FeatKind};

/// The m/s from which somebody counts as running, and from which a fall may be a dive.
const RUNNING: f32 = 2.3;
const HEADLONG: f32 = 3.0;
/// The ways in which a fall is tried, best first: radians aside, and the share of its length.
const DETOURS: [(f32, f32); 8] = [
    (0.0, 1.0),
    (0.25, 1.0),
    (-0.25, 1.0),
    (0.0, 0.75),
    (0.5, 0.9),
    (-0.5, 0.9),
    (0.9, 0.75),
    (-0.9, 0.75),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// A foot has caught.
    Trip,
    Slip,
    /// A landing that the legs cannot take.
    Crash,
    /// Into a wall or a person.
    Collision,
    /// Drink has taken their balance, but they keep their feet.
    Lurch,
    /// They are on fire.
    Ablaze,
}

impl Agility {
    /// What scales the odds of every mishap, and how badly it ends: 0.2 for the sporty and careful,
    /// 1 on average and 2.7 for the clumsy and unfit. Drink, tiredness and wet ground add to it.
    pub fn unsure(&self) -> f32 {
        let born = (0.4 + 1.4 * self.clumsiness) * (1.5 - self.fitness);
        born * (1.0 + 0.5 * self.tired + 0.8 * self.slippery) + 2.5 * self.drunk * self.drunk
    }

    /// See [`Tumble::vigour`].
    pub(in crate::feat) fn pluck(&self) -> f32 {
        (0.15 + self.fitness - 0.7 * self.drunk - 0.25 * self.tired).clamp(0.0, 1.0)
    }
}

impl Mishap {
    /// What may come of it, each only if there is no room for those before.
    fn falls(self, speed: f32, agility: &Agility, rolls: &mut Rng) -> Vec<Fall> {
        let severity = agility.unsure() * (0.24 + 0.05 * speed);
        let is_bad = rolls.f32() < severity.min(0.8);
        let forwards = [Fall::Flat, Fall::Knees, Fall::Twist, Fall::Dive, Fall::Dive];
        let forwards = forwards[rolls.usize(..if speed > HEADLONG { 5 } else { 3 })];
        match self {
            Self::Trip if is_bad => vec![forwards, Fall::Flat, Fall::Crumple, Fall::Stumble],
            Self::Trip => vec![Fall::Stumble],
            Self::Slip if is_bad && rolls.f32() < 0.7 * agility.drunk => vec![Fall::Crumple],
            Self::Slip if is_bad => vec![Fall::Seat, Fall::Crumple, Fall::Stumble],
            Self::Slip | Self::Lurch if speed > HEADLONG => vec![Fall::Stumble],
            Self::Slip | Self::Lurch => vec![Fall::Reel, Fall::Stumble],
            Self::Crash if speed < RUNNING && rolls.bool() => vec![Fall::Seat, Fall::Crumple],
            Self::Crash => vec![forwards, Fall::Knees, Fall::Crumple],
            Self::Collision if speed < RUNNING && agility.drunk < 0.5 => vec![],
            Self::Collision if is_bad => vec![Fall::Crumple, Fall::Stagger],
            Self::Collision => vec![Fall::Stagger],
            Self::Ablaze => vec![Fall::Roll],
        }
    }
}

impl Fall {
    /// The metres that it takes a body from a standstill, and the share of their speed that it keeps.
    fn carry(self) -> (f32, f32) {
        match self {
            Self::Stumble => (0.45, 0.7),
            Self::Stagger => (0.45, 0.5),
            Self::Reel => (0.3, 0.5),
            Self::Flat | Self::Roll => (0.8, 0.45),
            Self::Knees => (0.9, 0.45),
            Self::Twist => (0.9, 0.5),
            Self::Dive => (1.0, 0.55),
            Self::Seat => (0.15, 0.45),
            Self::Crumple => (0.3, 0.34),
        }
    }

    /// With all that the limbs do on the way up again.
    fn sprawl(self) -> Sprawl {
        let (behind, ahead, aside) = match self {
            Self::Stumble | Self::Stagger | Self::Reel => (0.3, 0.45, 0.4),
            Self::Flat | Self::Dive => (1.1, 1.1, 0.5),
            Self::Knees => (1.0, 0.65, 0.45),
            Self::Twist => (1.1, 1.0, 0.7),
            Self::Roll => (1.1, 1.15, 0.65),
            Self::Seat => (1.15, 0.7, 0.65),
            Self::Crumple => (0.6, 0.5, 0.5),
        };
        Sprawl { behind, ahead, aside }
    }
}

impl Tumble {
    /// Of somebody who faces `ahead` and sets off at a `velocity`, by way of one of the [`DETOURS`].
    fn plan(
        fall: Fall,
        (from, ahead, velocity): (Vec3, Vec2, Vec2),
        (aside, length): (f32, f32),
        agility: &Agility,
    ) -> Self {
        let (turn, (least, kept)) = (Vec2::from_angle(aside), fall.carry());
        let (way, speed) = (velocity.normalize_or(ahead), velocity.length());
        let metres = least * agility.height / MODEL_HEIGHT + kept * speed * fall.rests() * length;
        let veer = if fall == Fall::Reel { 0.85_f32.copysign(aside) } else { 0.0 };
        let level = turn.rotate(way) * metres + veer * way.perp();
        let goes_on = if fall == Fall::Stumble { 0.45 * length * speed } else { 0.0 };
        // Nothing is turned aside by a wall that it has come back from.
        let ahead = if way.dot(ahead) > 0.0 { turn.rotate(ahead) } else { ahead };
        Self {
            fall,
            from,
            to: from + level.extend(0.0).xzy(),
            ahead,
            velocities: [velocity, goes_on * ahead],
            charge: Vec2::ZERO,
            vigour: agility.pluck(),
        }
    }
}

impl Space {
    /// What comes of a mishap for somebody on their feet. None if there is no room for anything.
    /// One who hardly moves is given a `velocity` all the same, which says the way that they face.
    pub fn mishap(
        &self,
        mishap: Mishap,
        feet: Vec3,
        velocity: Vec2,
        agility: &Agility,
        luck: u64,
    ) -> Option<Feat> {
        /// The share of their speed with which somebody comes back from a collision.
        const REBOUND: f32 = 0.2;
        let mut rolls = Rng::with_seed(luck);
        let (ahead, hand) = (velocity.try_normalize()?, if rolls.bool() { 1.0 } else { -1.0 });
        let falls = mishap.falls(velocity.length(), agility, &mut rolls);
        let setting_off = if mishap == Mishap::Collision { -REBOUND * velocity } else { velocity };
        let mut tries = falls.into_iter().flat_map(|fall| {
            DETOURS.map(|(aside, length)| {
                let (start, detour) = ((feet, ahead, setting_off), (hand * aside, length));
                Tumble {
                    charge: velocity - setting_off,
                    ..Tumble::plan(fall, start, detour, agility)
                }
            })
        });
        let tumble = tries.find_map(|tumble| self.fit_in(tumble, agility.height / MODEL_HEIGHT))?;
        Some(Feat::begin(FeatKind::Tumble(tumble)))
    }

    /// A tumble that ends on the floor, if there is room for it and on the way there.
    fn fit_in(&self, mut tumble: Tumble, scale: f32) -> Option<Tumble> {
        /// The metres that are kept clear round the way: at its start, and once the arms are out.
        const ROOM: (f32, f32) = (0.19, 0.6);
        /// In m/s, at which it grows.
        const FLAILING: f32 = 1.7;
        /// Seconds for which hands and knees fly on in a blow.
        const REACHING: f32 = 0.05;
        /// The metres by which a stumbler's arms get ahead of their feet, at a metre a second.
        const BOWED: f32 = 0.45;
        const PACES: u8 = 24;
        let bed = self.bed(tumble.from)?;
        tumble.to.y = bed.height(self, tumble.to.xz());
        let is_passable = (1..=PACES).all(|pace| {
            let seconds = tumble.fall.rests() * f32::from(pace) / f32::from(PACES);
            let least = ROOM.0 + REACHING * tumble.charge.length();
            // Whoever has run into something keeps their arms before them at first.
            let flailed = if tumble.charge == Vec2::ZERO { seconds } else { seconds - 0.25 };
            let room = (ROOM.0 + FLAILING * flailed).max(least).min(ROOM.1 * scale);
            let bowed = f32::from(tumble.fall == Fall::Stumble) * seconds.min(BOWED);
            let shoulders = tumble.feet(seconds) + bowed * tumble.ahead.extend(0.0).xzy();
            [tumble.feet(seconds), shoulders].into_iter().all(|at| self.is_bare(bed, at, room))
        });
        let sprawl = tumble.fall.sprawl();
        let stays_on_the_map =
            self.is_open(tumble.to.xz(), 0.0) || !self.is_open(tumble.from.xz(), 0.0);
        let fits = is_passable && self.fits(sprawl, scale, tumble.to, tumble.ahead);
        (fits && stays_on_the_map).then_some(tumble)
    }
}
