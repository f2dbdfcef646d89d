//! Finds a patch of ground that nobody needs, and goes to sleep on it.

use content::site::Surface;
use model::{Pace, Rolls};
use serde::{Deserialize, Serialize};

use super::{Chore, GoTo, spots};
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// Metres that they keep from things and from others.
const ROOM: f32 = 1.2;
const TRIES: usize = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LieDown {
    go: GoTo,
    lie: Option<Box<Chore>>,
}

impl LieDown {
    /// Within so many metres, on grass if they find any. Through while they sleep.
    pub fn step(&mut self, now: &mut Situation, metres: f32) -> Outcome {
        if now.things().sleep_of(now.who).is_some() {
            return Ok(());
        }
        self.go.step(now, 0.4, Pace::Stroll, |now| {
            let guess = |now: &mut Situation| now.body.at() + now.luck.in_disc() * metres;
            let found: Vec<_> = (0..TRIES).filter_map(|_| spots::outdoors(now, guess)).collect();
            let space = now.space();
            found.into_iter().max_by_key(|at| {
                let is_lonely =
                    now.cells.within(ROOM, *at, &now.snapshot.world).all(|it| it.0 == now.who);
                (
                    space.is_open(*at, 0.6 * ROOM),
                    is_lonely,
                    space.surface(space.on_floor(*at)) == Surface::Grass,
                )
            })
        })?;
        self.lie.get_or_insert_with(|| Box::new(Chore::task("lie_down").into())).step(now)?;
        stay_while(now.things().rests.contains_key(&now.who)).and(Err(Pending::Never))
    }
}
