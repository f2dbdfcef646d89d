//! `car.json`: where the crew's car stands and what the shops sell; and the words that scripts have for both.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};

use super::{Spot, Whom};
use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, between, require};
use crate::items::{ItemKind, Tag};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motoring {
    /// Where it leaves the road, and where it stands.
    pub turns_off: Id<Spot>,
    pub parks: Id<Spot>,
    /// The item that holds its load.
    pub boot: Id<ItemKind>,
    /// Game hours at the shops, out of sight.
    pub hours_away: f32,
    /// A list is suggested for so many steps of each open project.
    pub steps_ahead: usize,
    /// Where its load is carried: the first that fits.
    pub unloads: Vec<(Id<Tag>, Id<Spot>)>,
    pub wares: Catalog<Ware>,
}

/// A row of the shopping list. `ware.NAME` is its text.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    #[serde(default)]
    pub brings: Vec<Id<ItemKind>>,
    /// Of what the cast carry, all with this tag is made good.
    pub refills: Option<Id<Tag>>,
    pub euros: u16,
    /// On one trip.
    pub most: u8,
    /// It is used up by the crew, and not by their work.
    #[serde(default)]
    pub provisions: bool,
    /// Without it, the projects say how much is wanted.
    pub keep: Option<Keep>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keep {
    pub of: Id<Tag>,
    /// How many whole ones the farm should have, and how many the ware brings.
    pub wanted: f32,
    pub each: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum CarEffect {
    /// It is so many metres up the road with these in it, the driver first.
    Bring(Vec<Whom>, f32),
    /// They walk to it and get in. The first drives.
    Board(Whom),
    /// Once all are in it drives off, and comes back by itself.
    Shop,
    /// The same, but it stays away until it is brought.
    Leave,
    /// Its load is where it belongs at once.
    Unload,
}

/// What can be done to the shopping list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    Clear,
    /// The material and the tools that are lacking go on it.
    Needs,
    Provisions,
    /// One of each of the provisions that have run out, and of what a project waits for.
    Least,
    /// What the cash box cannot pay for is struck off.
    Afford,
    /// The player has it in hand, until they hand it back.
    Open,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfCar {
    /// It stands in the yard, with nobody in it.
    Parked,
    /// `riding:WHO`
    Riding(Whom),
    /// `cargo:TAG`: how many are in it.
    Cargo(Id<Tag>),
    /// The euros that the list comes to.
    Basket,
    /// The player has the list in hand.
    Listing,
    /// How many open projects wait for something that the shops sell.
    Wanting,
    /// `cost:LISTING`: the euros of such a list.
    Cost(Listing),
    /// `stock:WARE`: the share that the farm has of what it should.
    Stock(Id<Ware>),
}

impl OfCar {
    /// None if the word is none of these.
    pub(super) fn parse(word: &str) -> Option<Result<Self, String>> {
        Some(match (word, word.split_once(':')) {
            ("parked", _) => Ok(Self::Parked),
            ("basket", _) => Ok(Self::Basket),
            ("wanting", _) => Ok(Self::Wanting),
            ("listing", _) => Ok(Self::Listing),
            (_, Some(("riding", whom))) => whom.parse().map(Self::Riding),
            (_, Some(("cargo", tag))) => Ok(Self::Cargo(Id::new(tag))),
            (_, Some(("stock", ware))) => Ok(Self::Stock(Id::new(ware))),
            (_, Some(("cost", list))) => Listing::deserialize(list.into_deserializer())
                .map(Self::Cost)
                .map_err(|error: serde::de::value::Error| error.to_string()),
            _ => return None,
        })
    }
}

impl Motoring {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        let spots = &content.story.spots;
        spots.find(self.turns_off, "turns_off")?;
        spots.find(self.parks, "parks")?;
        content.items.find(self.boot, "boot")?;
        between(self.hours_away, "hours_away", 0.0, 24.0)?;
        for (tag, spot) in &self.unloads {
            content.find_tag(*tag, "unloads")?;
            spots.find(*spot, "unloads")?;
        }
        for (id, _) in self.wares.iter() {
            let must = format_args!("have the text `ware.{id}` in the language file");
            require(content.texts.has(&format!("ware.{id}")), "wares", must)?;
        }
        self.wares.check(|ware| ware.check(content)).map_err(|fault| fault.within("wares"))
    }
}

impl Ware {
    fn check(&self, content: &Content) -> Result<(), Fault> {
        self.brings.iter().try_for_each(|it| content.items.find(*it, "brings").map(drop))?;
        self.refills.iter().try_for_each(|it| content.find_tag(*it, "refills"))?;
        self.keep.iter().try_for_each(|keep| {
            content.find_tag(keep.of, "keep.of")?;
            between(keep.wanted, "keep.wanted", 0.1, 10_000.0)?;
            between(keep.each, "keep.each", 0.1, 10_000.0)
        })
    }
}
