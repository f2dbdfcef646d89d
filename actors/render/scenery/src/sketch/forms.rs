//! Simple bodies, each with the ink lines that belong to it.

use glam::{Vec2, Vec3, vec3};

use super::{Grid, Sketch};
use crate::paint::Paint;
use crate::path::{SIDES, corners, ring, steps, up};

/// The underside of a block that starts higher than this can be seen.
const OVERHEAD: f32 = 1.2;

impl Sketch {
    /// An upright rectangle facing +z, from the middle of its lower edge.
    pub fn panel(&mut self, foot: Vec3, width: f32, height: f32, paint: Paint) {
        let (right, top) = (Vec3::X * width / 2.0, foot + up(height));
        self.quad([foot - right, foot + right, top + right, top - right], paint);
    }

    /// A flat strip between two points of a wall that faces +z.
    pub fn strip(&mut self, from: Vec3, to: Vec3, width: f32, paint: Paint) {
        let side = (to - from).normalize_or(Vec3::Y).cross(Vec3::Z) * width / 2.0;
        self.quad([from - side, from + side, to + side, to - side], paint.inked(0.0));
        self.line(&[from + side, to + side], paint.ink);
    }

    /// A box, from the middle of its underside.
    pub fn block(&mut self, foot: Vec3, size: Vec3, paint: Paint) {
        self.frustum(foot, size, Vec2::ONE, paint);
    }

    /// A box whose top has these shares of its width and depth.
    pub fn frustum(&mut self, foot: Vec3, size: Vec3, top: Vec2, paint: Paint) {
        let low = corners(foot, size.x / 2.0, size.z / 2.0);
        let high = corners(foot + up(size.y), top.x * size.x / 2.0, top.y * size.z / 2.0);
        self.quad(high, paint);
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.quad([low[this], low[next], high[next], high[this]], paint.inked(0.0));
            if size.y > 0.15 || self.frame.grain.is_some() {
                self.line(&[low[this], high[this]], paint.ink);
            }
        }
        if foot.y > OVERHEAD || self.frame.grain.is_some() {
            self.quad([low[3], low[2], low[1], low[0]], paint);
        }
    }

    /// A trunk, a limb or a pot: points along its spine, each with the radius there.
    pub fn tube(&mut self, spine: &[(Vec3, f32)], paint: Paint) {
        let thickest = spine.iter().map(|(_, radius)| *radius).fold(0.0, f32::max);
        let ring = ring(spine[spine.len() - 1].0 - spine[0].0, self.sides(thickest));
        let hoop =
            |&(centre, radius): &(Vec3, f32)| ring.clone().map(move |it| centre + it * radius);
        self.surface(&Grid::of_rows(spine.iter().map(hoop)), paint);
        self.outline(spine, paint.ink);
    }

    /// The ink along both sides of a tube, from wherever it is seen.
    pub fn outline(&mut self, spine: &[(Vec3, f32)], weight: f32) {
        for side in SIDES {
            self.stroke(spine.iter().map(|(point, radius)| (*point, side * radius)), weight);
        }
    }

    /// A tube whose radius changes evenly along a path.
    pub fn taper(&mut self, path: &[Vec3], [first, last]: [f32; 2], paint: Paint) {
        let spine: Vec<_> = path.iter().copied().zip(steps(first, last, path.len())).collect();
        self.tube(&spine, paint);
    }

    pub fn pole(&mut self, from: Vec3, to: Vec3, radius: f32, paint: Paint) {
        let shares = steps(0.0, 1.0, 2 + (from.distance(to) / 2.5) as usize);
        self.tube(&shares.map(|it| (from.lerp(to, it), radius)).collect::<Vec<_>>(), paint);
    }

    /// An upright tube, from heights above its foot and the radius at each.
    pub fn lathe(&mut self, foot: Vec3, profile: &[(f32, f32)], paint: Paint) {
        let spine: Vec<_> = profile.iter().map(|&(y, radius)| (foot + up(y), radius)).collect();
        self.tube(&spine, paint);
    }

    /// A large one has as many corners as a tube of its radius, so that it closes one.
    pub fn disc(&mut self, centre: Vec3, facing: Vec3, radius: f32, paint: Paint) {
        let rim = ring(facing, self.sides(radius).max(8)).map(|point| centre + point * radius);
        let rim: Vec<Vec3> = rim.collect();
        self.polygon(&rim[..rim.len() - 1], paint);
    }

    /// A tube with its far end closed.
    pub fn drum(&mut self, from: Vec3, to: Vec3, radius: f32, shell: Paint, head: Paint) {
        self.pole(from, to, radius, shell);
        self.disc(to, to - from, radius, head);
    }

    /// An uneven ball of these radii: a stone, a hen, a cushion.
    pub fn lump(&mut self, centre: Vec3, radii: Vec3, paint: Paint) {
        let (grain, phase) = (self.luck.scatter(2.2), self.luck.between(0.0, 6.0));
        let sides = self.sides(radii.max_element());
        let hoop = |rise: f32| {
            ring(Vec3::Y, sides.max(5)).map(move |point| {
                let ball = point * rise.cos() + vec3(0.0, rise.sin(), 0.0);
                centre + ball * radii * (1.0 + 0.12 * (ball.dot(grain) + phase).sin())
            })
        };
        let lowest = if self.frame.grain.is_some() { -1.55 } else { -1.2 };
        self.surface(&Grid::of_rows(steps(lowest, 1.55, 3 + sides / 3).map(hoop)), paint);
    }

    pub(super) fn sides(&self, radius: f32) -> usize {
        if let Some(sides) = self.loose_sides(radius) {
            return sides;
        }
        match radius {
            ..0.4 if self.frame.layer.detail.is_rough() => 3,
            _ if self.frame.layer.detail.is_rough() => 6,
            ..0.035 => 3,
            ..0.075 => 4,
            ..0.15 => 6,
            ..0.45 => 10,
            _ => 14,
        }
    }
}
