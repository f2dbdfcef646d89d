//! The obstacles, filed by cell, so that a body meets only those close to it.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

use crate::lattice::Lattice;
use crate::shape::Shape;

const CELL: f32 = 2.0;
/// Metres beyond which an obstacle goes unnoticed.
const REACH: f32 = 1.0;
/// Metres of obstacle beyond the site's edge.
const FENCE_DEPTH: f32 = 100.0;
/// Metres that a body may stay sunk into obstacles that push it opposite ways.
const SQUEEZE: f32 = 0.01;
/// The pushes that it may take to leave a corner.
const PUSHES: usize = 4;

/// Four walls round a site.
pub fn fence((min, max): (Vec2, Vec2)) -> [Shape; 4] {
    let (least, greatest) = (min - FENCE_DEPTH, max + FENCE_DEPTH);
    [
        Shape::between(least, greatest.with_x(min.x)),
        Shape::between(least, greatest.with_y(min.y)),
        Shape::between(least.with_x(max.x), greatest),
        Shape::between(least.with_y(max.y), greatest),
    ]
}

pub struct Obstacles {
    shapes: Vec<Shape>,
    /// Of each shape, whether it has come since the start.
    is_new: Vec<bool>,
    /// The places in those two of shapes that have gone.
    vacant: Vec<u32>,
    lattice: Lattice,
    /// Where each cell's part of `filed` begins and ends, and how far it could reach.
    spans: Vec<(u32, u32)>,
    limits: Vec<u32>,
    /// Each part is in the order of [`Shape::bits`], so nothing depends on what came first.
    filed: Vec<u32>,
}

/// How the obstacles stand round a point.
pub struct Surroundings {
    /// Metres to the nearest, up to [`REACH`].
    pub clearance: f32,
    /// Points away from each within the space asked about, by how far it is inside that space.
    pub intrusion: Vec2,
}

impl Obstacles {
    pub fn new(site: (Vec2, Vec2), mut shapes: Vec<Shape>) -> Self {
        let lattice = Lattice::new(site, CELL);
        shapes.sort_by_key(Shape::bits);
        let mut entries = Vec::new();
        for (number, shape) in (0..).zip(&shapes) {
            entries.extend(cells_of(lattice, *shape).map(|cell| (cell, number)));
        }
        let mut limits = vec![0; lattice.count()];
        entries.iter().for_each(|(cell, _)| limits[*cell] += 1);
        (1..limits.len()).for_each(|cell| limits[cell] += limits[cell - 1]);
        let mut spans: Vec<_> = limits.iter().map(|end| (*end, *end)).collect();
        let mut filed = vec![0; entries.len()];
        for (cell, number) in entries.into_iter().rev() {
            spans[cell].0 -= 1;
            filed[spans[cell].0 as usize] = number;
        }
        Self {
            is_new: vec![false; shapes.len()],
            shapes,
            vacant: Vec::new(),
            lattice,
            spans,
            limits,
            filed,
        }
    }

    pub fn add(&mut self, shape: Shape) {
        let number = self.vacant.pop().unwrap_or_else(|| {
            self.shapes.push(shape);
            self.is_new.push(true);
            self.shapes.len() as u32 - 1
        });
        (self.shapes[number as usize], self.is_new[number as usize]) = (shape, true);
        for cell in cells_of(self.lattice, shape) {
            let (start, end) = self.spans[cell];
            if end == self.limits[cell] {
                let moved = self.filed.len() as u32;
                self.filed.extend_from_within(start as usize..end as usize);
                self.limits[cell] = moved + 2 * (end - start) + 2;
                self.filed.resize(self.limits[cell] as usize, 0);
                self.spans[cell] = (moved, moved + end - start);
            }
            let place = self
                .numbers(cell)
                .partition_point(|it| self.shapes[*it as usize].bits() < shape.bits());
            self.spans[cell].1 += 1;
            let later = &mut self.numbers_mut(cell)[place..];
            later.rotate_right(1);
            later[0] = number;
        }
    }

