//! Takes an umbrella back to where it stood, once the rain is over. The careless just put it down.

use glam::Vec2;
use model::{Hand, Item, Pace};
use serde::{Deserialize, Serialize};

use super::fetch_umbrella::BORROWED;
use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::situation::Situation;
use crate::steps::{Chore, GoTo, spots};

const CAREFUL: f32 = 0.35;

#[derive(Clone, Serialize, Deserialize)]
pub struct ReturnUmbrella {
    place: Vec2,
    go: GoTo,
    put: Chore,
}

impl Behaviour for ReturnUmbrella {
    const NAME: &'static str = "return_umbrella";
    const ABOUT: &'static str = "Puts an umbrella back after the rain, if they are careful";
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let place = now.noted(BORROWED.0)?.place.filter(|_| now.traits.care >= CAREFUL)?;
        let hand: Hand = now.facts().umbrella_hand(now.who)?;
        (!now.keeps_them_dry(now.items().in_hand(now.who, hand)?.1)).then_some(())?;
        let put = Chore::task("put_from_hand").with(hand).at(now.space().on_floor(place)).into();
        Offer::new(1.15, "rain_is_over", Self { place, go: GoTo::default(), put })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.3, Pace::Walk, |now| spots::beside(self.place, false, now))?;
        self.put.step(now)?;
        now.forget(BORROWED.0);
        Ok(())
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }
}
