//! The ground's mesh: right triangles, split in two wherever they stray too far from the land.
//! It is the same from everywhere, so nothing cracks or pops.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use content::{Plot, Site};
use glam::{IVec2, Vec2, Vec3};
use scenery::{Mesh, OUTSKIRTS};
use space::{Ground, Pit};

use super::batch::plain_piece;
use crate::mood::ramp;

/// Metres by which the mesh may stray where guests walk, and elsewhere.
const FINE: f32 = 0.025;
const COARSE: f32 = 0.07;
/// Metres beyond the site at which the land has levelled out.
const LEVEL: f32 = 70.0;
/// The level land ends under the hills, this far from the origin.
pub const PLAIN: f32 = 1500.0;
/// The side of a piece, in metres.
const PIECE: i32 = 32;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GroundVertex {
    pub position: Vec3,
    normal: Vec3,
}

/// The ends of its long side, and its right angle; anticlockwise from above.
type Triangle = [IVec2; 3];

/// Points a metre apart, `half` of them each way from the origin.
struct Lattice {
    half: i32,
    heights: Vec<f32>,
    /// Whether the long side whose middle this is must be split.
    splits: Vec<bool>,
}

/// The height of the land, on the site and beyond it.
pub fn height(site: &Site, ground: &Ground, point: Vec2) -> f32 {
    ground.land(point) * ramp(LEVEL, OUTSKIRTS, point.abs().max_element() - site.size / 2.0)
}

pub fn mesh(site: &Site, ground: &Ground) -> Mesh<GroundVertex> {
    let lattice = Lattice::new(site, ground);
    let mut pieces: BTreeMap<[i32; 2], Vec<Vec2>> = BTreeMap::new();
    for triangle in lattice.triangles().into_iter().chain(plain(lattice.half)) {
        let middle = (triangle[0] + triangle[1] + triangle[2]) / 3;
        let piece = pieces.entry(middle.div_euclid(IVec2::splat(PIECE)).into()).or_default();
        let whole = vec![triangle.map(|corner| corner.as_vec2()).to_vec()];
        let dig = |left: Vec<Vec<Vec2>>, pit: &Pit| {
            left.into_iter().flat_map(|outline| without(outline, pit.plot)).collect()
        };
        for outline in ground.pits.iter().fold(whole, dig) {
            piece.extend(outline.windows(2).skip(1).flat_map(|it| [outline[0], it[0], it[1]]));
        }
    }
    let mut mesh = Mesh::default();
    for corners in pieces.into_values().filter(|corners| !corners.is_empty()) {
        let (first_vertex, first_index) = (mesh.vertices.len(), mesh.indices.len() as u32);
        let mut numbers = BTreeMap::new();
        for at in corners {
            mesh.indices.push(*numbers.entry(at.to_array().map(f32::to_bits)).or_insert_with(
                || {
                    let position = Vec3::new(at.x, height(site, ground, at), at.y);
                    let normal = if ground.contains(at) { ground.normal(at) } else { Vec3::Y };
                    mesh.vertices.push(GroundVertex { position, normal });
                    mesh.vertices.len() as u32 - 1
                },
            ));
        }
        let points = mesh.vertices[first_vertex..].iter().map(|vertex| vertex.position);
        mesh.pieces.push(plain_piece(first_index..mesh.indices.len() as u32, points, 0.0));
    }
    mesh
}

/// What lies of a convex outline beside a hole, as convex outlines.
fn without(outline: Vec<Vec2>, hole: Plot) -> Vec<Vec<Vec2>> {
    let (mut beside, mut rest) = (Vec::new(), outline.clone());
    for axis in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let beyond = |point: Vec2| hole.to_local(point).dot(axis) - hole.half().dot(axis.abs());
        beside.push(clipped(&rest, beyond));
        rest = clipped(&rest, |point| -beyond(point));
    }
    if rest.is_empty() { vec![outline] } else { beside }
}

/// The part of a convex outline in which a linear measure is above 0.
fn clipped(outline: &[Vec2], measure: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let mut part = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (here, there) = (measure(from), measure(to));
        part.extend((here > 0.0).then_some(from));
        part.extend(((here > 0.0) != (there > 0.0)).then(|| from.lerp(to, here / (here - there))));
    }
    part
}

/// The corners of a square round the origin, anticlockwise from above.
fn square(half: i32) -> [IVec2; 4] {
    [(-1, -1), (-1, 1), (1, 1), (1, -1)].map(|corner| IVec2::from(corner) * half)
}

/// The level land between the lattice and the hills. It reaches a little under the lattice, so
/// that no sky shows through the seam.
fn plain(half: i32) -> impl Iterator<Item = Triangle> {
    let (inner, outer) = (square(half - 1), square(PLAIN as i32));
    (0..4).flat_map(move |side| {
        let next = (side + 1) % 4;
        [[outer[side], outer[next], inner[next]], [outer[side], inner[next], inner[side]]]
    })
}

fn tolerance(site: &Site, ground: &Ground, point: Vec2) -> f32 {
    // Round a hole all is split, so that the cuts end under the walls and leave no cracks.
    if ground.pits.iter().any(|pit| pit.plot.distance(point).abs() < 1.0) {
        f32::MIN
    } else if site.grounds.contains(point) {
        FINE
    } else {
        COARSE
    }
}

