//! Drops what it has and lies flat, when it is scolded.

use content::{AnimalPose, Habit};
use model::{Attention, Target, Wish};

use crate::animals::outlook::Outlook;

/// Seconds for which it is sorry.
const REMORSE: f32 = 9.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (snapshot, itself) = (outlook.snapshot, Some(Target::Animal(outlook.body.who)));
    let scolding = snapshot.people.speech.iter().find(|it| {
        it.said.about.target == itself
            && it.said.topic.name() == "scold_dog"
            && it.understood <= snapshot.clock.tick
    });
    let is_sorry = outlook.kept_to(Habit::Slink).is_some_and(|seconds| seconds < REMORSE);
    (scolding.is_some() || is_sorry).then(|| Wish {
        pose: AnimalPose::Lie,
        attention: scolding.map(|it| Attention::Person(it.who)),
        joy: -0.9,
        ..Wish::default()
    })
}
