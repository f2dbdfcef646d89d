//! Stroking an animal that likes it, and feeding one that begs.

use content::Habit;
use glam::Vec3;
use model::{Refusal, Target};

use crate::{Attempt, Verdict};

pub fn pet(attempt: &Attempt) -> Verdict {
    /// The height of its back, as a share of its reach.
    const BACK: f32 = 0.6;
    let Some(Target::Animal(who)) = attempt.deed.target else { return Err(Refusal::Pointless) };
    let species = attempt.content.fauna.species_of(who);
    Refusal::Pointless.unless(species.habits.contains(&Habit::Fawn))?;
    Ok(attempt.deed.at + Vec3::Y * BACK * species.reach)
}

pub fn treat(attempt: &Attempt) -> Verdict {
    let Some(Target::Animal(who)) = attempt.deed.target else { return Err(Refusal::Pointless) };
    let begs = attempt.content.fauna.species_of(who).habits.contains(&Habit::Beg);
    Refusal::Pointless.unless(begs && attempt.is_food(attempt.tool()?.1))?;
    attempt.held_out(Attempt::RANGE)
}
