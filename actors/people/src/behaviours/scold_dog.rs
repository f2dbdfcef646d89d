//! Shouts at the dog, who is making off with food.

use content::{Animal, Habit, Id};
use model::{About, Target};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::Stay;

/// Metres from which the sharpest see it, and the care from which they mind.
const SIGHT: f32 = 18.0;
const MINDS: f32 = 0.5;
const GLARING: (f32, f32) = (4.0, 6.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct ScoldDog {
    dog: Id<Animal>,
    glare: Stay,
}

impl Behaviour for ScoldDog {
    const NAME: &'static str = "scold_dog";
    const ABOUT: &'static str = "The careful shout at the dog when she has stolen food";
    const PARTS: Parts = Parts::NONE;
    const PAUSE: f32 = 30.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_up = !now.body.hidden && now.body.stance.pose != content::Pose::Lie;
        (now.traits.care >= MINDS && is_up).then_some(())?;
        let dog = now.animal_with(Habit::Steal, SIGHT * (0.4 + 0.6 * now.traits.wits))?;
        now.facts().is_food(now.items().get(dog.carries?)?).then_some(())?;
        Offer::new(1.0, "thief", Self { dog: dog.who, glare: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !self.glare.has_begun() {
            now.say("scold_dog").about(About::target(Target::Animal(self.dog)));
            now.mind.feelings.annoy(0.2);
        }
        self.glare.wait(now, GLARING)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole("scolding"))
    }
}
