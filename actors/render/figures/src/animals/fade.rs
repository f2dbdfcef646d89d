//! Passes from one pose to the next.

use bytemuck::Pod;
use content::AnimalPose;
use model::Tick;

use super::cue::Cue;
use crate::mix::{mix_numbers, ramp};

/// A change sets out from what was last shown, so one may cut into another.
pub struct Fade<T>(Option<Change<T>>);

#[derive(Clone, Copy)]
struct Change<T> {
    began: Tick,
    from: T,
    shown: T,
}

impl<T> Default for Fade<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Pod> Fade<T> {
    /// A change takes so many `seconds`.
    pub fn posture(&mut self, cue: &Cue, seconds: f32, of: impl Fn(AnimalPose) -> T) -> T {
        let began = cue.body.pose_since;
        let from = match self.0.filter(|_| cue.elapsed.is_some()) {
            Some(last) if last.began == began => last.from,
            Some(last) => last.shown,
            None => of(cue.body.former_pose),
        };
        let shown = mix_numbers(from, of(cue.body.pose), ramp(0.0, seconds, cue.posed));
        self.0.insert(Change { began, from, shown }).shown
    }
}
