//! A turned rectangle on the ground: the one shape that the site is measured in.
//!
//! The ground plane is `Vec2(x, z)` in metres, with x east, z south and y up. A plot's own +z is
//! its front; seen from the front, its own +x runs to the right.

use glam::Vec2;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Plot {
    pub at: Vec2,
    /// Width along the front, and depth.
    pub size: Vec2,
    /// The unit direction in which it faces.
    pub front: Vec2,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    at: Vec2,
    size: Vec2,
    /// Degrees: at 0 it faces south (+z), at 90 east (+x).
    #[serde(default)]
    turn: f32,
}

/// Nothing lies further from the origin or is larger, in metres.
pub(crate) const MOST_METRES: f32 = 1000.0;

impl TryFrom<Written> for Plot {
    type Error = String;

    fn try_from(Written { at, size, turn }: Written) -> Result<Self, String> {
        if size.min_element() <= 0.0 || at.abs().max(size).max_element() > MOST_METRES {
            return Err(format!("sizes must be above 0, and no length above {MOST_METRES} m"));
        }
        Ok(Self::new(at, size, turn.to_radians()))
    }
}

impl Plot {
    /// `yaw` is in radians about +y.
    pub fn new(at: Vec2, size: Vec2, yaw: f32) -> Self {
        Self { at, size, front: Vec2::new(yaw.sin(), yaw.cos()) }
    }

    /// The plot that runs from one point to another.
    pub fn between(from: Vec2, to: Vec2, width: f32) -> Self {
        let (along, length) = (to - from).normalize_and_length();
        Self { at: from.midpoint(to), size: Vec2::new(length, width), front: along.perp() }
    }

    pub fn yaw(&self) -> f32 {
        self.front.x.atan2(self.front.y)
    }

    pub fn right(&self) -> Vec2 {
        -self.front.perp()
    }

    pub fn half(&self) -> Vec2 {
        self.size / 2.0
    }

    pub fn to_world(&self, local: Vec2) -> Vec2 {
        self.at + self.right() * local.x + self.front * local.y
    }

    pub fn to_local(&self, point: Vec2) -> Vec2 {
        let offset = point - self.at;
        Vec2::new(offset.dot(self.right()), offset.dot(self.front))
    }

    /// A plot within this one's frame, turned the same way.
    pub fn part(&self, local: Vec2, size: Vec2) -> Self {
        Self { at: self.to_world(local), size, front: self.front }
    }

    pub fn grown(&self, margin: f32) -> Self {
        Self { size: (self.size + 2.0 * margin).max(Vec2::ZERO), ..*self }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.to_local(point).abs().cmple(self.half()).all()
    }

    pub fn nearest(&self, point: Vec2) -> Vec2 {
        self.to_world(self.to_local(point).clamp(-self.half(), self.half()))
    }

    /// Metres to the edge; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let beyond = self.to_local(point).abs() - self.half();
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
    }

    /// The least and the greatest corner of the upright rectangle round it.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let reach = self.right().abs() * self.half().x + self.front.abs() * self.half().y;
        (self.at - reach, self.at + reach)
    }

    /// The point at two shares, each from 0 to 1, of its width and depth.
    pub fn point(&self, shares: Vec2) -> Vec2 {
        self.to_world((shares - 0.5) * self.size)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let reach = |it: &Self, axis: Vec2| {
            it.half().dot(Vec2::new(it.right().dot(axis), it.front.dot(axis)).abs())
        };
        [self.front, self.right(), other.front, other.right()].into_iter().all(|axis| {
            (other.at - self.at).dot(axis).abs() < reach(self, axis) + reach(other, axis)
        })
    }

    pub fn area(&self) -> f32 {
        self.size.element_product()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn turned_by_90_degrees_it_faces_east_with_north_on_its_right() {
        let plot = Plot::new(Vec2::ZERO, Vec2::ONE, 90_f32.to_radians());
        assert!(plot.front.abs_diff_eq(Vec2::X, 1e-6) && plot.right().abs_diff_eq(-Vec2::Y, 1e-6));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn its_measures_agree(yaw in -7.0..7.0_f32, size in [0.1..30.0_f32, 0.1..30.0], point in [-40.0..40.0_f32, -40.0..40.0]) {
            let (plot, point) = (Plot::new(Vec2::new(3.0, -5.0), size.into(), yaw), Vec2::from(point));
            let (nearest, (least, greatest)) = (plot.nearest(point), plot.bounds());
            prop_assert!(plot.to_world(plot.to_local(point)).abs_diff_eq(point, 1e-3));
            prop_assert_eq!(plot.contains(point), plot.distance(point) <= 0.0);
            prop_assert!((plot.distance(point).max(0.0) - nearest.distance(point)).abs() < 1e-3);
            prop_assert!(nearest.clamp(least, greatest).abs_diff_eq(nearest, 1e-3));
        }
    }
}
