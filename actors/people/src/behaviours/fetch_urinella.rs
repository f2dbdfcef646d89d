//! A woman takes a Urinella from the box in the toilet: one to try, or more if she likes them.

use content::Need;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::living::{self, larder};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The bladder between which she thinks of it, and the metres that she goes for it.
const IN_GOOD_TIME: std::ops::Range<f32> = 0.25..0.5;
const NEAR: f32 = 30.0;
const SUPPLY: usize = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FetchUrinella {
    chores: Chores,
}

fn next(now: &Situation) -> Option<Chore> {
    let pockets = || now.items().in_pockets(now.who);
    if let Some((_, item)) = now.in_hand("urinella") {
        return Some(Chore::task("pocket").with(larder::hand_of(item)).into());
    }
    let wanted = if now.mind.constitution.likes_funnels.is_some() { SUPPLY } else { 1 };
    let has_room = pockets().count() < now.facts().pockets(now.who);
    (has_room && pockets().filter(|it| now.is("urinella", it.1)).count() < wanted).then_some(())?;
    Some(Chore::task("take_out").on(now.nearest(2.0 * NEAR, "urinella_box", |_| true)?.id).into())
}

impl Behaviour for FetchUrinella {
    const NAME: &'static str = "fetch_urinella";
    const ABOUT: &'static str = "A woman takes a Urinella from the box in the toilet";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 600.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_time = IN_GOOD_TIME.contains(&now.mind.needs.level(Need::Bladder));
        (now.traits.woman && is_time && living::keeps_house(now)).then_some(())?;
        let curiosity = 0.05 + 0.15 * now.traits.energy;
        let odds =
            now.mind.constitution.likes_funnels.map_or(curiosity, |likes| 0.4 * f32::from(likes));
        (now.whim(Self::NAME) < odds && now.on_them("urinella").is_none()).then_some(())?;
        now.nearest(NEAR, "closet_seat", |_| true).and_then(|_| next(now))?;
        Offer::new(0.6, "just_in_case", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now))?;
        if now.mind.constitution.likes_funnels.is_none() {
            now.say("urinella_found");
        }
        Ok(())
    }
}
