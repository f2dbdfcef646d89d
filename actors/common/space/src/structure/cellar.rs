//! A cellar's walls and stairs, and the floor over it with its stairwell.
//!
//! The walking map has one level, so of all this it knows only the well, which it goes round.

use content::site::{Building, Cellar, Side, Stairs};
use content::{Climb, Plot};
use glam::{Vec2, vec2};

use super::{FOOTING, RISER, SLAB, WALL_THICKNESS, partition};
use crate::solid::{Role, Solid};

/// Of its inner walls: one brick.
pub const BRICK_LENGTH: f32 = 0.24;
pub const RAIL_HEIGHT: f32 = 0.95;
const RAIL_THICKNESS: f32 = 0.06;

/// The heights of its floor and of its ceiling, from the ground that the building stands on.
pub fn levels(building: &Building, cellar: &Cellar) -> [f32; 2] {
    let ceiling = building.floor - SLAB;
    [ceiling - cellar.height, ceiling]
}

/// Where the ground is dug out: up to the middle of the walls.
pub fn pit(building: &Building) -> Plot {
    building.plot.grown(-WALL_THICKNESS / 2.0)
}

/// The hole in the floor. It faces the way that leads down.
pub fn well(building: &Building, cellar: &Cellar) -> Plot {
    let Stairs { from, to, width } = cellar.stairs;
    let [from, to] = [from, to].map(|end| building.plot.to_world(end));
    let (front, length) = (to - from).normalize_and_length();
    Plot { at: from.midpoint(to), size: vec2(width, length), front }
}

/// The ground floor, as four slabs round the well.
pub fn slabs(building: &Building, cellar: &Cellar, base: f32) -> [Solid; 4] {
    let Stairs { from, to, width } = cellar.stairs;
    let aside = (to - from).normalize().perp().abs() * width / 2.0;
    let (least, most, half) = (from.min(to) - aside, from.max(to) + aside, building.plot.half());
    [
        (-half, vec2(least.x, half.y)),
        (vec2(most.x, -half.y), half),
        (vec2(least.x, -half.y), vec2(most.x, least.y)),
        (vec2(least.x, most.y), vec2(most.x, half.y)),
    ]
    .map(|(one, other)| {
        let (plot, top) = (building.plot.part(one.midpoint(other), other - one), building.floor);
        Solid::block(plot, base + top - SLAB, base + top, Role::Floor)
    })
}

/// From the top one down.
pub fn steps(building: &Building, cellar: &Cellar, base: f32) -> impl Iterator<Item = Solid> {
    let (well, floor) = (well(building, cellar), base + levels(building, cellar)[0]);
    let drop = base + building.floor - floor;
    let risers = (drop / RISER).round();
    let tread = well.size.y / (risers - 1.0);
    (1..risers as u8).map(f32::from).map(move |step| {
        let middle = vec2(0.0, (step - 0.5) * tread - well.half().y);
        let top = floor + drop * (1.0 - step / risers);
        Solid::block(well.part(middle, well.size.with_y(tread)), floor - FOOTING, top, Role::Floor)
    })
}

/// On the ground floor, along the well's sides and across its far end.
pub fn rails(building: &Building, cellar: &Cellar, base: f32) -> [Solid; 3] {
    let (round, floor) =
        (well(building, cellar).grown(RAIL_THICKNESS / 2.0), base + building.floor);
    let corners = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(|corner| round.point(corner));
    [0, 1, 2].map(|side| {
        let plot = Plot::between(corners[side], corners[side + 1], RAIL_THICKNESS);
        Solid::block(plot, floor, floor + RAIL_HEIGHT, Role::Thing).climbed(Climb::Never)
    })
}

/// The outer walls and the inner ones.
pub fn walls(building: &Building, cellar: &Cellar, base: f32) -> Vec<Solid> {
    let [floor, ceiling] = levels(building, cellar).map(|height| base + height);
    let outer = Side::ALL.map(|side| {
        let face = building.face(side);
        let plot = face.part(vec2(0.0, -WALL_THICKNESS / 2.0), face.size.with_y(WALL_THICKNESS));
        Solid::block(plot, floor - FOOTING, ceiling, Role::Wall)
    });
    let inner = cellar.partitions.iter();
    let inner = inner.flat_map(|it| partition(building, it, BRICK_LENGTH, [floor, ceiling]));
    outer.into_iter().chain(inner).collect()
}

/// What bodies meet below the ground floor and at the well.
pub(crate) fn solids(building: &Building, cellar: &Cellar, base: f32) -> Vec<Solid> {
    let mut solids = walls(building, cellar, base);
    solids.extend(steps(building, cellar, base).chain(rails(building, cellar, base)));
    solids
}

/// What stands for it all on the walking map.
pub(crate) fn outline(building: &Building, cellar: &Cellar, base: f32) -> Solid {
    let (plot, floor) = (well(building, cellar).grown(RAIL_THICKNESS), base + building.floor);
    Solid::block(plot, floor, floor + RAIL_HEIGHT, Role::Barrier)
}
