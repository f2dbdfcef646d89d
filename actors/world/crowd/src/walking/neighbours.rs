//! A still picture of the crowd, sorted into strips and packed four people to a block.

use std::ops::Range;

use glam::Vec2;
use wide::f32x4;

use super::body::{Body, Motion};
use super::lanes::Vectors;
use super::{Duty, Walker};

/// Metres across the square that a look round takes in.
pub const VIEW: f32 = 3.0;
/// The least size of a cell, in metres. A view then always spans three strips.
const CELL: Vec2 = Vec2::new(0.5, VIEW / 2.0);
/// Cells widen when there would be more than this many a person, so that empty land costs nothing.
const CELLS_PER_PERSON: usize = 8;
const MOST_STRIPS: f32 = 2048.0;
/// The blocks that one person heeds at close quarters: more than bodies can fill without merging.
const MOST_CLOSE: usize = 16;
/// Where spare lanes, and those who have left, stand.
pub const NOWHERE: Vec2 = Vec2::splat(1e7);

/// The ranks of those who are not going anywhere. They exceed every way that can be left.
pub const STANDING: f32 = 1e9;
pub const DRIVEN: f32 = 2e9;
pub const ASLEEP: f32 = 3e9;

/// Four people, one in each lane.
#[derive(Clone, Copy, Default)]
pub struct Four {
    pub at: Vectors,
    pub velocity: Vectors,
    pub heading: Vectors,
    /// The metres that they have left to go. The lower goes first.
    pub rank: f32x4,
    /// Exact, since a crowd has fewer than 2²⁴ people.
    pub slot: f32x4,
    /// The beats since they, or the jam that they are in, last got on.
    pub stalled: f32x4,
}

/// The blocks that hold somebody close to one person.
#[derive(Default)]
pub struct Close {
    blocks: [u32; MOST_CLOSE + 1],
    count: usize,
}

impl Close {
    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Has no branch, which could never be foreseen.
    pub fn note(&mut self, block: usize, close_lanes: f32x4) {
        self.blocks[self.count] = block as u32;
        self.count = MOST_CLOSE.min(self.count + usize::from(close_lanes.any()));
    }
}

#[derive(Clone, Default)]
pub struct Neighbours {
    origin: Vec2,
    per_metre: Vec2,
    /// The coordinates of the last cell.
    last: Vec2,
    columns: usize,
    /// The place in the order where each cell's people begin, and where the last one's end.
    starts: Vec<u32>,
    /// Each slot's cell.
    cells: Vec<u32>,
    order: Vec<u32>,
    blocks: Vec<Four>,
}

impl Neighbours {
    /// Returns the slots of those present, cell by cell. The sort is stable.
    pub fn sort(&mut self, bodies: &[Body]) -> &[u32] {
        self.fit(bodies);
        let beyond = self.starts.len() - 1;
        self.cells.clear();
        for body in bodies {
            let cell = if body.motion == Motion::Gone { beyond } else { self.cell(body.at) };
            self.starts[cell] += 1;
            self.cells.push(cell as u32);
        }
        let mut end = 0;
        for count in &mut self.starts {
            end += *count;
            *count = end;
        }
        self.order.resize(bodies.len(), 0);
        for (slot, cell) in self.cells.iter().enumerate().rev() {
            let start = &mut self.starts[*cell as usize];
            *start -= 1;
            self.order[*start as usize] = slot as u32;
        }
        self.order.truncate(self.starts[beyond] as usize);
        &self.order
    }

    pub fn picture(&mut self, walkers: &[Walker], bodies: &[Body]) {
        runtime::zone!("crowd picture");
        let count = self.sort(bodies).len().div_ceil(4);
        self.blocks.resize(count, Four::default());
        if let Some(last) = self.blocks.last_mut() {
            *last = Four { at: Vectors::splat(NOWHERE), rank: ASLEEP.into(), ..Four::default() };
        }
        for (four, slots) in self.blocks.iter_mut().zip(self.order.chunks(4)) {
            for (lane, slot) in (0..4).zip(slots) {
                four.set(lane, *slot, &walkers[*slot as usize], &bodies[*slot as usize]);
            }
        }
    }

