//! `forestry.json`: what wood is like, what it is cut into, and which trees are not to be felled.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between};
use crate::items::ItemKind;
use crate::site::{Plant, Site, Species, Zone};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forestry {
    /// Of each species that has no entry in `woods`.
    usual: Wood,
    woods: BTreeMap<Species, Wood>,
    protected: Protection,
    pub pieces: Pieces,
    /// The metres up to which a length can be split, and to which firewood is cut.
    pub longest_round: f32,
    pub firewood_length: f32,
    /// The metres across up to which a piece is firewood as it is.
    pub firewood_width: f32,
    /// The same up to which a length is a branch.
    pub branch_width: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wood {
    /// In kilos to the cubic metre, freshly cut.
    pub density: f32,
    /// It takes so many times the strokes.
    pub hardness: f32,
    /// The euros that its owner wants for a tree.
    #[serde(default)]
    pub price: u16,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Protection {
    /// The trees within so many metres of each zone, if the site has it.
    round: BTreeMap<Id<Zone>, f32>,
    /// In metres; younger ones are anybody's.
    taller_than: f32,
    /// In euros.
    fine: u16,
}

/// The kind of item that each piece is.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pieces {
    /// A tree and a bush that have been cut into, and still stand.
    pub tree: Id<ItemKind>,
    pub bush: Id<ItemKind>,
    pub stump: Id<ItemKind>,
    /// A length with boughs on it.
    pub trunk: Id<ItemKind>,
    pub log: Id<ItemKind>,
    pub round: Id<ItemKind>,
    /// A round that is too thin to need splitting.
    pub billet: Id<ItemKind>,
    pub half: Id<ItemKind>,
    pub quarter: Id<ItemKind>,
    pub branch: Id<ItemKind>,
}

/// What felling a tree costs, in euros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    Price(u16),
    Fine(u16),
}

impl Forestry {
    pub fn wood(&self, species: Species) -> Wood {
        self.woods.get(&species).copied().unwrap_or(self.usual)
    }

    pub fn penalty(&self, tree: &Plant, site: &Site) -> Option<Penalty> {
        let is_round = |(zone, metres): (&Id<Zone>, &f32)| {
            site.zones.get(*zone).is_some_and(|zone| zone.plot.distance(tree.at) <= *metres)
        };
        let price = self.wood(tree.species).price;
        let Protection { round, taller_than, fine } = &self.protected;
        let fine = (tree.height > *taller_than && round.iter().any(is_round)).then_some(*fine);
        fine.map(Penalty::Fine).or((price > 0).then_some(Penalty::Price(price)))
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.usual.check().map_err(|fault| fault.within("usual"))?;
        self.woods.values().try_for_each(|it| it.check().map_err(|it| it.within("woods")))?;
        let mut reaches = self.protected.round.values();
        reaches.try_for_each(|metres| between(*metres, "protected.round", 0.0, 1000.0))?;
        between(self.protected.taller_than, "protected.taller_than", 0.0, 40.0)?;
        between(self.longest_round, "longest_round", 0.3, 2.0)?;
        between(self.firewood_length, "firewood_length", 0.2, self.longest_round / 1.5)?;
        between(self.firewood_width, "firewood_width", 0.05, 0.5)?;
        between(self.branch_width, "branch_width", 0.01, self.firewood_width)?;
        let Pieces { tree, bush, stump, trunk, log, round, billet, half, quarter, branch } =
            self.pieces;
        [tree, bush, stump, trunk, log, round, billet, half, quarter, branch]
            .into_iter()
            .try_for_each(|kind| content.items.find(kind, "pieces").map(drop))
    }
}

impl Wood {
    fn check(&self) -> Result<(), Fault> {
        between(self.density, "density", 100.0, 1500.0)?;
        between(self.hardness, "hardness", 0.1, 10.0)
    }
}
