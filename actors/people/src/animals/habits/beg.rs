//! Sits up before somebody who stands about with food.

use content::{AnimalPose, Habit, Held};
use model::{Attention, Wish};

use crate::animals::outlook::Outlook;

/// The m/s up to which somebody might be worth it.
const LINGERING: f32 = 0.4;
/// Of each spell of this many seconds, it tries for the first so many.
const HOPE: (f32, f32) = (50.0, 35.0);
/// Seconds of one round of sitting and sitting up, and of the sitting.
const ROUND: (f32, f32) = (7.0, 2.0);

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let hopes = outlook.spell(HOPE.0, "beg").seconds < HOPE.1;
    let (who, person) = outlook.neighbours().filter(|_| hopes).find(|(_, person)| {
        person.held == Some(Held::Food)
            && person.speed() < LINGERING
            && !outlook.is_loud(person.at())
    })?;
    let sits_up = outlook.settled(Habit::Beg).is_some_and(|seconds| seconds % ROUND.0 > ROUND.1);
    Some(Wish {
        aim: outlook.heel((who, person)),
        pose: if sits_up { AnimalPose::Beg } else { AnimalPose::Sit },
        attention: Some(Attention::Person(who)),
        joy: 0.8,
        cries: 0.04,
    })
}
