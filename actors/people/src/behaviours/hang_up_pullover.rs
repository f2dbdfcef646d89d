//! Lays the pullover from their hips over a seat that they pass, while the day is warm.

use content::{Need, Pose};
use glam::{Vec2, Vec3Swizzles};
use model::{ItemId, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::situation::Situation;
use crate::steps::Chore;

const TIDY: f32 = 0.6;
const WARM: f32 = 0.25;
/// In metres.
const NEAR: f32 = 9.0;
const HOURS: std::ops::Range<f32> = 8.0..16.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct HangUpPullover {
    /// The last first.
    chores: Vec<Chore>,
}

impl HangUpPullover {
    fn new(pullover: ItemId, stand: Vec2, seat: Vec2) -> Self {
        let lay = Chore::task("lay_down").on(pullover).into();
        let turn = Chore::wait(0.8, Pose::Stand, Some(seat));
        Self { chores: vec![lay, turn, Chore::walk(stand, 0.2, Pace::Walk)] }
    }
}

impl Behaviour for HangUpPullover {
    const NAME: &'static str = "hang_up_pullover";
    const ABOUT: &'static str = "The tidy lay their pullover over a seat while the day is warm";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 600.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_warm = now.mind.needs.level(Need::Heat) > WARM && HOURS.contains(&now.hour());
        (now.traits.care >= TIDY && is_warm && now.snapshot.weather.clouds < 0.6).then_some(())?;
        let mut worn = now.items().worn_by(now.who);
        let (id, _) = worn.find(|(_, it)| it.cloth.tied && now.is("pullover", it))?;
        let seats = now.amenities.seats_within(now.body.at(), NEAR);
        let places = seats.flat_map(|seat| &now.space().fixtures[seat].stations);
        let (place, _) =
            places.zip(0..).find(|(_, number)| now.whim_of_the_moment(*number) < 0.2)?;
        let behaviour = Self::new(id, place.approach, place.berth?.xz());
        Some(Offer { want: 0.55, reason: Reason::Need(Need::Heat), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        while let Some(chore) = self.chores.last_mut() {
            chore.step(now)?;
            self.chores.pop();
        }
        Ok(())
    }
}
