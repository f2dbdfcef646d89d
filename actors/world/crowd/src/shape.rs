//! The one shape of obstacles, hubs and paths.

use glam::Vec2;

/// Metres that rounding may cost a distance on a large site.
const SLACK: f32 = 1e-3;

/// A turned rectangle, grown by `round`. A disc has no `half`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub centre: Vec2,
    pub half: Vec2,
    /// The unit direction of its own x.
    pub along: Vec2,
    pub round: f32,
}

impl Shape {
    /// The upright rectangle between two corners.
    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self { centre: min.midpoint(max), half: (max - min) / 2.0, along: Vec2::X, round: 0.0 }
    }

    /// Metres from its outline; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.distance_from_core(self.local(point)) - self.round
    }

    /// All its numbers, by which shapes have a total order.
    pub(crate) fn bits(&self) -> [u32; 7] {
        let Self { centre, half, along, round } = *self;
        [centre.x, centre.y, half.x, half.y, along.x, along.y, round].map(f32::to_bits)
    }

    /// The direction in which [`Self::distance`] grows.
    pub(crate) fn outwards(&self, point: Vec2) -> Vec2 {
        let local = self.local(point);
        let beyond = local.abs() - self.half;
        let nearest_face = if beyond.x > beyond.y { Vec2::X } else { Vec2::Y };
        self.along.rotate(beyond.max(Vec2::ZERO).normalize_or(nearest_face).copysign(local))
    }

    /// The corners of the upright rectangle that holds it with `margin` to spare.
    pub(crate) fn bounds(&self, margin: f32) -> (Vec2, Vec2) {
        let extent = self.along.abs() * self.half.x + self.along.perp().abs() * self.half.y;
        let extent = extent + self.round + margin;
        (self.centre - extent, self.centre + extent)
    }

    /// The point at a share of its rectangle, from -1 to 1 each way.
    pub(crate) fn point_at(&self, share: Vec2) -> Vec2 {
        self.centre + self.along.rotate(self.half * share)
    }

    /// Whether a straight walk keeps `room` from it, or at least as much as its ends do.
    pub(crate) fn lets_pass(&self, from: Vec2, to: Vec2, room: f32) -> bool {
        let (from, to, reach) = (self.local(from), self.local(to), room + self.round);
        let beside = from.min(to).max(-from.max(to)) - self.half;
        if beside.max_element() >= reach {
            return true;
        }
        let (direction, length) = (to - from).normalize_and_length();
        let offset = direction.perp_dot(from);
        let gap = offset.abs() - direction.perp().abs().dot(self.half);
        if gap >= reach {
            return true;
        }
        let at_ends = self.distance_from_core(from).min(self.distance_from_core(to));
        if at_ends <= self.round {
            return false;
        }
        if gap <= 0.0 {
            return beside.max_element() > 0.0;
        }
        let nearest_corner = self.half.copysign(direction.perp() * offset);
        let is_passed = (0.0..length).contains(&direction.dot(nearest_corner - from));
        !is_passed || gap >= at_ends - SLACK
    }

    fn local(&self, point: Vec2) -> Vec2 {
        let offset = point - self.centre;
        Vec2::new(self.along.dot(offset), self.along.perp_dot(offset))
    }

    fn distance_from_core(&self, local: Vec2) -> f32 {
        let beyond = local.abs() - self.half;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn point() -> impl Strategy<Value = Vec2> {
        [-4.0..4.0_f32, -4.0..4.0].prop_map(Vec2::from)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn passing_agrees_with_pacing_out_the_line(
            (from, to, half) in (point(), point(), point()),
            turn in 0.0..7.0_f32,
            round in 0.0..0.5_f32,
        ) {
            let along = Vec2::from_angle(turn);
            let shape = Shape { centre: Vec2::ZERO, half: half.max(Vec2::ZERO) / 2.0, along, round };
            let paces = (0..=1000).map(|pace| from.lerp(to, pace as f32 / 1000.0));
            let nearest = paces.map(|point| shape.distance(point)).fold(f32::MAX, f32::min);
            let at_ends = shape.distance(from).min(shape.distance(to));
            if shape.lets_pass(from, to, 0.3) {
                prop_assert!(nearest > at_ends.clamp(0.0, 0.3) - 0.01);
            } else {
                prop_assert!(at_ends <= 0.0 || nearest < at_ends.min(0.31));
            }
        }
    }
}
