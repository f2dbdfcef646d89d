//! Feet that stay where they were set down.
//!
//! A posture only says where it would like its feet. A foot goes there while it is off the ground,
//! and one that is left too far behind takes a step of its own.

use std::f32::consts::TAU;

use glam::{EulerRot, Mat3, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles, vec3};
use model::{direction, turn_towards};
use space::{Role, STEP_HEIGHT};

use super::inertia::Inert;
use super::surroundings::{EDGE, Surroundings, support};
use crate::bone::Bone;
use crate::mix::{arch, ramp};
use crate::posture::{ANKLE_HEIGHT, BALL, HEEL, Leg, SIDES};

/// Metres above the ground from which a foot may move, and to which speed alone lifts it.
const FREE: f32 = 0.006;
const CLEARANCE: f32 = 0.018;
/// What it is lifted by on top of that on stairs.
const OVER_STAIRS: f32 = 0.04;
/// A posture's foot that is this few metres up is meant to be down.
const SLACK: f32 = 0.002;
/// The most that a foot accelerates: in m/s² along, with the ground and off it, and in rad/s².
const SWINGING: f32 = 55.0;
const CLIMBING: f32 = 60.0;
const LIFTING: f32 = 35.0;
const TURNING: f32 = 200.0;
const ROLLING: f32 = 220.0;
/// The share by which each m/s of the body adds to the first, the third and the last.
const HURRYING: f32 = 0.25;
/// In m/s², of the floor that a foot takes along into a jump.
const LEAPING: f32 = 100.0;
/// The seconds by which it trails the body there.
const FOLLOWING: f32 = 0.02;
/// A step of its own, in seconds and metres.
const STEP_SECONDS: f32 = 0.28;
const STEP_LIFT: f32 = 0.045;
/// Metres and radians out of place at which a foot steps, once the other is down.
const ASTRAY: f32 = 0.08;
const ASKEW: f32 = 0.45;
/// The same at which it cannot wait for the other.
const STRANDED: f32 = 0.13;
const WRUNG: f32 = 1.0;
/// Metres behind its place from which a swinging foot is late.
const LATE: f32 = 0.3;
/// Metres from under the hips within which no foot is stranded.
const EASY_REACH: f32 = 0.3;
/// Seconds by which a moving foot rises before the step that it is heading for.
const FORESIGHT: f32 = 0.11;
/// Metres that it looks towards its place while it waits, and before the body at the most.
const NEAREST_SIGHT: f32 = 0.06;
const FURTHEST_SIGHT: f32 = 0.3;
/// The share of its way back under the body that a foot takes each second, to get round a wall.
const RECOILING: f32 = 4.0;
/// The least m/s at which it leaves the wall meanwhile.
const GLANCING: f32 = 0.3;

/// What both feet go by in a frame.
pub struct Footing<'a> {
    pub ground: &'a Bone,
    pub yaw: f32,
    pub surroundings: &'a Surroundings<'a>,
    pub elapsed: f32,
    /// From 0, standing, to 1, when a gait lifts the feet anyway.
    pub stepping: f32,
    /// From 0, on level ground, to 1.
    pub on_stairs: f32,
    /// Of the body, in m/s.
    pub velocity: Vec2,
    pub airborne: bool,
}

/// A foot in the world. Angles are in radians.
struct Placing {
    /// Under the ankle, if the foot lay flat.
    spot: Vec2,
    yaw: f32,
    pitch: f32,
    roll: f32,
    /// Of its lowest point above the ground.
    lift: f32,
}

impl Placing {
    fn of(leg: &Leg, side: f32, footing: &Footing) -> Self {
        let Vec3 { x: yaw, y: pitch, z: roll } = leg.foot.map(f32::to_radians);
        let (ground, yaw, roll) = (footing.ground, footing.yaw + side * yaw, side * roll);
        let ankle = ground.at(side * leg.ankle.x, leg.ankle.y, leg.ankle.z);
        let ahead = pivot(pitch) * ground.scale;
        let lowest = ankle + to_sole(vec3(yaw, pitch, roll), ahead, ground.scale);
        let lift = (lowest.y - ground.origin.y - SLACK).max(0.0);
        Self { spot: lowest.xz() - ahead * direction(yaw), yaw, pitch, roll, lift }
    }

