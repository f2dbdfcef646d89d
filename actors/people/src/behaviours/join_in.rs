//! Joins some who stand and talk, for as long as anybody else stays.

use content::{Need, Pose};
use model::{Circle, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::jobs::breaks;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// Metres from which a talk draws them, and from its middle at which they stand.
const SIGHT: f32 = 25.0;
const RING: f32 = 0.95;
const LARGEST: usize = 5;
/// The places round the ring that they choose from.
const PLACES: u8 = 10;

#[derive(Clone, Serialize, Deserialize)]
pub struct JoinIn {
    circle: Circle,
    go: GoTo,
    talk: Stay,
}

impl Behaviour for JoinIn {
    const NAME: &'static str = "join_in";
    const ABOUT: &'static str = "Joins some who stand and talk, unless a foe is among them";
    const COMMITMENT: f32 = 0.2;
    const EVERY: u32 = 1;
    const PAUSE: f32 = 15.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let offer = breaks::offer(now, now.traits.sociable, || {
            let talkers = now.neighbours(SIGHT).filter(|(_, it)| it.stance.pose == Pose::Chat);
            let circles = talkers.filter_map(|(who, _)| now.doing_of(who)?.circle);
            let open = circles.filter(|it| {
                let members = now.circles.members(*it);
                members.len() < LARGEST && members.iter().all(|it| !now.bond(*it).is_a_grudge())
            });
            let circle = open.min_by_key(|it| it.middle().distance(now.body.at()).to_bits())?;
            Some(Self { circle, go: GoTo::default(), talk: Stay::default() })
        })?;
        Some(Offer { want: offer.want + 0.08 * now.traits.sociable, ..offer })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.circles.members(self.circle).iter().all(|it| *it == now.who) {
            return Ok(());
        }
        let middle = self.circle.middle();
        self.go.step(now, 0.3, Pace::Walk, |now| spots::in_a_ring(middle, RING, PLACES, now))?;
        self.talk.step(now, Pose::Chat, Some(middle), now.tuning.chat_seconds)?;
        now.mind.needs.change(Need::Boredom, -0.2);
        Ok(())
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(breaks::want(now))
    }

    fn circle(&self) -> Option<Circle> {
        self.talk.has_begun().then_some(self.circle)
    }
}
