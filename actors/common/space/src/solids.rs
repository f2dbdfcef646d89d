//! Solids filed by cell, so that a query meets only those close to it.
//!
//! The cells lie in tiles that are shared until they change, so one solid more or less costs a
//! few microseconds and leaves older snapshots as they are.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use crate::solid::{Owner, Role, Solid};

/// In metres.
const CELL: f32 = 2.0;
/// Cells along a tile's side.
const TILE: u32 = 8;
const CELLS: usize = (TILE * TILE) as usize;

#[derive(Clone)]
pub struct Solids {
    of_the_site: Arc<[Solid]>,
    lattice: Lattice,
    tiles: Vec<Arc<Tile>>,
}

#[derive(Clone, Copy)]
struct Lattice {
    half_size: f32,
    tiles_across: u32,
}

struct Tile {
    /// The site's in their order, and then the pieces' and the items' in the order of their ids.
    solids: Vec<Solid>,
    /// Where each cell's part of `filed` begins, and where the last one's ends.
    starts: [u32; CELLS + 1],
    filed: Vec<u32>,
    /// A bit for each cell that has a floor. Most have none, and every walker asks in every tick.
    floors: u64,
}

impl Lattice {
    fn cell(self, point: Vec2) -> UVec2 {
        let last = UVec2::splat(self.tiles_across * TILE - 1);
        ((point + self.half_size) / CELL + 0.5).as_uvec2().min(last)
    }

    /// The first and the last cell from which a solid is within reach.
    fn cells(self, solid: &Solid) -> [UVec2; 2] {
        <[Vec2; 2]>::from(solid.plot.grown(solid.round + Solids::REACH).bounds())
            .map(|it| self.cell(it))
    }

    fn tiles(self, [first, last]: [UVec2; 2]) -> impl Iterator<Item = usize> {
        span(first / TILE, last / TILE).map(move |it| (it.y * self.tiles_across + it.x) as usize)
    }

    fn file(self, tile: usize, solids: Vec<Solid>) -> Arc<Tile> {
        let corner =
            UVec2::new(tile as u32 % self.tiles_across, tile as u32 / self.tiles_across) * TILE;
        let spans = solids.iter().map(|solid| {
            self.cells(solid).map(|cell| cell.clamp(corner, corner + (TILE - 1)) - corner)
        });
        let spans: Vec<_> = spans.collect();
        let cells =
            |[first, last]: [UVec2; 2]| span(first, last).map(|it| (it.y * TILE + it.x) as usize);
        let mut starts = [0; CELLS + 1];
        spans.iter().copied().flat_map(cells).for_each(|cell| starts[cell] += 1);
        (1..=CELLS).for_each(|cell| starts[cell] += starts[cell - 1]);
        let (mut filed, mut floors) = (vec![0; starts[CELLS] as usize], 0);
        for (index, span) in spans.into_iter().enumerate().rev() {
            for cell in cells(span) {
                starts[cell] -= 1;
                filed[starts[cell] as usize] = index as u32;
                floors |= u64::from(solids[index].role == Role::Floor) << cell;
            }
        }
        Arc::new(Tile { solids, starts, filed, floors })
    }
}

fn span(first: UVec2, last: UVec2) -> impl Iterator<Item = UVec2> {
    (first.y..=last.y).flat_map(move |row| (first.x..=last.x).map(move |it| UVec2::new(it, row)))
}

impl Solids {
    /// [`Self::near`] finds everything within this many metres.
    pub const REACH: f32 = 1.0;

    pub(crate) fn new(site_size: f32, mut all: Vec<Solid>) -> Self {
        all.sort_by_key(|it| Some(it.owner).filter(|it| matches!(it, Owner::Built(_))));
        let tiles_across = ((site_size / CELL).ceil() as u32 + 1).div_ceil(TILE);
        let lattice = Lattice { half_size: site_size / 2.0, tiles_across };
        let mut lists = vec![Vec::new(); tiles_across.pow(2) as usize];
        for solid in &all {
            lattice.tiles(lattice.cells(solid)).for_each(|tile| lists[tile].push(*solid));
        }
        let tiles = lists.into_iter().enumerate().map(|(tile, list)| lattice.file(tile, list));
        Self { of_the_site: all.into(), lattice, tiles: tiles.collect() }
    }

