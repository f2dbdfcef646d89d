//! Walks up and down with a phone at their ear.

use content::Pose;
use glam::Vec2;
use model::{Goal, Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason, stay_while};
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres to the far end of their beat.
const BEAT: (f32, f32) = (4.0, 10.0);
const TURNS: usize = 5;
/// For which they stop at each end.
const SECONDS: (f32, f32) = (2.0, 6.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct PaceOnPhone {
    ends: [Vec2; 2],
    turns: usize,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for PaceOnPhone {
    const NAME: &'static str = "pace_on_phone";
    const ABOUT: &'static str = "Takes a call, up and down";
    const PARTS: Parts = Parts::WORK.and(Parts::MOUTH);
    const EVERY: u32 = 1;
    const PAUSE: f32 = breaks::PAUSE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        breaks::offer(now, now.traits.nerves * now.traits.sociable, || {
            let far = breaks::is_daylight(now).then(|| breaks::lawn(now, BEAT))??;
            let ends = [far, far.move_towards(now.body.at(), BEAT.0)];
            Some(Self { ends, turns: 0, go: GoTo::default(), stay: Stay::default() })
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.body.stance.pose != Pose::Phone {
            now.ask(Goal::Stand(Pose::Phone.into()));
        }
        self.go.step(now, 0.5, Pace::Stroll, |_| Some(self.ends[self.turns % 2]))?;
        if !self.stay.has_begun() && now.luck.chance(0.25) {
            now.say("break_phone");
        }
        self.stay.wait(now, SECONDS)?;
        (self.turns, self.go, self.stay) = (self.turns + 1, GoTo::default(), Stay::default());
        stay_while(self.turns < TURNS)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }
}
