//! First aid, and what an injury rules out.

use content::Verb;
use glam::Vec3;
use model::{PersonId, Recovery, Refusal, Target};

use crate::{Attempt, Verdict};

pub fn dress(attempt: &Attempt) -> Verdict {
    /// Metres above the floor: of an ankle, and of a hand that is held out, sitting and standing.
    const HEIGHTS: [f32; 3] = [0.15, 0.5, 1.1];
    /// And before the body.
    const HELD_OUT: f32 = 0.3;
    let who = attempt.patient();
    let injury = attempt.things.injury(who).filter(|it| it.stage == Recovery::Untended);
    let (injury, body) = injury.zip(attempt.bodies.get(who)).ok_or(Refusal::Pointless)?;
    let height = match (injury.wound.lames(), body.stance.pose.is_on_ground()) {
        (true, _) => HEIGHTS[0],
        (false, true) => HEIGHTS[1],
        (false, false) => HEIGHTS[2],
    };
    let ahead = HELD_OUT * model::direction(body.yaw);
    Ok(body.feet + Vec3::new(ahead.x, height, ahead.y))
}

impl Attempt<'_> {
    /// Whose wound is to be dressed.
    pub fn patient(&self) -> PersonId {
        if let Some(Target::Person(who)) = self.deed.target { who } else { self.who }
    }

    pub(crate) fn is_fit(&self) -> bool {
        let Some(injury) = self.things.injury(self.who).filter(|it| it.wound.is_bad()) else {
            return true;
        };
        let is_strenuous = self.task.movement.takes_both_hands()
            || matches!(
                self.task.verb,
                Verb::Haul(_) | Verb::Ladder(_) | Verb::Cut(_) | Verb::Rope(_)
            );
        injury.is_in_plaster() && !is_strenuous && injury.idle_hand() != Some(self.deed.hand)
    }
}
