//! Keeps a foot where it was set down. It moves while it is lifted, and at no other time.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::cue::Cue;
use crate::mix::{Mix, arch};

/// Metres above the floor from which a foot is free.
const LIFTED: f32 = 0.002;
/// The share of the way to its place that a free foot makes up each second.
const CATCHING_UP: f32 = 28.0;
/// Metres out of place at which a foot takes a step of its own: at rest, and from 1 m/s on.
const MISPLACED: (f32, f32) = (0.03, 0.08);
/// A frame that lasts more than this share of a stride may have missed a step.
const LONGEST_FRAME: f32 = 0.25;
/// The seconds and the metres of height of such a step.
const SHUFFLE: (f32, f32) = (0.16, 0.014);

#[derive(Clone, Copy, Default)]
pub struct Paw {
    /// The middle of its sole, in the world.
    pub at: Vec3,
    /// Metres above the floor.
    pub lift: f32,
    /// From where it is wished to where it is.
    error: Vec2,
    /// What is left of a step of its own, from 1 down to 0.
    shuffle: f32,
}

impl Paw {
    /// `wish` is in the animal's own frame.
    pub fn follow(&mut self, wish: Vec3, cue: &Cue) {
        let wished = cue.ground.point(wish.with_y(0.0)).xz();
        let strides = cue.drift.tread / cue.species.stride_length(cue.drift.tread);
        let Some(elapsed) = cue.elapsed.filter(|elapsed| elapsed * strides < LONGEST_FRAME) else {
            let lift = wish.y * cue.ground.scale;
            let at = Vec3::new(wished.x, cue.floor(wished) + lift, wished.y);
            return *self = Self { at, lift, ..Self::default() };
        };
        self.shuffle = (self.shuffle - elapsed / SHUFFLE.0).max(0.0);
        let was_lifted = self.lift > LIFTED;
        self.lift = (wish.y * cue.ground.scale).max(SHUFFLE.1 * arch(self.shuffle));
        if self.lift > LIFTED || was_lifted {
            self.error *= (-CATCHING_UP * elapsed).exp();
        } else {
            self.error = self.at.xz() - wished;
            if self.error.length() > MISPLACED.0.mix(MISPLACED.1, cue.drift.tread.min(1.0)) {
                self.shuffle = 1.0 - elapsed / SHUFFLE.0;
                self.lift = SHUFFLE.1 * arch(self.shuffle).max(0.0);
                self.error = self.error.clamp_length_max(MISPLACED.1);
            }
        }
        let place = wished + self.error;
        self.at = Vec3::new(place.x, cue.floor(place) + self.lift, place.y);
    }
}
