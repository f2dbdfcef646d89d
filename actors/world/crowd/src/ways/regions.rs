//! A number for each open cell, which is the same wherever a way leads from one to the other.

use std::collections::BTreeMap;

use glam::Vec2;

use super::map::{BLOCKED, Map};
use crate::lattice::Patch;

/// Metres round a change within which it is first, and then, hoped that it cuts or opens no way.
const MARGINS: [f32; 2] = [1.2, 10.0];
/// Of a blocked cell.
const NONE: u16 = 0;

pub struct Regions {
    numbers: Vec<u16>,
    highest: u16,
}

impl Regions {
    pub fn of(map: &Map) -> Self {
        Self::fill(&map.tolls, map.lattice.columns())
    }

    pub fn at(&self, cell: usize) -> u16 {
        self.numbers[cell]
    }

    /// Follows a change of the tolls within a rectangle. Only one that cuts a long way or opens one
    /// costs as much as numbering the whole map.
    pub fn repair(&mut self, map: &Map, (min, max): (Vec2, Vec2)) {
        let patches = MARGINS.map(|margin| map.lattice.patch((min - margin, max + margin)));
        if !patches.into_iter().any(|patch| self.mend(map, patch)) {
            *self = Self::of(map);
        }
    }

    /// If the cells of a patch's edge hang together within it as they did, nothing beyond it changes.
    fn mend(&mut self, map: &Map, patch: Patch) -> bool {
        let was_open = patch.framed(&self.numbers, BLOCKED, |number| u8::from(number != NONE));
        let is_open = patch.framed(&map.tolls, BLOCKED, |toll| toll);
        let [was, is] = [was_open, is_open].map(|open| Self::fill(&open, patch.framed_columns()));
        if !are_alike(patch.edge().map(|(_, framed)| (was.at(framed), is.at(framed))))
            || self.highest.checked_add(is.highest).is_none()
        {
            return false;
        }
        let mut numbers = vec![None; usize::from(is.highest) + 1];
        numbers[usize::from(NONE)] = Some(NONE);
        for (cell, framed) in patch.edge() {
            numbers[usize::from(is.at(framed))] = Some(self.numbers[cell]);
        }
        let mut pocket = || {
            self.highest += 1;
            self.highest
        };
        let numbers: Vec<u16> =
            numbers.into_iter().map(|it| it.unwrap_or_else(&mut pocket)).collect();
        for (cell, framed) in patch.rows() {
            let row = self.numbers[cell].iter_mut().zip(&is.numbers[framed]);
            row.for_each(|(number, local)| *number = numbers[usize::from(*local)]);
        }
        true
    }

    /// Of tolls in rows, with a blocked rim.
    fn fill(tolls: &[u8], row: usize) -> Self {
        let (mut numbers, mut seeds, mut highest) = (vec![NONE; tolls.len()], Vec::new(), 0_u16);
        let is_new = |numbers: &[u16], cell: usize| tolls[cell] != BLOCKED && numbers[cell] == NONE;
        for first in 0..tolls.len() {
            if is_new(&numbers, first) {
                highest = highest.saturating_add(1);
                seeds.push(first);
            }
            // Fills a whole run of a row at a time. The blocked rim ends every run.
            while let Some(seed) = seeds.pop() {
                if !is_new(&numbers, seed) {
                    continue;
                }
                let start =
                    seed + 1 - (0..=seed).rev().take_while(|it| is_new(&numbers, *it)).count();
                let run = start..start + (start..).take_while(|it| is_new(&numbers, *it)).count();
                numbers[run.clone()].fill(highest);
                for beside in [run.start - row..run.end - row, run.start + row..run.end + row] {
                    let ends_run =
                        |cell: usize| cell + 1 == beside.end || !is_new(&numbers, cell + 1);
                    seeds.extend(
                        beside.clone().filter(|cell| is_new(&numbers, *cell) && ends_run(*cell)),
                    );
                }
            }
        }
        Self { numbers, highest }
    }
}

/// The numbers themselves mean nothing.
impl PartialEq for Regions {
    fn eq(&self, other: &Self) -> bool {
        are_alike(self.numbers.iter().copied().zip(other.numbers.iter().copied()))
    }
}

/// Whether two numberings put the same cells together.
fn are_alike(mut pairs: impl Iterator<Item = (u16, u16)>) -> bool {
    let (mut there, mut back) = (BTreeMap::from([(NONE, NONE)]), BTreeMap::from([(NONE, NONE)]));
    let mut last = (NONE, NONE);
    pairs.all(|(one, other)| {
        std::mem::replace(&mut last, (one, other)) == (one, other)
            || (*there.entry(one).or_insert(other) == other
                && *back.entry(other).or_insert(one) == one)
    })
}
