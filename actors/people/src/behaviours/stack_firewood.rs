//! Carries firewood to the woodpile and stacks it.

use content::EventKind;
use glam::Vec3Swizzles;
use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::woodwork::RANGE;
use crate::woodwork::piles::{self, Source, Stacker};

/// The pieces that are worth the walk while more are being cut, and that press in full.
const PIECES: (usize, f32) = (4, 8.0);
/// So many stack at once.
const MOST: u32 = 2;
/// The seconds between two remarks.
const REMARKS: f32 = 240.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct StackFirewood(Stacker);

impl Behaviour for StackFirewood {
    const NAME: &'static str = "stack_firewood";
    const ABOUT: &'static str =
        "Carries firewood to the woodpile, in a basket if there is much, and stacks it";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("firewood");
    const PAUSE: f32 = 20.0;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::FirewoodStacked, 0.1, |now, _| {
            if now.current.is(Self::NAME) && now.once_in(REMARKS, "stack_remark") {
                now.say("stacking");
            }
        })];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            let pieces = piles::loose(piles::home(now)?.placement.at.xz(), RANGE, now).len();
            (pieces >= if now.cutters().next().is_some() { PIECES.0 } else { 1 }).then_some(())?;
            let most = if pieces as f32 > PIECES.1 { MOST } else { 1 };
            let stacker = Stacker::new(pieces, (Self::NAME, most), now)?;
            Some(((0.5 + 0.5 * pieces as f32 / PIECES.1).min(1.0), "wood_lies", Self(stacker)))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.0.step(Source::Ground(RANGE), now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
