//! Carries the old stack over to the place that a player has marked out.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::woodwork::piles::{self, Source, Stacker};

/// The note of whoever was shown the place.
pub const WAS_SHOWN: &str = "was_shown_the_place";
/// So many carry at once.
const MOST: u32 = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct CarryPileOver(Stacker);

impl Behaviour for CarryPileOver {
    const NAME: &'static str = "carry_pile_over";
    const ABOUT: &'static str = "Carries the old stack over to the new woodpile";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("firewood");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let look = || {
            let pieces = now.items().inside(piles::former(now)?.id).count();
            Some((0.9, "pile_moved", Self(Stacker::new(pieces, (Self::NAME, MOST), now)?)))
        };
        if now.noted(WAS_SHOWN).is_some() {
            return Offer::new(0.75, "asked", look()?.2);
        }
        jobs::offer(now, look)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(Source::FormerPile, now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
