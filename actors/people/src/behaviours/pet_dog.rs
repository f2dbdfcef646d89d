//! Goes over to the dog and strokes her.

use content::{Animal, Habit, Id, Need};
use model::{AnimalBody, Target};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres from which she tempts them, and the seconds that it takes.
const NEAR: f32 = 7.0;
const STROKING: f32 = 6.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct PetDog {
    dog: Id<Animal>,
    chores: Chores,
}

impl<'a> Situation<'a> {
    /// The first within so many metres that has a habit.
    pub fn animal_with(&self, habit: Habit, metres: f32) -> Option<&'a AnimalBody> {
        let has_it =
            |it: &AnimalBody| self.content().fauna.species_of(it.who).habits.contains(&habit);
        self.snapshot
            .world
            .animals
            .iter()
            .find(|it| it.feet.distance(self.body.feet) < metres && has_it(it))
    }

    /// Towards animals, from 0 to 1.
    pub fn soft_heart(&self) -> f32 {
        0.6 * self.traits.willing + 0.4 * (0.5 - 0.5 * self.traits.pride)
    }
}

impl Behaviour for PetDog {
    const NAME: &'static str = "pet_dog";
    const ABOUT: &'static str = "The soft-hearted stroke the dog when she is near";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 400.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.current.job().is_none() && now.whim(Self::NAME) < now.soft_heart() - 0.1)
            .then_some(())?;
        let dog = now
            .animal_with(Habit::Fawn, NEAR)
            .filter(|it| it.speed() < 0.6 && it.carries.is_none())?;
        let want = 0.25 + 0.35 * now.soft_heart() + 0.2 * now.urgency(Need::Boredom);
        Offer::new(want, "those_eyes", Self { dog: dog.who, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let dog = Target::Animal(self.dog);
        let is_at_it = now.things().works.get(&now.who).is_some_and(|it| it.effects > 0);
        if is_at_it && now.once_in(Self::PAUSE, "stroked") {
            now.say("stroke_dog");
            now.mind.feelings.cheer(0.15);
        }
        let is_wanted = now.noted("stroked").is_none() && self.chores.done < 2;
        self.chores
            .step(now, |_| is_wanted.then(|| Chore::task("pet").on(dog).for_up_to(STROKING).into()))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::Target(Target::Animal(self.dog)))
    }
}
