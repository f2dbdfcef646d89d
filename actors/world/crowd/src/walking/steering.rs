//! Each beat: a direction from the route and the neighbours, then a speed from the room ahead.

use glam::Vec2;
use wide::f32x4;

use super::body::{Body, CUSHION};
use super::lanes::{LEAST_LENGTH, Vectors, fading, positive};
use super::neighbours::{Close, Four, STANDING, VIEW};
use super::watch::Watch;
use super::{Beat, Duty, Walker, quirk};

/// Metres within which a walker heeds those ahead.
const SIGHT: f32 = 2.0;
/// Metres within which they heed everybody.
const CLOSE: f32 = SIGHT - 2.0 * (SIGHT - VIEW / 2.0);
/// What somebody who goes another way adds to the felt density, beside a fellow walker's 1.
const STRANGER_SHARE: f32 = 0.2;

/// Seconds ahead that a walker foresees a meeting.
const HORIZON: f32 = 1.5;
/// The m/s that they reckon with even when held up, so that they still look for a way round.
const LEAST_COURSE: f32 = 0.35;
/// Metres between their bodies at which two like to pass.
const PASSING_ROOM: f32 = 0.25;
/// Metres between bodies within which a walker makes way for one who goes first.
const PERSONAL_SPACE: f32 = 0.2;
/// The least and most metres between body and wall within which somebody shies off. Without that,
/// all would walk in one file along a wall, and two that meet would never pass.
const WALL_SPACE: (f32, f32) = (0.2, 0.45);
/// The m/s below which somebody is held up, and not worth overtaking.
const FLOWING: f32 = 0.7;
/// The m/s of difference at which that urge is at its strongest.
const DAWDLING: f32 = 0.3;

// The strengths of the urges to turn, beside the route's 1.
const DODGE: f32 = 0.95;
const OVERTAKE: f32 = 0.45;
const SPREAD: f32 = 0.32;
const KEEP_RIGHT: f32 = 0.13;
/// Added at a standstill. It parts two streams that have run into each other at a corner or a door.
const KEEP_RIGHT_IN_A_JAM: f32 = 1.5;
const MAKE_WAY: f32 = 0.6;
const SHY: f32 = 1.4;
const MAX_TURN: f32 = 1.5;
/// Metres from the goal over which those urges fade, so that nobody circles it.
const HOMING: f32 = 1.2;

/// Seconds that a walker keeps behind somebody in their lane.
const TIME_GAP: f32 = 0.3;
/// The share of that person's speed, beyond so many m/s of shuffling, that they count on.
const TRUST: f32 = 0.6;
const SHUFFLING: f32 = 0.4;
/// Seconds, for each m/s at which somebody crosses the lane, that a walker counts on their going on.
const CROSSING_TRUST: f32 = 0.7;
/// A walker presses on past somebody who must give way at this share of the speed that the density
/// allows, or at this many m/s.
const INSISTING_SHARE: f32 = 0.7;
const INSISTING_SPEED: f32 = 0.65;
/// The m/s of somebody who heeds nobody, since they step over them or squeeze by.
const SQUEEZING_SPEED: f32 = 0.7;
/// The metres of overlap from which they ease off, and at which they have stopped pressing.
const PRESSING: (f32, f32) = (0.015, 0.075);
/// Nobody need give way who stands less than this many metres before the walker's goal.
pub const ELBOW_ROOM: f32 = 0.3;

/// Weidmann's 1.913, raised because the time gap slows people too.
const CROWDING: f32 = 2.4;
/// Weidmann's density of a standstill, in persons/m².
const JAM_DENSITY: f32 = 5.4;
/// The share of their top speed that no density takes from people.
const LEAST_PACE: f32 = 0.16;

/// The walker who steers, in every lane.
struct Me {
    at: Vectors,
    heading: Vectors,
    /// Their speed, along their heading.
    course: Vectors,
    top_speed: f32x4,
    keep_right: f32x4,
    remaining: f32x4,
    slot: f32x4,
    /// Of a body, in metres.
    width: f32,
}

