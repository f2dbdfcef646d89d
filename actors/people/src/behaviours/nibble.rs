//! Fetches a muesli bar and eats it on a stroll. The careless drop its wrapper.

use content::EventKind;
use model::{Goal, Item, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres that they would walk for one, or to a container.
const RANGE: f32 = 45.0;
/// Metres that they stroll with it.
const STROLL: (f32, f32) = (7.0, 20.0);
/// The care below which they drop the wrapper. Drink takes from it.
const CARELESS: f32 = 0.5;
/// The seconds before they feel like another.
const SATED: f32 = 400.0;
/// How much they want to finish one that is in their hand.
const BEGUN: f32 = 0.45;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Nibble {
    chores: Chores,
    has_strolled: bool,
}

fn next(now: &mut Situation, has_strolled: &mut bool) -> Option<Chore> {
    if let Some((_, wrapper)) = now.in_hand("litter") {
        if now.traits.care - now.mind.feelings.drunk >= CARELESS {
            return Some(Chore::task("bin").on(now.nearest(RANGE, "bin", |_| true)?.id).into());
        }
        now.ask(Goal::EmptyHands);
        now.report_of(EventKind::Littered, None, Some(wrapper.kind.cast()));
        return Some(Chore::wait(1.0, content::Pose::Stand, None));
    }
    if now.in_hand("muesli_bar").is_none() {
        let supply = now.nearest(RANGE, "snack_box", |_| true).filter(|_| !*has_strolled)?;
        return Some(Chore::task("take_out").on(supply.id).into());
    }
    if !std::mem::replace(has_strolled, true) {
        now.note("nibbled", model::About::default(), SATED);
        let fireside = now.amenities.hearth_within(now.body.at(), RANGE);
        let spot = breaks::lawn(now, STROLL).or(fireside).unwrap_or(now.body.at());
        return Some(Chore::walk(spot, 3.0, Pace::Stroll));
    }
    Some(Chore::task("nibble").for_up_to(10.0).into())
}

impl Behaviour for Nibble {
    const NAME: &'static str = "nibble";
    const ABOUT: &'static str = "Has a muesli bar, and bins the wrapper or drops it";
    const PARTS: Parts = Parts::WORK.and(Parts::MOUTH);
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        breaks::offer(now, 1.0 - now.traits.care, || {
            now.noted("nibbled")
                .is_none()
                .then(|| now.nearest(RANGE, "snack_box", |_| true))?
                .map(|_| Self::default())
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now, &mut self.has_strolled))
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let (want, reason) = breaks::want(now);
        Some((if self.has_strolled { want.max(BEGUN) } else { want }, reason))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("muesli_bar", item)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        (self.chores.done == 0).then_some(Claim::sole(Self::NAME)).into_iter()
    }
}
