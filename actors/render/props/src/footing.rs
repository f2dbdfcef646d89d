//! How an item meets the floor: where its shadows lie, and which grass gives way to it.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use content::Plot;
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};
use model::{Item, ItemId, Place, Placement};
use scenery::path::steps;
use space::{Owner, Solid, Space};

use crate::Viewer;
use crate::meshes::Triangles;
use crate::parts::{Part, Parts};

/// What lies fewer metres above a floor lies on it.
const CLOSE: f32 = 0.05;
/// Metres above the floor at which the patch under a thing has faded, and grass no longer hides it.
const ALOFT: f32 = 0.3;
/// Metres by which that patch shows all round.
const RIM: f32 = 0.016;
const PATCH_CORNERS: u32 = 12;
/// What is longer, in metres, has a shape that its box says too little about.
const LONGEST_PATCH: f32 = 1.4;
/// So has one whose box reaches so many metres into its floor.
const SUNK: f32 = 0.2;
/// There is no patch where its rim would be fewer pixels wide.
const LEAST_RIM: f32 = 0.7;

/// The inputs of things/shadow.vert, in order.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ShadowVertex {
    position: Vec3,
    floor: Floor,
    /// Of a patch, from 0 to 1.
    depth: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Floor {
    pub height: f32,
    /// 1 on a floor or a thing, 0 on the ground, whose shape a shadow then follows.
    level: f32,
}

/// Grass lies flat within it, and ducks round it.
#[derive(Clone, Copy)]
pub struct Parting(pub Plot);

pub struct Footing {
    pub floor: Floor,
    /// The item as it is seen from above.
    plot: Plot,
    /// Metres between it and the floor.
    gap: f32,
    /// Its box reaches into the floor, or it is built in, so the item fills little of it.
    is_sparse: bool,
}

impl Floor {
    pub fn under(self, position: Vec3) -> ShadowVertex {
        ShadowVertex { position, floor: self, depth: 0.0 }
    }
}

impl Footing {
    pub fn of(id: ItemId, item: &Item, placement: Placement, space: &Space) -> Self {
        let bottom = placement.at.y - placement.reach(item.size).y;
        let mut floor = Self::floor_below(placement.at, Some(id), space);
        // What bears it may be too light to be a solid.
        if matches!(item.place, Place::Loose { moving: None, .. }) && bottom > floor.height + CLOSE
        {
            floor = Floor { height: bottom, level: 1.0 };
        }
        let edges = Mat3::from_quat(placement.turn) * Mat3::from_diagonal(item.size);
        let edges = [edges.x_axis, edges.y_axis, edges.z_axis].map(Vec3::xz);
        let longest = edges.into_iter().max_by(|a, b| a.length().total_cmp(&b.length()));
        let front = longest.unwrap_or_default().normalize_or(Vec2::Y);
        let extent = |way: Vec2| edges.iter().map(|it| it.dot(way).powi(2)).sum::<f32>().sqrt();
        let size = Vec2::from([front.perp(), front].map(extent));
        let plot = Plot { at: placement.at.xz(), size, front };
        let gap = bottom - floor.height;
        let is_sparse = gap < -SUNK || matches!(item.place, Place::Fixed(_));
        Self { floor, plot, gap: gap.max(0.0), is_sparse }
    }

    /// The ground or the top of a solid, but not of the item's own.
    pub fn floor_below(point: Vec3, item: Option<ItemId>, space: &Space) -> Floor {
        let bears = |solid: &&Solid| {
            solid.top_at(point.xz()) < point.y + CLOSE
                && item.is_none_or(|id| solid.owner != Owner::Item(id.0))
                && solid.distance(point.xz()) <= 0.0
        };
        let tops = space.solids.near(point.xz()).filter(bears).map(|it| it.top_at(point.xz()));
        let height = tops.fold(space.ground.height(point.xz()), f32::max);
        Floor { height, level: f32::from((height - space.ground.land(point.xz())).abs() > 0.02) }
    }

    pub fn parting(&self) -> Option<Parting> {
        (self.floor.level == 0.0 && self.gap < ALOFT).then_some(Parting(self.plot))
    }

    /// Under a long thing it has that thing's own outline.
    pub fn patch(&self, parts: &Parts, viewer: &Viewer, patches: &mut Triangles<ShadowVertex>) {
        let depth = 1.0 - self.gap / ALOFT;
        let (longest, Vec2 { x, y: z }) = (self.plot.size.max_element(), self.plot.at);
        let pixels = viewer.pixels(Vec3::new(x, self.floor.height, z), RIM);
        if depth <= 0.0 || pixels < LEAST_RIM {
            return;
        }
        if longest > LONGEST_PATCH || self.is_sparse {
            return self.lay(parts, depth, patches);
        }
        let first = patches.vertices.len() as u32;
        let angles = steps(TAU, 0.0, PATCH_CORNERS as usize + 1).skip(1);
        patches.vertices.extend(angles.map(Vec2::from_angle).map(|way| {
            // Between a disc and a square.
            let corner = way.signum() * way.abs().map(f32::sqrt) * (self.plot.half() + RIM);
            let Vec2 { x, y: z } = self.plot.to_world(corner);
            ShadowVertex { depth, ..self.floor.under(Vec3::new(x, self.floor.height, z)) }
        }));
        let fan = (2..PATCH_CORNERS).flat_map(|corner| [0, corner - 1, corner]);
        patches.indices.extend(fan.map(|corner| first + corner));
    }

    /// Adds the item's triangles, for the shader to slide onto its floor.
    pub fn lay(&self, parts: &Parts, depth: f32, shadows: &mut Triangles<ShadowVertex>) {
        for Part { meshes, to_world } in parts.placed() {
            shadows.add(&meshes.solids, |vertex| {
                let position = to_world.transform_point3(vertex.position);
                ShadowVertex { position, floor: self.floor, depth }
            });
        }
    }
}