    /// `floors` are the heights under the heel and the ball.
    fn leg(&self, floors: Vec2, wished: &Leg, side: f32, footing: &Footing) -> Leg {
        let ground = footing.ground;
        let slope = ((floors.y - floors.x) / ((HEEL + BALL) * ground.scale)).clamp(-0.7, 0.7);
        let (ahead, pitch) = (pivot(self.pitch) * ground.scale, self.pitch - slope.asin());
        let floor = if self.pitch > 0.0 { floors.y } else { floors.x };
        let lowest = (self.spot + ahead * direction(self.yaw)).extend(floor + self.lift).xzy();
        let ankle = lowest - to_sole(vec3(self.yaw, pitch, self.roll), ahead, ground.scale);
        let ankle = ground.axes.mul_transpose_vec3(ankle - ground.origin) / ground.scale;
        let toe_out = side * turn_towards(footing.yaw, self.yaw);
        // The knee goes part of the way with a foot that the body has turned away from.
        let twist = 0.5 * (toe_out - wished.foot.x.to_radians()).sin();
        Leg {
            ankle: ankle.with_x(side * ankle.x),
            knee: Mat3::from_rotation_y(twist) * wished.knee,
            foot: vec3(toe_out, pitch, side * self.roll).map(f32::to_degrees),
        }
    }
}

/// How far before the ankle the point lies that a foot of some pitch stands on.
fn pivot(pitch: f32) -> f32 {
    if pitch > 0.0 { BALL } else { -HEEL }
}

/// From the ankle to a point of the sole, of a foot turned by yaw, pitch and roll.
fn to_sole(turn: Vec3, ahead: f32, scale: f32) -> Vec3 {
    Mat3::from_euler(EulerRot::YXZ, turn.x, turn.y, turn.z)
        * vec3(0.0, -ANKLE_HEIGHT * scale, ahead)
}

#[derive(Clone, Copy, Debug, Default)]
struct Foot {
    spot: Inert<Vec2>,
    yaw: Inert<f32>,
    pitch: Inert<f32>,
    lift: Inert<f32>,
    /// The heights under the heel and the ball.
    floors: Inert<Vec2>,
    /// Seconds that are left of a step of its own.
    step: f32,
    wants_up: bool,
    /// Before a riser, until it is high enough.
    waits: bool,
    /// Seconds for which it has been free to move.
    freed: Option<f32>,
}

impl Foot {
    fn is_planted(&self) -> bool {
        !self.wants_up && self.step == 0.0 && self.spot.velocity() == Vec2::ZERO
    }

    fn must_step(&self, wish: &Placing, other: &Self, footing: &Footing) -> bool {
        let twist = turn_towards(self.yaw.at, wish.yaw).abs();
        let out = |spot: Vec2| spot.distance(footing.ground.origin.xz());
        let stranded = out(self.spot.at) > out(wish.spot).max(EASY_REACH) + STRANDED;
        let astray = self.spot.at.distance(wish.spot) > ASTRAY || twist > ASKEW;
        stranded || twist > WRUNG || (astray && other.is_planted() && footing.stepping < 0.7)
    }

    fn go(&mut self, wish: &Placing, footing: &Footing) -> Placing {
        let elapsed = footing.elapsed;
        self.step = (self.step - elapsed).max(0.0);
        let lift = wish.lift.max(STEP_LIFT * arch(self.step / STEP_SECONDS));
        self.wants_up = lift > FREE;
        let haste = 1.0 + HURRYING * footing.velocity.length();
        self.lift.start_from_rest();
        let height = { self.lift }.hover(lift, self.lift.at, elapsed, LIFTING * haste);
        let is_up = self.wants_up && (height > FREE || elapsed == 0.0);
        self.freed = is_up.then(|| self.freed.unwrap_or(0.0) + elapsed);
        let force = SWINGING * haste;
        self.yaw.unwind(wish.yaw, TAU);
        if let Some(seconds) = self.freed {
            self.swing(wish, 20.0 * ramp(0.0, 0.16, seconds), force, footing);
        } else {
            self.spot.steer(wish.spot, Vec2::ZERO, elapsed, force);
            self.yaw.steer(wish.yaw, 0.0, elapsed, TURNING);
        }
        let speed = self.spot.velocity().length() + BALL * self.yaw.velocity().abs();
        let lift = lift.max(CLEARANCE * ramp(0.05, 0.6, speed))
            + OVER_STAIRS * footing.on_stairs * ramp(0.1, 2.0, speed);
        let lift = self.lift.hover(lift, self.lift.at, elapsed, LIFTING * haste);
        let pitch = self.pitch.follow(wish.pitch, elapsed, ROLLING * haste);
        Placing { spot: self.spot.at, yaw: self.yaw.at, pitch, lift, roll: wish.roll }
    }

