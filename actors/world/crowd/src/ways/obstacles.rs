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
    lattice: Lattice,
    /// Where each cell's part of `filed` begins, and where the last one's ends.
    starts: Vec<u32>,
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
    pub fn new(site: (Vec2, Vec2), shapes: Vec<Shape>) -> Self {
        let lattice = Lattice::new(site, CELL);
        let mut entries = Vec::new();
        for (number, shape) in (0..).zip(&shapes) {
            let cells = lattice.within(shape.bounds(REACH));
            let near = cells.filter(|(_, at)| shape.distance(*at) < REACH + CELL * FRAC_1_SQRT_2);
            entries.extend(near.map(|(cell, _)| (cell, number)));
        }
        let mut starts = vec![0; lattice.count() + 1];
        entries.iter().for_each(|(cell, _)| starts[*cell] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut filed = vec![0; entries.len()];
        for (cell, number) in entries {
            starts[cell] -= 1;
            filed[starts[cell] as usize] = number;
        }
        Self { shapes, lattice, starts, filed }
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

    fn near(&self, point: Vec2) -> impl Iterator<Item = &Shape> {
        let cell = self.lattice.index(point);
        let filed = &self.filed[self.starts[cell] as usize..self.starts[cell + 1] as usize];
        filed.iter().map(|number| &self.shapes[*number as usize])
    }
}
