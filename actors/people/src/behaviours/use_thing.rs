//! Meets a need with whatever advertises a use for it: a toilet, a bar, a tap, a bench.

use content::{Held, Id, Need, Use};
use model::{Activity, Goal, Pace, Visit};
use serde::{Deserialize, Serialize};

use crate::amenities::Amenity;
use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason};
use crate::situation::Situation;
use crate::steps::{Occupy, Stay};
use crate::{feelings, living};

/// What the worst of needs is worth.
const DESPERATE: f32 = 1.5;
/// Seconds of walking and waiting that halve the appeal.
const TEDIOUS: f32 = 420.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct UseThing {
    usage: Id<Use>,
    place: Occupy,
    stay: Stay,
}

impl Behaviour for UseThing {
    const NAME: &'static str = "use_thing";
    const ABOUT: &'static str =
        "Eats, drinks, pees or sits by a use from uses.json, queueing if need be";
    const COMMITMENT: f32 = 0.55;
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let felt =
            now.amenities.by_need().filter(|(need, _)| now.urgency(*need) > least(*need, now));
        Offer::best(felt.flat_map(|(need, amenities)| {
            amenities.iter().filter_map(move |amenity| {
                let want = DESPERATE * now.urgency(need) * appeal(amenity, now)?;
                let place = Occupy::new(amenity.fixture);
                let behaviour = Self { usage: amenity.usage, place, stay: Stay::default() };
                Some(Offer { want, reason: Reason::Need(need), behaviour })
            })
        }))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let usage = now.content().uses.get(self.usage).ok_or(Pending::Never)?;
        self.place
            .step(now, if now.urgency(usage.need) > 0.9 { Pace::Hurry } else { Pace::Walk })?;
        self.stay.step(now, usage.pose, None, (0.7 * usage.seconds, 1.3 * usage.seconds))?;
        usage.effects.iter().for_each(|(need, change)| now.mind.needs.change(*need, *change));
        let appetite = feelings::appetite(now.body.persona, now.snapshot.clock.time.hour());
        now.mind.feelings.drink(usage.alcohol * appetite);
        if usage.gives.is_some() && now.body.held != Some(Held::Luggage) {
            now.ask(Goal::Hold(usage.gives));
        }
        usage.event.into_iter().for_each(|event| now.report(event));
        Ok(())
    }

    fn name(&self) -> Id<Activity> {
        self.usage.cast()
    }
}

/// The urgency from which a need brings them here. A crew that keeps house has its own ways, until those fail.
fn least(need: Need, now: &Situation) -> f32 {
    const LAST_RESORT: f32 = 0.95;
    if need != Need::Fatigue && living::keeps_house(now) { LAST_RESORT } else { 0.0 }
}

/// None if it is out of range, is full, or has let them down.
fn appeal(amenity: &Amenity, now: &Situation) -> Option<f32> {
    let world = &now.snapshot.world;
    let metres = amenity.at.distance(now.body.at());
    if metres > amenity.range || now.mind.memory.shuns(amenity.fixture, now.tick()) {
        return None;
    }
    world.check(Visit::Join(amenity.fixture), now.body, now.content()).ok()?;
    let waiting = f32::from(world.demand(amenity.fixture).waiting) * amenity.wait_each;
    // A second for each metre stands for the way there and half of the way back.
    Some(amenity.appeal * TEDIOUS / (TEDIOUS + metres + waiting))
}
