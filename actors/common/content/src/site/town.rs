//! What a site holds that is not the farm: who lives there, and what people do in it.

use glam::Vec2;
use serde::Deserialize;

use super::{Site, each, within};
use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, require};
use crate::items::ItemKind;
use crate::things::Held;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Town {
    /// The only ones that anybody takes up here.
    pub behaviours: Vec<String>,
    /// What people have in their hand at a table. Each is picked as often as it is listed.
    pub drinks: Vec<Id<ItemKind>>,
    /// Where a round is ordered.
    pub bar: Option<Vec2>,
    pub locals: Catalog<Local>,
}

/// Somebody who is always there, and is made up as a guest is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Local {
    /// The number that their look and their traits are rolled from.
    pub seed: u32,
    /// They begin at the first, and stay a while at each in turn.
    pub stops: Vec<Vec2>,
    /// What they turn to there.
    pub facing: Option<Vec2>,
    /// On the seat that is nearest to the first stop, for good.
    #[serde(default)]
    pub sits: bool,
    pub holds: Option<Held>,
}

impl Site {
    pub fn locals(&self) -> impl Iterator<Item = (Id<Local>, &Local)> {
        self.town.iter().flat_map(|town| town.locals.iter())
    }

    pub(super) fn check_town(&self, content: &Content) -> Result<(), Fault> {
        let Some(town) = &self.town else { return Ok(()) };
        let drinks = each("drinks", &town.drinks, |it| content.items.find(*it, "").map(drop));
        let locals = town.locals.check(|local| {
            require(!local.stops.is_empty(), "stops", "hold at least one")?;
            let alike = town.locals.values().filter(|it| it.seed == local.seed);
            require(alike.count() == 1, "seed", "differ from everybody else's")?;
            self.check_points("stops", local.stops.iter().copied())
        });
        within("town", drinks.and(within("locals", locals)).and(self.check_points("bar", town.bar)))
    }
}
