//! What is heard of a climb or a fall, beside any take-off and landing in it.

use space::{Feat, FeatKind, Way};

/// Seconds into a climb at which the hands take hold.
const REACHING: f32 = 0.2;

#[derive(Clone, Copy)]
pub enum Noise {
    /// With the seconds that are left of the move.
    Scramble(f32),
    Scuff,
    Fall,
}

/// None of a move in which the feet do all the work, and are heard as steps.
fn noise(kind: &FeatKind) -> Option<(f32, Noise)> {
    match kind {
        FeatKind::Tumble(it) if it.fall.goes_down() => Some((it.fall.strikes(), Noise::Fall)),
        FeatKind::Tumble(it) => Some((it.fall.strikes(), Noise::Scuff)),
        FeatKind::Clamber(it) => match it.way {
            Way::StepOver | Way::StepOnto | Way::StepDown | Way::HopDown => None,
            Way::Hurdle | Way::Bound | Way::LeapOnto | Way::LeapDown => None,
            _ => Some((it.lead_in + REACHING, Noise::Scramble(it.lasts - REACHING))),
        },
        FeatKind::Settle(_) => None,
    }
}

/// What has sounded between two hearings.
pub fn since(before: Option<Feat>, now: Option<Feat>) -> Option<Noise> {
    let Feat { kind, elapsed } = now?;
    let (seconds, noise) = noise(&kind)?;
    let heard = before.filter(|it| it.kind == kind).map_or(0.0, |it| it.elapsed);
    (heard..elapsed).contains(&seconds).then_some(noise)
}

/// Whether a body moves by other means than steps just now.
pub fn is_off_its_feet(feat: Feat) -> bool {
    noise(&feat.kind).is_some_and(|(from, it)| feat.elapsed > from && !matches!(it, Noise::Scuff))
}
