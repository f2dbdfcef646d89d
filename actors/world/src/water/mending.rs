//! What tape and shears do to a melted hose.

use std::ops::Range;
use std::sync::Arc;

use content::Repair;
use model::{Bit, Hose, Refusal};
use space::Space;

use super::{hose, rope};
use crate::World;
use crate::work::Act;

/// In metres: no hose is cut shorter.
const SHORTEST: f32 = 3.0;

/// The unbroken run of bits round one, of which something holds.
fn run_round(bits: &[Bit], number: usize, holds: impl Fn(&Bit) -> bool) -> Range<usize> {
    let first = bits[..number].iter().rposition(|bit| !holds(bit)).map_or(0, |it| it + 1);
    first..number + bits[number..].iter().take_while(|bit| holds(bit)).count()
}

fn splice(hose: &mut Hose, number: usize, space: &Space) {
    let run = run_round(&hose.bits, number, Bit::is_melted);
    hose.bits[run.clone()].iter_mut().for_each(|bit| *bit = Bit { at: bit.at, ..Bit::default() });
    // Its two ends stay, and so does one bit for the joint.
    let spare = ((hose.metres() - SHORTEST) / Hose::LINK).max(0.0) as usize;
    let cut = run.start + 1..run.end.min(hose.bits.len() - 1).min(run.start + 1 + spare);
    hose.bits[run.start].taped = true;
    hose.bits.drain(cut.start..cut.end.max(cut.start));
    for number in cut.start..hose.bits.len() - 1 {
        rope::follow(&mut hose.bits, number, number - 1, f32::MAX, space);
    }
    hose::stir(hose);
}

impl World {
    pub(crate) fn mend_hose(&mut self, act: &Act, repair: Repair) -> Result<(), Refusal> {
        let things = &mut self.state.things;
        let (id, number, _) = things.water.melted_near(act.deed.at).ok_or(Refusal::Pointless)?;
        let hose = Arc::make_mut(things.water.hoses.get_mut(&id).ok_or(Refusal::NoSuchThing)?);
        match repair {
            Repair::Tape => {
                let run = run_round(&hose.bits, number, |bit| bit.is_melted() && !bit.is_severed());
                hose.bits[run].iter_mut().for_each(|bit| bit.taped = true);
                let tape = act.tool.ok_or(Refusal::Pointless)?;
                things.items.change(tape, |it| it.portions = it.portions.saturating_sub(1));
            }
            Repair::Splice => splice(hose, number, &self.space),
        }
        Ok(())
    }
}
