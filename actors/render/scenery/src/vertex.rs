//! The vertices that the shaders read. Colours are display values from 0 to 1; lengths are metres.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

/// Layers of the material texture, which repeats every [`Material::REPEAT`] metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Plaster,
    Brick,
    Tiles,
    Planks,
    Bark,
    Cloth,
}

impl Material {
    pub const ALL: [Self; 6] =
        [Self::Plaster, Self::Brick, Self::Tiles, Self::Planks, Self::Bark, Self::Cloth];
    pub const REPEAT: f32 = 4.0;
}

/// Tiles of the foliage atlas, row by row. The paint of those before `Grass` keeps out of the
/// tile's corners: within `|x| + |y| <= OCTAGON`, where both run from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    LeavesRound,
    LeavesWide,
    LeavesLoose,
    Apples,
    Blossom,
    Needles,
    NeedlesThin,
    Ivy,
    Grass,
    GrassThin,
    SeedHeads,
    Daisies,
    Poppies,
    Spikes,
    Sunflowers,
    Fern,
}

impl Sprite {
    pub const ALL: [Self; 16] = [
        Self::LeavesRound,
        Self::LeavesWide,
        Self::LeavesLoose,
        Self::Apples,
        Self::Blossom,
        Self::Needles,
        Self::NeedlesThin,
        Self::Ivy,
        Self::Grass,
        Self::GrassThin,
        Self::SeedHeads,
        Self::Daisies,
        Self::Poppies,
        Self::Spikes,
        Self::Sunflowers,
        Self::Fern,
    ];
    pub const TILES_ACROSS: u32 = 4;
    pub const OCTAGON: f32 = 1.45;

    /// Atlas coordinates of a point of the tile, which runs from -1 to 1 with y up.
    pub fn coordinates(self, point: Vec2) -> Vec2 {
        let (row, column) = (self as u32 / Self::TILES_ACROSS, self as u32 % Self::TILES_ACROSS);
        (0.5 + 0.495 * point + Vec2::new(column as f32, row as f32)) / Self::TILES_ACROSS as f32
    }
}

/// Of buildings, trunks and props. Triangles are anticlockwise from the side that shows.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct SolidVertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Texture coordinates, and the [`Material`].
    pub surface: Vec3,
    /// The last value is how much it glows after dark: 1 for a lit window, 0.5 for a lit tent.
    /// Below 0 it is fluorescent, and glows in its own colour without the warmth of a lamp.
    pub colour: [f32; 4],
    /// How far a storm moves this point of a cloth; 0 for all that is rigid.
    pub sway: f32,
    /// 1 inside a building, where it is dry and only the building's own lamps shine; else 0.
    pub indoors: f32,
}

/// Of an ink line, which the shader widens on the screen.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct StrokeVertex {
    pub position: Vec3,
    pub tangent: Vec3,
    /// The side of the line (-1 or 1), its weight, and the radius of the tube that it outlines.
    pub pen: Vec3,
}

/// Of a card that turns to the eye: a clump of leaves or a tuft of grass.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct CardVertex {
    /// The middle of a clump, or the foot of a tuft.
    pub position: Vec3,
    pub radius: f32,
    /// The corner's offset to the right and up, and its atlas coordinates.
    pub corner: [f32; 4],
    /// The normal of the crown here, and how far a storm moves this corner.
    pub crown: [f32; 4],
    pub colour: Vec3,
    /// Of petals and fruit.
    pub accent: Vec3,
}

/// Of a strip that turns about its axis to face the eye: a flame, smoke or a beam.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct RibbonVertex {
    /// The strip's foot.
    pub position: Vec3,
    /// From its foot to its tip.
    pub axis: Vec3,
    /// The side (-1 or 1), the way along (0 to 1), the half width, and a seed (0 to 1).
    pub strip: [f32; 4],
    /// A flame has its heat in the first value.
    pub colour: Vec3,
}

/// Of the square round a bulb or a spark. Each has four vertices in a row.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct GlowVertex {
    pub position: Vec3,
    pub corner: Vec2,
    /// The halo's radius, the core's share of it, and how far a spark rises (0 for a bulb).
    pub shape: Vec3,
    pub colour: Vec3,
}
