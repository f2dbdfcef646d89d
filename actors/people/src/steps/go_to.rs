//! Walks somewhere.

use glam::Vec2;
use model::{Goal, Pace, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Outcome, Pending};
use crate::situation::Situation;

/// Metres by which a crowd may stop them short, or push them on, while they still count as there.
const LEEWAY: f32 = 3.0;
/// How often they set off again when they have stopped further away than that.
const RETRIES: u8 = 2;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoTo {
    #[default]
    Undecided,
    Going {
        to: Vec2,
        retries: u8,
    },
    /// Where they came to stand.
    There(Vec2),
}

impl GoTo {
    /// `pick` is asked for the place once. Through as long as they are really there.
    pub fn step(
        &mut self,
        now: &mut Situation,
        within: f32,
        pace: Pace,
        pick: impl FnOnce(&mut Situation) -> Option<Vec2>,
    ) -> Outcome {
        let at = now.body.at();
        let (to, retries) = match (*self, now.body.travel) {
            (Self::Undecided, _) => (pick(now).ok_or(Pending::Never)?, RETRIES),
            (Self::There(spot), _) if spot.distance(at) <= LEEWAY => return Ok(()),
            (Self::There(_), _) | (_, Travel::Stuck) => return Err(Pending::Never),
            (_, Travel::Going) => return Err(Pending::NotYet),
            (Self::Going { to, .. }, Travel::Still) if to.distance(at) <= within + LEEWAY => {
                *self = Self::There(at);
                return Ok(());
            }
            (Self::Going { to, retries }, Travel::Still) => {
                (to, retries.checked_sub(1).ok_or(Pending::Never)?)
            }
        };
        now.ask(Goal::Go { to, within, pace });
        *self = Self::Going { to, retries };
        Err(Pending::NotYet)
    }

    pub fn is_there(self) -> bool {
        matches!(self, Self::There(_))
    }
}
