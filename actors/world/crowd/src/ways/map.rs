//! The walking map: what crossing each cell counts for.

use glam::Vec2;

use crate::lattice::Lattice;
use crate::shape::Shape;

/// The toll of a cell that no body fits on.
pub const BLOCKED: u8 = 0;
pub const PATH_TOLL: u8 = 32;
/// The toll of plain ground, which counts as its length.
pub const GROUND_TOLL: u8 = 36;
/// What is added where a body touches a wall, so that routes round corners.
pub const WALL_TOLL: u8 = 18;
/// Metres between body and wall over which that falls to nothing.
const WALL_BERTH: f32 = 0.25;

pub struct Map {
    pub lattice: Lattice,
    pub tolls: Vec<u8>,
}

impl Map {
    pub fn new(
        bounds: (Vec2, Vec2),
        cell: f32,
        radius: f32,
        obstacles: &[Shape],
        paths: &[Shape],
    ) -> Self {
        let lattice = Lattice::new(bounds, cell);
        let mut tolls = lattice.filled(GROUND_TOLL, BLOCKED);
        // With this much room at two cells side by side, a body fits all the way between them.
        let least_room = radius.hypot(cell / 2.0);
        for shape in obstacles {
            lattice.within(shape.bounds(radius + WALL_BERTH)).for_each(|(index, centre)| {
                let (distance, toll) = (shape.distance(centre), &mut tolls[index]);
                if distance < least_room {
                    *toll = BLOCKED;
                } else if *toll != BLOCKED {
                    let closeness = 1.0 - (distance - radius) / WALL_BERTH;
                    *toll = (*toll).max(GROUND_TOLL + (closeness * f32::from(WALL_TOLL)) as u8);
                }
            });
        }
        for path in paths {
            lattice.within(path.bounds(0.0)).for_each(|(index, centre)| {
                if tolls[index] == GROUND_TOLL && path.distance(centre) <= 0.0 {
                    tolls[index] = PATH_TOLL;
                }
            });
        }
        Self { lattice, tolls }
    }

    /// A number for each open cell, which is the same wherever a way leads from one to the other.
    pub fn regions(&self) -> Vec<u16> {
        let (row, mut region) = (self.lattice.columns(), 0_u16);
        let (mut regions, mut seeds) = (vec![0; self.tolls.len()], Vec::new());
        for first in 0..self.tolls.len() {
            let is_new =
                |regions: &[u16], cell: usize| self.tolls[cell] != BLOCKED && regions[cell] == 0;
            if is_new(&regions, first) {
                region = region.saturating_add(1);
                seeds.push(first);
            }
            // Fills a whole run of a row at a time. The blocked rim ends every run.
            while let Some(seed) = seeds.pop() {
                if !is_new(&regions, seed) {
                    continue;
                }
                let start =
                    seed + 1 - (0..=seed).rev().take_while(|it| is_new(&regions, *it)).count();
                let run = start..start + (start..).take_while(|it| is_new(&regions, *it)).count();
                regions[run.clone()].fill(region);
                for beside in [run.start - row..run.end - row, run.start + row..run.end + row] {
                    let ends_run =
                        |cell: usize| cell + 1 == beside.end || !is_new(&regions, cell + 1);
                    seeds.extend(
                        beside.clone().filter(|cell| is_new(&regions, *cell) && ends_run(*cell)),
                    );
                }
            }
        }
        regions
    }
}
