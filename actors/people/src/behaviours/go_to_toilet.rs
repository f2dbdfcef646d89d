//! Goes to the toilet if it is near, and waits for it: the less long, the more urgent it is.

use content::{Need, Pose};
use glam::Vec3Swizzles;
use model::{About, Goal, Item, ItemId, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::claims::Claim;
use crate::living;
use crate::situation::Situation;
use crate::steps::{Chore, GoTo, Stay};

/// Metres that the proudest and the shyest go for it; women go so much further.
const WORTH_THE_WALK: (f32, f32, f32) = (16.0, 34.0, 12.0);
/// Metres from it at which they wait, and the most seconds.
const OUTSIDE: f32 = 6.5;
const PATIENCE: f32 = 45.0;
/// One is in there and one waits. A third does not bother.
const IN_LINE: u32 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct GoToToilet {
    seat: ItemId,
    turn: Claim,
    go: GoTo,
    wait: Stay,
    sit: Option<Chore>,
}

impl GoToToilet {
    /// With their place in the line.
    pub fn worth_it(now: &Situation) -> Option<Self> {
        let (least, most, further) = WORTH_THE_WALK;
        let shyness = 0.5 - 0.5 * now.traits.pride;
        let squats = now.traits.woman && now.on_them("urinella").is_none();
        let metres = least + (most - least) * shyness + further * f32::from(squats);
        let is_near = |it: &Item| {
            it.place.placement().is_some_and(|it| it.at.distance(now.body.feet) < metres)
        };
        (now.noted("toilet_taken").is_none() && (squats || !now.traits.woman)).then_some(())?;
        let (seat, _) = now.tagged("closet_seat").find(|(_, item)| is_near(item))?;
        let turn = now.free_part("toilet", IN_LINE)?;
        Some(Self { seat, turn, go: GoTo::default(), wait: Stay::default(), sit: None })
    }

    fn wait_outside(&mut self, now: &mut Situation) -> Outcome {
        let at = now.facts().placement(self.seat).map_err(|_| Pending::Never)?.at.xz();
        self.go.step(now, OUTSIDE, Pace::Walk, |_| Some(at))?;
        let seconds = PATIENCE * (1.05 - now.urgency(Need::Bladder));
        if !self.wait.has_begun() {
            now.say("toilet_taken");
        }
        self.wait.step(now, Pose::Wait, Some(at), (0.8 * seconds, seconds))?;
        now.say("cannot_wait");
        Ok(())
    }
}

impl Behaviour for GoToToilet {
    const NAME: &'static str = "go_to_toilet";
    const ABOUT: &'static str =
        "Goes to the toilet if it is near, and waits a while if it is taken";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        living::offer(Need::Bladder, now, || Self::worth_it(now))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if self.sit.is_none() && now.available(self.seat).is_none() {
            return self.wait_outside(now);
        }
        if self.sit.is_none() {
            now.ask(Goal::Stand(Pose::Stand.into()));
        }
        self.sit.get_or_insert_with(|| Chore::task("use_toilet").on(self.seat).into()).step(now)?;
        stay_while(now.things().rests.contains_key(&now.who))
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::Need(Need::Bladder)))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.sit.iter().map(|_| Claim::of(self.seat)).chain([self.turn])
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        now.note("toilet_taken", About::default(), PATIENCE);
    }
}
