//! Walks along with somebody, at their pace.

use glam::Vec2;
use model::{Body, Goal, PersonId, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// Metres beyond their place within which they count as being with the other.
const WITH_THEM: f32 = 1.0;
/// Metres from the other's path from which they are on one side of it.
const ASIDE: f32 = 0.25;

fn aside(other: &Body, now: &Situation) -> f32 {
    model::direction(other.yaw).perp_dot(now.body.at() - other.at())
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct WalkAlong {
    /// 1 on the other's right and -1 on their left, once they have set out.
    pub side: Option<f32>,
}

impl WalkAlong {
    /// Once the other has turned round, they stay on the side that they are on and do not cross over.
    pub fn keep_to_the_near_side(&mut self, now: &Situation, whom: PersonId) {
        let aside = now.body_of(whom).map(|it| aside(it, now)).filter(|it| it.abs() > ASIDE);
        self.side = self.side.map(|side| aside.map_or(side, f32::signum));
    }

    /// Through while they are with the other; the body goes on until it is sent elsewhere or halted.
    /// `place` is the metres to the side that they come from, and ahead of the other.
    pub fn step(&mut self, now: &mut Situation, whom: PersonId, place: Vec2) -> Outcome {
        let theirs = now.body_of(whom).ok_or(Pending::Never)?;
        if self.side.is_some() && now.body.travel == Travel::Stuck {
            return Err(Pending::Never);
        }
        let nearer = aside(theirs, now).signum();
        let offset = place.with_x(place.x * *self.side.get_or_insert(nearer));
        now.ask(Goal::Follow { whom, offset });
        stay_while(!now.is_within(place.length() + WITH_THEM, whom))
    }
}
