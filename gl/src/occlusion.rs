//! A coarse copy of a depth buffer, which tells what need not be drawn.
//!
//! A graphics card skips hidden triangles by itself. A software driver walks over all their pixels,
//! but its depth buffer costs next to nothing to read.

use glam::{Mat3, Mat4, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use crate::target::Target;

/// Pixels along a fine tile's side, and fine tiles along a coarse one's.
const TILE: usize = 4;
/// Rows that are read at a time, so that they stay in the cache.
const BAND: usize = 8 * TILE;
/// What spans more fine tiles than this is looked up among the coarse ones.
const MOST_TILES: u32 = 192;
/// The share of its distance by which a shader may bring a thing nearer.
const DEPTH_MARGIN: f32 = 0.005;
const DEPTH_STEPS: f32 = 16_777_215.0;

/// A box along the world's axes, padded along the view's: to the side, upwards and in depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    pub centre: Vec3,
    pub half: Vec3,
    pub pad: Vec3,
}

impl Hull {
    /// Round some points.
    pub fn round(points: impl Iterator<Item = Vec3>) -> Self {
        let (least, most) =
            points.fold((Vec3::MAX, Vec3::MIN), |ends, at| (ends.0.min(at), ends.1.max(at)));
        Self { centre: least.midpoint(most), half: 0.5 * (most - least), pad: Vec3::ZERO }
    }

    /// Round two balls and all between them.
    pub fn of_balls([(one, radius), (other, other_radius)]: [(Vec3, f32); 2]) -> Self {
        let pad = Vec3::splat(radius.max(other_radius));
        Self { centre: one.midpoint(other), half: 0.5 * (one - other).abs(), pad }
    }
}

/// For each square of the screen, the distance of the furthest thing that shows in it.
#[derive(Default)]
struct Tiles {
    columns: usize,
    distances: Vec<f32>,
}

/// What stood in a view. Until it has been read, it hides nothing.
#[derive(Default)]
pub struct Occluders {
    /// To x and y on the screen times the distance, and the distance.
    projection: Mat4,
    zoom: Vec2,
    size: Vec2,
    fine: Tiles,
    coarse: Tiles,
}

impl Occluders {
    /// Takes what `target` holds, which was drawn through a perspective `matrix`.
    pub fn read(&mut self, target: &Target, matrix: Mat4) {
        let [width, height] = target.size().map(|side| side as usize);
        self.begin(matrix, target.size());
        let mut depths = Vec::new();
        for first in (0..height).step_by(BAND) {
            target.read_depths(first..height.min(first + BAND), &mut depths);
            depths.chunks(TILE * width).for_each(|rows| self.fine.add_row(rows, matrix, width));
        }
        self.coarse = self.fine.coarser();
    }

    fn begin(&mut self, matrix: Mat4, size: [u32; 2]) {
        let [x, y, w] = [0, 1, 3].map(|row| matrix.row(row));
        self.projection = Mat4::from_cols(x, y, w, Vec4::W).transpose();
        self.zoom = Vec2::new(x.xyz().length(), y.xyz().length());
        self.size = UVec2::from(size).as_vec2();
        self.fine.columns = (size[0] as usize).div_ceil(TILE);
        self.fine.distances.clear();
    }

    /// Whether nothing of a hull would have shown.
    pub fn hide(&self, &Hull { centre, half, pad }: &Hull) -> bool {
        if self.fine.distances.is_empty() {
            return false;
        }
        let middle = self.projection.transform_point3(centre);
        let axes = Mat3::from_mat4(self.projection) * Mat3::from_diagonal(half);
        let axes = [axes.x_axis, axes.y_axis, axes.z_axis];
        let thickness = axes.iter().map(|axis| axis.z.abs()).sum::<f32>() + pad.z;
        let nearest = (middle.z - thickness) * (1.0 - DEPTH_MARGIN);
        if nearest <= 0.0 {
            return middle.z + thickness < 0.0;
        }
        let at = middle.truncate() / middle.z;
        let spread: Vec2 = axes.iter().map(|axis| (axis.truncate() - at * axis.z).abs()).sum();
        let reach = (spread + self.zoom * pad.truncate() + at.abs() * pad.z) / nearest;
        let pixel = |at: Vec2| (0.5 * at + 0.5) * self.size;
        // Only the middle of a pixel counts.
        let least = (pixel(at - reach) + 0.5).max(Vec2::ZERO);
        let most = (pixel(at + reach) - 0.5).min(self.size - 0.5);
        if least.cmpgt(self.size).any() || most.cmplt(Vec2::splat(-1.0)).any() {
            return true;
        }
        let least = least.min(self.size - 0.5);
        let most = most.max(least);
        let corners = [least, most].map(|corner| corner.as_uvec2() / TILE as u32);
        if (corners[1] - corners[0] + 1).element_product() <= MOST_TILES {
            self.fine.are_nearer(corners, nearest)
        } else {
            self.coarse.are_nearer(corners.map(|corner| corner / TILE as u32), nearest)
        }
    }
}

