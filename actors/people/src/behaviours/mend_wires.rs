//! Draws the torn wires of the phone line up to their pole again.

use content::TreeJob;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::situation::Situation;
use crate::steps::{Chore, Chores, spots};
use crate::woodwork::old_tree;

const LONGEST: f32 = 90.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MendWires(Chores);

fn post(now: &Situation) -> Option<Vec2> {
    now.tree_job().filter(|it| it.0 == TreeJob::Mend)?;
    now.things().torn_span(now.content(), now.space()).map(|(_, span, tear)| tear.post(&span))
}

impl Behaviour for MendWires {
    const NAME: &'static str = "mend_wires";
    const ABOUT: &'static str = "Puts the phone line up again";
    const PARTS: Parts = Parts::WORK;
    const FOR_VISITORS: bool = true;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        post(now)?;
        Offer::new(old_tree::WANT, "wires_down", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(now, |now| {
            let post = post(now)?;
            let spot =
                if now.space().is_open(post, 0.1) { post } else { spots::beside(post, true, now)? };
            Some(Chore::task("mend_wires").standing_at(spot).for_up_to(LONGEST).into())
        })
    }
}
