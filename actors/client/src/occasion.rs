//! What the moment gives a player a use for.

use content::Habit;
use model::{Body, PersonId, Snapshot};

/// The m/s below which somebody has been stopped by a thing, or has stopped before it.
const STOPPED: f32 = 0.5;
/// Metres beyond which a dog has been left behind.
const LEFT_BEHIND: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// They stand before something that the jump key would climb.
    Climb,
    /// An animal that comes when it is called is far away.
    Call,
}

impl Occasion {
    pub fn of(snapshot: &Snapshot, who: PersonId, body: &Body) -> Option<Self> {
        let Snapshot { world, content, .. } = snapshot;
        let (ahead, agility) = (model::direction(body.yaw), model::agility(who, body, snapshot));
        let stands = body.speed() < STOPPED && !body.airborne && world.feats.get(who).is_none();
        if stands && world.space.is_climbed_on_purpose(body.feet, ahead, agility) {
            return Some(Self::Climb);
        }
        let mut far = world.animals.iter().filter(|it| it.at().distance(body.at()) > LEFT_BEHIND);
        far.any(|it| content.fauna.species_of(it.who).habits.contains(&Habit::Come))
            .then_some(Self::Call)
    }
}
