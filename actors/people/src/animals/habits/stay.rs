//! Keeps the pose that a scene has given it.

use model::{Attention, Wish};

use crate::animals::outlook::Outlook;

/// Metres within which it has an eye on its companion.
const CLOSE: f32 = 2.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (pose, _) =
        outlook.memory.posed.filter(|(_, until)| outlook.snapshot.clock.tick < *until)?;
    let close =
        outlook.companion().filter(|(_, person)| person.at().distance(outlook.at()) < CLOSE);
    let looks_up = outlook.spell(9.0, "glance").seconds > 5.0;
    let attention = close.filter(|_| looks_up).map(|(who, _)| Attention::Person(who));
    Some(Wish { pose, attention, joy: 0.5, ..Wish::default() })
}
