//! Taping the melted bit of a hose, and cutting it out.

use content::Repair;
use model::Refusal;

use crate::{Attempt, Verdict};

pub fn mend(attempt: &Attempt, repair: Repair) -> Verdict {
    let (_, tool) = attempt.tool()?;
    let (.., bit) = attempt.things.water.melted_near(attempt.deed.at).ok_or(Refusal::Pointless)?;
    if repair == Repair::Tape {
        Refusal::BurntThrough.unless(!bit.is_severed())?;
        Refusal::Pointless.unless(!bit.taped)?;
        Refusal::Empty.unless(tool.portions > 0)?;
    }
    Refusal::StillInTheFire.unless(!bit.is_too_hot_to_touch())?;
    Ok(bit.at)
}
