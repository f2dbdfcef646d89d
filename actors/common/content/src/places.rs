//! `places/`: the sites beside the farm. Each is played with the same content, but for its site.

use std::sync::Arc;

use crate::Content;
use crate::animals::Fauna;
use crate::catalog::{Catalog, Id, unknown_name};
use crate::error::{ContentError, Fault};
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

    pub(crate) fn load_other_places(&self) -> Result<Vec<Arc<Self>>, ContentError> {
        let sites: Catalog<Site> = self.read_folder("places", |site: &Site| site.check(self))?;
        let fauna = Fauna { animals: Catalog::default(), ..self.fauna.clone() };
        let of_place = |(place, site): (_, &Site)| {
            Arc::new(Self { place, site: site.clone(), fauna: fauna.clone(), ..self.clone() })
        };
        Ok(sites.iter().map(of_place).collect())
    }

    pub(crate) fn check_local(&self, who: Id<Local>) -> Result<(), Fault> {
        // A place that cannot be read is blamed once it is loaded.
        let Ok(sites) = self.files.read_folder::<Site>("places") else { return Ok(()) };
        let known = || sites.values().flat_map(Site::locals).map(|(id, _)| id.name());
        let unknown = || Fault::new("", unknown_name("local", who.name(), known()));
        known().any(|it| it == who.name()).then_some(()).ok_or_else(unknown)
    }

    pub(crate) fn check_place(&self, place: Id<Site>, field: &str) -> Result<(), Fault> {
        let known =
            self.files.stems("places").chain([Site::farm().to_string()]).collect::<Vec<_>>();
        let unknown = || unknown_name("place", place.name(), known.iter().map(String::as_str));
        let is_known = known.iter().any(|it| it == place.name());
        is_known.then_some(()).ok_or_else(|| Fault::new(field, unknown()))
    }
}