    /// Makes for its place, unless it could then no longer stop short of a riser or a wall.
    fn swing(&mut self, wish: &Placing, eagerness: f32, force: f32, footing: &Footing) {
        let Footing { ground, surroundings, elapsed, .. } = *footing;
        let toes = direction(self.yaw.pursue(wish.yaw, elapsed, TURNING, eagerness)) * ground.scale;
        let mut onwards = self.spot;
        onwards.pursue(wish.spot, elapsed, force, eagerness);
        let stop = onwards.at + onwards.velocity() * 0.5 * onwards.velocity().length() / force;
        let sole = self.floors.at.min_element() + self.lift.at;
        let may_meet = elapsed > 0.0 && !footing.airborne;
        let met = [BALL, -HEEL].into_iter().filter(|_| may_meet).find_map(|ahead| {
            let from = (self.spot.at + ahead * toes).extend(sole).xzy();
            let solid = surroundings.in_the_way(from, stop + ahead * toes)?;
            Some((solid.role, solid.outwards(from.xz())))
        });
        // One that is left far behind had better graze a riser than wait for it.
        let is_late = self.spot.at.distance(wish.spot) > LATE;
        self.waits = !is_late && matches!(met, Some((Role::Floor, _)));
        match met {
            _ if self.waits => _ = self.spot.steer(wish.spot, Vec2::ZERO, elapsed, force),
            None | Some((Role::Floor, _)) => self.spot = onwards,
            Some((_, outwards)) => {
                let back = footing.velocity + RECOILING * (ground.origin.xz() - self.spot.at);
                let along_wall = back - outwards * (back.dot(outwards) - GLANCING).min(0.0);
                self.spot.steer(wish.spot, along_wall, elapsed, force);
            }
        }
    }

    fn meet_floor(&mut self, wish: &Placing, footing: &Footing) -> Vec2 {
        let Footing { ground, surroundings, .. } = footing;
        let (level, toes) = (surroundings.feet.y, direction(self.yaw.at) * ground.scale);
        let height = |at: Vec2| {
            let height = support(surroundings.space, at, level);
            if (height - level).abs() < 1.5 * STEP_HEIGHT { height } else { level }
        };
        let under = |spot: Vec2| {
            let floors = Vec2::new(height(spot - HEEL * toes), height(spot + BALL * toes));
            if (floors.x - floors.y).abs() > EDGE { floors.max(floors.yx()) } else { floors }
        };
        let floors = if self.wants_up {
            // A foot that is only just leaving has the body's way before it.
            let leaving = 1.0 - ramp(0.05, 0.15, self.freed.unwrap_or(0.0));
            // One that is coming down gets no further than where it is wished.
            let aloft = ramp(0.012, 0.035, wish.lift).max(leaving);
            let way = aloft * self.spot.velocity() + 2.0 * leaving * footing.velocity;
            // One that waits before a riser must see it too.
            let next =
                (wish.spot - self.spot.at).clamp_length_max(NEAREST_SIGHT) * f32::from(self.waits);
            let (way, length) = (FORESIGHT * way + next).normalize_and_length();
            let before_body = way.dot(self.spot.at - ground.origin.xz());
            let ahead =
                length.min(FURTHEST_SIGHT - before_body).max(next.length()).max(-before_body);
            under(self.spot.at).max(under(self.spot.at + ahead * way))
        } else {
            under(self.spot.at)
        };
        self.floors.start_from_rest();
        // Down a bank it must not fall faster than it can stop when its swing ends.
        let drop = (self.floors.at - floors).max_element();
        self.floors.hover(floors, drop, footing.elapsed, CLIMBING)
    }

    /// In the air it goes with the body, but falls no faster than it can stop on what is below.
    fn fly(&mut self, footing: &Footing) -> Vec2 {
        let Footing { ground, surroundings, elapsed, .. } = *footing;
        let below = support(surroundings.space, self.spot.at, surroundings.feet.y);
        let fastest = (CLIMBING * (self.floors.at.min_element() - below).max(0.0)).sqrt();
        let body = Vec2::splat(ground.origin.y);
        let velocity =
            ((body - self.floors.at) / elapsed.max(FOLLOWING)).max(Vec2::splat(-fastest));
        // Its aim is already where it will land, so that landing is no news to it.
        let aim = if elapsed > 0.0 { Vec2::splat(below) } else { body };
        self.floors.steer(aim, velocity, elapsed, LEAPING)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Footwork {
    feet: [Foot; 2],
}

impl Footwork {
    /// Turns the legs that a posture wishes for into those that the ground allows.
    pub fn place(&mut self, legs: &mut [Leg; 2], footing: &Footing) {
        for (index, (leg, side)) in legs.iter_mut().zip(SIDES).enumerate() {
            let mut wish = Placing::of(leg, side, footing);
            wish.spot += footing.surroundings.room_for_foot(wish.spot, direction(wish.yaw));
            let (other, foot) = (self.feet[1 - index], &mut self.feet[index]);
            let is_known = footing.elapsed > 0.0;
            if is_known && foot.is_planted() && foot.must_step(&wish, &other, footing) {
                foot.step = STEP_SECONDS;
            }
            let placing = foot.go(&wish, footing);
            let floors =
                if footing.airborne { foot.fly(footing) } else { foot.meet_floor(&wish, footing) };
            *leg = placing.leg(floors, leg, side, footing);
        }
    }

    pub fn planted(&self) -> [bool; 2] {
        self.feet.each_ref().map(Foot::is_planted)
    }
}
