//! Walks to a ladder that stands, and climbs it as far as it goes.

use model::{Goal, ItemId, Part};
use serde::{Deserialize, Serialize};

use super::Chore;
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// Metres before its foot to which they walk.
const BEFORE_IT: f32 = 0.9;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ClimbUp {
    mount: Option<Box<Chore>>,
    is_climbing: bool,
}

impl ClimbUp {
    /// Through while they are at its top, or on the roof beyond. Any walk takes them down again.
    pub fn step(&mut self, now: &mut Situation, ladder: ItemId) -> Outcome {
        match now.things().climb_of(now.who) {
            Some((_, climb)) if self.is_climbing => {
                stay_while(!climb.is_at_rest() || now.things().works.contains_key(&now.who))
            }
            Some(_) => {
                let deed = Chore::task("climb_up").deed(now).map_err(|_| Pending::NotYet)?;
                now.ask(Goal::Work(deed));
                self.is_climbing = true;
                Err(Pending::NotYet)
            }
            None if now.space().roof_under(now.body.feet).is_some() => Ok(()),
            None => {
                let stand =
                    now.items().get(ladder).and_then(|it| it.stand).ok_or(Pending::Never)?;
                stay_while(now.things().who_has(Part::Climbs, ladder).is_some())?;
                let spot = stand.stance() + (BEFORE_IT - model::Stand::STANCE) * stand.outwards;
                let mount =
                    || Box::new(Chore::task("climb_ladder").on(ladder).standing_at(spot).into());
                self.mount.get_or_insert_with(mount).step(now).and(Err(Pending::Never))
            }
        }
    }
}
