//! Holds a stance for a while.

use glam::Vec2;
use model::{Goal, Rolls, Stance, Tick};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Outcome, stay_while};
use crate::situation::Situation;

/// The tick at which it ends, once it has begun.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stay(Option<Tick>);

impl Stay {
    /// For a time between the two `seconds`.
    pub fn step(
        &mut self,
        now: &mut Situation,
        stance: impl Into<Stance>,
        facing: Option<Vec2>,
        seconds: (f32, f32),
    ) -> Outcome {
        if !self.has_begun() {
            now.ask(Goal::Stand(stance.into()));
            facing.into_iter().for_each(|point| now.ask(Goal::Face(point)));
        }
        self.wait(now, seconds)
    }

    /// The same, with the body left as it is.
    pub fn wait(&mut self, now: &mut Situation, seconds: (f32, f32)) -> Outcome {
        let until = self.0.get_or_insert_with(|| now.tick().plus_seconds(now.luck.within(seconds)));
        stay_while(now.tick() < *until)
    }

    pub fn has_begun(self) -> bool {
        self.0.is_some()
    }
}
