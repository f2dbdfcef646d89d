//! Runs to whoever has called, greets them, and sits.

use content::{AnimalPose, Habit};
use model::{Attention, Wish};

use crate::animals::outlook::Outlook;

/// Seconds for which a call holds at most, and at least.
const HEEDED: (f32, f32) = (60.0, 4.0);
/// Seconds of greeting, and until it thinks of something else.
const GREETING: f32 = 1.2;
const ATTENDING: f32 = 6.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (caller, when) = outlook.body.called?;
    let since = outlook.seconds_since(when);
    let settled = outlook.settled(Habit::Come).map(|seconds| seconds.min(since));
    let is_at_it = outlook.kept_to(Habit::Come).is_some() && since < HEEDED.0;
    let heeds = since < HEEDED.1 || (is_at_it && settled.is_none_or(|seconds| seconds < ATTENDING));
    let person = outlook.snapshot.world.bodies.get(caller).filter(|_| heeds)?;
    let greets = settled.is_some_and(|seconds| seconds < GREETING);
    Some(Wish {
        aim: outlook.heel((caller, person)),
        pose: if settled.is_none() || greets { AnimalPose::Stand } else { AnimalPose::Sit },
        attention: Some(Attention::Person(caller)),
        joy: 1.0,
        cries: if greets { 2.0 } else { 0.0 },
        ..Wish::default()
    })
}
