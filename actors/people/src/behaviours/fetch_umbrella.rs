//! Fetches an umbrella when it rains, to stay out under it.

use glam::Vec3Swizzles;
use model::{About, Hand, Item, ItemId, Phase};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::Chore;

/// The rain in which one is worth having, and the m/s of wind in which it is not.
const RAIN: f32 = 0.08;
const GALE: f32 = 11.0;
/// In metres.
const WORTH_THE_WALK: f32 = 35.0;
/// The note of where they took it from, and its seconds.
pub const BORROWED: (&str, f32) = ("umbrella_from", 3600.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct FetchUmbrella {
    umbrella: ItemId,
    take: Chore,
}

impl Situation<'_> {
    pub fn is_umbrella_weather(&self) -> bool {
        let (weather, story) = (&self.snapshot.weather, &self.snapshot.story);
        weather.rain > RAIN && weather.storm < 0.5 && story.phase != Phase::StormWarning
    }

    /// Whether it is an umbrella that they have a use for, even under a roof.
    pub fn keeps_them_dry(&self, item: &Item) -> bool {
        let is_whole = item.canopy(self.content()).is_some() && !item.ribs.broken;
        item.ribs.in_the_rain || (is_whole && self.is_umbrella_weather())
    }
}

impl Behaviour for FetchUmbrella {
    const NAME: &'static str = "fetch_umbrella";
    const ABOUT: &'static str =
        "Fetches an umbrella in the rain, unless their work takes both hands";
    const EVERY: u32 = 2;
    const COMMITMENT: f32 = 0.4;
    const PAUSE: f32 = 150.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.is_umbrella_weather() && now.snapshot.weather.wind.length() < GALE).then_some(())?;
        let hand = if now.traits.left_handed { Hand::Right } else { Hand::Left };
        let can = now.facts().umbrella_hand(now.who).is_none()
            && now.facts().is_hand_free(now.who, hand)
            && !now.current.parts.overlap(Parts::OTHER_HAND)
            && now.is_untouched(now.who);
        let is_out = !now.body.hidden && !now.things().is_sheltered(now.body.feet, now.space());
        (can && is_out).then_some(())?;
        let found = now.nearest(WORTH_THE_WALK, "umbrella", |it| !it.item.ribs.broken)?;
        let take = Chore::task("take_in_hand").on(found.id).with(hand).in_a_hurry().into();
        let want = 1.3 - 0.3 * found.at.xz().distance(now.body.at()) / WORTH_THE_WALK;
        Offer::new(want, "rain", Self { umbrella: found.id, take })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let place = now.items().get(self.umbrella).and_then(|it| it.place.placement());
        if let Some(place) =
            place.filter(|it| now.space().is_covered(it.at.with_y(now.body.feet.y)))
        {
            now.forget(BORROWED.0);
            now.note(BORROWED.0, About::place(place.at.xz()), BORROWED.1);
        }
        self.take.step(now)?;
        now.say("got_umbrella");
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::of(self.umbrella)].into_iter()
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }
}
