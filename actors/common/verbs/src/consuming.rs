//! Bites and sips.

use model::Refusal;

use crate::{Attempt, Verdict};

pub fn consume(attempt: &Attempt) -> Verdict {
    let (_, item) = attempt.tool()?;
    if attempt.content.items[item.kind].food.is_none() {
        let liquid = item.fill.ok_or(Refusal::Empty)?.liquid;
        Refusal::Pointless.unless(!attempt.content.liquids[liquid].effects.is_empty())?;
    }
    Ok(attempt.chest())
}
