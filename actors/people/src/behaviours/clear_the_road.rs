//! Steps off the road before the ambulance, and watches it go by.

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

impl Behaviour for ClearTheRoad {
    const NAME: &'static str = "clear_the_road";
    const ABOUT: &'static str = "Steps out of the way of the ambulance";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (van, at) = (now.things().ambulance.as_ref()?, now.body.at());
        let ahead = AHEAD.0 + AHEAD.1 * van.speed.abs();
        let aside = van.way_aside(at, ahead, BESIDE.0).filter(|_| !now.body.hidden)?;
        let mut verges = [1.0, -1.4].into_iter().map(|side| at + aside * side * BESIDE.1);
        let to = verges.find(|it| now.space().is_open(*it, 0.0))?;
        Offer::new(
            3.2,
            "ambulance_coming",
            Self { to, go: GoTo::default(), watch: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(van) = now.things().ambulance.filter(|it| it.is_driving()) else { return Ok(()) };
        self.go.step(now, 0.4, Pace::Hurry, |_| Some(self.to))?;
        self.watch.step(now, Pose::Stand, Some(van.plot().at), (2.0, 3.0))?;
        stay_while(
            van.way_aside(now.body.at(), AHEAD.0 + AHEAD.1 * van.speed.abs(), 2.0 * BESIDE.1)
                .is_some(),
        )
    }
}