impl Beat<'_> {
    /// Chooses a velocity, and leaves those at close quarters in `close`.
    pub(super) fn steer(&self, slot: u32, walker: &mut Walker, body: &mut Body, close: &mut Close) {
        let Walker { id, heading, duty: Duty::Going(ref mut journey) } = *walker else { return };
        let (radius, speed) = (self.ways.radius, body.velocity.length());
        if body.squeezing > 0 {
            close.clear();
            let speed = journey.approach_speed().min(body.top_speed).min(SQUEEZING_SPEED);
            return body.want(heading * speed, 0.0, radius);
        }
        let me = Me {
            at: Vectors::splat(body.at),
            heading: Vectors::splat(heading),
            course: Vectors::splat(heading * speed.max(LEAST_COURSE)),
            top_speed: body.top_speed.into(),
            keep_right: KEEP_RIGHT + KEEP_RIGHT_IN_A_JAM * fading(speed.into(), FLOWING),
            remaining: journey.remaining.into(),
            slot: (slot as f32).into(),
            width: 2.0 * radius,
        };
        let wall_space = WALL_SPACE.0 + (WALL_SPACE.1 - WALL_SPACE.0) * quirk(id).x;
        let walls = self.ways.obstacles.around(body.at, radius + wall_space);
        let shy = heading.perp_dot(walls.intrusion) * SHY / wall_space;
        let (density, turn) = self.look(&me, body.at + heading * (SIGHT - VIEW / 2.0), close);
        let near = self.neighbours.fours(close);
        let urges = heading.perp() * (shy + turn.clamp(-MAX_TURN, MAX_TURN))
            + me.make_way(near.clone(), &mut journey.watch);
        let homing = (journey.remaining / HOMING).min(1.0);
        let direction = (heading + urges * homing).normalize_or_zero();
        let free_speed = journey.approach_speed().min(body.top_speed * pace(density));
        let insisting = INSISTING_SPEED.max(INSISTING_SHARE * free_speed);
        let speed = near.fold(f32x4::from(free_speed), |speed, four| {
            let allowed = headway(four, body.at, direction, me.width);
            speed.fast_min(allowed.fast_max(me.firmness(four) * insisting))
        });
        body.want(direction * speed.fast_reduce_min(), walls.clearance, radius);
    }

    /// The persons/m² ahead, and the urge to turn left.
    fn look(&self, me: &Me, centre: Vec2, close: &mut Close) -> (f32, f32) {
        let (mut density, mut turn) = (f32x4::ZERO, f32x4::ZERO);
        close.clear();
        self.neighbours.view(centre, |block, four| {
            let offset = four.at - me.at;
            let (squared, distance) = (offset.dot(offset), offset.length());
            close.note(block, distance.simd_lt(CLOSE) & four.slot.simd_ne(me.slot));
            let per_metre = 1.0 / distance;
            let ahead = positive(offset.dot(me.heading)) * per_metre;
            let weight = ahead * fading(squared, SIGHT * SIGHT);
            let alike = four.heading.dot(me.heading);
            let on_left = me.heading.perp_dot(offset) * per_metre;
            density += weight * (STRANGER_SHARE + (1.0 - STRANGER_SHARE) * positive(alike));
            let overtake = OVERTAKE * me.overtake(four, offset);
            turn -= weight * (SPREAD * on_left + me.keep_right * positive(-alike) + overtake);
            turn += DODGE * (me.dodge(four, offset) & weight.simd_gt(0.0));
        });
        // Over the half disc ahead, the weights add up to half the square of its radius.
        (density.reduce_add() / (SIGHT * SIGHT / 2.0), turn.reduce_add())
    }
}

impl Me {
    /// The urge to turn left, from how soon and how closely the two are going to pass.
    #[inline(always)]
    fn dodge(&self, four: &Four, offset: Vectors) -> f32x4 {
        let closing = self.course - four.velocity;
        let time = offset.dot(closing) / (closing.dot(closing) + 1e-3);
        let passing = offset - closing * time;
        let miss = passing.length();
        let urgency = fading(miss, self.width + PASSING_ROOM) * fading(time, HORIZON);
        // Dead ahead counts as a little to the left.
        ((passing.perp_dot(self.heading) - LEAST_LENGTH) * urgency / miss) & time.simd_ge(0.0)
    }

