//! What bodies meet of an item: the heavy ones at rest, chairs that stand, and the solid ones that are fixed.

use content::{Climb, Content, Form, Plot};
use glam::{Mat3, Quat, Vec2, Vec3, Vec3Swizzles};
use space::{Role, Solid};

use super::item::{Item, ItemId, Place};
use super::items::Items;
use super::placement::Placement;

/// Metres by which the top of one slice of a sloping item may rise.
const SLICE_RISE: f32 = 0.15;

impl Item {
    /// Walkers shove aside what weighs fewer kilos.
    pub const HEAVY: f32 = 15.0;

    /// A placement of it in which its box hugs it: a round one is rolled back until a side is down.
    pub fn squared(&self, placement: Placement, content: &Content) -> Placement {
        let axis = placement.turn * Vec3::Y;
        let turn = match (content.items[self.kind].form, Vec3::Y.cross(axis).try_normalize()) {
            (Form::Cylinder, Some(across)) => {
                Quat::from_mat3(&Mat3::from_cols(across, axis, across.cross(axis))).normalize()
            }
            (Form::Ball, _) => Quat::IDENTITY,
            _ => placement.turn,
        };
        Placement { turn, ..placement }
    }
}

impl Items {
    pub fn solids(&self, id: ItemId, content: &Content) -> Vec<Solid> {
        let Some(item) = self.get(id) else { return Vec::new() };
        let kind = &content.items[item.kind];
        if let Some((stand, ladder)) = item.stand.zip(kind.ladder) {
            return stand.fences(&ladder, item.size.x);
        }
        match item.place {
            _ if item.hinge.is_some() => item.leaf_solid(id).into_iter().collect(),
            Place::Loose { placement, moving: None } if kind.ladder.is_some() => {
                placement.solids(item.size).map(|it| it.climbed(Climb::Freely)).collect()
            }
            Place::Fixed(placement) | Place::Loose { placement, moving: None }
                if item.assembly(content).is_some() =>
            {
                item.assembled_solids(placement, content)
            }
            Place::Loose { placement, moving: None } if self.kilos(id) >= Item::HEAVY => {
                let solids = item.squared(placement, content).solids(item.size);
                solids.map(|it| it.climbed(Climb::Freely)).collect()
            }
            Place::Loose { placement, moving: None }
                if !kind.places.is_empty() && placement.is_upright() =>
            {
                placement.solids(item.size).collect()
            }
            Place::Fixed(Placement { at, .. }) if item.timber.boughs != 0 => {
                let (radius, half) = (item.size.x / 2.0, item.size.y / 2.0);
                vec![Solid::cylinder(
                    at.xz(),
                    radius,
                    at.y - half - 1.0,
                    at.y + half,
                    Role::Barrier,
                )]
            }
            Place::Fixed(placement) if content.items[item.kind].solid => {
                placement.solids(item.size).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Placement {
    /// Upright blocks round a box of this size, in slices if it slopes.
    pub fn solids(self, size: Vec3) -> impl Iterator<Item = Solid> {
        let edges = Mat3::from_quat(self.turn) * Mat3::from_diagonal(size);
        let mut edges = [edges.x_axis, edges.y_axis, edges.z_axis];
        edges.sort_by(|one, other| other.xz().length().total_cmp(&one.xz().length()));
        let (longest, front) = (edges[0], edges[0].xz().normalize_or(Vec2::Y));
        let count = (longest.y.abs() / SLICE_RISE).ceil().max(1.0);
        edges[0] /= count;
        let extent =
            |of: &dyn Fn(Vec3) -> f32| edges.iter().map(|edge| of(*edge).abs()).sum::<f32>();
        let size = Vec2::from([front.perp(), front].map(|way| extent(&|edge| edge.xz().dot(way))));
        let half_height = extent(&|edge| edge.y) / 2.0;
        (0..count as u32).map(move |slice| {
            let middle = self.at + longest * ((slice as f32 + 0.5) / count - 0.5);
            let plot = Plot { at: middle.xz(), size, front };
            Solid::block(plot, middle.y - half_height, middle.y + half_height, Role::Thing)
        })
    }
}
