//! What the behaviours of the crew's day share: its hours, its food and what it does to a body.

mod constitution;
pub mod larder;
pub mod table;

use content::Need;
use model::{Phase, Role, Speech};

pub use constitution::Constitution;

use crate::behaviour::{Offer, Reason};
use crate::situation::Situation;

/// How much a need is wanted that is only just felt, and one at its worst.
const PRESSING: (f32, f32) = (0.35, 1.5);
/// Once they are on their way, no other need turns them round: with [`RESOLVE`] it is more than that.
pub const UNDER_WAY: f32 = 1.1;
pub const RESOLVE: f32 = 0.45;
/// Metres from which they would walk to the kitchen.
pub const WALK: f32 = 200.0;
/// The drunkenness from which somebody is plainly drunk.
pub const REELING: f32 = 0.6;

/// Whether they are crew, on a day without guests. At the festival they use its counters and toilets.
pub fn keeps_house(now: &Situation) -> bool {
    now.body.role == Role::Crew
        && matches!(now.snapshot.story.phase, Phase::BeforeGates | Phase::Over)
}

/// The offer of what meets a need, if that is felt and `look` finds a way.
pub fn offer<B>(need: Need, now: &Situation, look: impl FnOnce() -> Option<B>) -> Option<Offer<B>> {
    let urgency = Some(now.urgency(need)).filter(|it| *it > 0.0 && keeps_house(now))?;
    let want = PRESSING.0 + (PRESSING.1 - PRESSING.0) * urgency;
    Some(Offer { want, reason: Reason::Need(need), behaviour: look()? })
}

/// From 0 to 24, for those who keep house and have a bedtime of their own.
pub fn hours_since_bedtime(now: &Situation) -> Option<f32> {
    let bedtime = keeps_house(now).then(|| now.member()?.bedtime)??;
    Some((now.hour() - bedtime).rem_euclid(24.0))
}

/// What is being said within earshot, which even a sleeper can be woken by.
pub fn din<'a>(now: &'a Situation) -> impl Iterator<Item = &'a Speech> {
    let carries = |it: &&Speech| {
        let topic = now.content().talk.get(it.said.topic);
        topic.is_some_and(|topic| now.is_within(topic.volume.metres(), it.who))
    };
    now.snapshot.people.speech.iter().filter(|it| it.is_going_on(now.tick())).filter(carries)
}

/// Whether somebody is waking them, or calling the hosts out of their house.
pub fn is_roused(now: &Situation) -> bool {
    din(now).any(|it| match it.said.topic.name() {
        "rouse" => it.said.to == Some(now.who),
        "anybody_home" => is_at_home(now),
        _ => false,
    })
}

pub fn is_at_home(now: &Situation) -> bool {
    now.body.hidden && now.body.claim.is_some_and(|it| Some(it.fixture) == now.amenities.home)
}

/// From 0 to 1, as it is just now: drink takes it away.
pub fn care(now: &Situation) -> f32 {
    now.traits.care - 0.6 * now.mind.feelings.drunk
}
