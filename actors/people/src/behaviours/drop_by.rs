//! Walks over to a friend for a chat, or to a player with news.

use content::{Impression, Label, Need, Pose};
use glam::Vec2;
use model::{About, Body, Circle, Pace, PersonId, Role};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::behaviours::{Gossip, greet};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Approach, Stay};

/// Metres that they would walk for it, and at which the other has left.
const WALK: f32 = 30.0;
const GONE: f32 = 5.0;
/// With a friend, and with a player.
const SECONDS: [(f32, f32); 2] = [(20.0, 45.0), (7.0, 9.0)];
/// The seconds for which they then leave a player in peace.
const PEACE: f32 = 1200.0;
const GOOD_CHAT: Impression =
    Impression { like: 0.02, spirits: 0.12, annoyed: -0.1, commitment: 0.0 };

#[derive(Clone, Serialize, Deserialize)]
pub struct DropBy {
    friend: PersonId,
    approach: Approach,
    /// Where the friend stood.
    middle: Option<Vec2>,
    stay: Stay,
}

fn visit(friend: PersonId) -> Claim {
    Claim::Part(Label("visited"), friend.0)
}

impl Behaviour for DropBy {
    const NAME: &'static str = "drop_by";
    const ABOUT: &'static str = "Walks over to a friend for a chat, or to a player with news";
    const COMMITMENT: f32 = 0.2;
    const PAUSE: f32 = 90.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let want = 0.1
            + now.traits.sociable * (0.3 * now.whim(Self::NAME) + 0.3 * now.urgency(Need::Boredom));
        (want > 0.2 && now.circle().is_none()).then_some(())?;
        let friend = now.nearest_person(WALK, |other, body: &Body| {
            let is_welcome = match body.role {
                Role::Crew => now.bond(other).like > 0.7 - 0.5 * now.whim("whom to see"),
                Role::Player => now.noted("told_you").is_none() && Gossip::to(other, now).is_some(),
                _ => false,
            };
            let is_alone = now.doing_of(other).is_some_and(|it| it.circle.is_none());
            let is_settled = body.speed() < 0.1 && now.is_at_ease(other);
            is_alone && is_settled && is_welcome && now.is_free(visit(other))
        })?;
        let (approach, stay) = Default::default();
        Offer::new(want, "company", Self { friend, approach, middle: None, stay })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let friend = self.friend;
        let body = now.body_of(friend).ok_or(Pending::Never)?;
        let is_a_player = body.role == Role::Player;
        let range = if self.middle.is_some() { GONE } else { WALK + GONE };
        if !now.is_within(range, friend) || !now.is_at_ease(friend) {
            return Ok(());
        }
        self.approach.step(now, friend, Pace::Walk)?;
        if self.middle.is_none() {
            self.middle = Some(body.at().midpoint(now.body.at()));
            now.say("dropping_by").to(friend);
            greet::has_met(now, friend);
            if is_a_player {
                now.note("told_you", About::default(), PEACE);
                Gossip::to(friend, now).into_iter().for_each(|news| news.tell(now));
            }
        }
        self.stay.step(now, Pose::Chat, self.middle, SECONDS[usize::from(is_a_player)])?;
        now.take_to_heart(GOOD_CHAT, Some(friend));
        now.mind.needs.change(Need::Boredom, -0.3);
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(visit(self.friend))
    }

    fn circle(&self) -> Option<Circle> {
        self.middle.map(Circle::round)
    }
}
