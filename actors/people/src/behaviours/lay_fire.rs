//! Lays the evening's fire in the afternoon, so that it needs only a flame.

use content::Feed;
use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use super::keep_fire::STOKER;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::jobs::{self, hearth};
use crate::situation::Situation;
use crate::steps::Chores;

/// The kilos that are laid.
const LAID: f32 = 9.0;
/// The hour from which the keenest think of it by themselves, and by how many the others are later.
const FROM: (f32, f32) = (16.0, 2.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct LayFire {
    fire: ItemId,
    chores: Chores,
}

impl Behaviour for LayFire {
    const NAME: &'static str = "lay_fire";
    const ABOUT: &'static str = "Lays the fire for the evening";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("fire");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            let is_time = now.hour() >= FROM.0 + FROM.1 * (1.0 - now.liking("fire"));
            ((is_time || now.has_duty("fire")) && now.snapshot.weather.rain <= 0.0).then_some(())?;
            let mut fires = now.things().fires.iter();
            let (id, _) =
                fires.find(|(_, it)| it.feed == Feed::Fuel && !it.is_hot() && it.fuel < LAID)?;
            hearth::feed(now, *id, LAID)?;
            let behaviour = Self { fire: *id, chores: Chores::default() };
            Some((if is_time { 0.9 } else { 0.1 }, "for_tonight", behaviour))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| hearth::feed(now, self.fire, LAID))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([STOKER])
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("fuel", item)
    }
}
