//! Steps off the road before the ambulance or the car, and watches it go by.

use content::Pose;
use glam::Vec2;
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, stay_while};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres before it within which they go, and more for each m/s of its speed.
const AHEAD: (f32, f32) = (6.0, 3.0);
/// Metres beside it: within which they are in its way, and by which they step aside.
const BESIDE: (f32, f32) = (0.7, 2.8);

#[derive(Clone, Serialize, Deserialize)]
pub struct ClearTheRoad {
    to: Vec2,
    go: GoTo,
    watch: Stay,
}

/// With the way out of it.
fn in_the_way_of(now: &Situation, margin: f32) -> Option<(model::Traffic, Vec2)> {
    now.things().traffic().find_map(|traffic| {
        let ahead = AHEAD.0 + AHEAD.1 * traffic.vehicle.speed.abs();
        Some((traffic, traffic.way_aside(now.body.at(), ahead, margin)?))
    })
}

impl Behaviour for ClearTheRoad {
    const NAME: &'static str = "clear_the_road";
    const ABOUT: &'static str = "Steps out of the way of the ambulance, and of the car";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (traffic, aside) = in_the_way_of(now, BESIDE.0).filter(|_| !now.body.hidden)?;
        let mut verges =
            [1.0, -1.4].into_iter().map(|side| now.body.at() + aside * side * BESIDE.1);
        let to = verges.find(|it| now.space().is_open(*it, 0.0))?;
        let is_the_van = now.things().ambulance.is_some_and(|it| it.vehicle == traffic.vehicle);
        let (want, reason) =
            if is_the_van { (3.2, "ambulance_coming") } else { (1.75, "car_coming") };
        Offer::new(want, reason, Self { to, go: GoTo::default(), watch: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(traffic) = now.things().traffic().next() else { return Ok(()) };
        self.go.step(now, 0.4, Pace::Hurry, |_| Some(self.to))?;
        self.watch.step(now, Pose::Stand, Some(traffic.plot().at), (2.0, 3.0))?;
        stay_while(in_the_way_of(now, 2.0 * BESIDE.1).is_some())
    }

    fn keeps(&self, _: &model::Item, now: &Situation) -> bool {
        now.things().ambulance.is_none()
    }
}
