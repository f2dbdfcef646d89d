//! Where a foot is within a stride. On the ground it goes back exactly as fast as the body goes on.

use glam::Vec3;

use super::cue::Cue;
use crate::mix::{arch, ramp};

/// The most of a stride that a foot is down for.
const LONGEST_STANCE: f32 = 0.62;
/// Limits how far a fast foot trails and reaches beyond where it is down, in metres a swing.
const FOLLOW_THROUGH: f32 = 0.55;

pub struct Gait {
    /// From 0, standing, to 1.
    pub going: f32,
    /// Metres of a whole stride, and of the part that a foot is down for.
    pub length: f32,
    sweep: f32,
    /// Metres that a foot is lifted.
    lift: f32,
}

impl Gait {
    /// For legs that can sweep so many metres.
    pub fn new(cue: &Cue, longest_sweep: f32, lift: f32) -> Self {
        let length = cue.species.stride_length(cue.drift.tread);
        let sweep = longest_sweep.min(LONGEST_STANCE * length);
        Self { going: ramp(0.02, 0.18, cue.drift.tread), length, sweep, lift }
    }

    /// How far a foot is from its `rest`, which comes down at a share of the stride.
    pub fn step(&self, cue: &Cue, rest: Vec3, lands: f32) -> Vec3 {
        let (phase, stance) = ((cue.body.stride - lands).rem_euclid(1.0), self.sweep / self.length);
        let (along, up) = if phase < stance {
            (self.sweep * (0.5 - phase / stance), 0.0)
        } else {
            let swing = (phase - stance) / (1.0 - stance);
            let carried = (self.length - self.sweep).min(FOLLOW_THROUGH);
            let overshoot = 0.25 * carried * arch(swing) * (2.0 * swing - 1.0);
            (self.sweep * (ramp(0.0, 1.0, swing) - 0.5) + overshoot, self.lift * arch(swing))
        };
        let way = Vec3::new(
            cue.drift.turning * rest.z,
            0.0,
            cue.drift.speed - cue.drift.turning * rest.x,
        );
        (way.normalize_or(Vec3::Z) * along + Vec3::Y * up) * self.going
    }
}
