//! `stock/`: the items that a game begins with, in lots.

use glam::{Vec2, Vec3};
use serde::Deserialize;

use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::items::ItemKind;
use crate::plot::MOST_METRES;
use crate::site::{Prop, Site, Species};

const MOST_ITEMS: u32 = 20_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lot {
    /// It is there in every game, and not only in the scenes that name it.
    #[serde(default)]
    pub always: bool,
    /// It is there wherever the projects are yet to be built.
    #[serde(default)]
    pub for_building: bool,
    #[serde(default = "Site::farm")]
    pub place: Id<Site>,
    pub items: Vec<Stocked>,
}

/// One item, or several of a kind. What a user's site has no prop or no room for is left out.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stocked {
    pub kind: Id<ItemKind>,
    pub whither: Whither,
    /// In degrees.
    #[serde(default)]
    pub turn: f32,
    /// The degrees by which its head leans to its front, if it is neither to stand nor to lie.
    pub tilt: Option<f32>,
    /// Instead of its kind's. It weighs as much more as it is larger.
    pub size: Option<Vec3>,
    /// Of wood that is not pine.
    pub species: Option<Species>,
    /// Of cloth.
    pub dye: Option<crate::Dye>,
    /// One of the cast, if they are there.
    pub whose: Option<Id<crate::Member>>,
    #[serde(default = "one")]
    pub count: u32,
    /// Metres round the place within which they are strewn.
    #[serde(default)]
    pub strewn: f32,
}

fn one() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whither {
    /// On the floor, or on what stands there up to the height of a chest.
    At(Vec2),
    /// On the roof over a point.
    Roof(Vec2),
    /// On the floor, in a prop's frame.
    By(Id<Prop>, Vec2),
    /// In a rack of the item of this kind that is nearest to a prop.
    In(Id<ItemKind>, Id<Prop>),
    /// In a pocket of each player.
    Pockets,
    /// The same for each of the crew.
    CrewPockets,
    /// On one of the cast, if they are there.
    WornBy(Id<crate::Member>),
    RoundTheHipsOf(Id<crate::Member>),
}

impl Lot {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        content.check_place(self.place, "place")?;
        self.items.iter().enumerate().try_for_each(|(index, it)| {
            it.check(content).map_err(|fault| fault.within(format_args!("items[{index}]")))
        })?;
        let count: u64 = self.items.iter().map(|it| it.count_with_contents(content)).sum();
        let must = format_args!("be at most {MOST_ITEMS}, with all that they come full of");
        require(count <= MOST_ITEMS.into(), "items", must)
    }
}

impl Stocked {
    fn count_with_contents(&self, content: &Content) -> u64 {
        let full = content.items[self.kind].racks.iter().filter(|rack| rack.meant_for.is_some());
        u64::from(self.count) * (1 + full.map(|rack| u64::from(rack.room())).sum::<u64>())
    }

    fn check(&self, content: &Content) -> Result<(), Fault> {
        content.items.find(self.kind, "kind")?;
        self.whose.into_iter().try_for_each(|who| content.cast.find(who, "whose").map(drop))?;
        between(self.turn, "turn", -360.0, 360.0)?;
        between(self.tilt.unwrap_or_default(), "tilt", -180.0, 180.0)?;
        between(self.strewn, "strewn", 0.0, MOST_METRES)?;
        let sized = |size: Vec3| size.min_element() >= 0.001 && size.max_element() <= 50.0;
        require(self.size.is_none_or(sized), "size", "lie between 1 mm and 50 m each way")?;
        match self.whither {
            Whither::At(at) | Whither::Roof(at) | Whither::By(_, at) => {
                require(at.abs().max_element() <= MOST_METRES, "whither", "lie on the site")
            }
            Whither::In(holder, _) => content.items.find(holder, "whither").map(drop),
            Whither::WornBy(who) | Whither::RoundTheHipsOf(who) => {
                require(content.items[self.kind].garment.is_some(), "kind", "be a garment")?;
                content.cast.find(who, "whither").map(drop)
            }
            Whither::Pockets | Whither::CrewPockets => Ok(()),
        }
    }
}
