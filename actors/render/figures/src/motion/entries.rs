//! Getting into a berth and out again, a file for each way. The world moves the body there slowly,
//! and how far it has come says how far it has sat down, so either can be broken off and reversed.

mod backwards;
mod ducking;
mod over_bench;

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Berth, Body, Entry};

use super::cue::Cue;
use super::inertia::{Inert, Spring};
use super::poses::sit;
use crate::bone::Bone;
use crate::mix::ramp;
use crate::posture::{Posture, SIDES};

/// The seconds in which they make themselves comfortable on a seat, and gather themselves to rise.
const SETTLING: f32 = 1.3;
const GATHERING: f32 = 0.45;

/// How far a body has got into its berth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Berthing {
    /// The last one, which they may still need to get up from.
    seat: Option<Berth>,
    /// From 0, on the threshold, to 1, on the seat; like the two below.
    depth: Inert<f32>,
    lounging: f32,
    ducking: Spring<f32>,
    /// How far the seat is theirs, so that they keep no distance from it.
    pub claim: f32,
}

impl Berthing {
    /// `at` is where the body is shown.
    pub fn follow(&mut self, body: &Body, at: Vec2, elapsed: Option<f32>) {
        /// In depths a second squared.
        const FORCE: f32 = 12.0;
        let is_seat = |berth: &Berth| matches!(berth.entry, Entry::Backwards | Entry::OverBench);
        let seat = body.berth.filter(is_seat);
        let depth = seat.map_or(-1.0, |it| 1.0 - at.distance(it.at) / it.entry.threshold());
        self.claim = ramp(-0.45, -0.1, depth);
        self.depth.start_from_rest();
        self.depth.follow(depth.max(0.0), elapsed.unwrap_or(0.0), FORCE);
        self.seat = seat.or(self.seat.filter(|_| self.depth.at > 1e-3));

        let seconds = if depth > 0.99 { SETTLING } else { -GATHERING };
        self.lounging = (self.lounging + elapsed.unwrap_or(SETTLING) / seconds).clamp(0.0, 1.0);
        let lowness = match body.berth.map(|berth| berth.entry) {
            Some(Entry::Ducking) => 1.0,
            Some(Entry::Crawling) => 2.0,
            _ => 0.0,
        };
        self.ducking.follow(lowness, elapsed, 7.0, 1.0);
    }

    pub fn has_seat(&self) -> bool {
        self.seat.is_some()
    }

    pub fn is_at_table(&self) -> bool {
        self.depth.at > 0.0 && self.seat.is_some_and(|berth| berth.entry == Entry::OverBench)
    }

    /// How far they have come to rest at a table, from 0 to 1.
    pub fn tabled(&self) -> f32 {
        f32::from(self.is_at_table()) * ramp(0.55, 1.0, self.depth.at)
    }

    /// Turns a standing posture into the one of somebody who has come so far onto their seat.
    pub fn seat(&self, standing: &mut Posture, cue: &Cue, ground: &Bone) {
        let Some(berth) = self.seat.filter(|_| self.depth.at > 0.0) else { return };
        let (depth, is_at_table) = (self.depth.at.min(1.0), self.is_at_table());
        let seated = cue.sided(|cue| sit::on_seat(cue, is_at_table, ramp(0.0, 1.0, self.lounging)));
        // The ways in are written from the seat, and a posture from the body's place.
        let away = (berth.at - ground.origin.xz()).extend(0.0).xzy();
        let away = ground.axes.mul_transpose_vec3(away) / ground.scale;
        let out = berth.entry.threshold() / ground.scale;
        let threshold = Vec3::Z * if is_at_table { -out } else { out };
        let before = moved(*standing, threshold);
        let way = if is_at_table { over_bench::posture } else { backwards::posture };
        let posture = if depth < 1.0 { way(&before, &seated, depth, cue) } else { seated };
        let seating = ramp(0.0, 0.12, depth);
        *standing = Posture {
            keeps_legs: seating,
            free_hands: standing.free_hands * (1.0 - ramp(0.0, 0.3, depth))
                + seated.free_hands * ramp(0.7, 1.0, depth),
            free_legs: standing.free_legs * (1.0 - ramp(0.0, 0.3, depth)),
            ..moved(posture, (threshold * (depth - 1.0)).lerp(away, seating))
        };
    }

    pub fn duck(&self, posture: &mut Posture) {
        if self.ducking.at > 1e-3 {
            ducking::lay_over(posture, self.ducking.at.min(1.0));
            ducking::crawl(posture, (self.ducking.at - 1.0).clamp(0.0, 1.0));
        }
    }
}

fn moved(mut posture: Posture, by: Vec3) -> Posture {
    posture.hips += by;
    for (leg, side) in posture.legs.iter_mut().zip(SIDES) {
        *leg = leg.shifted(side * by.x, by.y, by.z);
    }
    posture
}
