//! Values at the corners of a square lattice over the site.

use content::Plot;
use glam::{UVec2, Vec2};

#[derive(Clone)]
pub struct Raster<T> {
    /// Metres between two points.
    pub pitch: f32,
    /// Points along each side.
    pub side: u32,
    /// Row by row, from the north-west corner.
    pub values: Vec<T>,
    corner: f32,
}

impl<T> Raster<T> {
    /// Covers a square of `size` metres round the origin.
    pub fn new(size: f32, pitch: f32, mut value: impl FnMut(Vec2) -> T) -> Self {
        let side = (size / pitch).ceil() as u32 + 1;
        let mut raster = Self { pitch, side, values: Vec::new(), corner: -size / 2.0 };
        let points = (0..side).flat_map(|row| (0..side).map(move |column| UVec2::new(column, row)));
        raster.values = points.map(|point| value(raster.position(point))).collect();
        raster
    }

    pub fn position(&self, point: UVec2) -> Vec2 {
        point.as_vec2() * self.pitch + self.corner
    }

    /// The value nearest to a place; beyond the edge, the edge's.
    pub fn nearest(&self, place: Vec2) -> &T {
        &self.values[self.index(self.snap(place))]
    }

    /// Visits each point within the upright rectangle round a plot, and some just beyond.
    pub fn paint(&mut self, plot: Plot, mut brush: impl FnMut(Vec2, &mut T)) {
        let (least, greatest) = plot.bounds();
        let (least, greatest) = (self.snap(least), self.snap(greatest));
        for row in least.y..=greatest.y {
            for point in (least.x..=greatest.x).map(|column| UVec2::new(column, row)) {
                let (place, index) = (self.position(point), self.index(point));
                brush(place, &mut self.values[index]);
            }
        }
    }

    fn snap(&self, place: Vec2) -> UVec2 {
        ((place - self.corner) / self.pitch + 0.5).as_uvec2().min(UVec2::splat(self.side - 1))
    }

    fn index(&self, point: UVec2) -> usize {
        (point.y * self.side + point.x) as usize
    }
}

impl Raster<f32> {
    /// Blends the four values round a place.
    pub fn sample(&self, place: Vec2) -> f32 {
        let scaled = (place - self.corner) / self.pitch;
        let point = scaled.as_uvec2().min(UVec2::splat(self.side - 2));
        let share = (scaled - point.as_vec2()).clamp(Vec2::ZERO, Vec2::ONE);
        let across = |index: usize| {
            self.values[index] + (self.values[index + 1] - self.values[index]) * share.x
        };
        let index = self.index(point);
        let (north, south) = (across(index), across(index + self.side as usize));
        north + (south - north) * share.y
    }
}
