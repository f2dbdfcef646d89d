//! What lies within a building: inner walls, rooms and a cellar. Points are in its own frame.

use glam::Vec2;
use serde::Deserialize;

use super::each;
use crate::error::{Fault, between, require};

/// Of inner walls, and of rooms, on one storey.
const MOST_ON_A_STOREY: usize = 64;

/// An inner wall.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Partition {
    pub from: Vec2,
    pub to: Vec2,
    #[serde(default)]
    pub doors: Vec<Doorway>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doorway {
    /// Metres from the partition's start to its middle.
    pub at: f32,
    pub width: f32,
    #[serde(default)]
    pub open: bool,
}

/// A rectangle between two corners, whose walls and floor are painted alike.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub from: Vec2,
    pub to: Vec2,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Hallway,
    Washroom,
    Kitchen,
    Parlour,
    DiningRoom,
    Workshop,
    /// These two are bare and dark, for props to furnish and light.
    Flat,
    Taproom,
}

/// A storey under the whole of a building.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cellar {
    /// From its floor to its ceiling.
    pub height: f32,
    pub stairs: Stairs,
    #[serde(default)]
    pub partitions: Vec<Partition>,
}

/// One straight flight, from the middle of its head to the middle of its foot.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stairs {
    pub from: Vec2,
    pub to: Vec2,
    pub width: f32,
}

/// `half` is half the building's size.
pub(super) fn check_partitions(partitions: &[Partition], half: Vec2) -> Result<(), Fault> {
    check_count("partitions", partitions.len())?;
    each("partitions", partitions, |Partition { from, to, doors }| {
        require(
            lie_within([*from, *to], half) && from != to,
            "",
            "join two points within the building",
        )?;
        each("doors", doors, |door| {
            let fits = door.width / 2.0 <= door.at.min(from.distance(*to) - door.at);
            require(door.width >= 0.5 && fits, "width", "be 0.5 m or more, and fit the wall")
        })
    })
}

pub(super) fn check_rooms(rooms: &[Room], half: Vec2) -> Result<(), Fault> {
    check_count("rooms", rooms.len())?;
    each("rooms", rooms, |&Room { from, to, .. }| {
        require(lie_within([from, to], half), "", "lie within the building")?;
        require((to - from).abs().min_element() >= 1.0, "", "measure at least 1 m each way")
    })
}

fn check_count(field: &str, count: usize) -> Result<(), Fault> {
    require(count <= MOST_ON_A_STOREY, field, format_args!("hold at most {MOST_ON_A_STOREY}"))
}

fn lie_within(points: [Vec2; 2], half: Vec2) -> bool {
    points.iter().all(|point| point.abs().cmple(half).all())
}

impl Cellar {
    pub(super) fn check(&self, half: Vec2) -> Result<(), Fault> {
        /// Metres from the outer face of a wall to the stairs' edge, and to their ends.
        const BESIDE: f32 = 0.3;
        const BEYOND: f32 = 1.0;
        between(self.height, "height", 2.2, 4.0)?;
        let Stairs { from, to, width } = self.stairs;
        between(width, "stairs.width", 0.8, 4.0)?;
        let run = (to - from).abs();
        require(run.min_element() == 0.0, "stairs", "run along the building's width or depth")?;
        require(run.length() >= 1.4 * self.height, "stairs", "be 1.4 times as long as `height`")?;
        let along = run.normalize();
        let margin = along * BEYOND + (1.0 - along) * (BESIDE + width / 2.0);
        let fits = lie_within([from, to], half - margin);
        require(fits, "stairs", "lie within the walls, and end 1 m or more from the outside")?;
        check_partitions(&self.partitions, half)
    }
}