    /// Visits, once each, the blocks of everybody in the square of [`VIEW`] round a point, and some
    /// just beyond.
    #[inline(always)]
    pub fn view(&self, centre: Vec2, visit: impl FnMut(usize, &Four)) {
        self.within(centre, VIEW / 2.0, visit);
    }

    /// Finds those within `reach` of the person in a slot.
    pub fn gather(&self, slot: u32, at: Vec2, reach: f32, close: &mut Close) {
        close.clear();
        self.within(at, reach, |block, four| {
            let offset = four.at - Vectors::splat(at);
            let is_near = offset.dot(offset).simd_lt(reach * reach);
            close.note(block, is_near & four.slot.simd_ne(slot as f32));
        });
    }

    /// The blocks' other lanes may hold anybody, the person themselves included.
    pub fn fours(&self, close: &Close) -> impl Iterator<Item = &Four> + Clone {
        close.blocks[..close.count].iter().map(|block| &self.blocks[*block as usize])
    }

    #[inline(always)]
    fn within(&self, centre: Vec2, reach: f32, mut visit: impl FnMut(usize, &Four)) {
        let [left, bottom, right, top] = self.coordinates(centre - reach, centre + reach);
        let mut visited = 0;
        for strip in (bottom..top + 1).map(|strip| strip * self.columns) {
            let [start, end] = [left, right + 1].map(|column| self.starts[strip + column] as usize);
            let first = visited.max(start / 4);
            let blocks: Range<usize> = first..if start == end { first } else { end.div_ceil(4) };
            visited = blocks.end;
            for (block, four) in blocks.clone().zip(&self.blocks[blocks]) {
                visit(block, four);
            }
        }
    }

    /// Lays the cells over the rectangle that the crowd takes up.
    fn fit(&mut self, bodies: &[Body]) {
        let present = bodies.iter().filter(|body| body.motion != Motion::Gone);
        let (min, max) = present
            .fold((NOWHERE, -NOWHERE), |(min, max), body| (min.min(body.at), max.max(body.at)));
        let size = (max - min).max(CELL);
        let height = CELL.y.max(size.y / MOST_STRIPS);
        let cells = ((bodies.len() + 1) * CELLS_PER_PERSON) as f32;
        let width = CELL.x.max(size.x * size.y / height / cells);
        (self.origin, self.per_metre) = (min, Vec2::new(width, height).recip());
        self.last = (size * self.per_metre).floor();
        self.columns = self.last.x as usize + 1;
        self.starts.clear();
        self.starts.resize(self.columns * (self.last.y as usize + 1) + 1, 0);
    }

    fn cell(&self, point: Vec2) -> usize {
        let [column, strip, ..] = self.coordinates(point, point);
        strip * self.columns + column
    }

    /// Column and strip of one point, then of another.
    fn coordinates(&self, one: Vec2, other: Vec2) -> [usize; 4] {
        let pair = |one: Vec2, other: Vec2| f32x4::from([one.x, one.y, other.x, other.y]);
        let twice = |vector| pair(vector, vector);
        let scaled = (pair(one, other) - twice(self.origin)) * twice(self.per_metre);
        let inside = scaled.fast_max(f32x4::ZERO).fast_min(twice(self.last));
        inside.fast_trunc_int().to_array().map(|coordinate| coordinate as u32 as usize)
    }
}

impl Four {
    fn set(&mut self, lane: usize, slot: u32, walker: &Walker, body: &Body) {
        let (rank, stalled) = match (&walker.duty, body.motion) {
            (Duty::Going(journey), _) => (journey.remaining, journey.watch.jammed),
            (_, Motion::Asleep) => (ASLEEP, u16::MAX),
            (_, Motion::Driven) => (DRIVEN, u16::MAX),
            _ => (STANDING, u16::MAX),
        };
        self.at.set(lane, body.at);
        self.velocity.set(lane, body.velocity);
        self.heading.set(lane, walker.heading);
        self.rank.as_mut_array()[lane] = rank;
        self.slot.as_mut_array()[lane] = slot as f32;
        self.stalled.as_mut_array()[lane] = f32::from(stalled);
    }
}
