//! Keeps the space and the walking map in step with what is put down, taken away or felled.

use std::collections::BTreeMap;
use std::sync::Arc;

use crowd::Shape;
use model::{ItemId, Items};
use space::{Owner, PlantId, Solid, Space};

use crate::{World, layout};

/// What the space holds of the items. All of it follows from the state.
#[derive(Default)]
pub struct Obstacles {
    /// As they were when it was last brought up to date.
    items: Items,
    solids: BTreeMap<ItemId, Vec<Solid>>,
    vehicle: Vec<Solid>,
}

impl World {
    /// Comes last in a tick, so that a game that is loaded has the same space as the one that saved.
    pub(crate) fn follow_items(&mut self) {
        let parked = Vec::from_iter(self.parked_ambulance().into_iter().chain(self.parked_car()));
        let was = std::mem::replace(&mut self.obstacles.vehicle, parked.clone());
        if was != parked {
            self.reshape(Owner::Vehicle, &was, &parked);
        }
        let items = self.state.things.items.clone();
        let before = std::mem::replace(&mut self.obstacles.items, items.clone());
        for (id, was, is) in items.changes_since(&before) {
            // What goes into a crate or comes out of it changes the crate's weight.
            let holders = [was, is].into_iter().filter_map(|item| item?.place.holder());
            for id in holders.filter_map(|it| Some(items.nesting(it).last()?.0)).chain([id]) {
                let after = items.solids(id, &self.content);
                let before = self.obstacles.solids.remove(&id).unwrap_or_default();
                if after != before {
                    self.reshape(Owner::Item(id.0), &before, &after);
                }
                self.obstacles.solids.extend((!after.is_empty()).then_some((id, after)));
            }
        }
    }

    /// The plant stands no more.
    pub(crate) fn uproot(&mut self, plant: PlantId) {
        self.state.things.felled.insert(plant);
        if let Some(stem) = self.space.stem(plant).copied() {
            self.reshape(stem.owner, &[stem], &[]);
        }
    }

    fn reshape(&mut self, owner: Owner, before: &[Solid], after: &[Solid]) {
        let outlines = |space: &Space, solids: &[Solid]| -> Vec<Shape> {
            solids.iter().filter(|it| space.is_in_the_way(it)).map(layout::outline).collect()
        };
        let (gone, come) = (outlines(&self.space, before), outlines(&self.space, after));
        Arc::make_mut(&mut self.space).replace(owner, before, after);
        self.ways.repair(&gone, &come);
    }
}
