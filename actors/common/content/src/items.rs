//! `items/`: the kinds of thing that hands can move or work.
//!
//! An item's frame has its origin in the middle of its box. +y is its long axis, or up as it stands:
//! towards a bottle's neck, an axe's head and along a log's grain. +z is its front.

mod assembly;
mod breaks;
mod burner;
mod fare;
mod garment;
mod ladder;
mod nozzle;
mod opens;
mod rack;
mod working;

use std::collections::BTreeMap;

use glam::Vec3;
use serde::Deserialize;

pub use self::assembly::{Assembly, Labour, Phase};
pub use self::breaks::Breaks;
pub use self::burner::{Burner, Feed};
pub use self::fare::{Food, Liquid, Vessel};
pub use self::garment::{Dye, Garment, Make, Wearing};
pub use self::ladder::{Ladder, LadderVerb, Opening};
pub use self::nozzle::Nozzle;
pub use self::opens::{Canopy, Gust, Opens, Portal, Sweep};
pub use self::rack::Rack;
pub use self::working::Working;
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::things::{Place, ThingKind};

/// Only a name, by which tasks and racks pick things. Every kind has its own name as a tag too.
pub enum Tag {}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    /// The builder that draws it; without one it is not drawn.
    pub shape: Option<String>,
    /// Width, height and depth. Wood and the like may have sizes of their own.
    pub size: Vec3,
    #[serde(default)]
    pub form: Form,
    /// When it is empty.
    pub kilos: f32,
    pub material: Material,
    #[serde(default)]
    pub tags: Vec<Id<Tag>>,
    #[serde(default)]
    pub carry: Carry,
    /// Where the hand that carries it lies, in shares of its size from its middle.
    #[serde(default)]
    pub grip: Vec3,
    /// The radius of what the fist closes round, in metres, unless that is the whole of it.
    pub handle: Option<f32>,
    #[serde(default)]
    pub working: Working,
    /// It is put down on its back, and not stood up.
    #[serde(default)]
    pub lies: bool,
    /// Nobody sprints with it.
    #[serde(default)]
    pub unwieldy: bool,
    /// Bodies go round it where it is fixed. Loose things stop them by their weight.
    #[serde(default)]
    pub solid: bool,
    /// Each placed thing of these kinds has one, fixed at this point of the unit's frame.
    #[serde(default)]
    pub fitted_to: BTreeMap<Id<ThingKind>, Vec3>,
    /// The bites, flames or strips that a new one has.
    #[serde(default)]
    pub portions: u8,
    #[serde(default)]
    pub racks: Vec<Rack>,
    pub vessel: Option<Vessel>,
    pub food: Option<Food>,
    pub burner: Option<Burner>,
    pub assembly: Option<Assembly>,
    /// Where people sit on it or lie in it, from the middle of its foot.
    #[serde(default)]
    pub places: Vec<Place>,
    /// The share by which sleep mends faster in something that holds it.
    #[serde(default)]
    pub comfort: f32,
    pub breaks: Option<Breaks>,
    /// What it gives without end, at its working point.
    pub spout: Option<Id<Liquid>>,
    pub nozzle: Option<Nozzle>,
    pub ladder: Option<Ladder>,
    pub opens: Option<Opens>,
    pub garment: Option<Garment>,
}

/// What collides, within its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    #[default]
    Block,
    /// About its long axis.
    Cylinder,
    Ball,
    /// It stands on its whole floor, and narrows to a point.
    Dome,
    /// It is widest near its head and has a point at each end, like an open umbrella.
    Spindle,
}

impl Form {
    /// The share of a dome's width that is left at a share of its height.
    pub fn dome_girth(height: f32) -> f32 {
        (1.0 - height.clamp(0.0, 1.0).powf(1.6)).sqrt()
    }

    /// Of a round one in a box of this size.
    pub fn radius(self, size: Vec3) -> f32 {
        if self == Self::Ball { size.y / 2.0 } else { size.x.midpoint(size.z) / 2.0 }
    }
}

/// It decides how a thing bounces, sounds and breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Material {
    Wood,
    Glass,
    Metal,
    Plastic,
    Stone,
    Cloth,
    Paper,
    Food,
}

/// How it is held while nothing is done with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Carry {
    /// Upright before the belly, like a bottle.
    #[default]
    Fist,
    /// Hanging from the hand, like a bag.
    Hanging,
    /// At the side with its long axis ahead, like an axe or a ladder.
    Alongside,
    /// Before the belly in both hands, like a crate.
    Arms,
    /// Upright over the head, like an open umbrella.
    Aloft,
    /// It stays where it is.
    Never,
}

impl ItemKind {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let sized = self.size.min_element() >= 0.001 && self.size.max_element() <= 50.0;
        require(sized, "size", "lie between 1 mm and 50 m each way")?;
        between(self.kilos, "kilos", 0.001, 50_000.0)?;
        require(self.grip.abs().max_element() <= 1.0, "grip", "lie between -1 and 1 each way")?;
        self.handle.iter().try_for_each(|it| between(*it, "handle", 0.002, 0.06))?;
        self.ladder
            .iter()
            .try_for_each(|it| it.check(self.size).map_err(|it| it.within("ladder")))?;
        self.opens.iter().try_for_each(|it| it.check().map_err(|it| it.within("opens")))?;
        self.garment.iter().try_for_each(|it| it.check().map_err(|it| it.within("garment")))?;
        self.working.check().map_err(|fault| fault.within("working"))?;
        for (kind, at) in &self.fitted_to {
            content.things.find(*kind, "fitted_to")?;
            require(at.length() <= 50.0, "fitted_to", "lie within 50 m of the thing")?;
        }
        Place::check_all(&self.places)?;
        between(self.comfort, "comfort", 0.0, 1.0)?;
        self.assembly
            .iter()
            .try_for_each(|it| it.check(content).map_err(|it| it.within("assembly")))?;
        self.burner
            .iter()
            .try_for_each(|it| it.check(content).map_err(|it| it.within("burner")))?;
        let is_hollow = !self.racks.is_empty() || self.vessel.is_some();
        require(self.food.is_none() || !is_hollow, "food", "have no `racks` and no `vessel`")?;
        require(self.racks.len() <= 8, "racks", "hold at most 8")?;
        for (index, rack) in self.racks.iter().enumerate() {
            rack.check(content).map_err(|fault| fault.within(format_args!("racks[{index}]")))?;
        }
        self.spout.iter().try_for_each(|it| content.liquids.find(*it, "spout").map(drop))?;
        self.nozzle
            .iter()
            .try_for_each(|it| it.check(content).map_err(|it| it.within("nozzle")))?;
        self.breaks
            .iter()
            .try_for_each(|it| it.check(content).map_err(|it| it.within("breaks")))?;
        self.vessel
            .iter()
            .try_for_each(|it| it.check(content).map_err(|it| it.within("vessel")))?;
        self.food.iter().try_for_each(|it| it.check(content).map_err(|it| it.within("food")))
    }
}
