//! What a bite and a sip do.

use std::collections::BTreeMap;

use content::{Food, Need};
use model::{Flow, Item, ItemId, Outbox, PeopleMail, PersonId, Refusal};

use crate::World;
use crate::work::Act;

/// Of a vessel, and in litres at the most.
const SIP: (f32, f32) = (0.2, 0.15);

pub fn feel(who: PersonId, effects: &BTreeMap<Need, f32>, share: f32, outbox: &mut Outbox) {
    let changes = effects.iter().map(|(need, change)| PeopleMail::Feel(who, *need, change * share));
    outbox.mail.people.extend(changes);
}

impl World {
    pub(crate) fn consume(&mut self, act: &Act, outbox: &mut Outbox) -> Result<(), Refusal> {
        let (id, item) = self.attempt(act)?.tool()?;
        let kind = &act.snapshot.content.items[item.kind];
        if let Some(food) = &kind.food {
            let (bite, (raw, cooked)) =
                (f32::from(kind.portions.max(1)).recip(), item.heated.nourishment());
            feel(act.who, &food.effects, raw * bite, outbox);
            feel(act.who, food.cooked.as_ref().unwrap_or(&food.effects), cooked * bite, outbox);
            self.bite(id, food);
            return Ok(());
        }
        let litres = kind.vessel.map_or(SIP.1, |vessel| (SIP.0 * vessel.litres).min(SIP.1));
        let things = &mut self.state.things;
        let sip =
            things.items.change(id, |item| item.drain(litres)).flatten().ok_or(Refusal::Empty)?;
        things.ledger.book(Flow::Consumed, sip.litres);
        let liquid = &self.content.liquids[sip.liquid];
        feel(act.who, &liquid.effects, sip.litres, outbox);
        let dose = (liquid.alcohol > 0.0).then_some(liquid.alcohol * sip.litres);
        outbox.mail.people.extend(dose.map(|dose| PeopleMail::Alcohol(act.who, dose)));
        Ok(())
    }

    pub(crate) fn bite(&mut self, id: ItemId, food: &Food) {
        let Some(item) = self.state.things.items.get(id).cloned() else { return };
        let remains = food.leaves.map(|kind| Item::new(kind, item.place, &self.content));
        let remains = remains.map(|it| Item { kilos: it.kilos.min(item.kilos), ..it });
        let edible = item.kilos - remains.as_ref().map_or(0.0, |it| it.kilos);
        let bite = edible / f32::from(item.portions.max(1));
        let things = &mut self.state.things;
        things.ledger.book(Flow::Consumed, bite);
        if item.portions > 1 {
            things
                .items
                .change(id, |it| (it.portions, it.kilos) = (it.portions - 1, it.kilos - bite));
        } else {
            things.items.remove(id);
            remains.into_iter().for_each(|remains| _ = things.items.add(remains));
        }
    }
}
