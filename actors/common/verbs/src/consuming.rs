//! Bites and sips.

use model::Refusal;

use crate::{Attempt, Verdict};

pub fn consume(attempt: &Attempt) -> Verdict {
    let (_, item) = attempt.tool()?;
    if attempt.content.items[item.kind].food.is_none() {
        let liquid = &attempt.content.liquids[item.fill.ok_or(Refusal::Empty)?.liquid];
        let may = liquid.alcohol == 0.0 || attempt.snapshot.people.allowed.drink;
        Refusal::Pointless.unless(may && !liquid.effects.is_empty())?;
    }
    Ok(attempt.chest())
}
