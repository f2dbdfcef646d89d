//! Walks somewhere.

use glam::Vec2;
use model::{Goal, Pace, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Outcome, Pending};
use crate::situation::Situation;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoTo {
    #[default]
    Undecided,
    Going(Vec2),
    There(Vec2),
}

impl GoTo {
    /// `pick` is asked for the place once. Through, it returns that place.
    pub fn step(
        &mut self,
        now: &mut Situation,
        within: f32,
        pace: Pace,
        pick: impl FnOnce(&mut Situation) -> Option<Vec2>,
    ) -> Outcome<Vec2> {
        let to = match (*self, now.body.travel) {
            (Self::Undecided, _) => pick(now).ok_or(Pending::Never)?,
            (Self::Going(_), Travel::Going) => return Err(Pending::NotYet),
            (Self::Going(_), Travel::Stuck) => return Err(Pending::Never),
            (Self::Going(to), Travel::Still) | (Self::There(to), _) => {
                *self = Self::There(to);
                return Ok(to);
            }
        };
        now.ask(Goal::Go { to, within, pace });
        *self = Self::Going(to);
        Err(Pending::NotYet)
    }
}
