//! What goes into containers and comes out of them.

use content::Choice;
use model::{Flow, ItemId, Place, Refusal};
use verbs::racks::Yield;

use crate::World;
use crate::work::Act;

impl World {
    pub(crate) fn stow(&mut self, act: &Act) -> Result<(), Refusal> {
        let (id, holder) = act.tool.zip(act.deed.item()).ok_or(Refusal::Pointless)?;
        self.rack(act, id, holder)
    }

    pub(crate) fn gather(&mut self, act: &Act) -> Result<(), Refusal> {
        let (holder, id) = act.tool.zip(act.deed.item()).ok_or(Refusal::Pointless)?;
        self.rack(act, id, holder)
    }

    pub(crate) fn fetch(&mut self, act: &Act, choice: Choice) -> Result<(), Refusal> {
        let holder = act.deed.item().ok_or(Refusal::Pointless)?;
        match self.facts(act.snapshot).yield_of(act.who, holder, choice)? {
            Yield::Item(id) => self.grasp(act, id),
            Yield::New(kind) => self.receive(act, kind, Flow::Brought),
        }
    }

    fn rack(&mut self, act: &Act, id: ItemId, holder: ItemId) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let place = attempt.racking(id, holder)?;
        let is_its = |number| matches!(place, Place::Racked { rack, .. } if rack == number);
        let swallows = attempt.racks(holder).any(|(number, rack)| is_its(number) && rack.swallows);
        self.handle(act, id, place);
        if swallows {
            self.destroy(id, Flow::Discarded);
        }
        Ok(())
    }
}
