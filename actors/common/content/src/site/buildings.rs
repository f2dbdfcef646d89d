//! The site's buildings and stages.

use glam::Vec2;
use serde::Deserialize;

use super::rooms::{Cellar, Partition, Room, check_partitions, check_rooms};
use super::{each, within};
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};
use crate::floors::Floor;
use crate::plot::Plot;

/// Four walls under a gabled roof. Heights count from the ground that it stands on.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub style: BuildingStyle,
    /// To the outer faces of the walls.
    pub plot: Plot,
    /// Steps lead up to it at each open door.
    #[serde(default)]
    pub floor: f32,
    /// Without one, the room is open to the rafters.
    pub ceiling: Option<f32>,
    pub eaves: f32,
    pub ridge: f32,
    /// The ridge runs from front to back, not along the front.
    #[serde(default)]
    pub gable_in_front: bool,
    #[serde(default)]
    pub doors: Vec<Door>,
    #[serde(default)]
    pub partitions: Vec<Partition>,
    /// Without any, the whole inside is one room in the building's style.
    #[serde(default)]
    pub rooms: Vec<Room>,
    pub cellar: Option<Cellar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuildingStyle {
    Farmhouse,
    Porch,
    Garages,
    Barn,
    /// Bare brick.
    Shell,
    Sheds,
    House,
    Hall,
    SolarHall,
    /// A Berlin apartment house. The next two are the same, over a pub and over a late shop.
    Tenement,
    Pub,
    Kiosk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Front,
    Right,
    Back,
    Left,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub side: Side,
    /// Metres to the right of that side's middle, seen from outside.
    pub at: f32,
    pub width: f32,
    pub height: f32,
    #[serde(default)]
    pub open: bool,
}

/// A deck with a back wall and a roof, facing its dance floor.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub floor: Id<Floor>,
    pub plot: Plot,
    pub deck: f32,
    pub eaves: f32,
    /// The radius of a geodesic dome over it, which is open to the front.
    pub dome: Option<f32>,
    /// When it stands, and when its dome does.
    #[serde(default)]
    pub when: super::Spell,
    #[serde(default)]
    pub dome_when: super::Spell,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Front, Self::Right, Self::Back, Self::Left];
}

impl Building {
    /// One outer face, as a plot without depth that faces outwards.
    pub fn face(&self, side: Side) -> Plot {
        let Plot { at, size, front } = self.plot;
        let (outwards, size) = match side {
            Side::Front => (front, size),
            Side::Back => (-front, size),
            Side::Right => (self.plot.right(), Vec2::new(size.y, size.x)),
            Side::Left => (-self.plot.right(), Vec2::new(size.y, size.x)),
        };
        Plot { at: at + outwards * size.y / 2.0, size: size.with_y(0.0), front: outwards }
    }

    pub fn can_be_entered(&self) -> bool {
        self.doors.iter().any(|door| door.open)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let size = self.plot.size;
        let sized = size.min_element() >= 1.0 && size.max_element() <= 150.0;
        require(sized, "plot", "measure 1 to 150 m each way")?;
        between(self.floor, "floor", 0.0, 3.0)?;
        require(self.eaves >= self.floor + 2.0, "eaves", "be 2 m or more above the floor")?;
        require(self.ridge > self.eaves && self.ridge <= 40.0, "ridge", "be above the eaves")?;
        let room = |height: f32| (self.floor + 2.0..=self.eaves).contains(&height);
        require(self.ceiling.is_none_or(room), "ceiling", "leave 2 m, and not pass the eaves")?;
        each("doors", &self.doors, |door| {
            let fits = door.at.abs() + door.width / 2.0 < self.face(door.side).half().x;
            require(door.width > 0.0 && fits, "width", "be above 0 and fit the wall")?;
            let fits = door.height > 0.0 && self.floor + door.height <= self.eaves;
            require(fits, "height", "be above 0 and fit under the eaves")
        })?;
        let half = self.plot.half();
        check_partitions(&self.partitions, half)?;
        check_rooms(&self.rooms, half)?;
        within("cellar", self.cellar.as_ref().map_or(Ok(()), |cellar| cellar.check(half)))
    }
}

impl Stage {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        content.floors.find(self.floor, "floor")?;
        self.when.check("when", content).and(self.dome_when.check("dome_when", content))?;
        let size = self.plot.size;
        let sized = size.min_element() >= 2.0 && size.max_element() <= 50.0;
        require(sized, "plot", "measure 2 to 50 m each way")?;
        between(self.deck, "deck", 0.1, 3.0)?;
        let least = (self.plot.half().extend(self.eaves).length() * 10.0).ceil() / 10.0;
        self.dome.map_or(Ok(()), |radius| between(radius, "dome", least, least + 10.0))?;
        let room = (self.deck + 2.0..=20.0).contains(&self.eaves);
        require(room, "eaves", "be 2 m or more above the deck, and at most 20")
    }
}
