//! Paint and ink: flat and curved surfaces, and lines.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec2, vec3};

use super::pile::{Bounded, Layer, fan, lattice};
use super::{Detail, Sketch};
use crate::paint::{Body, Paint};
use crate::path::steps;
use crate::{Material, SolidVertex, StrokeVertex};

/// Lamps are summed and the warp is applied per vertex, so faces are divided at this many metres.
const FACET: f32 = 2.2;
const FINE_FACET: f32 = 0.45;

/// Points in rows. Seen from the front, its columns run right and its rows up.
pub struct Grid {
    columns: usize,
    points: Vec<Vec3>,
}

impl Grid {
    /// `point` is given the shares, from 0 to 1, of the way across and of the way up.
    pub fn new(columns: usize, rows: usize, point: impl Fn(f32, f32) -> Vec3) -> Self {
        let point = &point;
        let row = |rise| steps(0.0, 1.0, columns).map(move |across| point(across, rise));
        Self { columns, points: steps(0.0, 1.0, rows).flat_map(row).collect() }
    }

    pub fn of_rows<R: IntoIterator<Item = Vec3>>(rows: impl IntoIterator<Item = R>) -> Self {
        let (mut points, mut count) = (Vec::new(), 0);
        for row in rows {
            points.extend(row);
            count += 1;
        }
        Self { columns: points.len() / count, points }
    }

    pub fn row(&self, row: usize) -> &[Vec3] {
        &self.points[row * self.columns..][..self.columns]
    }

    pub fn column(&self, column: usize) -> Vec<Vec3> {
        self.points.iter().copied().skip(column).step_by(self.columns).collect()
    }

    fn rows(&self) -> usize {
        self.points.len() / self.columns
    }

    fn shares(&self, index: usize) -> Vec2 {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        place / vec2(self.columns as f32 - 1.0, self.rows() as f32 - 1.0)
    }

    /// The directions to the right and upwards at a point. A row that ends where it began is a ring.
    fn slopes(&self, index: usize) -> (Vec3, Vec3) {
        let (column, row, last) = (index % self.columns, index / self.columns, self.columns - 1);
        let line = self.row(row);
        let seam = last > 2 && column % last == 0 && line[0].distance_squared(line[last]) < 1e-8;
        let (left, right) =
            if seam { (last - 1, 1) } else { (column.saturating_sub(1), last.min(column + 1)) };
        let (below, above) = (row.saturating_sub(1), (row + 1).min(self.rows() - 1));
        (line[right] - line[left], self.row(above)[column] - self.row(below)[column])
    }

    fn normals(&self) -> Vec<Vec3> {
        let normal = |index| {
            let (right, upward) = self.slopes(index);
            (right.length_squared() > 1e-8).then(|| right.cross(upward).try_normalize())?
        };
        // A row that has shrunk to a point borrows from its neighbour.
        let beside = |index: usize| index.checked_sub(self.columns).unwrap_or(index + self.columns);
        let either = |index| normal(index).or_else(|| normal(beside(index))).unwrap_or(Vec3::Y);
        (0..self.points.len()).map(either).collect()
    }

    /// Metres along the skin from the first column and from the first row.
    fn distances(&self) -> Vec<Vec2> {
        let mut distances: Vec<Vec2> = Vec::with_capacity(self.points.len());
        for (index, point) in self.points.iter().enumerate() {
            let from = |before: usize| distances[before] + point.distance(self.points[before]);
            let across = if index % self.columns == 0 { 0.0 } else { from(index - 1).x };
            let upward = index.checked_sub(self.columns).map_or(0.0, |below| from(below).y);
            distances.push(vec2(across, upward));
        }
        distances
    }
}

/// A point of a surface, in the world but not yet warped.
struct Dab {
    position: Vec3,
    normal: Vec3,
    /// In metres.
    texture: Vec2,
    /// Of the way across and up its surface.
    shares: Vec2,
}

impl Sketch {
    pub fn line(&mut self, points: &[Vec3], weight: f32) {
        if let [from, to] = *points {
            let count = 2 + (from.distance(to) / FACET) as usize;
            self.stroke(steps(0.0, 1.0, count).map(|share| (from.lerp(to, share), 0.0)), weight);
        } else {
            self.stroke(points.iter().map(|point| (*point, 0.0)), weight);
        }
    }

    /// A line that keeps a radius to one side of each point, from whatever angle it is seen.
    pub(super) fn stroke(&mut self, path: impl Iterator<Item = (Vec3, f32)>, weight: f32) {
        if weight == 0.0 {
            return;
        }
        let scale = self.scale();
        let path: Vec<_> =
            path.map(|(point, radius)| (self.place(point), radius * scale)).collect();
        let vertices = path.iter().enumerate().flat_map(|(index, &(position, radius))| {
            let (before, after) = (index.saturating_sub(1), (index + 1).min(path.len() - 1));
            let tangent = (path[after].0 - path[before].0).normalize_or(Vec3::Y);
            [-1.0, 1.0].map(|side| StrokeVertex {
                position,
                tangent,
                pen: vec3(side, weight, radius),
            })
        });
        // Far away a line would be thinner than a pixel, and a thin one already is half way there.
        let detail = match self.frame.layer.detail {
            Detail::Always | Detail::Near if weight < 0.75 => Detail::Close,
            Detail::Always => Detail::Near,
            other => other,
        };
        self.strokes.add(Layer { detail, ..self.frame.layer }, vertices, lattice(2, path.len()));
    }

