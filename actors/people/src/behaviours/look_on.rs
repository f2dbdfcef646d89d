//! Comes to see who is hurt, finds that they are being seen to, and goes away again.

use content::Pose;
use model::{Pace, PersonId, Recovery, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// No more than so many at a time, and from within so many metres.
const ONLOOKERS: (u32, f32) = (2, 22.0);
/// Metres that they keep away, and the seconds for which they stay.
const DISTANCE: (f32, f32) = (3.8, 5.2);
const LOOKING: (f32, f32) = (9.0, 18.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct LookOn {
    whom: PersonId,
    place: Claim,
    go: GoTo,
    look: Stay,
}

impl Behaviour for LookOn {
    const NAME: &'static str = "look_on";
    const ABOUT: &'static str =
        "Two come to see how somebody is who has just gone down, and keep back";
    const FOR_GUESTS: bool = true;
    const PAUSE: f32 = 150.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let whom = now.casualty_near(|it| it.injury.stage == Recovery::Down)?.who;
        let want = 0.6 + 0.4 * now.traits.sociable + 0.5 * now.bond(whom).like;
        now.is_within(ONLOOKERS.1, whom).then_some(())?;
        let place = now.free_part(Self::NAME, ONLOOKERS.0)?;
        Offer::new(
            want,
            "somebody_hurt",
            Self { whom, place, go: GoTo::default(), look: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(hurt) = now.casualty(self.whom).filter(|it| it.injury.is_down()) else {
            return Ok(());
        };
        let metres = now.luck.within(DISTANCE);
        self.go.step(now, 0.6, Pace::Hurry, |now| now.spot_off(hurt.body.at(), metres))?;
        self.look.step(now, Pose::Wait, Some(hurt.body.at()), LOOKING)?;
        now.say("aid_looks_on").about(hurt.about());
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(self.place)
    }
}
