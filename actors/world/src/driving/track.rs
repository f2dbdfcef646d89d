//! A line that is followed by the metre.

use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Track {
    pub points: Vec<Vec2>,
    /// The metres of it that lie behind.
    pub gone: f32,
}

impl Track {
    pub fn new(mut points: Vec<Vec2>) -> Self {
        /// In metres.
        const SAME: f32 = 0.05;
        points.dedup_by(|one, other| one.distance(*other) < SAME);
        Self { points, gone: 0.0 }
    }

    /// From its start to one of its points.
    pub fn metres_to(&self, place: usize) -> f32 {
        self.points.windows(2).take(place).map(|it| it[0].distance(it[1])).sum()
    }

    pub fn left(&self) -> f32 {
        self.metres_to(usize::MAX) - self.gone
    }

    /// Makes it end so many metres on.
    pub fn cut_short(&mut self, metres: f32) {
        let end = self.ahead(metres);
        let kept = (0..self.points.len()).take_while(|it| self.metres_to(*it) < self.gone + metres);
        self.points.truncate(kept.count());
        self.points.push(end);
    }

    /// So many metres on from where it has got to. Beyond its ends it goes straight on.
    pub fn ahead(&self, metres: f32) -> Vec2 {
        let (mut metres, last) = (self.gone + metres, self.points.len().saturating_sub(2));
        for (place, pair) in self.points.windows(2).enumerate() {
            let (way, length) = (pair[1] - pair[0]).normalize_and_length();
            if metres <= length || place == last {
                return pair[0] + way * metres;
            }
            metres -= length;
        }
        self.points.first().copied().unwrap_or_default()
    }
}

/// The same line with its corners cut, and its ends where they were.
pub fn eased(mut points: Vec<Vec2>) -> Vec<Vec2> {
    const PASSES: usize = 4;
    for _ in 0..PASSES {
        let before = points.clone();
        for (point, three) in points.iter_mut().skip(1).zip(before.windows(3)) {
            *point = three[1].midpoint(three[0].midpoint(three[2]));
        }
    }
    points
}
