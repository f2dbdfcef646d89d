//! Walks along with somebody, at their pace.

use glam::Vec2;
use model::{Goal, PersonId, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// Metres beyond their place within which they count as being with the other.
const WITH_THEM: f32 = 1.0;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct WalkAlong {
    /// 1 on the other's right and -1 on their left, once they have set out.
    pub side: Option<f32>,
}

impl WalkAlong {
    /// Through while they are with the other; the body goes on until it is sent elsewhere or halted.
    /// `place` is the metres to the side that they come from, and ahead of the other.
    pub fn step(&mut self, now: &mut Situation, whom: PersonId, place: Vec2) -> Outcome {
        let theirs = now.body_of(whom).ok_or(Pending::Never)?;
        if self.side.is_some() && now.body.travel == Travel::Stuck {
            return Err(Pending::Never);
        }
        let nearer = model::direction(theirs.yaw).perp_dot(now.body.at() - theirs.at()).signum();
        let offset = place.with_x(place.x * *self.side.get_or_insert(nearer));
        now.ask(Goal::Follow { whom, offset });
        stay_while(!now.is_within(place.length() + WITH_THEM, whom))
    }
}
