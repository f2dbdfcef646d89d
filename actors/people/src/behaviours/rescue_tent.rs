//! Runs after a tent of the crew's that the wind has taken, and pegs it down or packs it.

use glam::Vec3Swizzles;
use model::{ItemId, Pace, Place};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs::tents;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres from which anybody sees it go. Its owner knows from anywhere.
const SEEN_FROM: f32 = 25.0;
/// In more of a thunderstorm it can stay where it is.
const TOO_WILD: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct RescueTent {
    tent: ItemId,
    /// Once it has come to rest: whether it can go up again where it lies.
    stays: Option<bool>,
    chores: Chores,
}

fn next(now: &Situation, id: ItemId, stays: &mut Option<bool>) -> Option<Chore> {
    let tent = now.items().get(id).filter(|it| now.is("pitch", it) && !now.shuns(id))?;
    if let Place::Loose { placement, moving: Some(_) } = tent.place
        && now.body.feet.distance(placement.at) > tent.size.z + 1.0
    {
        return Some(Chore::walk(placement.at.xz(), tent.size.z, Pace::Hurry));
    }
    tents::work_on(now, id, *stays.get_or_insert_with(|| tents::is_in_camp(now, tent)))
}

impl Behaviour for RescueTent {
    const NAME: &'static str = "rescue_tent";
    const ABOUT: &'static str = "Goes after a tent that has blown away";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 10.0;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.snapshot.weather.storm < TOO_WILD && !now.body.hidden).then_some(())?;
        let (tent, _) = now.tagged("pitch").find(|(id, it)| {
            let is_near =
                it.place.placement().is_some_and(|it| it.at.distance(now.body.feet) < SEEN_FROM);
            let cares = it.owner == Some(now.who) || (is_near && now.traits.willing >= 0.5);
            it.assembled.blown && cares && tents::is_the_crews(now, it) && !now.shuns(*id)
        })?;
        Offer::new(1.3, "bareheaded", Self { tent, stays: None, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if self.chores.done == 0 && now.once_in(60.0, "cried_out") {
            now.say("tent_blown");
        }
        self.chores.step(now, |now| next(now, self.tent, &mut self.stays))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::of(self.tent))
    }
}
