//! Picks up a piece of litter that they pass, and takes it to the container.

use model::Item;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The care from which litter bothers somebody.
const TIDY: f32 = 0.65;
/// Metres within which they notice a piece, and would walk to a container.
const SIGHT: f32 = 5.0;
const WALK: f32 = 60.0;
/// How much they want to bin a piece that they hold. It yields to a job only if they are asked.
const HOLDING: f32 = 0.49;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PickUpLitter {
    chores: Chores,
    #[serde(default)]
    has_had_it: bool,
}

fn next(now: &Situation) -> Option<Chore> {
    let bin = now.nearest(WALK, "bin", |_| true)?;
    if now.in_hand("litter").is_some() {
        return Some(Chore::task("bin").on(bin.id).into());
    }
    Some(Chore::take(now.nearest(SIGHT, "litter", |it: Found| it.lies_about())?.id, now))
}

impl Behaviour for PickUpLitter {
    const NAME: &'static str = "pick_up_litter";
    const ABOUT: &'static str = "The tidy take a piece of litter that they pass to the container";
    const PARTS: Parts = Parts::LEGS.and(Parts::MAIN_HAND);
    const PAUSE: f32 = 90.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.traits.care >= TIDY && now.noted(notes::DAY_OFF).is_none()).then(|| next(now))??;
        Offer::new(0.55 * now.traits.care, "mess", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.in_hand("litter").is_some() && now.once_in(Self::PAUSE, notes::TUTTED) {
            now.say("litter_found");
        }
        let is_binned = self.has_had_it && now.in_hand("litter").is_none();
        self.has_had_it |= now.in_hand("litter").is_some();
        self.chores.step(now, |now| next(now).filter(|_| !is_binned))
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        self.has_had_it.then(|| (HOLDING, Reason::of("mess")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("litter", item)
    }
}
