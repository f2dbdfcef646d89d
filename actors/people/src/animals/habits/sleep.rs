//! Sleeps at night: where it is if it has company, and otherwise at home.

use content::{AnimalPose, Habit};
use model::{Aim, Pace, Wish};

use crate::animals::outlook::Outlook;

/// The hours between which it is awake.
const DAY: (f32, f32) = (6.5, 23.5);
/// Seconds that it lies before its eyes close.
const DROWSY: f32 = 5.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    (!(DAY.0..DAY.1).contains(&outlook.snapshot.clock.time.hour())).then_some(())?;
    let has_company = outlook.companion().is_some();
    let aim = if has_company { Aim::Stay } else { outlook.go(outlook.home, Pace::Walk) };
    let sleeps = outlook.body.pose == AnimalPose::Sleep
        || outlook.settled(Habit::Sleep).is_some_and(|seconds| seconds > DROWSY);
    Some(Wish {
        aim,
        pose: if sleeps { AnimalPose::Sleep } else { AnimalPose::Lie },
        ..Wish::default()
    })
}
