//! Moves at a run, which keep their line and their pace.

use glam::{FloatExt, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::choice::{Approach, Next};
use super::ledge::LEVEL;
use super::{Clamber, Way};
use crate::Space;
use crate::stride::{BODY_RADIUS, Motion, STEP_HEIGHT};

/// The metres by which the ball of a runner's foot comes down before the body, and that the body
/// covers until it leaves again.
pub const FOOTFALL: (f32, f32) = (0.33, 0.7);
/// In m/s². A runner's hips are already rising as the foot leaves, which makes a leap look lighter.
const GRAVITY: f32 = 10.0;
/// The least, the usual and the most seconds of the stride that leads to the take-off.
const RUN_UP: [f32; 3] = [0.24, 0.33, 0.5];
/// The seconds by which somebody takes off early, rather than put in a short step.
const EARLY: f32 = 0.12;
/// The least and the most seconds of a flight that does not end lower than it began.
const ALOFT: (f32, f32) = (0.32, 0.64);
/// Nobody leaps at more m/s.
const FASTEST: f32 = 5.2;
/// The metres after a landing that must be free, and by which the ground may differ there.
const RUN_OUT: f32 = 0.9;
const UNEVEN: f32 = 0.3;

/// A time off the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    /// In seconds since the move began.
    pub begins: f32,
    pub ends: f32,
    /// The heights of the floors that it leaves and meets.
    pub levels: [f32; 2],
}

impl Flight {
    /// The metres by which its middle lies above the line between its ends.
    pub fn bulge(&self) -> f32 {
        GRAVITY * (self.ends - self.begins).powi(2) / 8.0
    }

    pub fn drop(&self) -> f32 {
        self.levels[0] - self.levels[1]
    }

    pub fn height(&self, elapsed: f32) -> f32 {
        let share = f32::inverse_lerp(self.begins, self.ends, elapsed).clamp(0.0, 1.0);
        self.levels[0].lerp(self.levels[1], share) + 4.0 * self.bulge() * share * (1.0 - share)
    }

    /// The seconds that it takes to fall so many metres, after a push upwards at some m/s.
    pub(super) fn falling(metres: f32, push: f32) -> f32 {
        (push + (push * push + 2.0 * GRAVITY * metres).sqrt()) / GRAVITY
    }
}

/// From where to where the body flies, in metres beyond the edge.
type Span = (f32, f32);

/// The flights of a leap at some speed, if it can be done. It takes off `early` by some metres.
fn spans(way: Way, rise: f32, depth: f32, speed: f32, early: f32) -> Option<(Span, Option<Span>)> {
    let (reach, tread) = FOOTFALL;
    let up = |ball: f32| {
        let lands = ball - reach;
        let seconds = (0.28 + 0.22 * rise).max((lands + 0.4 + 0.6 * rise) / speed);
        (seconds < ALOFT.1).then_some((lands - speed * seconds - early, lands))
    };
    // Whoever leaves before the far edge must stay up until they are past it.
    let down = |leaves: f32, edge: f32| {
        let push = (0.5 * GRAVITY * (edge + 0.3 - leaves) / speed).max(0.9);
        (leaves, leaves + speed * Flight::falling(rise.abs(), push))
    };
    match way {
        Way::Hurdle => {
            let least = depth + 0.55 + 1.35 * rise;
            let spare = (speed * (ALOFT.0 + 0.25 * rise) - least).max(0.0);
            let leaves = -0.3 - 0.8 * rise - 0.55 * spare - early;
            (least < speed * ALOFT.1 && depth < 0.75)
                .then_some(((leaves, leaves + least + spare.max(0.55 * spare + early)), None))
        }
        Way::Bound if (0.4..2.2).contains(&depth) => {
            let onto = up(0.5 * depth + 0.07)?;
            Some((onto, Some(down(onto.1 + tread, depth))))
        }
        Way::LeapOnto if depth >= 2.2 => Some((up(0.4 + 0.04 * speed)?, None)),
        Way::LeapDown => Some((down(0.2 - early, 0.0), None)),
        _ => None,
    }
}

