//! Goes to their own tent and is busy at its door for a moment.

use content::Pose;
use model::Pace;
use serde::{Deserialize, Serialize};

use super::{GoTo, Stay};
use crate::behaviour::{Outcome, Pending};
use crate::situation::Situation;

const SECONDS: (f32, f32) = (6.0, 12.0);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct AtTent {
    go: GoTo,
    work: Stay,
}

impl AtTent {
    /// It never fails, so that a tent that is missing or cut off keeps nobody from going home.
    pub fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some((_, tent)) = now.tent() else { return Ok(()) };
        let door = tent.stations[now.who.0 as usize % tent.stations.len()].approach;
        match self.go.step(now, 0.4, Pace::Walk, |_| Some(door)) {
            Err(Pending::Never) => self.go = GoTo::There(now.body.at()),
            way => way?,
        }
        self.work.step(now, Pose::Crouch, Some(tent.plot.at), SECONDS)
    }
}
