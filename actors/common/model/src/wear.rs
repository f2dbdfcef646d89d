//! How far feet have worn the ground, in tiles that are shared until they change.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

/// From 0, untouched, over trampled grass to 1, a bare path. It covers the largest site.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<(usize, Vec<u16>)>", into = "Vec<(usize, Vec<u16>)>")]
pub struct Wear {
    /// Row by row from the north-west, and none where nobody has been.
    tiles: Vec<Option<Arc<WearTile>>>,
}

/// Its points row by row, each out of `u16::MAX`.
type WearTile = [u16; POINTS];

/// One of the four points round a place, and its share in that.
struct Corner {
    tile: usize,
    point: usize,
    share: f32,
}

const POINTS: usize = (Wear::TILE * Wear::TILE) as usize;
const FULL: f32 = u16::MAX as f32;

impl Wear {
    /// Metres between two points, each of which lies in the middle of its square.
    pub const PITCH: f32 = 0.5;
    /// Points along a tile's side, and along the whole map's.
    pub const TILE: u32 = 32;
    pub const SIDE: u32 = 1024;
    const TILES_ACROSS: u32 = Self::SIDE / Self::TILE;

    pub fn tiles(&self) -> &[Option<Arc<WearTile>>] {
        &self.tiles
    }

    /// A tile's first point.
    pub fn corner(tile: usize) -> UVec2 {
        UVec2::new(tile as u32 % Self::TILES_ACROSS, tile as u32 / Self::TILES_ACROSS) * Self::TILE
    }

    pub fn place(point: UVec2) -> Vec2 {
        (point.as_vec2() + 0.5 - Self::SIDE as f32 / 2.0) * Self::PITCH
    }

    pub fn at(&self, place: Vec2) -> f32 {
        let part = |Corner { tile, point, share }| {
            share * f32::from(self.tiles[tile].as_ref().map_or(0, |levels| levels[point]))
        };
        Self::round(place).into_iter().map(part).sum::<f32>() / FULL
    }

    /// Shares out among the points round a place what `gain` makes of each one's level.
    pub fn add(&mut self, place: Vec2, gain: impl Fn(f32) -> f32) {
        // Most often all four lie in one tile, and making that one's own is the dear part.
        for corners in Self::round(place).chunk_by(|one, other| one.tile == other.tile) {
            let tile = self.tiles[corners[0].tile].get_or_insert_with(|| Arc::new([0; POINTS]));
            let levels = Arc::make_mut(tile);
            for Corner { point, share, .. } in corners {
                let gained = share * gain(f32::from(levels[*point]) / FULL);
                levels[*point] = levels[*point].saturating_add((gained * FULL) as u16);
            }
        }
    }

    /// Takes from each point of a tile what `loss` makes of its level.
    pub fn reduce(&mut self, tile: usize, loss: impl Fn(f32) -> f32) {
        let slot = &mut self.tiles[tile];
        let Some(levels) = slot.as_mut().map(Arc::make_mut) else { return };
        for level in levels.iter_mut() {
            *level = level.saturating_sub((loss(f32::from(*level) / FULL) * FULL + 0.5) as u16);
        }
        slot.take_if(|levels| levels.iter().all(|level| *level == 0));
    }

    fn round(place: Vec2) -> [Corner; 4] {
        let scaled = place / Self::PITCH + Self::SIDE as f32 / 2.0 - 0.5;
        let scaled = scaled.clamp(Vec2::ZERO, Vec2::splat(Self::SIDE as f32 - 1.001));
        [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|step| {
            let point = scaled.as_uvec2() + step;
            let (tile, within) = (point / Self::TILE, point % Self::TILE);
            Corner {
                tile: (tile.y * Self::TILES_ACROSS + tile.x) as usize,
                point: (within.y * Self::TILE + within.x) as usize,
                share: (1.0 - (point.as_vec2() - scaled).abs()).element_product(),
            }
        })
    }
}

impl Default for Wear {
    fn default() -> Self {
        Self { tiles: vec![None; Self::TILES_ACROSS.pow(2) as usize] }
    }
}

impl TryFrom<Vec<(usize, Vec<u16>)>> for Wear {
    type Error = &'static str;

    fn try_from(tiles: Vec<(usize, Vec<u16>)>) -> Result<Self, Self::Error> {
        let mut wear = Self::default();
        for (tile, levels) in tiles {
            let levels = levels.try_into().or(Err("a tile of worn ground has the wrong size"))?;
            *wear.tiles.get_mut(tile).ok_or("worn ground lies beyond the map")? =
                Some(Arc::new(levels));
        }
        Ok(wear)
    }
}

impl From<Wear> for Vec<(usize, Vec<u16>)> {
    fn from(wear: Wear) -> Self {
        (0..).zip(wear.tiles).filter_map(|(tile, levels)| Some((tile, levels?.to_vec()))).collect()
    }
}
