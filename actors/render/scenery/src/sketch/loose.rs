//! Drawing a thing that is not part of the site: it is seen from all sides, and from close by.

use std::ops::Range;

use glam::{FloatExt, Mat3, Quat, Vec3};

use super::{Frame, Grid, Sketch};
use crate::luck::Luck;
use crate::paint::Paint;
use crate::path::{SIDES, ring, steps, up};

/// How finely such a thing is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Grain {
    #[default]
    Fine,
    /// For when it is a few pixels wide.
    Plain,
}

impl Sketch {
    /// One for such a thing, with the luck of a number.
    pub fn loose(grain: Grain, number: u32) -> Self {
        let frame = Frame { grain: Some(grain), straight: true, ..Frame::default() };
        Self { frame, luck: Luck::numbered(number), ..Self::default() }
    }

    /// Stretches what is drawn in a box of one metre.
    pub fn stretched_to(&mut self, size: Vec3, draw: impl FnOnce(&mut Self)) {
        self.bent(Mat3::from_diagonal(size), draw);
    }

    /// The part of a [`Self::lathe`] between two heights. Returns the radius at which it is cut off.
    pub fn lathe_between(
        &mut self,
        foot: Vec3,
        profile: &[(f32, f32)],
        heights: Range<f32>,
        paint: Paint,
    ) -> Option<f32> {
        let spine: Vec<_> = profile.iter().map(|&(y, radius)| (foot + up(y), radius)).collect();
        let part = between(&spine, foot.y + heights.start, foot.y + heights.end);
        if !heights.is_empty() && part.len() > 1 {
            self.tube(&part, paint);
        }
        part.last().map(|(_, radius)| *radius).filter(|radius| *radius > 1e-3)
    }

    /// Like [`Self::taper`], for a path that may turn any way.
    pub fn cord(&mut self, path: &[Vec3], [first, last]: [f32; 2], paint: Paint) {
        let spine = path.iter().copied().zip(steps(first, last, path.len()));
        let (hoop, mut turn) = (ring(Vec3::Y, self.sides(first.max(last)).min(6)), Quat::IDENTITY);
        let rows = spine.clone().enumerate().map(|(index, (centre, radius))| {
            let way = path[(index + 1).min(path.len() - 1)] - path[index.saturating_sub(1)];
            let was = turn * Vec3::Y;
            turn = (Quat::from_rotation_arc(was, way.normalize_or(was)) * turn).normalize();
            let axes = Mat3::from_quat(turn) * radius;
            hoop.clone().map(move |point| centre + axes * point)
        });
        let skin = Grid::of_rows(rows);
        self.surface(&skin, paint);
        for side in SIDES {
            self.stroke(spine.clone().map(|(point, radius)| (point, side * radius)), paint.ink);
        }
    }

    /// The corners of a tube of such a thing.
    pub(super) fn loose_sides(&self, radius: f32) -> Option<usize> {
        let sides = match radius * self.scale() {
            ..0.008 => [4, 3],
            ..0.02 => [8, 4],
            ..0.075 => [10, 5],
            ..0.15 => [12, 6],
            _ => [14, 8],
        };
        self.frame.grain.map(|grain| sides[grain as usize])
    }
}

/// The part of a spine that rises between two heights.
fn between(spine: &[(Vec3, f32)], low: f32, high: f32) -> Vec<(Vec3, f32)> {
    let is_within = |knot: &&(Vec3, f32)| (low..=high).contains(&knot.0.y);
    let mut part: Vec<_> = spine.first().filter(is_within).copied().into_iter().collect();
    for [from, to] in spine.array_windows() {
        for height in [low, high].into_iter().filter(|it| from.0.y < *it && *it < to.0.y) {
            let share = (height - from.0.y) / (to.0.y - from.0.y);
            part.push((from.0.lerp(to.0, share), from.1.lerp(to.1, share)));
        }
        part.extend(Some(to).filter(is_within));
    }
    part
}
