//! A few numbers over time: a curve through keys that never overshoots them.
//!
//! Its velocity is continuous, and a number that two keys in a row agree on holds still.

use glam::{Quat, Vec3};

#[derive(Clone, Copy)]
struct Knot<const N: usize> {
    seconds: f32,
    value: [f32; N],
    pace: Pace,
}

/// How a curve goes through a key.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Flowing,
    /// It comes to rest there.
    Still,
}

#[derive(Clone)]
pub struct Track<const N: usize> {
    knots: Vec<Knot<N>>,
    /// The velocities with which it comes to its first key and goes on from its last.
    pub open_ends: [[f32; N]; 2],
}

impl<const N: usize> Default for Track<N> {
    fn default() -> Self {
        Self { knots: Vec::new(), open_ends: [[0.0; N]; 2] }
    }
}

impl<const N: usize> Track<N> {
    /// Keys may come in any order, and a second one for the same instant replaces the first.
    pub fn set(&mut self, seconds: f32, value: [f32; N], pace: Pace) {
        self.knots.retain(|knot| (knot.seconds - seconds).abs() > 1e-4);
        let place = self.knots.partition_point(|knot| knot.seconds < seconds);
        self.knots.insert(place, Knot { seconds, value, pace });
    }

    /// The times of the first key and the last.
    pub fn span(&self) -> Option<[f32; 2]> {
        Some([self.knots.first()?.seconds, self.knots.last()?.seconds])
    }

    /// The last key at or before a time.
    pub fn latest(&self, seconds: f32) -> Option<([f32; N], Pace)> {
        let knot = self.knots.iter().rfind(|knot| knot.seconds <= seconds)?;
        Some((knot.value, knot.pace))
    }

    /// The keys on either side of a time, and the share of the way between them.
    pub fn segment(&self, seconds: f32) -> Option<([(f32, Pace); 2], f32)> {
        let next = self.knots.partition_point(|knot| knot.seconds <= seconds);
        let (from, to) = (self.knots.get(next.checked_sub(1)?)?, self.knots.get(next)?);
        let share = (seconds - from.seconds) / (to.seconds - from.seconds);
        Some(([from, to].map(|knot| (knot.seconds, knot.pace)), share))
    }

    /// None if it has no keys.
    pub fn at(&self, seconds: f32) -> Option<[f32; N]> {
        let next = self.knots.partition_point(|knot| knot.seconds <= seconds);
        let last = next.saturating_sub(1);
        let from = self.knots.get(last)?;
        let Some(to) = self.knots.get(next).filter(|_| next > 0) else {
            let velocity = if next == 0 { self.open_ends[0] } else { self.open_ends[1] };
            let gone = f32::from(from.pace == Pace::Flowing) * (seconds - from.seconds);
            return Some(std::array::from_fn(|part| from.value[part] + velocity[part] * gone));
        };
        let lasts = to.seconds - from.seconds;
        let share = (seconds - from.seconds) / lasts;
        Some(std::array::from_fn(|part| {
            let way = to.value[part] - from.value[part];
            let [leaving, arriving] = [last, next].map(|knot| self.slope(knot, part) * lasts);
            let bend = (1.0 - share) * (leaving - way) - share * (arriving - way);
            from.value[part] + share * (way + (1.0 - share) * bend)
        }))
    }

    /// Fritsch and Butland's mean of the slopes on either side, which keeps a cubic monotonic.
    fn slope(&self, index: usize, part: usize) -> f32 {
        let knot = &self.knots[index];
        if knot.pace == Pace::Still {
            return 0.0;
        }
        let Some(before) = index.checked_sub(1).map(|index| &self.knots[index]) else {
            return self.open_ends[0][part];
        };
        let Some(after) = self.knots.get(index + 1) else { return self.open_ends[1][part] };
        let (early, late) = (knot.seconds - before.seconds, after.seconds - knot.seconds);
        let coming = (knot.value[part] - before.value[part]) / early;
        let going = (after.value[part] - knot.value[part]) / late;
        if coming * going <= 0.0 {
            return 0.0;
        }
        3.0 * (early + late) / ((early + 2.0 * late) / coming + (2.0 * early + late) / going)
    }
}

impl Track<1> {
    pub fn number(&self, seconds: f32) -> Option<f32> {
        self.at(seconds).map(|[number]| number)
    }
}

impl Track<3> {
    pub fn point(&self, seconds: f32) -> Option<Vec3> {
        self.at(seconds).map(Vec3::from)
    }
}

impl Track<4> {
    /// It turns the short way from each key to the next.
    pub fn set_turn(&mut self, seconds: f32, turn: Quat, pace: Pace) {
        self.set(seconds, turn.into(), pace);
        for index in 1..self.knots.len() {
            let [before, this] =
                [index - 1, index].map(|at| Quat::from_array(self.knots[at].value));
            self.knots[index].value = (this * before.dot(this).signum()).into();
        }
    }

    pub fn turn(&self, seconds: f32) -> Option<Quat> {
        self.at(seconds).map(|parts| Quat::from_array(parts).normalize())
    }
}
