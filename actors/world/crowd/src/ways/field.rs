//! A hub's field: the way that is left from each cell, filled by fast marching.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;
use wide::{f32x4, i32x4};

use super::Ways;
use super::map::{BLOCKED, GROUND_TOLL, Map, WALL_TOLL};
use crate::lattice::Lattice;
use crate::shape::Shape;

/// The level of a cell from which no way leads to the hub.
const UNREACHED: u16 = u16::MAX;
/// The same while marching, in tolls.
const FAR: f32 = 1e12;
/// The span of tolls that the front keeps in no order. Wider ones bend the directions.
const BUCKET_SPAN: f32 = 2.0;
const BUCKETS: usize = 32;
const _: () = assert!(((GROUND_TOLL + WALL_TOLL) as f32) < BUCKET_SPAN * (BUCKETS - 2) as f32);
/// Metres within which somebody in a nook looks for the field.
const NOOK: f32 = 2.0;

/// Where a goal lies from some point.
#[derive(Clone, Copy)]
pub struct Way {
    pub heading: Vec2,
    /// Metres, with those beside a wall counting for more.
    pub remaining: f32,
}

pub struct Field {
    lattice: Lattice,
    levels: Vec<u16>,
    metres_per_level: f32,
}

impl Field {
    pub fn march(map: &Map, hub: &[Shape]) -> Self {
        runtime::zone!("field");
        let mut march = March::new(map);
        march.start_from(hub);
        let longest = march.finish();
        let tolls_per_level = longest / f32::from(UNREACHED - 1);
        let scale = f32x4::splat(tolls_per_level.recip());
        let (fours, _) = march.sums.as_chunks::<4>();
        let mut levels = vec![UNREACHED; map.lattice.count()];
        for (levels, sums) in levels.as_chunks_mut::<4>().0.iter_mut().zip(fours) {
            let scaled = (f32x4::from(*sums) * scale).fast_min(f32::from(UNREACHED).into());
            *levels = scaled.fast_trunc_int().to_array().map(|level| level as u16);
        }
        let metres_per_level = tolls_per_level * map.lattice.cell() / f32::from(GROUND_TOLL);
        Self { lattice: map.lattice, levels, metres_per_level }
    }

    /// Metres from the hub within which the field no longer tells the way.
    pub fn grain(&self) -> f32 {
        1.5 * self.lattice.cell()
    }

    /// `None` beyond the grounds, and where no way leads to the hub.
    pub fn way(&self, point: Vec2, ways: &Ways) -> Option<Way> {
        let (first, share) = self.lattice.quartet(point)?;
        self.blend(first, share).or_else(|| self.way_out_of_nook(point, ways))
    }

    /// Blends the slopes of four cells. Each is one-sided, so that a ridge between two ways tips
    /// people to one of them.
    fn blend(&self, first: usize, share: Vec2) -> Option<Way> {
        let row = self.lattice.columns();
        let quartet = |first: usize| {
            let (low, high) = (&self.levels[first..][..2], &self.levels[first + row..][..2]);
            f32x4::from_i32x4(i32x4::from([low[0], low[1], high[0], high[1]].map(i32::from)))
        };
        let (here, Vec2 { x, y }) = (quartet(first), share);
        let weights = f32x4::from([1.0 - x, x, 1.0 - x, x]) * f32x4::from([1.0 - y, 1.0 - y, y, y]);
        let weights = weights & here.simd_lt(f32::from(UNREACHED));
        let fall = |stride: usize| {
            let (before, after) = (quartet(first - stride), quartet(first + stride));
            let fall = (here - before.fast_min(after)).fast_max(f32x4::ZERO);
            (fall.copysign(before - after) * weights).reduce_add()
        };
        let total = weights.reduce_add();
        (total > 0.0).then(|| Way {
            heading: Vec2::new(fall(1), fall(row)).normalize_or(Vec2::X),
            remaining: (here * weights).reduce_add() * self.metres_per_level / total,
        })
    }

