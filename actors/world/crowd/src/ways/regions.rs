//! A number for each open cell, which is the same wherever a way leads from one to the other.
//!
//! Each tile of the map numbers its own connected parts, and the parts are joined across the tiles'
//! edges. So even a change that cuts the site in two costs only its tiles and one pass over the joints.

use glam::{UVec2, Vec2};

use super::map::{BLOCKED, Map};
use crate::lattice::{Lattice, Patch};

/// Cells along a tile's side.
const TILE: u32 = 32;
/// The part of a blocked cell.
const NONE: u16 = 0;

#[derive(PartialEq)]
pub struct Regions {
    lattice: Lattice,
    tiles_across: usize,
    /// Each cell's, within its tile.
    parts: Vec<u16>,
    tiles: Vec<Tile>,
    /// The region of each part, tile by tile.
    regions: Vec<u32>,
}

#[derive(Clone, Default, PartialEq)]
struct Tile {
    parts: u16,
    /// Where those begin in `regions`.
    first: u32,
    /// Pairs of its own part and one that it touches: in the tile before it, and in the one above.
    joints: [Vec<(u16, u16)>; 2],
}

impl Regions {
    pub fn of(map: &Map) -> Self {
        let (lattice, last) = (map.lattice, map.lattice.shape().saturating_sub(UVec2::ONE) / TILE);
        let mut regions = Self {
            lattice,
            tiles_across: last.x as usize + 1,
            parts: vec![NONE; lattice.count()],
            tiles: vec![Tile::default(); (last + 1).element_product() as usize],
            regions: Vec::new(),
        };
        regions.mend(map, [UVec2::ZERO, last]);
        regions
    }

    /// Of an open cell.
    pub fn at(&self, cell: usize) -> u32 {
        let tile = &self.tiles[self.number(self.lattice.coordinates_of(cell) / TILE)];
        self.regions[(tile.first + u32::from(self.parts[cell])) as usize - 1]
    }

    /// Follows a change of the tolls within a rectangle.
    pub fn repair(&mut self, map: &Map, (min, max): (Vec2, Vec2)) {
        self.mend(map, [min, max].map(|corner| self.lattice.coordinates(corner) / TILE));
    }

    fn mend(&mut self, map: &Map, [first, last]: [UVec2; 2]) {
        let tiles =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| UVec2::new(x, y)));
        let changed: Vec<_> = tiles.filter(|tile| self.number_parts(map, *tile)).collect();
        for &tile in &changed {
            for (side, onwards) in [UVec2::X, UVec2::Y].into_iter().enumerate() {
                self.find_joints(tile, side);
                self.find_joints(tile + onwards, side);
            }
        }
        if !changed.is_empty() {
            self.join();
        }
    }

    /// False if the same cells are open as before.
    fn number_parts(&mut self, map: &Map, tile: UVec2) -> bool {
        let (patch, number) = (self.patch(tile), self.number(tile));
        let differ = |(cells, _): (std::ops::Range<usize>, _)| {
            let row = map.tolls[cells.clone()].iter().zip(&self.parts[cells]);
            row.fold(false, |differ, (toll, part)| differ | ((*toll == BLOCKED) != (*part == NONE)))
        };
        if !patch.rows().any(differ) {
            return false;
        }
        let (parts, highest) = fill(&patch.framed(&map.tolls, BLOCKED), patch.framed_columns());
        patch.rows().for_each(|(cells, framed)| self.parts[cells].copy_from_slice(&parts[framed]));
        self.tiles[number].parts = highest;
        true
    }

    fn find_joints(&mut self, tile: UVec2, side: usize) {
        if tile[side] == 0 || (tile * TILE).cmpge(self.lattice.shape()).any() {
            return;
        }
        let back = [1, self.lattice.columns()][side];
        let pairs =
            self.patch(tile).edge(side).map(|cell| (self.parts[cell], self.parts[cell - back]));
        let mut joints: Vec<_> =
            pairs.filter(|(own, other)| *own != NONE && *other != NONE).collect();
        joints.dedup();
        let number = self.number(tile);
        self.tiles[number].joints[side] = joints;
    }

    /// Union-find, in which a region is the first of its parts.
    fn join(&mut self) {
        let regions = &mut self.regions;
        regions.clear();
        for number in 0..self.tiles.len() {
            let first = regions.len() as u32;
            self.tiles[number].first = first;
            regions.extend(first..first + u32::from(self.tiles[number].parts));
            for (joints, back) in self.tiles[number].joints.iter().zip([1, self.tiles_across]) {
                for (own, other) in joints {
                    let parts = [(first, own), (self.tiles[number - back].first, other)];
                    let [one, other] =
                        parts.map(|(first, part)| root(regions, first + u32::from(*part) - 1));
                    regions[one.max(other) as usize] = one.min(other);
                }
            }
        }
        (0..regions.len()).for_each(|part| regions[part] = regions[regions[part] as usize]);
    }

    fn number(&self, tile: UVec2) -> usize {
        tile.y as usize * self.tiles_across + tile.x as usize
    }

    fn patch(&self, tile: UVec2) -> Patch {
        self.lattice.patch(tile * TILE, TILE)
    }
}

