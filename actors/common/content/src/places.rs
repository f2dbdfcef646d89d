//! `places/`: the sites beside the farm. Each is played with the same content, but for its site.

use std::sync::Arc;

use crate::Content;
use crate::animals::Fauna;
use crate::catalog::{Catalog, Id, unknown_name};
use crate::error::{ContentError, Fault, require};
use crate::site::{Local, Site};

impl Content {
    /// The farm's comes first. Only that one knows the others.
    pub fn of_each_place(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Self>> {
        std::iter::once(self).chain(&self.elsewhere)
    }

    pub fn is_the_farm(&self) -> bool {
        self.place.name() == "farm"
    }

    /// The file that its site is from.
    pub fn site_file(&self) -> String {
        if self.is_the_farm() { "site.json".into() } else { format!("places/{}.json", self.place) }
    }

    pub(crate) fn of_the_other_places(&self) -> Vec<Arc<Self>> {
        let fauna = Fauna { animals: Catalog::default(), ..self.fauna.clone() };
        let of_place = |(place, site): (_, &Site)| {
            Arc::new(Self { place, site: site.clone(), fauna: fauna.clone(), ..self.clone() })
        };
        self.other_sites.iter().map(of_place).collect()
    }

    pub(crate) fn check_other_sites(&self) -> Result<(), ContentError> {
        let is_its_own = self.other_sites.get(Site::farm()).is_none();
        let must = "have another name, since the farm is site.json";
        self.blame("places/farm.json", require(is_its_own, "", must))?;
        self.check_folder("places", &self.other_sites, |site| site.check(self))
    }

    pub(crate) fn check_local(&self, who: Id<Local>) -> Result<(), Fault> {
        let known = || self.other_sites.values().flat_map(Site::locals).map(|(id, _)| id.name());
        let unknown = || Fault::new("", unknown_name("local", who.name(), known()));
        known().any(|it| it == who.name()).then_some(()).ok_or_else(unknown)
    }

    pub(crate) fn check_place(&self, place: Id<Site>, field: &str) -> Result<(), Fault> {
        let known = || self.other_sites.iter().map(|it| it.0).chain([Site::farm()]);
        let unknown =
            || Fault::new(field, unknown_name("place", place.name(), known().map(Id::name)));
        known().any(|it| it == place).then_some(()).ok_or_else(unknown)
    }
}
