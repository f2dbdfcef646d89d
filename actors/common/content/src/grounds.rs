//! `grounds.json`: how the farm grows with its crowd, and what an organiser can put on it.

mod annex;
mod plan;

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;
use serde::Deserialize;

pub use self::annex::Annex;
pub use self::plan::{Misfit, Plan, Row};
use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{ContentError, Fault, between, require};
use crate::festival::Provision;
use crate::site::Site;
use crate::things::ThingKind;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grounds {
    /// Times the cost of the usual plan that an organiser may spend, and the euros on top of that.
    pub budget: (f32, f32),
    pub facilities: Catalog<Facility>,
    /// Euros in all, and for each guest.
    pub provisions: BTreeMap<Provision, (f32, f32)>,
    /// They open one after the other.
    pub annexes: Catalog<Annex>,
}

/// Something that is hired by the row.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Facility {
    pub kind: Id<ThingKind>,
    pub units: u8,
    /// Metres between two of them, which are then used one by one. Without it they share a queue.
    #[serde(default)]
    pub apart: f32,
    /// Metres that stay free before it.
    pub apron: f32,
    pub euros: u32,
    /// The usual plan has one row for so many guests, beyond those whom the farm itself provides for.
    pub serves: u32,
    pub beyond: u32,
}

impl Facility {
    pub fn size(&self, content: &Content) -> Vec2 {
        let unit = content.things[self.kind].size;
        Vec2::new((unit.x + self.apart) * f32::from(self.units), unit.z)
    }

    fn check(&self, content: &Content) -> Result<(), Fault> {
        let kind = content.things.find(self.kind, "kind")?;
        require(!kind.places.is_empty(), "kind", "name a thing with a place")?;
        require((1..=32).contains(&self.units), "units", "be 1 to 32")?;
        require(self.serves >= 50, "serves", "be 50 or more")?;
        between(self.apart, "apart", 0.0, 10.0).and(between(self.apron, "apron", 3.0, 50.0))
    }
}

impl Grounds {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.budget.0, "budget", 1.0, 100.0)?;
        between(self.budget.1, "budget", 0.0, 1e7)?;
        for (euros, each) in self.provisions.values() {
            between(*euros, "provisions", 0.0, 1e6).and(between(*each, "provisions", 0.0, 1e3))?;
        }
        self.facilities.check(|it| it.check(content)).map_err(|it| it.within("facilities"))?;
        self.annexes.check(|it| it.check(content)).map_err(|it| it.within("annexes"))
    }
}

impl Content {
    /// The farm as a plan has it. Any earlier plan is forgotten.
    pub fn laid_out(self: &Arc<Self>, plan: &Plan) -> Result<Arc<Self>, ContentError> {
        let bare = self.bare.as_ref().unwrap_or(self);
        let mut content = bare.grown_for(plan.guests);
        let blame = |fault| ContentError { file: "the plan".into(), fault };
        plan.check(&content).map_err(blame)?;
        plan.furnish(&mut content);
        content.blame("grounds.json", content.site.check(&content))?;
        Ok(Arc::new(Self { plan: plan.clone(), bare: Some(Arc::clone(bare)), ..content }))
    }

    /// With the annexes that so many need, and nothing on them yet.
    pub fn grown_for(&self, guests: u32) -> Self {
        let mut content = self.bare.as_deref().unwrap_or(self).clone();
        self.annexes_for(guests).for_each(|annex| annex.open(&mut content));
        content
    }

    /// The built-in ones do not fit a user's own farm.
    fn annexes_fit(&self) -> bool {
        self.files.is_laid_over("grounds.json") || self.has_the_built_in_farm()
    }

    pub(crate) fn has_the_built_in_farm(&self) -> bool {
        !self.files.is_laid_over("site.json")
    }

    fn annexes_for(&self, guests: u32) -> impl Iterator<Item = &Annex> {
        let fit = self.annexes_fit();
        self.grounds.annexes.values().filter(move |annex| fit && guests > annex.beyond)
    }

    /// Before any annex.
    pub fn bare_site(&self) -> &Site {
        &self.bare.as_deref().unwrap_or(self).site
    }
}
