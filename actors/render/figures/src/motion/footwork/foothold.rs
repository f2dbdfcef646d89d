//! What is under a foot and on its way, and where on a step there is room for it.

use glam::Vec2;
use space::STEP_HEIGHT;

use crate::motion::surroundings::{EDGE, Surroundings, bridged, support};
use crate::posture::{BALL, HEEL};

/// Metres that the ball of a foot keeps from the riser before it, and its heel from the one behind.
const TOE_ROOM: f32 = 0.08;
const HEEL_ROOM: f32 = 0.03;
/// Metres along a foot by which it tries other places, the nearest first.
const SHIFTS: [f32; 9] = [0.0, -0.035, 0.035, -0.07, 0.07, -0.105, 0.105, -0.14, 0.14];
/// The metres of its way in which a foot heeds steps, and from one look at them to the next.
const SIGHT: f32 = 0.6;
const LOOK: f32 = 0.15;

/// The floor as a foot meets it.
pub struct Foothold<'a> {
    pub surroundings: &'a Surroundings<'a>,
    /// The way that it points, as long as its owner's scale.
    pub toes: Vec2,
}

impl Foothold<'_> {
    fn height(&self, at: Vec2) -> f32 {
        let level = self.surroundings.feet.y;
        let height = support(self.surroundings.space, at, level);
        if (height - level).abs() < 1.5 * STEP_HEIGHT { height } else { level }
    }

    /// The heights under the heel and the ball.
    pub fn under(&self, spot: Vec2) -> Vec2 {
        let points = [-HEEL, BALL].map(|ahead| spot + ahead * self.toes);
        bridged(self.surroundings.space, points, points.map(|at| self.height(at)).into())
    }

    pub fn overhangs(&self, spot: Vec2) -> bool {
        self.height(spot - HEEL * self.toes) - self.height(spot + BALL * self.toes) > EDGE
    }

    /// The highest step on the next stretch of a way. The open ground does not count.
    pub fn highest_step(&self, from: Vec2, way: Vec2) -> f32 {
        let way = way.clamp_length_max(SIGHT);
        let looks = (way.length() / LOOK).ceil().max(1.0);
        let step = |at: Vec2| {
            Some(self.height(at)).filter(|it| *it > self.surroundings.space.ground.height(at))
        };
        let spots = (1..=looks as u8).map(|look| from + way * f32::from(look) / looks);
        let points = spots.flat_map(|spot| [-HEEL, BALL].map(|ahead| spot + ahead * self.toes));
        points.filter_map(step).fold(f32::MIN, f32::max)
    }

    /// The shift that gives a foot room on its tread, with the ball well on it.
    pub fn room_at(&self, spot: Vec2) -> Vec2 {
        let has_room = |shift: &f32| {
            let height = |ahead: f32| self.height(spot + (shift + ahead) * self.toes);
            height(BALL + TOE_ROOM).max(height(-HEEL - HEEL_ROOM)) < height(BALL) + EDGE
                && (height(BALL) - height(0.5 * BALL)).abs() < EDGE
        };
        SHIFTS.into_iter().find(has_room).unwrap_or(0.0) * self.toes
    }
}
