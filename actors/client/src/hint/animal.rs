//! The animal right in front of the player.

use content::{AnimalPose, Habit};

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};

/// Metres within which it is in front.
const REACH: f32 = 2.5;

pub fn in_front(outlook: &Outlook) -> Option<Hint> {
    let Outlook { snapshot, content, texts, .. } = *outlook;
    let animals = snapshot.world.animals.iter().filter(|_| outlook.lingers());
    let body = nearest(animals.filter_map(|it| Some((outlook.faces(it.feet, REACH)?, it))))?;
    let name = texts.name(&content.fauna.animals[body.who].name);
    let comes = content.fauna.species_of(body.who).habits.contains(&Habit::Come);
    let key = if comes { "hint.animal.tame" } else { "hint.animal" };
    let text = texts.fill(key, &[("name", &name), ("doing", &texts.get(doing(body.pose)))]);
    Some(Hint::new(Topic::Animal(body.who), &text))
}

fn doing(pose: AnimalPose) -> &'static str {
    match pose {
        AnimalPose::Stand => "animal.about",
        AnimalPose::Sit => "animal.sitting",
        AnimalPose::Beg => "animal.begging",
        AnimalPose::Lie => "animal.lying",
        AnimalPose::Sleep => "animal.asleep",
        AnimalPose::Shake => "animal.shaking",
        AnimalPose::Sniff => "animal.sniffing",
        AnimalPose::Peck | AnimalPose::Scratch => "animal.foraging",
        AnimalPose::Flap => "animal.flapping",
    }
}
