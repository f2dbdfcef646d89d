//! Catches up with game hours that were not played. What flies or falls needs no help, since ticks go on.

use content::Id;
use model::{Condition, Flow, Item, Outbox, Snapshot};

use crate::World;

impl World {
    pub(crate) fn skip(&mut self, hours: f32, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.see_off(None, snapshot, outbox);
        self.cart_off_the_hay(hours);
        let state = &mut self.state;
        state.wetness = (state.wetness - hours / self.tuning.hours_to_dry).max(0.0);
        state.bodies.values_mut().iter_mut().for_each(|it| it.condition = Condition::default());
        state.things.ablaze.clear();
        self.let_fires_die(hours, snapshot);
        self.dry_out(hours);
        self.regrow(hours);
        self.end_callouts(snapshot, outbox);
        if self.content.site.town.is_some() {
            self.clear_the_tables();
        }
        self.catch_up_with_car(snapshot, outbox);
    }

    fn clear_the_tables(&mut self) {
        let (items, content) = (self.state.things.items.clone(), self.content.clone());
        let is_left = |item: &Item| {
            let is = |tag| item.has_tag(Id::new(tag), &content);
            (is("drink") || is("litter")) && item.place.placement().is_some()
        };
        let left = items.iter().filter(|(_, item)| is_left(item));
        left.for_each(|(id, _)| self.destroy(id, Flow::Discarded));
    }
}