fn root(parents: &[u32], mut part: u32) -> u32 {
    while parents[part as usize] != part {
        part = parents[part as usize];
    }
    part
}

/// Numbers the connected parts of tolls in rows, with a blocked rim, from 1 up to a highest.
fn fill(tolls: &[u8], row: usize) -> (Vec<u16>, u16) {
    let (mut numbers, mut seeds, mut highest) = (vec![NONE; tolls.len()], Vec::new(), 0_u16);
    let is_new = |numbers: &[u16], cell: usize| tolls[cell] != BLOCKED && numbers[cell] == NONE;
    for first in 0..tolls.len() {
        if is_new(&numbers, first) {
            highest += 1;
            seeds.push(first);
        }
        // Fills a whole run of a row at a time. The blocked rim ends every run.
        while let Some(seed) = seeds.pop() {
            if !is_new(&numbers, seed) {
                continue;
            }
            let start = seed + 1 - (0..=seed).rev().take_while(|it| is_new(&numbers, *it)).count();
            let run = start..start + (start..).take_while(|it| is_new(&numbers, *it)).count();
            numbers[run.clone()].fill(highest);
            for beside in [run.start - row..run.end - row, run.start + row..run.end + row] {
                let ends_run = |cell: usize| cell + 1 == beside.end || !is_new(&numbers, cell + 1);
                seeds.extend(
                    beside.clone().filter(|cell| is_new(&numbers, *cell) && ends_run(*cell)),
                );
            }
        }
    }
    (numbers, highest)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::shape::Shape;

    #[test]
    fn the_tiles_join_up_to_what_one_fill_of_the_whole_map_gives() {
        let mut luck = fastrand::Rng::with_seed(1);
        let mut bar = |_| Shape {
            centre: Vec2::new(luck.f32(), luck.f32()) * 50.0,
            half: Vec2::X * 7.0 * luck.f32(),
            along: Vec2::from_angle(7.0 * luck.f32()),
            round: 0.1,
        };
        let bars: Vec<_> = (0..150).map(&mut bar).collect();
        let map = Map::new((Vec2::ZERO, Vec2::new(50.0, 43.0)), 0.25, 0.2, &bars, &[]);
        let (regions, (whole, count)) =
            (Regions::of(&map), fill(&map.tolls, map.lattice.columns()));
        let open = (0..whole.len()).filter(|cell| whole[*cell] != NONE);
        let pairs: BTreeSet<_> = open.map(|cell| (whole[cell], regions.at(cell))).collect();
        let joined: BTreeSet<_> = pairs.iter().map(|pair| pair.1).collect();
        assert!(count > 20);
        assert_eq!([pairs.len(), joined.len()], [usize::from(count); 2]);
    }
}
