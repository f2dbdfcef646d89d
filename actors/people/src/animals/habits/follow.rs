//! Trots along with a player who walks off, and waits a little when they stop.

use content::{AnimalPose, Habit};
use model::{Attention, Wish};

use crate::animals::outlook::Outlook;

/// The m/s from which somebody is going somewhere.
const UNDER_WAY: f32 = 0.6;
/// Metres that they may go before it comes along: when it is about, and when it is comfortable.
const LEASH: (f32, f32) = (1.5, 7.0);
/// Seconds for which it stands by them, and until it thinks of something else.
const STANDING: f32 = 1.5;
const WAITING: f32 = 5.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (who, person) = outlook.companion().filter(|(_, person)| !person.hidden)?;
    let is_comfortable = matches!(outlook.body.pose, AnimalPose::Lie | AnimalPose::Sleep);
    let leash = if is_comfortable { LEASH.1 } else { LEASH.0 };
    let offset = person.feet - outlook.body.feet;
    let leaves =
        person.speed() > UNDER_WAY && offset.length() > leash && offset.dot(person.velocity) > 0.0;
    let settled = outlook.settled(Habit::Follow).unwrap_or(0.0);
    let goes_on = outlook.kept_to(Habit::Follow).is_some() && settled < WAITING;
    // On the way it looks up at them only now and then.
    let glances = settled > 0.0 || outlook.spell(4.0, "glance").seconds < 1.0;
    (leaves || goes_on).then(|| Wish {
        aim: outlook.heel((who, person)),
        pose: if settled < STANDING { AnimalPose::Stand } else { AnimalPose::Sit },
        attention: glances.then_some(Attention::Person(who)),
        joy: 0.7,
        cries: 0.0,
        ..Wish::default()
    })
}