    /// The urge to turn right, round somebody slower in the lane.
    #[inline(always)]
    fn overtake(&self, four: &Four, offset: Vectors) -> f32x4 {
        let (on_left, speed) = (self.heading.perp_dot(offset), four.velocity.dot(self.heading));
        let impatience = (positive(self.top_speed - speed) * DAWDLING.recip()).fast_min(f32x4::ONE);
        let urge = impatience * fading(on_left.abs(), self.width + PASSING_ROOM / 2.0);
        urge.copysign(on_left) & speed.simd_gt(FLOWING)
    }

    /// Whoever is nearer their goal goes first. The order is total, so somebody can always move;
    /// a rule such as "whoever is in front" lets four people wait for each other in a ring.
    #[inline(always)]
    fn gives_way_to(&self, four: &Four) -> f32x4 {
        let wins_tie = four.rank.simd_eq(self.remaining) & four.slot.simd_lt(self.slot);
        four.rank.simd_lt(self.remaining) | wins_tie
    }

    /// The urge to get out of the way. The watch hears how those close by are getting on.
    #[inline(always)]
    fn make_way<'a>(&self, near: impl Iterator<Item = &'a Four>, watch: &mut Watch) -> Vec2 {
        let never = f32x4::from(f32::from(u16::MAX));
        let (mut urge, mut stalled, mut standers) = (Vectors::default(), never, f32x4::ZERO);
        for four in near {
            let away = self.at - four.at;
            let distance = away.length();
            let closeness = fading(distance - self.width, PERSONAL_SPACE);
            urge = urge + away * ((closeness * closeness / distance) & self.gives_way_to(four));
            let is_close = distance.simd_lt(CLOSE);
            stalled = stalled.fast_min(is_close.select(four.stalled, never));
            standers += f32x4::ONE & is_close & four.rank.simd_ge(STANDING);
        }
        watch.hear(stalled.fast_reduce_min() as u16, standers.reduce_add() as u8);
        urge.sum() * MAKE_WAY
    }

    /// From 0 to 1: how firmly the walker presses on if these are in their lane.
    #[inline(always)]
    fn firmness(&self, four: &Four) -> f32x4 {
        let offset = four.at - self.at;
        let is_before_goal = (offset.dot(self.heading) + ELBOW_ROOM).simd_lt(self.remaining);
        let must_yield = (is_before_goal | four.rank.simd_lt(STANDING)) & !self.gives_way_to(four);
        let depth = positive(self.width - PRESSING.0 - offset.length());
        fading(depth, PRESSING.1 - PRESSING.0) & must_yield
    }
}

/// The speed that each of four allows somebody who walks from `at`; huge if out of the lane, and
/// negative if too close.
#[inline(always)]
pub fn headway(four: &Four, at: Vec2, direction: Vec2, width: f32) -> f32x4 {
    let (offset, direction) = (four.at - Vectors::splat(at), Vectors::splat(direction));
    let (ahead, aside) = (offset.dot(direction), offset.perp_dot(direction));
    let crossing = four.velocity.perp_dot(direction);
    let aside_later = aside + crossing * crossing.abs() * CROSSING_TRUST;
    let stays_in_lane = aside.abs().fast_max(aside_later.abs()).simd_lt(width);
    let gap = ahead - positive(width * width - aside * aside).sqrt() - CUSHION;
    let speed = gap * TIME_GAP.recip() + TRUST * positive(four.velocity.dot(direction) - SHUFFLING);
    (ahead.simd_gt(0.0) & stays_in_lane).select(speed, f32x4::from(f32::MAX))
}

/// The share of their top speed that people walk at: Weidmann's curve. Its exponential is the
/// start of a series, which is faster than the system's and the same everywhere.
fn pace(density: f32) -> f32 {
    let room = CROWDING * ((density + 1e-3).recip() - JAM_DENSITY.recip());
    let square = room * room;
    let growth = 1.0 + room + square * (1.0 / 2.0 + room * (1.0 / 6.0) + square * (1.0 / 18.0));
    (1.0 - growth.recip()).max(LEAST_PACE)
}
