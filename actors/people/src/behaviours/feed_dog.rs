//! Slips the begging dog a bite of what they are eating, or tells her that it is no use.

use content::{AnimalPose, Habit, Verb};
use model::{Attention, Deed, Goal, Target};
use serde::{Deserialize, Serialize};
use verbs::Sighting;

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, stay_while};
use crate::situation::Situation;

/// From here on they cannot say no.
const SOFT: f32 = 0.6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FeedDog;

fn treat(now: &Situation) -> Option<Deed> {
    let dog = now.animal_with(Habit::Beg, 2.4)?;
    let begs = matches!(dog.pose, AnimalPose::Beg | AnimalPose::Sit);
    (begs && dog.wish.attention == Some(Attention::Person(now.who))).then_some(())?;
    let sighting = Sighting { target: Some(Target::Animal(dog.who)), at: dog.feet };
    now.facts().deed(now.who, sighting, |task| task.verb == Verb::Treat)
}

impl Behaviour for FeedDog {
    const NAME: &'static str = "feed_dog";
    const ABOUT: &'static str =
        "The soft-hearted give the begging dog a bite, and the others say no";
    const PARTS: Parts = Parts::NONE;
    const EVERY: u32 = 2;
    const PAUSE: f32 = 120.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.items().held_by(now.who).next().and_then(|_| treat(now))?;
        Offer::new(0.8, "those_eyes", Self)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        stay_while(now.things().works.get(&now.who).is_some_and(|it| it.effects == 0))?;
        let deed = treat(now).ok_or(Pending::Never)?;
        let is_soft = now.soft_heart() + 0.3 * now.mind.feelings.drunk >= SOFT;
        if is_soft {
            now.ask(Goal::Work(deed));
        }
        now.say(if is_soft { "slip_dog_a_bite" } else { "refuse_dog" });
        Ok(())
    }
}