impl Space {
    pub(super) fn leap(&self, way: Way, approach: &Approach) -> Option<Next> {
        let (ledge, entry, tread) = (&approach.ledge, approach.speed(), FOOTFALL.1);
        let (speed, depth) = (entry.min(FASTEST), self.depth(ledge));
        let to_footfall =
            |(leaves, _): Span| 2.0 * (approach.gap() + leaves - tread) / (entry + speed);
        let left = to_footfall(spans(way, ledge.rise, depth, speed, 0.0)?.0);
        (left >= RUN_UP[0]).then_some(())?;
        let early = speed * (left - RUN_UP[2]).clamp(0.0, EARLY);
        let (first, second) = spans(way, ledge.rise, depth, speed, early)?;
        let lead_in = to_footfall(first);

        let [near, far] = ledge.levels();
        let footing = |beyond: f32, level: f32| {
            let middle = self.footing(ledge.at(beyond, 0.0), level, UNEVEN)?;
            let is_wide = |aside| self.footing(ledge.at(beyond, aside), middle.y, LEVEL).is_some();
            (is_wide(-0.12) && is_wide(0.12)).then_some(middle)
        };
        let stance = footing(first.0 - tread, near)?;
        let lands = second.unwrap_or(first).1;
        let level = if matches!(way, Way::Hurdle | Way::Bound) { near } else { far };
        let (to, run_out) =
            (footing(lands + 0.5 * tread, level)?, footing(lands + RUN_OUT, level)?);
        let touched = second.map_or(Some(to), |_| footing(first.1 + FOOTFALL.0, far))?;
        let from = approach.motion.feet;
        let high = |at: Vec3| at.with_y(at.y.max(ledge.edge.y));
        // The body comes down beyond the thing, and nothing else may lie there.
        let past = ledge.at(if way == Way::LeapDown { 0.0 } else { depth } + 0.3, 0.0);
        let comes_down = past.extend(to.y).xzy();
        let is_free = self.has_way(from, stance, BODY_RADIUS, STEP_HEIGHT)
            && self.has_way(high(stance), high(run_out), BODY_RADIUS + LEVEL, LEVEL)
            && (way == Way::LeapOnto || self.has_way(comes_down, run_out, BODY_RADIUS, LEVEL))
            && self.may_end_at(to);
        is_free.then_some(())?;
        // It begins with a footfall if it can, so that the next one is the take-off.
        let is_footfall = approach.phase.rem_euclid(0.5) < 0.06;
        if left > if is_footfall { RUN_UP[2] + EARLY } else { RUN_UP[1] } {
            return Some(Next::Approach(f32::INFINITY));
        }

        let when = |beyond: f32| lead_in + (beyond - first.0 + tread) / speed;
        let flight =
            |(from, to): Span, levels| Flight { begins: when(from), ends: when(to), levels };
        Some(Next::Begin(Clamber {
            way,
            from,
            stance,
            to,
            edge: ledge.edge,
            ahead: ledge.ahead,
            depth,
            treads: 1,
            speeds: [entry, speed, speed],
            lead_in,
            lasts: when(lands + 0.5 * tread) - lead_in,
            flights: [
                Some(flight(first, [stance.y, touched.y])),
                second.map(|span| flight(span, [touched.y, to.y])),
            ],
            mirrored: approach.is_mirrored(),
        }))
    }

    /// The roll of somebody who has just landed at a run, if there is room for one.
    pub(crate) fn roll(&self, landed: &Motion) -> Option<Clamber> {
        const METRES: f32 = 2.1;
        const SECONDS: f32 = 1.15;
        const RISING: f32 = 1.5;
        const ROOM: f32 = 0.5;
        let (from, (ahead, speed)) = (landed.feet, landed.velocity.xz().normalize_and_length());
        let footing = |share: f32| self.footing(from.xz() + share * METRES * ahead, from.y, UNEVEN);
        let (first, to, beyond) = (footing(0.2)?, footing(1.0)?, footing(1.3)?);
        let is_free = footing(0.6).is_some() && self.has_way(first, beyond, ROOM, LEVEL);
        is_free.then_some(Clamber {
            way: Way::Roll,
            from,
            stance: from,
            to,
            edge: from,
            ahead,
            depth: METRES,
            treads: 1,
            speeds: [speed, speed.min(FASTEST), RISING],
            lead_in: 0.0,
            lasts: SECONDS,
            flights: [None; 2],
            mirrored: false,
        })
    }
}
