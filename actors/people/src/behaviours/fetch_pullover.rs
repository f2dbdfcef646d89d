//! Goes for their pullover, wherever they left it, once they are cold.

use content::Need;
use model::Item;
use serde::{Deserialize, Serialize};

use super::change_clothes::wants_on;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// In metres.
const WALK: f32 = 70.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FetchPullover {
    chores: Chores,
}

fn next(now: &Situation) -> Option<Chore> {
    if now.in_hand("pullover").is_some() {
        return Some(Chore::task("put_on").into());
    }
    let is_theirs = |item: &Item| item.owner == Some(now.who) && wants_on(item, now);
    Some(Chore::take(now.nearest(WALK, "pullover", |it| is_theirs(it.item))?.id, now))
}

impl Behaviour for FetchPullover {
    const NAME: &'static str = "fetch_pullover";
    const ABOUT: &'static str = "Goes for their pullover when it gets cold";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 60.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let cold = now.mind.needs.level(Need::Cold);
        (cold > 0.3).then(|| next(now))??;
        Some(Offer {
            want: 0.55 + 0.7 * cold,
            reason: Reason::Need(Need::Cold),
            behaviour: Self::default(),
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("pullover", item)
    }
}
