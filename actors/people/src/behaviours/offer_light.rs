//! Holds out their lighter, unasked, to somebody beside them whose cigarette is not lit.

use model::{ItemId, PersonId};
use serde::{Deserialize, Serialize};

use super::give_back::WITHIN_REACH;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::Stay;

/// The wits that it takes to notice it of anybody but a player.
const ATTENTIVE: f32 = 0.7;
/// The seconds for which others leave it to them.
const HOLDING_OUT: (f32, f32) = (5.0, 5.0);
/// In m/s.
const STANDING: f32 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
pub struct OfferLight {
    lighter: ItemId,
    to: PersonId,
    wait: Stay,
}

impl Behaviour for OfferLight {
    const NAME: &'static str = "offer_light";
    const ABOUT: &'static str =
        "The obliging hold out their lighter to somebody beside them who has none";
    const PARTS: Parts = Parts::NONE;
    const EVERY: u32 = 2;
    const PAUSE: f32 = 30.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let unlit = now.things().smokes.iter().filter(|(_, smoke)| !smoke.is_lit);
        let to = unlit.map(|(who, _)| *who).find(|who| {
            let notices = now.traits.wits >= ATTENTIVE || now.is_a_player(*who);
            notices && now.is_within(WITHIN_REACH, *who) && now.usable_on(*who, "lighter").is_none()
        })?;
        let is_awake = !now.body.hidden && now.body.stance.pose != content::Pose::Lie;
        let (lighter, _) =
            now.usable_on(now.who, "lighter").filter(|_| is_awake && now.is_obliging_to(to))?;
        (now.can_hand_over(now.who) && now.body_of(to)?.speed() < STANDING).then_some(())?;
        Offer::new(0.9, "no_light", Self { lighter, to, wait: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !self.wait.has_begun() {
            now.say("need_a_light").to(self.to);
            now.promise(self.lighter, self.to);
        }
        self.wait.wait(now, HOLDING_OUT)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::Part(content::Label(Self::NAME), self.to.0))
    }
}
