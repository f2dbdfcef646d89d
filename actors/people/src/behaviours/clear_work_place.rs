//! The tidy put aside what lies where they would stand to cut.

use glam::Vec2;
use model::About;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::work_place::{self, CLUTTERED, UNDERFOOT};

/// The most things that they move.
const MOST: u16 = 6;
/// The seconds between two remarks.
const REMARKS: f32 = 60.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct ClearWorkPlace {
    at: Vec2,
    chores: Chores,
}

fn next(at: Vec2, now: &Situation) -> Option<Chore> {
    if now.items().held_by(now.who).next().is_none() {
        return Some(Chore::take(work_place::clutter(at, now)?.id, now));
    }
    let (stand, aside) = work_place::open_ground(at, UNDERFOOT + 0.6, 0.5, now)?;
    Some(Chore::task("put_from_hand").at(now.space().on_floor(aside)).standing_at(stand).into())
}

impl Behaviour for ClearWorkPlace {
    const NAME: &'static str = "clear_work_place";
    const ABOUT: &'static str = "The tidy put aside what lies where they would stand to cut";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        Offer::new(
            0.95,
            "mess",
            Self { at: now.noted(CLUTTERED)?.place?, chores: Chores::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.once_in(REMARKS, "clearing_remark") {
            let thing =
                work_place::clutter(self.at, now).map(|it| About::name(it.item.kind.name()));
            now.say("clearing_first").about(thing.unwrap_or_default());
        }
        let has_had_enough = self.chores.done >= 2 * MOST;
        self.chores.step(now, |now| next(self.at, now).filter(|_| !has_had_enough))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        now.forget(CLUTTERED);
    }
}
