//! Square cells over a rectangle, numbered row by row.

use std::ops::Range;

use glam::{UVec2, Vec2};

/// The rings of spare cells round the rectangle, so that its own have all their neighbours.
const RINGS: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub struct Lattice {
    origin: Vec2,
    cell: f32,
    per_metre: f32,
    shape: UVec2,
}

impl Lattice {
    pub fn new((min, max): (Vec2, Vec2), cell: f32) -> Self {
        let shape = ((max - min) / cell).ceil().as_uvec2() + 2 * RINGS;
        Self { origin: min - RINGS as f32 * cell, cell, per_metre: cell.recip(), shape }
    }

    /// Metres along a cell's side.
    pub fn cell(&self) -> f32 {
        self.cell
    }

    pub fn count(&self) -> usize {
        self.columns() * self.shape.y as usize
    }

    pub fn columns(&self) -> usize {
        self.shape.x as usize
    }

    /// The cell of a point; beyond the edge, the edge's.
    pub fn index(&self, point: Vec2) -> usize {
        self.number(self.coordinates(point))
    }

    pub fn centre(&self, index: usize) -> Vec2 {
        self.centre_of(self.coordinates_of(index))
    }

    /// Each cell that a rectangle touches, with its centre.
    pub fn within(self, (min, max): (Vec2, Vec2)) -> impl Iterator<Item = (usize, Vec2)> {
        let (min, max) = (self.coordinates(min), self.coordinates(max));
        (min.y..max.y + 1)
            .flat_map(move |y| (min.x..max.x + 1).map(move |x| UVec2::new(x, y)))
            .map(move |coordinates| (self.number(coordinates), self.centre_of(coordinates)))
    }

    /// A square of cells from a corner on, as far as there are any.
    pub fn patch(self, corner: UVec2, side: u32) -> Patch {
        let [columns, rows] =
            (self.shape - corner).min(UVec2::splat(side)).to_array().map(|it| it as usize);
        Patch { first: self.number(corner), columns, rows, stride: self.columns() }
    }

    /// Its columns and rows.
    pub fn shape(&self) -> UVec2 {
        self.shape
    }

    pub fn coordinates_of(&self, index: usize) -> UVec2 {
        UVec2::new(index as u32 % self.shape.x, index as u32 / self.shape.x)
    }

    /// `inner` for each cell of the rectangle, and `spare` for those round it.
    pub fn filled<T: Copy>(&self, inner: T, spare: T) -> Vec<T> {
        let (mut values, rings) = (vec![spare; self.count()], RINGS as usize);
        let rows = values.chunks_mut(self.columns()).take(self.shape.y as usize - rings);
        rows.skip(rings).for_each(|row| row[rings..self.columns() - rings].fill(inner));
        values
    }

    /// The first of the four cells whose centres surround a point, and the point's shares of the
    /// way to the others. All four have neighbours on every side.
    pub fn quartet(&self, point: Vec2) -> Option<(usize, Vec2)> {
        let scaled = (point - self.origin) * self.per_metre - 0.5;
        let is_inner = scaled.cmpge(Vec2::ONE) & scaled.cmplt((self.shape - 2).as_vec2());
        let first = scaled.as_uvec2();
        is_inner.all().then(|| (self.number(first), scaled - first.as_vec2()))
    }

    fn centre_of(&self, coordinates: UVec2) -> Vec2 {
        self.origin + (coordinates.as_vec2() + 0.5) * self.cell
    }

    pub fn coordinates(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) * self.per_metre).as_uvec2().min(self.shape - 1)
    }

    fn number(&self, coordinates: UVec2) -> usize {
        coordinates.y as usize * self.columns() + coordinates.x as usize
    }
}

/// A block of a lattice's cells. A *framed* copy of it has one more ring of cells.
#[derive(Clone, Copy)]
pub struct Patch {
    first: usize,
    columns: usize,
    rows: usize,
    stride: usize,
}

impl Patch {
    pub fn framed_columns(self) -> usize {
        self.columns + 2
    }

    pub fn framed<T: Copy>(self, values: &[T], frame: T) -> Vec<T> {
        let mut framed = vec![frame; self.framed_columns() * (self.rows + 2)];
        for (cells, places) in self.rows() {
            framed[places].copy_from_slice(&values[cells]);
        }
        framed
    }

    /// Each row's cells, and their places in a framed copy.
    pub fn rows(self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        let row = move |start: usize| start..start + self.columns;
        (0..self.rows).map(move |it| {
            (row(self.first + it * self.stride), row((it + 1) * self.framed_columns() + 1))
        })
    }

    /// The cells of its first column for side 0, and of its first row for side 1.
    pub fn edge(self, side: usize) -> impl Iterator<Item = usize> {
        let (count, step) = [(self.rows, self.stride), (self.columns, 1)][side];
        (0..count).map(move |cell| self.first + cell * step)
    }
}
