//! Meets a need with whatever advertises a use for it: a toilet, a bar, a tap, a bench.

use content::story::Venue;
use content::{Gripe, Held, Id, Need, Provision, Use};
use model::festival::Entry;
use model::{Activity, Goal, Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::amenities::Amenity;
use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Occupy, Stay};
use crate::{feelings, living};

/// What the worst of needs is worth.
const DESPERATE: f32 = 1.5;
/// Seconds of walking and waiting that halve the appeal.
const TEDIOUS: f32 = 420.0;
/// Seconds in a queue that a guest complains of, and the share who complain of making do.
const TOO_LONG: f32 = 70.0;
const MINDING: f32 = 0.4;

#[derive(Clone, Serialize, Deserialize)]
pub struct UseThing {
    usage: Id<Use>,
    place: Occupy,
    stay: Stay,
}

impl UseThing {
    fn wait_their_turn(&mut self, usage: &Use, now: &mut Situation) -> Outcome {
        if now.snapshot.is_shut(Venue::Prop(self.place.fixture.cast())) {
            now.complain(Gripe::Shut);
            return Err(Pending::Never);
        }
        let pace = if now.urgency(usage.need) > 0.9 { Pace::Hurry } else { Pace::Walk };
        let (outcome, seconds) = (self.place.step(now, pace), self.place.seconds_in_line(now));
        if seconds > TOO_LONG && outcome != Err(Pending::NotYet) {
            now.complain(match usage.need {
                Need::Bladder => Gripe::ToiletQueue,
                Need::Hunger => Gripe::FoodQueue,
                _ => Gripe::BarQueue,
            });
        }
        let has_given_up = outcome == Err(Pending::Never) && seconds > 0.0;
        if now.is_a_guest() && (outcome.is_ok() || has_given_up) {
            now.enter(Entry::Wait(self.usage, seconds));
        }
        outcome?;
        if now.is_a_guest() {
            usage
                .gripe
                .filter(|_| now.luck.chance(MINDING))
                .into_iter()
                .for_each(|it| now.complain(it));
        }
        Ok(())
    }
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
        Offer::best(felt.filter_map(|(need, amenities)| {
            let appeals = amenities.iter().filter_map(|it| Some((it, appeal(it, now)?)));
            let (amenity, appeal) = appeals.most_by(|it| it.1)?;
            let (want, place) =
                (DESPERATE * now.urgency(need) * appeal, Occupy::new(amenity.fixture));
            let behaviour = Self { usage: amenity.usage, place, stay: Stay::default() };
            Some(Offer { want, reason: Reason::Need(need), behaviour })
        }))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let usage = now.content().uses.get(self.usage).ok_or(Pending::Never)?;
        if !self.stay.has_begun() {
            self.wait_their_turn(usage, now)?;
        }
        self.place.step(now, Pace::Walk)?;
        let has_one =
            now.is_a_guest() && now.traits.woman && now.snapshot.provides(Provision::Urinellas);
        let seconds = usage.seconds * usage.with_urinella.filter(|_| has_one).unwrap_or(1.0);
        self.stay.step(now, usage.pose, None, (0.7 * seconds, 1.3 * seconds))?;
        usage.effects.iter().for_each(|(need, change)| now.mind.needs.change(*need, *change));
        let appetite = feelings::appetite(now.body.persona, now.snapshot.clock.time.hour());
        now.mind.feelings.drink(usage.alcohol * appetite);
        if usage.gives.is_some() && now.body.held != Some(Held::Luggage) {
            now.ask(Goal::Hold(usage.gives));
        }
        usage.event.into_iter().for_each(|event| now.report(event));
        Ok(())
    }

    fn fixture(&self) -> Option<Id<space::Fixture>> {
        Some(self.place.fixture)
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
    let (metres, waiting) = (amenity.at.distance(now.body.at()), amenity.wait?);
    if metres > amenity.range || now.mind.memory.shuns(amenity.fixture, now.tick()) {
        return None;
    }
    // A second for each metre stands for the way there and half of the way back.
    let waiting = waiting.max(amenity.backlog - metres);
    Some(amenity.appeal * TEDIOUS / (TEDIOUS + metres + waiting))
}