    /// Bodies fit where the map has no cell for them. From there they make for the nearest.
    #[cold]
    fn way_out_of_nook(&self, point: Vec2, ways: &Ways) -> Option<Way> {
        let nearest_within = |reach: f32| {
            let cells = self.lattice.within((point - reach, point + reach));
            cells
                .filter(|(cell, at)| {
                    self.levels[*cell] != UNREACHED && ways.is_in_sight(point, *at)
                })
                .min_by_key(|(_, at)| at.distance_squared(point).to_bits())
        };
        let (cell, at) = [self.grain(), NOOK].into_iter().find_map(nearest_within)?;
        let (towards, distance) = (at - point).normalize_and_length();
        let onwards = self.blend(cell, Vec2::ZERO)?;
        // Somebody who merely brushes a wall keeps walking along it.
        let is_beside = ways.is_in_sight(point, point + onwards.heading * self.grain());
        let heading = if is_beside { onwards.heading } else { towards };
        Some(Way { heading, remaining: onwards.remaining + distance })
    }
}

/// The front as it spreads. A cell joins it once, when its first neighbour is done, and is worked
/// out once, when its bucket comes up; that needs no heap.
struct March<'a> {
    map: &'a Map,
    /// The tolls of the cells that have not joined; [`BLOCKED`] for the others.
    untouched: Vec<u8>,
    sums: Vec<f32>,
    front: [Vec<u32>; BUCKETS],
}

impl<'a> March<'a> {
    fn new(map: &'a Map) -> Self {
        let sums = vec![FAR; map.lattice.count()];
        Self { map, untouched: map.tolls.clone(), sums, front: Default::default() }
    }

    /// Cells just outside count too, since a thin hub may hold none.
    fn start_from(&mut self, hub: &[Shape]) {
        let lattice = self.map.lattice;
        let (margin, mut seeds) = (lattice.cell() * FRAC_1_SQRT_2, Vec::new());
        for part in hub {
            lattice.within(part.bounds(margin)).for_each(|(cell, centre)| {
                let distance = part.distance(centre);
                if distance <= margin && self.untouched[cell] != BLOCKED {
                    self.untouched[cell] = BLOCKED;
                    self.sums[cell] = distance.max(0.0) / lattice.cell() * f32::from(GROUND_TOLL);
                    seeds.push(cell);
                }
            });
        }
        seeds.into_iter().for_each(|cell| self.spread(cell, 0.0));
    }

    /// Returns a sum of tolls that no cell's exceeds.
    fn finish(&mut self) -> f32 {
        let mut longest = f32::from(GROUND_TOLL);
        let (mut bucket, mut idle, mut cells) = (0, 0, Vec::new());
        while idle < BUCKETS {
            cells.clear();
            std::mem::swap(&mut cells, &mut self.front[bucket % BUCKETS]);
            idle = if cells.is_empty() { idle + 1 } else { 0 };
            for cell in cells.iter().map(|cell| *cell as usize) {
                let (across, along) = self.lower_neighbours(cell);
                self.sums[cell] = solve_eikonal(across, along, f32::from(self.map.tolls[cell]));
            }
            for cell in cells.iter().map(|cell| *cell as usize) {
                longest = -lesser(-longest, -self.sums[cell]);
                self.spread(cell, (bucket + 1) as f32 * BUCKET_SPAN);
            }
            bucket += 1;
        }
        longest
    }

    /// The lower sum on each axis.
    #[inline(always)]
    fn lower_neighbours(&self, cell: usize) -> (f32, f32) {
        let lower = |stride: usize| lesser(self.sums[cell - stride], self.sums[cell + stride]);
        (lower(1), lower(self.map.lattice.columns()))
    }

    #[inline(always)]
    fn spread(&mut self, cell: usize, earliest: f32) {
        let row = self.map.lattice.columns();
        for next in [cell - 1, cell + 1, cell - row, cell + row] {
            let toll = std::mem::replace(&mut self.untouched[next], BLOCKED);
            if toll != BLOCKED {
                // `cell` need not be the lowest, and one that joins late makes its whole row late.
                let (across, along) = self.lower_neighbours(next);
                let due = (lesser(across, along) + f32::from(toll)).max(earliest) / BUCKET_SPAN;
                self.front[due as u32 as usize % BUCKETS].push(next as u32);
            }
        }
    }
}

/// A cell's sum from the lower neighbour on each axis.
fn solve_eikonal(a: f32, b: f32, toll: f32) -> f32 {
    let gap = lesser((a - b).abs(), toll);
    lesser(a, b) + (gap + (2.0 * toll * toll - gap * gap).sqrt()) / 2.0
}

/// One instruction, where `f32::min` spends four on NaN.
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