    /// A curved surface, without ink.
    pub fn surface(&mut self, grid: &Grid, paint: Paint) {
        let points = grid.points.iter().map(|point| self.unwarped(*point)).collect();
        let grid = Grid { columns: grid.columns, points };
        let (normals, distances) = (grid.normals(), grid.distances());
        let shift = vec2(self.luck.share(), self.luck.share()) * Material::REPEAT;
        let right = (grid.points[grid.columns - 1] - grid.points[0]).normalize_or_zero();
        let dabs: Vec<Dab> = (grid.points.iter().enumerate())
            .map(|(index, &position)| {
                let mut texture = distances[index] + shift;
                // Tiles lie in straight columns, whatever the roof's outline.
                if paint.material == Material::Tiles {
                    texture.x = position.dot(right);
                }
                Dab { position, normal: normals[index], texture, shares: grid.shares(index) }
            })
            .collect();
        self.lay(&dabs, lattice(grid.columns, grid.rows()), paint);
    }

    /// Four corners, anticlockwise from the bottom left. The last two may be the same.
    pub fn quad(&mut self, outline: [Vec3; 4], paint: Paint) {
        let [a, b, c, d] = outline.map(|corner| self.unwarped(corner));
        let facet = if self.frame.fine { FINE_FACET } else { FACET };
        let [columns, rows] = [b, d].map(|end| 2 + (a.distance(end) / facet) as usize);
        let grid = Grid::new(columns, rows, |u, v| a.lerp(b, u).lerp(d.lerp(c, u), v));
        let points = grid.points.iter().enumerate().map(|(index, it)| (*it, grid.shares(index)));
        self.lay(&flat([a, b, c], paint, points), lattice(columns, rows), paint);
        self.border(&outline, paint.ink);
    }

    /// A small flat convex outline, anticlockwise.
    pub fn polygon(&mut self, outline: &[Vec3], paint: Paint) {
        let points: Vec<Vec3> = outline.iter().map(|corner| self.unwarped(*corner)).collect();
        let shares = |index: usize| vec2(0.0, if index < 2 { 0.0 } else { 1.0 });
        let placed = points.iter().enumerate().map(|(index, point)| (*point, shares(index)));
        self.lay(&flat([points[0], points[1], points[2]], paint, placed), fan(points.len()), paint);
        if outline.len() <= 4 {
            self.border(outline, paint.ink);
        } else {
            self.line(&[outline, &outline[..1]].concat(), paint.ink);
        }
    }

    fn border(&mut self, outline: &[Vec3], weight: f32) {
        for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            if from != to {
                self.line(&[*from, *to], weight);
            }
        }
    }

    fn lay(
        &mut self,
        dabs: &[Dab],
        triangles: impl Iterator<Item = [u32; 3]> + Clone,
        paint: Paint,
    ) {
        let vertex = |dab: &Dab| SolidVertex {
            position: self.warp(dab.position),
            normal: dab.normal,
            surface: (dab.texture / Material::REPEAT).extend(f32::from(paint.material as u8)),
            colour: paint.colour.extend(paint.glow).to_array(),
            sway: match paint.body {
                Body::Solid | Body::Sheet => 0.0,
                Body::Canvas(most) | Body::Sail(most) => {
                    most * (PI * dab.shares).map(f32::sin).element_product().max(0.0)
                }
                Body::Flag(most) => most * dab.shares.y,
            },
            indoors: f32::from(self.frame.room.is_some()),
        };
        let drawn: Vec<SolidVertex> = dabs.iter().map(vertex).collect();
        let two_sided = !matches!(paint.body, Body::Solid | Body::Canvas(_));
        let mirrored = self.frame.to_world.matrix3.determinant() < 0.0;
        if two_sided || mirrored {
            let reverse = drawn.iter().map(|it| SolidVertex { normal: -it.normal, ..*it });
            self.solids.add(
                self.frame.layer,
                reverse,
                triangles.clone().map(|[a, b, c]| [a, c, b]),
            );
        }
        if two_sided || !mirrored {
            self.solids.add(self.frame.layer, drawn, triangles);
        }
    }
}

/// Points in the plane of three corners. The texture is fixed to the world, so that courses of
/// bricks run on from one face to the next.
fn flat(
    [a, b, c]: [Vec3; 3],
    paint: Paint,
    points: impl Iterator<Item = (Vec3, Vec2)>,
) -> Vec<Dab> {
    let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
    let right = (b - a).normalize_or(Vec3::X);
    let upward = normal.cross(right);
    // The grain of a beam or a table top runs along it, but boards on a wall stand upright.
    let grained = paint.material == Material::Bark
        || (paint.material == Material::Planks && normal.y.abs() > 0.99);
    let turned = grained && a.distance(b) > b.distance(c);
    let (right, upward) = if turned { (upward, right) } else { (right, upward) };
    let texture = |point: Vec3| vec2(point.dot(right), point.dot(upward));
    points.map(|(at, shares)| Dab { position: at, normal, texture: texture(at), shares }).collect()
}

impl Bounded for SolidVertex {
    fn ball(&self) -> (Vec3, f32) {
        (self.position, 1.5 * self.sway)
    }
}

impl Bounded for StrokeVertex {
    fn ball(&self) -> (Vec3, f32) {
        (self.position, self.pen.z.abs() + 0.1)
    }
}