    /// As the finished site has them, before anything was felled or put down.
    pub fn all(&self) -> &[Solid] {
        &self.of_the_site
    }

    /// Gives an owner other solids than those that it had `before`. The result does not depend on
    /// the order of such changes.
    pub(crate) fn replace(&mut self, owner: Owner, before: &[Solid], after: &[Solid]) {
        let lattice = self.lattice;
        let tiles_of = |solid: &Solid| lattice.tiles(lattice.cells(solid));
        let mut touched: Vec<usize> = before.iter().chain(after).flat_map(tiles_of).collect();
        touched.sort_unstable();
        touched.dedup();
        for tile in touched {
            let mut solids = self.tiles[tile].solids.clone();
            solids.retain(|solid| solid.owner != owner);
            let comes_first = |it: &Solid| {
                !matches!(it.owner, Owner::Built(_) | Owner::Item(_) | Owner::Vehicle)
                    || it.owner < owner
            };
            let place = solids.partition_point(comes_first);
            let here = after.iter().filter(|solid| tiles_of(solid).any(|it| it == tile));
            solids.splice(place..place, here.map(|solid| Solid { owner, ..*solid }));
            self.tiles[tile] = lattice.file(tile, solids);
        }
    }

    #[inline]
    fn cell(&self, point: Vec2) -> (&Tile, usize) {
        let cell = self.lattice.cell(point);
        let tile = cell.y / TILE * self.lattice.tiles_across + cell.x / TILE;
        (&self.tiles[tile as usize], (cell.y % TILE * TILE + cell.x % TILE) as usize)
    }

    #[inline]
    pub fn has_floors_near(&self, point: Vec2) -> bool {
        let (tile, cell) = self.cell(point);
        tile.floors >> cell & 1 == 1
    }

    #[inline]
    pub fn near(&self, point: Vec2) -> impl Iterator<Item = &Solid> + Clone {
        let (tile, cell) = self.cell(point);
        let filed = &tile.filed[tile.starts[cell] as usize..tile.starts[cell + 1] as usize];
        filed.iter().map(|index| &tile.solids[*index as usize])
    }

    /// Each of those whose bounds meet an upright rectangle, once.
    pub fn within(&self, (least, greatest): (Vec2, Vec2)) -> impl Iterator<Item = &Solid> {
        let lattice = self.lattice;
        let corners = [least, greatest].map(|corner| lattice.cell(corner));
        lattice.tiles(corners).flat_map(move |tile| {
            self.tiles[tile].solids.iter().filter(move |solid| {
                let (from, to) = solid.plot.grown(solid.round).bounds();
                let first = [lattice.cell(from.max(least)); 2];
                from.cmple(greatest).all()
                    && to.cmpge(least).all()
                    && lattice.tiles(first).eq([tile])
            })
        })
    }

    pub(crate) fn is_clear(&self, point: Vec2, room: f32) -> bool {
        !self.near(point).any(|solid| solid.blocks_walkers() && solid.distance(point) < room)
    }

    pub(crate) fn floor_at(&self, point: Vec2, ground: f32) -> f32 {
        if !self.has_floors_near(point) {
            return ground;
        }
        let under = |solid: &&Solid| solid.role == Role::Floor && solid.plot.contains(point);
        self.near(point).filter(under).fold(ground, |height, solid| height.max(solid.top))
    }

    /// Whether a wall stands between two points.
    pub fn wall_between(&self, from: Vec3, to: Vec3) -> bool {
        let (direction, length) = (to - from).normalize_and_length();
        let mut walls = self.along(from, direction, length).filter(|it| it.role == Role::Wall);
        walls.any(|wall| wall.entry(from, direction, 0.0).is_some_and(|metres| metres < length))
    }

    pub(crate) fn sweep(&self, from: Vec3, direction: Vec3, length: f32, radius: f32) -> f32 {
        self.along(from, direction, length)
            .filter(|solid| solid.role != Role::Barrier)
            .filter_map(|solid| solid.entry(from, direction, radius))
            .fold(length, f32::min)
    }

    /// All that a ray may meet, some of it more than once.
    pub fn along(&self, from: Vec3, direction: Vec3, length: f32) -> impl Iterator<Item = &Solid> {
        (0..=(length / Self::REACH).ceil() as u32)
            .flat_map(move |pace| self.near((from + direction * Self::REACH * pace as f32).xz()))
    }
}
