//! The shopping list, what the farm has and lacks, and what scripts can tell of those and of the car.

use std::collections::BTreeMap;

use content::story::{Listing, OfCar, Ware};
use content::{Content, Id, Site};
use serde::{Deserialize, Serialize};

use super::Reading;
use crate::things::{Item, Things};

/// Below this share of what the farm should have, something has run out.
const RUN_OUT: f32 = 0.15;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Basket {
    pub counts: BTreeMap<Id<Ware>, u8>,
    /// The player has it in hand.
    pub is_open: bool,
}

/// Of a ware, in whole items.
#[derive(Clone, Copy)]
pub struct Supply {
    pub there: f32,
    pub wanted: f32,
    /// How many of the ware would make up for the difference.
    pub short: u8,
}

impl Basket {
    pub fn count(&self, ware: Id<Ware>) -> u8 {
        self.counts.get(&ware).copied().unwrap_or_default()
    }

    pub fn euros(&self, content: &Content) -> i64 {
        let wares = content.story.car.wares.iter();
        wares.map(|(id, ware)| i64::from(ware.euros) * i64::from(self.count(id))).sum()
    }

    /// Keeps one of each ware in turn, from the top of the list, for as long as the euros last.
    fn cut_to(&mut self, mut euros: i64, content: &Content) {
        let wished = std::mem::take(&mut self.counts);
        for round in 0..wished.values().copied().max().unwrap_or_default() {
            for (id, ware) in content.story.car.wares.iter() {
                if wished.get(&id).is_some_and(|it| *it > round) && euros >= ware.euros.into() {
                    euros -= i64::from(ware.euros);
                    self.amend(id, 1, content);
                }
            }
        }
    }

    pub fn amend(&mut self, id: Id<Ware>, by: i8, content: &Content) {
        if let Some(ware) = content.story.car.wares.get(id) {
            self.counts.insert(id, self.count(id).saturating_add_signed(by).min(ware.most));
        }
    }
}

impl Supply {
    fn share(self) -> f32 {
        if self.wanted > 0.0 { self.there / self.wanted } else { 1.0 }
    }
}

impl Item {
    /// The share of its bites or its litres that is left.
    pub fn remainder(&self, content: &Content) -> f32 {
        let kind = &content.items[self.kind];
        match (kind.vessel, kind.portions) {
            (Some(vessel), _) => self.litres() / vessel.litres,
            (None, 0) => 1.0,
            (None, portions) => f32::from(self.portions) / f32::from(portions),
        }
    }
}

impl Reading<'_> {
    pub fn supply(self, ware: &Ware) -> Supply {
        let Some(farm) = self.snapshot.at(Site::farm()) else {
            return Supply { there: 0.0, wanted: 0.0, short: 0 };
        };
        let (tag, wanted, each) = match (ware.keep, ware.brings.first()) {
            (Some(keep), _) => (Some(keep.of), keep.wanted, keep.each),
            (None, kind) => {
                let needed = kind.map_or(0.0, |it| self.needed(*it, &farm.world.things));
                (kind.map(|it| it.cast()), needed, ware.brings.len() as f32)
            }
        };
        let items = tag.into_iter().flat_map(|tag| super::reading::tagged(tag, &farm));
        let there = items.fold(0.0, |sum, (_, item)| sum + item.remainder(&farm.content));
        Supply { there, wanted, short: (((wanted - there) / each).ceil() as u8).min(ware.most) }
    }

    /// By the next steps of the open projects.
    fn needed(self, kind: Id<content::ItemKind>, farm: &Things) -> f32 {
        let content = &self.snapshot.content;
        let open = content.projects.iter().filter(|(id, _)| self.tale.charge(*id).is_open);
        let steps = open.flat_map(|(id, project)| {
            project.steps.values().skip(farm.built(id).step).take(content.story.car.steps_ahead)
        });
        steps.filter_map(|step| step.needs.get(kind.cast())).map(|it| f32::from(*it)).sum()
    }

    /// One for each open project that waits for a ware.
    fn awaited(self) -> Vec<Id<Ware>> {
        let Some(farm) = self.snapshot.at(Site::farm()) else { return Vec::new() };
        let content = &farm.content;
        let open = content.projects.iter().filter(|(id, _)| self.tale.charge(*id).is_open);
        let kinds = open.filter_map(|(id, _)| farm.world.things.lacks(id, content));
        let ware = |kind| content.story.car.wares.iter().find(|it| it.1.brings.contains(&kind));
        kinds.filter_map(ware).map(|it| it.0).collect()
    }

    /// A list, once something has been done to it.
    pub fn listed(self, mut basket: Basket, what: Listing) -> Basket {
        let content = &self.snapshot.content;
        let wares = &content.story.car.wares;
        let mut fill = |provisions: bool, count: &dyn Fn(Supply) -> u8| {
            let meant = wares.iter().filter(|(_, it)| it.provisions == provisions);
            basket.counts.extend(meant.map(|(id, ware)| (id, count(self.supply(ware)))));
        };
        match what {
            Listing::Needs => fill(false, &|it| it.short),
            Listing::Provisions => fill(true, &|it| it.short),
            Listing::Least => {
                fill(true, &|it| (it.share() < RUN_OUT).into());
                basket.counts.extend(self.awaited().into_iter().map(|ware| (ware, 1)));
            }
            Listing::Clear => basket = Basket::default(),
            Listing::Open | Listing::Close => basket.is_open = what == Listing::Open,
            Listing::Afford => basket.cut_to(self.tale.cash_box.euros(), content),
        }
        basket
    }

    pub(super) fn of_car(self, what: OfCar) -> Option<f32> {
        let (farm, basket) = (self.snapshot.at(Site::farm())?, &self.tale.basket);
        let (content, things) = (&farm.content, &farm.world.things);
        Some(match what {
            OfCar::Parked => things.car?.is_parked().into(),
            OfCar::Riding(whom) => self.people(whom).into_iter().any(|it| things.rides(it)).into(),
            OfCar::Cargo(tag) => things
                .items
                .inside(things.car?.boot)
                .filter(|it| it.1.has_tag(tag, content))
                .count() as f32,
            OfCar::Basket => basket.euros(content) as f32,
            OfCar::Wanting => self.awaited().len() as f32,
            OfCar::Listing => basket.is_open.into(),
            OfCar::Cost(list) => self.listed(Basket::default(), list).euros(content) as f32,
            OfCar::Stock(ware) => self.supply(content.story.car.wares.get(ware)?).share(),
        })
    }

    pub(super) fn own_tent(self) -> Option<usize> {
        let (player, _) = self.player()?;
        let mut tents = super::reading::tagged(Id::new("pitch"), self.snapshot);
        let (_, tent) = tents.find(|(_, it)| it.owner == Some(player))?;
        Some(1 + tent.phases(&self.snapshot.content).filter(|it| it.is_done()).count())
    }
}