    /// False if there is no such shape.
    pub fn remove(&mut self, shape: Shape) -> bool {
        let is_it = |number: &&u32| self.shapes[**number as usize] == shape;
        let found = self.numbers(self.lattice.index(shape.centre)).iter().find(is_it).copied();
        let Some(number) = found else { return false };
        for cell in cells_of(self.lattice, shape) {
            if let Some(place) = self.numbers(cell).iter().position(|it| *it == number) {
                self.numbers_mut(cell)[place..].rotate_left(1);
                self.spans[cell].1 -= 1;
            }
        }
        self.vacant.push(number);
        true
    }

    /// Whether one that has come since the start lies across a way of up to [`REACH`] metres.
    pub fn newly_bar(&self, from: Vec2, to: Vec2, room: f32) -> bool {
        let near = self.numbers(self.lattice.index(from)).iter().map(|number| *number as usize);
        near.filter(|it| self.is_new[*it]).any(|it| !self.shapes[it].lets_pass(from, to, room))
    }

    #[inline]
    pub fn around(&self, point: Vec2, space: f32) -> Surroundings {
        let mut found = Surroundings { clearance: REACH, intrusion: Vec2::ZERO };
        for shape in self.near(point) {
            let distance = shape.distance(point);
            found.clearance = found.clearance.min(distance);
            if distance < space {
                found.intrusion += shape.outwards(point) * (space - distance);
            }
        }
        found
    }

    /// Where a stride ends: it slides along obstacles, and stops short of a gap that is too narrow.
    #[inline(never)]
    pub fn slide(&self, from: Vec2, stride: Vec2, radius: f32) -> Vec2 {
        let to = self.push_out(from + stride, radius);
        if to == from + stride {
            return to;
        }
        let clearance = |point| self.around(point, 0.0).clearance;
        let left = clearance(to);
        if left < radius - SQUEEZE && left < clearance(from) { from } else { to }
    }

    /// A place for a body at or beside a point.
    pub fn nearest_open(&self, point: Vec2, radius: f32) -> Vec2 {
        (0..PUSHES).fold(point, |point, _| self.push_out(point, radius))
    }

    /// Whether a straight walk keeps `room` from each obstacle, or as much as its ends do.
    pub fn let_pass(&self, from: Vec2, to: Vec2, room: f32) -> bool {
        let looks = (from.distance(to) / (2.0 * (REACH - room))).ceil().max(1.0);
        let pace = (to - from) / looks;
        (0..looks as u32).all(|look| {
            let mut near = self.near(from + pace * (look as f32 + 0.5));
            near.all(|shape| shape.lets_pass(from, to, room))
        })
    }

    fn push_out(&self, centre: Vec2, radius: f32) -> Vec2 {
        self.near(centre).fold(centre, |centre, shape| {
            let depth = radius - shape.distance(centre);
            if depth > 0.0 { centre + shape.outwards(centre) * depth } else { centre }
        })
    }

    /// All within [`REACH`], and some more.
    pub fn near(&self, point: Vec2) -> impl Iterator<Item = &Shape> {
        self.in_cell(self.lattice.index(point))
    }

    fn in_cell(&self, cell: usize) -> impl Iterator<Item = &Shape> {
        self.numbers(cell).iter().map(|number| &self.shapes[*number as usize])
    }

    fn numbers(&self, cell: usize) -> &[u32] {
        &self.filed[self.spans[cell].0 as usize..self.spans[cell].1 as usize]
    }

    fn numbers_mut(&mut self, cell: usize) -> &mut [u32] {
        &mut self.filed[self.spans[cell].0 as usize..self.spans[cell].1 as usize]
    }
}

impl PartialEq for Obstacles {
    fn eq(&self, other: &Self) -> bool {
        let is_alike = |cell| self.in_cell(cell).eq(other.in_cell(cell));
        self.spans.len() == other.spans.len() && (0..self.spans.len()).all(is_alike)
    }
}

fn cells_of(lattice: Lattice, shape: Shape) -> impl Iterator<Item = usize> {
    let cells = lattice.within(shape.bounds(REACH));
    cells.filter(move |(_, at)| shape.distance(*at) < REACH + CELL * FRAC_1_SQRT_2).map(|it| it.0)
}
