//! Sits up before somebody who stands about with food.

use content::{AnimalPose, Habit, Held};
use model::{Attention, Wish};

use crate::animals::outlook::Outlook;

/// The m/s up to which somebody might be worth it.
const LINGERING: f32 = 0.4;
/// Metres from which it smells a meal: when it has company, and when it has none.
const SCENT: (f32, f32) = (10.0, 45.0);
/// Of each spell of this many seconds, it tries for the first so many.
const HOPE: (f32, f32) = (50.0, 35.0);
/// Seconds of one round of sitting and sitting up, and of the sitting.
const ROUND: (f32, f32) = (7.0, 2.0);

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let hopes = outlook.spell(HOPE.0, "beg").seconds < HOPE.1;
    hopes.then_some(())?;
    let (world, content) = (&outlook.snapshot.world, &outlook.snapshot.content);
    let scent = if outlook.companion().is_some() { SCENT.0 } else { SCENT.1 };
    let food = world.things.items.held().filter(|it| content.items[it.1.kind].food.is_some());
    let diners = food.filter_map(|(_, item)| {
        let who = item.place.person()?;
        Some((who, world.bodies.get(who).filter(|it| it.at().distance(outlook.at()) < scent)?))
    });
    let snackers = outlook.neighbours().filter(|(_, person)| person.held == Some(Held::Food));
    let (who, person) = snackers.chain(diners).find(|(_, person)| {
        person.speed() < LINGERING && !person.hidden && !outlook.is_loud(person.at())
    })?;
    let sits_up = outlook.settled(Habit::Beg).is_some_and(|seconds| seconds % ROUND.0 > ROUND.1);
    Some(Wish {
        aim: outlook.heel((who, person)),
        pose: if sits_up { AnimalPose::Beg } else { AnimalPose::Sit },
        attention: Some(Attention::Person(who)),
        joy: 0.8,
        cries: 0.04,
        ..Wish::default()
    })
}
