//! Puts back what has slid off the woodpile. Whoever brought it down leaves that to others.

use content::EventKind;
use glam::Vec3Swizzles;
use model::{About, Event, Item};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::woodwork::piles::{self, Source, Stacker};

const SAW_IT_FALL: &str = "pile_fell";
/// Metres within which a pile is heard to fall, and within which its pieces come to lie.
const HEARD: f32 = 25.0;
const AT_ITS_FOOT: f32 = 3.5;
/// The seconds for which that is kept in mind.
const KEPT: f32 = 150.0;

fn fell(now: &mut Situation, event: Event) {
    if now.member().is_none() {
        return;
    }
    if event.who == Some(now.who) {
        now.note(piles::TOPPLED_IT, About::default(), KEPT);
        now.say("pile_toppled");
    } else {
        now.note(SAW_IT_FALL, About::default(), KEPT);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RestackPile(Stacker);

impl Behaviour for RestackPile {
    const NAME: &'static str = "restack_pile";
    const ABOUT: &'static str = "Puts back what has slid off the woodpile";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("firewood");
    const PAUSE: f32 = 20.0;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::PileCameDown, HEARD, fell)];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.noted(SAW_IT_FALL)?;
        jobs::offer(now, || {
            let pieces = piles::loose(piles::home(now)?.placement.at.xz(), AT_ITS_FOOT, now).len();
            let stacker = Stacker::new(0, ("stack_firewood", 1), now).filter(|_| pieces > 0)?;
            Some((1.0, "pile_fell", Self(stacker)))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.once_in(KEPT, "restack_remark") {
            now.say("restacking");
        }
        self.0.step(Source::Ground(AT_ITS_FOOT), now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.0.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.0.keeps(item, now)
    }
}
