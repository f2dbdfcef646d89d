//! What goes from one person's pocket into another's. So small a thing always finds room there.

use content::{EventKind, Passing};
use model::{Event, Flow, Item, ItemId, Outbox, Place, Refusal};

use crate::World;
use crate::goals::wake;
use crate::work::Act;

impl World {
    pub(crate) fn pass(
        &mut self,
        act: &Act,
        what: Passing,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let (other, items) = (self.attempt(act)?.receiver()?, &self.state.things.items);
        let (id, item) = items.to_pass(act.who, other, what.kind).ok_or(Refusal::Pointless)?;
        let (pocket, owner) = (Place::Pocket(other), item.owner.or(Some(act.who)));
        let kind = if let Some(most) = what.portions {
            let portions = most.get().min(item.portions);
            let new = Item {
                portions: 0,
                owner: Some(other),
                ..Item::new(what.kind, pocket, &self.content)
            };
            let theirs = items.in_pockets(other).find(|it| it.1.kind == what.kind).map(|it| it.0);
            let theirs = theirs.unwrap_or_else(|| self.bring(new, Flow::Brought, act.snapshot));
            self.state
                .things
                .items
                .change(theirs, |it| it.portions = it.portions.saturating_add(portions));
            self.use_up(id, portions);
            EventKind::Shared
        } else {
            self.state.things.items.change(id, |it| (it.place, it.owner) = (pocket, owner));
            if owner == Some(other) { EventKind::GaveBack } else { EventKind::Lent }
        };
        let what = Some(what.kind.cast());
        outbox.events.push(Event { kind, who: Some(act.who), whom: Some(other), what });
        wake(other, outbox);
        Ok(())
    }

    /// The wrapping goes with the last of its portions.
    pub(crate) fn use_up(&mut self, id: ItemId, portions: u8) {
        let left = self.state.things.items.change(id, |item| {
            item.portions = item.portions.saturating_sub(portions);
            item.portions
        });
        if left == Some(0) {
            self.destroy(id, Flow::Discarded);
        }
    }
}