impl Tiles {
    /// Adds one row of tiles from rows of pixels, each with its depth in the top three bytes.
    fn add_row(&mut self, rows: &[u32], matrix: Mat4, width: usize) {
        // Floats that are not negative are ordered like their bits, and are compared faster.
        let mut furthest = vec![0.0_f32; width];
        for row in rows.chunks(width) {
            for (furthest, depth) in furthest.iter_mut().zip(row) {
                let depth = f32::from_bits(depth >> 8 | 1 << 30);
                *furthest = if depth > *furthest { depth } else { *furthest };
            }
        }
        let slope = matrix.row(2).xyz().dot(matrix.row(3).xyz());
        let offset = matrix.row(2).w - slope * matrix.row(3).w;
        self.distances.extend(furthest.chunks(TILE).map(|tile| {
            let steps = tile.iter().map(|depth| depth.to_bits() & !(1 << 30)).fold(0, u32::max);
            offset / (2.0 * steps as f32 / DEPTH_STEPS - 1.0 - slope).min(-f32::EPSILON)
        }));
    }

    fn coarser(&self) -> Self {
        let columns = self.columns.div_ceil(TILE);
        let mut distances = vec![0.0_f32; columns * self.rows().len().div_ceil(TILE)];
        for (number, row) in self.rows().enumerate() {
            let coarse = &mut distances[number / TILE * columns..];
            for (coarse, tiles) in coarse.iter_mut().zip(row.chunks(TILE)) {
                *coarse = tiles.iter().copied().fold(*coarse, f32::max);
            }
        }
        Self { columns, distances }
    }

    fn rows(&self) -> std::slice::Chunks<'_, f32> {
        self.distances.chunks(self.columns)
    }

    /// From the top down, since most things show their tops if they show at all.
    fn are_nearer(&self, [least, most]: [UVec2; 2], distance: f32) -> bool {
        (least.y as usize..most.y as usize + 1).rev().all(|row| {
            let row = &self.distances[row * self.columns..];
            row[least.x as usize..=most.x as usize].iter().all(|tile| *tile < distance)
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::camera::rh::proj::opengl;

    use super::*;

    /// A wall 10 m ahead covers the left half of the screen, but for one pixel near its top.
    fn behind_a_wall() -> Occluders {
        let (matrix, side) = (opengl::perspective(1.0, 1.0, 0.1, 2500.0), 201);
        let wall = 0.5 * matrix.project_point3(-10.0 * Vec3::Z).z + 0.5;
        let depth = |pixel: usize| {
            let is_wall = pixel % side < side / 2 && pixel != 170 * side + 50;
            if is_wall { ((wall * DEPTH_STEPS) as u32) << 8 } else { u32::MAX }
        };
        let depths: Vec<u32> = (0..side * side).map(depth).collect();
        let mut occluders = Occluders::default();
        occluders.begin(matrix, [side as u32; 2]);
        depths.chunks(TILE * side).for_each(|rows| occluders.fine.add_row(rows, matrix, side));
        occluders.coarse = occluders.fine.coarser();
        occluders
    }

    fn ball(x: f32, y: f32, distance: f32, radius: f32) -> Hull {
        Hull::of_balls([(Vec3::new(x, y, -distance), radius); 2])
    }

    #[test]
    fn only_what_is_wholly_behind_something_or_out_of_view_is_hidden() {
        let wall = behind_a_wall();
        assert!(wall.hide(&ball(-3.0, 0.0, 11.0, 0.5)), "behind it");
        assert!(wall.hide(&ball(-8.0, -4.0, 20.0, 4.0)), "large, and behind it");
        assert!(wall.hide(&ball(40.0, 0.0, 20.0, 1.0)), "beside the view");
        assert!(wall.hide(&ball(0.0, 0.0, -5.0, 1.0)), "behind the eye");
        assert!(!wall.hide(&ball(-3.0, 0.0, 10.3, 0.5)), "poking through it");
        assert!(!wall.hide(&ball(-0.8, 0.0, 20.0, 1.0)), "peeping round it");
        assert!(!wall.hide(&ball(-5.5, 7.6, 20.0, 0.5)), "seen through the hole");
        assert!(!wall.hide(&ball(0.0, 0.0, 0.0, 1.0)), "round the eye");
        assert!(!Occluders::default().hide(&ball(-3.0, 0.0, 11.0, 0.5)));
    }
}
