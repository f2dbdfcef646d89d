//! The litres on and in the ground, in tiles that exist only where it is wet and are shared until
//! they change. They are counted in whole microlitres, so that none is lost by rounding.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use imbl::{OrdMap, OrdSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Soak {
    pub tiles: OrdMap<TileId, Arc<SoakTile>>,
    /// Those in which water has not yet found its level.
    pub running: OrdSet<TileId>,
    /// All that has come down, and all that has dried or seeped away. The rest is in the tiles.
    pub poured: u64,
    pub gone: u64,
}

/// Its row and its column, in a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TileId(u16);

/// Its spots, row by row.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<(u8, Spot)>", into = "Vec<(u8, Spot)>")]
pub struct SoakTile(pub [Spot; (Soak::TILE * Soak::TILE) as usize]);

/// The square round one point of the lattice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// Microlitres on the ground, and in it.
    pub standing: u32,
    pub soaked: u32,
    /// From 0 to 1, like the one below.
    pub mud: f32,
    pub stain: f32,
}

impl Spot {
    /// The microlitres that cover it a millimetre deep.
    pub const MILLIMETRE: f32 = Soak::PITCH * Soak::PITCH * 1e6;

    /// In millimetres, like the one below.
    pub fn depth(self) -> f32 {
        self.standing as f32 / Self::MILLIMETRE
    }

    pub fn damp(self) -> f32 {
        self.soaked as f32 / Self::MILLIMETRE
    }
}

impl TileId {
    /// From a corner of the map to its middle, in points.
    const MIDDLE: i32 = 128 * Soak::TILE;

    /// The tile that a point lies in, and its number there.
    pub fn of(point: IVec2) -> (Self, usize) {
        let point = (point + Self::MIDDLE).clamp(IVec2::ZERO, IVec2::splat(2 * Self::MIDDLE - 1));
        let (tile, within) = (point / Soak::TILE, point % Soak::TILE);
        (Self((tile.y << 8 | tile.x) as u16), (within.y * Soak::TILE + within.x) as usize)
    }

    pub fn point(self, number: usize) -> IVec2 {
        let within = IVec2::new(number as i32 % Soak::TILE, number as i32 / Soak::TILE);
        IVec2::new(i32::from(self.0 & 0xff), i32::from(self.0 >> 8)) * Soak::TILE + within
            - Self::MIDDLE
    }
}

impl Soak {
    /// Metres between two points.
    pub const PITCH: f32 = 0.25;
    /// Points along a tile's side.
    pub const TILE: i32 = 16;

    pub fn nearest(place: Vec2) -> IVec2 {
        (place / Self::PITCH).round().as_ivec2()
    }

    pub fn place(point: IVec2) -> Vec2 {
        point.as_vec2() * Self::PITCH
    }

    /// The four points round a place, each with its share in it.
    pub fn round(place: Vec2) -> [(IVec2, f32); 4] {
        let scaled = place / Self::PITCH;
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| {
            let point = scaled.floor().as_ivec2() + step;
            (point, (1.0 - (point.as_vec2() - scaled).abs()).element_product())
        })
    }

    pub fn spot(&self, point: IVec2) -> Spot {
        let (tile, number) = TileId::of(point);
        self.tiles.get(&tile).map_or_else(Spot::default, |tile| tile.0[number])
    }

    pub fn spot_mut(&mut self, point: IVec2) -> &mut Spot {
        let (tile, number) = TileId::of(point);
        &mut Arc::make_mut(self.tiles.entry(tile).or_default()).0[number]
    }

    /// Those that are not dry and clean.
    pub fn spots(&self) -> impl Iterator<Item = (IVec2, Spot)> {
        let tiles = self.tiles.iter();
        tiles.flat_map(|(id, tile)| tile.spots().map(|(number, spot)| (id.point(number), spot)))
    }
}

impl SoakTile {
    /// Those that are not dry and clean, each with its number.
    pub fn spots(&self) -> impl Iterator<Item = (usize, Spot)> {
        self.0.iter().copied().enumerate().filter(|(_, spot)| *spot != Spot::default())
    }
}

impl Default for SoakTile {
    fn default() -> Self {
        Self([Spot::default(); _])
    }
}

impl From<Vec<(u8, Spot)>> for SoakTile {
    fn from(spots: Vec<(u8, Spot)>) -> Self {
        let mut tile = Self::default();
        spots.into_iter().for_each(|(number, spot)| tile.0[usize::from(number)] = spot);
        tile
    }
}

impl From<SoakTile> for Vec<(u8, Spot)> {
    fn from(tile: SoakTile) -> Self {
        tile.spots().map(|(number, spot)| (number as u8, spot)).collect()
    }
}