impl Lattice {
    fn new(site: &Site, ground: &Ground) -> Self {
        let half = ((site.size / 2.0 + LEVEL) as u32 + 2).next_power_of_two() as i32;
        let points = |step: i32| {
            let steps = move || (-half..=half).step_by(step as usize);
            steps().flat_map(move |y| steps().map(move |x| IVec2::new(x, y)))
        };
        let heights: Vec<f32> = points(1).map(|at| height(site, ground, at.as_vec2())).collect();
        let mut lattice = Self { half, splits: vec![false; heights.len()], heights };
        // From the smallest triangles up, since a split forces those of the larger ones round it.
        for step in (0..=half.ilog2()).map(|level| 1 << level) {
            let is_odd = |at: IVec2| ((at + half) / step % 2).cmpeq(IVec2::ONE);
            let tolerance = |at: IVec2| tolerance(site, ground, at.as_vec2());
            for at in points(step).filter(|at| is_odd(*at).x != is_odd(*at).y) {
                let along = if is_odd(at).x { IVec2::X } else { IVec2::Y };
                lattice.judge(at, along * step, square(step / 2), tolerance(at));
            }
            for at in points(step).filter(|at| is_odd(*at).all()) {
                // Diagonals alternate like the squares of a chessboard.
                let rising = ((at + half) / (2 * step)).element_sum() % 2 == 0;
                let along = IVec2::new(step, if rising { step } else { -step });
                let finer = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| way * step);
                lattice.judge(at, along, finer, tolerance(at));
            }
        }
        lattice
    }

    /// Decides on the long side from `at - along` to `at + along`. `finer` leads to the middles of
    /// the sides that splitting it would open.
    fn judge(&mut self, at: IVec2, along: IVec2, finer: [IVec2; 4], tolerance: f32) {
        let height = |point| self.heights[self.index(point)];
        let strays =
            (height(at - along).midpoint(height(at + along)) - height(at)).abs() > tolerance;
        let mut middles = finer.into_iter().map(|offset| at + offset);
        let forced =
            middles.any(|it| it.abs().max_element() <= self.half && self.splits[self.index(it)]);
        let index = self.index(at);
        self.splits[index] = strays || forced;
    }

    fn index(&self, point: IVec2) -> usize {
        ((point.y + self.half) * (2 * self.half + 1) + point.x + self.half) as usize
    }

    fn triangles(&self) -> Vec<Triangle> {
        let [north_west, south_west, south_east, north_east] = square(self.half);
        let mut open =
            vec![[south_east, north_west, south_west], [north_west, south_east, north_east]];
        let mut done = Vec::new();
        while let Some([from, to, corner]) = open.pop() {
            let middle = (from + to) / 2;
            if (from - to).abs().max_element() > 1 && self.splits[self.index(middle)] {
                open.extend([[corner, from, middle], [to, corner, middle]]);
            } else {
                done.push([from, to, corner]);
            }
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use content::Content;
    use glam::Vec3Swizzles;
    use space::Space;

    use super::*;

    #[test]
    fn a_hole_takes_its_own_area_out_of_a_triangle() {
        let area = |it: &Vec<Vec2>| {
            it.iter().zip(it.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum::<f32>() / 2.0
        };
        let triangle = vec![Vec2::ZERO, Vec2::X * 20.0, Vec2::Y * 20.0];
        for (at, left) in [(5.0, 194.0), (10.0, 197.0), (30.0, 200.0)] {
            let hole = Plot::new(Vec2::splat(at), Vec2::new(2.0, 3.0), 0.4);
            let found: f32 = without(triangle.clone(), hole).iter().map(area).sum();
            assert!((found - left).abs() < 1e-3, "{found} m² are left by a hole at {at}");
        }
    }

    #[test]
    fn the_mesh_faces_up_has_no_cracks_and_lies_where_guests_walk() {
        let content = Content::load(None).unwrap();
        let (site, ground) = (&content.site, Space::new(&content, 0).ground);
        let lattice = Lattice::new(site, &ground);
        let mut sides: BTreeMap<[[i32; 2]; 2], u8> = BTreeMap::new();
        for triangle in lattice.triangles() {
            let [a, b, c] = triangle
                .map(|at| Vec3::new(at.x as f32, height(site, &ground, at.as_vec2()), at.y as f32));
            assert!((b - a).cross(c - a).y > 0.0);
            let middle = (a + b + c) / 3.0;
            let gap = (middle.y - ground.land(middle.xz())).abs();
            assert!(gap < 0.1 || !site.grounds.contains(middle.xz()), "{gap} m off at {middle}");
            for side in 0..3 {
                let mut ends = [triangle[side], triangle[(side + 1) % 3]].map(<[i32; 2]>::from);
                ends.sort_unstable();
                *sides.entry(ends).or_default() += 1;
            }
        }
        let on_rim = |end: &[i32; 2]| end.iter().any(|value| value.abs() == lattice.half);
        assert!(sides.iter().all(|(ends, uses)| *uses == 2 || ends.iter().all(on_rim)));
    }
}
