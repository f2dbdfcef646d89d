//! The colliders of what does not move: the land, the floors of cellars, and solids.

use glam::{Vec3, Vec3Swizzles, vec3};
use model::Placement;
use rapier3d::prelude::{
    Array2, CoefficientCombineRule, ColliderBuilder, Group, HeightFieldFlags, InteractionGroups,
    SharedShape,
};
use space::{Ground, Owner, Pit, Role, Solid};

use super::Mover;
use super::stuff::pose;

/// It runs through the cellars, so what is over one does not meet it.
const LAND: Group = Group::GROUP_1;
const BUSHES: Group = Group::GROUP_2;
/// From so many kilos on, an item goes through a bush.
const FLATTENS_BUSHES: f32 = 60.0;
const FRICTION: f32 = 0.8;
const FRICTION_OF_ROOFS: f32 = 0.45;
/// An item's own is less, and decides.
const BOUNCE: f32 = 0.5;
/// Grass swallows most of a blow.
const BOUNCE_OF_LAND: f32 = 0.2;

/// The shape of the whole site's ground, which is too dear to make in each tick.
pub struct Land {
    shape: SharedShape,
    middle: Vec3,
}

impl Land {
    pub fn new(ground: &Ground) -> Self {
        let raster = &ground.heights;
        let side = raster.side as usize;
        let heights = Array2::from_fn(side, side, |row, column| raster.values[row * side + column]);
        let metres = raster.pitch * (side - 1) as f32;
        let (scale, flags) = (vec3(metres, 1.0, metres), HeightFieldFlags::FIX_INTERNAL_EDGES);
        let middle = raster.position(glam::UVec2::ZERO) + metres / 2.0;
        let shape = SharedShape::heightfield_with_flags(heights, scale, flags);
        Self { shape, middle: middle.extend(0.0).xzy() }
    }

    pub(super) fn collider(&self) -> ColliderBuilder {
        ColliderBuilder::new(self.shape.clone())
            .translation(self.middle)
            .friction(FRICTION)
            .restitution(BOUNCE_OF_LAND)
            .collision_groups(InteractionGroups::all().with_memberships(LAND))
    }
}

pub fn met_by(mover: &Mover, ground: &Ground) -> InteractionGroups {
    let mut met = Group::ALL;
    met.set(LAND, ground.pit(mover.placement.at.xz()).is_none());
    met.set(BUSHES, mover.kilos < FLATTENS_BUSHES);
    InteractionGroups::all().with_filter(met)
}

pub fn floor_of(pit: &Pit) -> Solid {
    Solid::block(pit.plot, pit.floor - 1.0, pit.floor, Role::Floor)
}

pub fn is_bush(solid: &Solid) -> bool {
    /// No tree's stem has a radius of such a share of its height.
    const STOUT: f32 = 0.1;
    matches!(solid.owner, Owner::Plant(_)) && solid.round > STOUT * (solid.top - solid.bottom)
}

/// The parts of a pitched one that a mover may get to, each with its number.
pub fn pieces(solid: &Solid, mover: &Mover) -> impl Iterator<Item = (u32, ColliderBuilder)> {
    let (at, range) = (mover.placement.at, mover.range());
    (0..).zip(solid.pieces()).filter_map(move |(number, corners)| {
        let (least, most) =
            (corners.into_iter().reduce(Vec3::min)?, corners.into_iter().reduce(Vec3::max)?);
        (at.clamp(least, most) - at).abs().cmplt(range).all().then_some(())?;
        Some((
            number,
            ColliderBuilder::convex_hull(&corners)?.friction(FRICTION_OF_ROOFS).restitution(BOUNCE),
        ))
    })
}

pub fn collider(solid: &Solid) -> ColliderBuilder {
    let (half, half_height) = (solid.plot.half() + solid.round, (solid.top - solid.bottom) / 2.0);
    let middle = solid.plot.at.extend(solid.bottom + half_height).xzy();
    let form = if is_bush(solid) {
        // Things slide off it, and do not stay up where nobody gets at them.
        let shaft = (half_height - solid.round).max(0.01);
        ColliderBuilder::capsule_y(shaft, solid.round)
            .friction(0.0)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .collision_groups(InteractionGroups::all().with_memberships(BUSHES))
    } else if solid.plot.size == glam::Vec2::ZERO {
        ColliderBuilder::cylinder(half_height, solid.round).friction(FRICTION).restitution(BOUNCE)
    } else {
        ColliderBuilder::cuboid(half.x, half_height, half.y).friction(FRICTION).restitution(BOUNCE)
    };
    form.position(pose(Placement::standing(middle, solid.plot.yaw())))
}
