//! What shows of a mind in face and bearing.

use content::Need;
use model::Demeanour;

use super::{circle, sleeps};
use crate::attention;
use crate::chooser::Pursuit;
use crate::feelings::Feelings;
use crate::situation::Situation;

/// The want from which an activity takes all their attention.
const ENGROSSING: f32 = 0.95;

pub fn of(now: &Situation, pursuits: &[Pursuit]) -> Demeanour {
    let Feelings { drunk, annoyed, esteem, .. } = now.mind.feelings;
    let pride = (now.traits.pride + esteem + 0.4 * drunk).clamp(-1.0, 1.0);
    let asleep = sleeps(now.who, pursuits, now.snapshot);
    let (attention, speaks) =
        if asleep { (None, false) } else { attention::of(now, circle(pursuits), pride) };
    let famished = now.urgency(Need::Hunger).max(now.urgency(Need::Thirst)).powi(3) * 0.7;
    let tired = now.urgency(Need::Sleepiness).max(now.urgency(Need::Fatigue)).max(famished);
    let tired = (tired + now.mind.constitution.weariness()).min(1.0);
    Demeanour {
        drunk,
        tired,
        annoyed,
        pride,
        attention,
        speaks,
        asleep,
        engrossed: asleep || pursuits.iter().any(|it| it.want >= ENGROSSING),
        restless: now.urgency(Need::Craving),
        cold: now.urgency(Need::Cold),
        alarmed: now.knows_of_the_storm(),
    }
}
