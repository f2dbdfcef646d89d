//! Feet that stay where they were set down.
//!
//! A posture only says where it would like its feet. A foot goes there while it is off the ground,
//! and one that is left too far behind takes a step of its own.

mod foothold;
mod placing;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3Swizzles};
use model::{direction, turn_towards};
use space::Role;

use self::foothold::Foothold;
use self::placing::Placing;
use super::inertia::Inert;
use super::surroundings::{Surroundings, support};
use crate::bone::Bone;
use crate::mix::{Mix, arch, ramp, soft_max};
use crate::posture::{BALL, HEEL, Leg, SIDES};

/// Metres above the ground from which a foot may move, and to which speed alone lifts it.
const FREE: f32 = 0.006;
const CLEARANCE: f32 = 0.014;
/// The most that a foot accelerates: in m/s² along, with the ground and off it, and in rad/s².
const SWINGING: f32 = 55.0;
const CLIMBING: f32 = 50.0;
const LIFTING: f32 = 35.0;
const TURNING: f32 = 200.0;
const ROLLING: f32 = 220.0;
/// The share by which each m/s of the body adds to the first of those, and its square to the third
/// and the last, which only a sprint strains.
const HURRYING: f32 = 0.25;
const RACING: f32 = 0.035;
/// The share of the first that is left in a jump, whose own force the knee feels too.
const FLYING: f32 = 0.75;
/// In m/s², of the floor that a foot takes along into a jump.
const LEAPING: f32 = 100.0;
/// The seconds by which it trails the body there.
const FOLLOWING: f32 = 0.02;
/// A step of its own, in seconds and metres.
const STEP_SECONDS: f32 = 0.32;
const STEP_LIFT: f32 = 0.045;
/// Metres and radians out of place at which a foot steps, once the other is down.
const ASTRAY: f32 = 0.08;
const ASKEW: f32 = 0.45;
/// The same at which it cannot wait for the other.
const STRANDED: f32 = 0.13;
const WRUNG: f32 = 1.0;
/// The seconds that a foot takes to leave the ground.
const REACTING: f32 = 0.05;
/// A foot that is left between so many metres behind goes onto its toes, by these radians.
const TRAILING: [f32; 2] = [0.4, 0.75];
const TIPTOE: f32 = 1.0;
/// One that swings between so many metres behind is lifted by up to this, or it would drag the hips down.
const DRAGGING: [f32; 2] = [0.6, 1.15];
const KICK: f32 = 0.4;
/// Metres behind its place from which a swinging foot is late.
const LATE: f32 = 0.65;
/// Metres from under the hips within which no foot is stranded.
const EASY_REACH: f32 = 0.3;
/// Seconds by which a moving foot rises before the slope that it is heading up.
const FORESIGHT: f32 = 0.08;
/// The metres of its way up a roof by which it rises beforehand, however slowly it goes.
const UP_A_ROOF: f32 = 0.14;
/// The seconds in which it makes for another place on a tread.
const SHIFTING: f32 = 0.05;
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
    /// Of the body, in m/s.
    pub velocity: Vec2,
    pub airborne: bool,
    /// The height in the world to which a gait may lift a sole.
    pub highest: f32,
    /// The way that the gait has yet to take each foot before it sets it down.
    pub onward: [Vec2; 2],
}

impl Footing<'_> {
    /// 1 where feet are lifted with care, and otherwise 0.
    fn on_a_roof(&self) -> f32 {
        f32::from(self.surroundings.is_on_a_roof)
    }

    /// Where the body will be by the time that a foot can be off the ground.
    fn soon(&self) -> Vec2 {
        self.ground.origin.xz() + REACTING * self.velocity
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Foot {
    spot: Inert<Vec2>,
    yaw: Inert<f32>,
    pitch: Inert<f32>,
    lift: Inert<f32>,
    /// The heights under the heel and the ball.
    floors: Inert<Vec2>,
    /// The metres that those have yet to sink, as after a step that fell short of a tread.
    drop: f32,
    /// Only its heel is on a step, so it cannot roll onto its ball.
    overhangs: bool,
    /// Seconds that are left of a step of its own.
    step: f32,
    wants_up: bool,
    /// From where it is wished to where there is room for it on a tread.
    shift: Vec2,
    /// Seconds for which it has been free to move.
    freed: Option<f32>,
}

impl Foot {
    fn is_planted(&self) -> bool {
        let is_still = self.spot.velocity() == Vec2::ZERO && self.yaw.velocity() == 0.0;
        !self.wants_up && self.step == 0.0 && is_still && self.drop < FREE
    }

    fn must_step(&self, wish: &Placing, other: &Self, footing: &Footing) -> bool {
        let twist = turn_towards(self.yaw.at, wish.yaw).abs();
        let out = |spot: Vec2| spot.distance(footing.soon());
        // A leg that is stretched out at rest has nothing more to give.
        let slack = 1.0 - 0.85 * ramp(0.45, 0.6, out(wish.spot)) * (1.0 - footing.stepping);
        let stranded = out(self.spot.at) > out(wish.spot).max(EASY_REACH) + STRANDED * slack;
        let astray = self.spot.at.distance(wish.spot) > ASTRAY || twist > ASKEW;
        stranded || twist > WRUNG || (astray && other.is_planted() && footing.stepping < 0.7)
    }

    /// The metres by which it would like to be up, given how far `behind` the body it is.
    fn wish_for_lift(&mut self, wish: &Placing, behind: Vec2, footing: &Footing) -> f32 {
        let lift = wish.lift.max(STEP_LIFT * arch(self.step / STEP_SECONDS).powi(2));
        self.wants_up = lift > FREE;
        let dragging = behind.dot(footing.velocity.clamp_length_max(1.0));
        let kick = KICK * ramp(DRAGGING[0], DRAGGING[1], dragging);
        let lift = if self.wants_up { lift.max(kick) } else { lift };
        let room = (footing.highest - self.floors.at.max_element()).max(2.0 * STEP_LIFT);
        lift - footing.stepping * soft_max(lift - room, 0.0, STEP_LIFT)
    }

    fn go(&mut self, wish: &Placing, footing: &Footing) -> Placing {
        let elapsed = footing.elapsed;
        self.step = (self.step - elapsed).max(0.0);
        let spot = if elapsed > 0.0 { self.spot.at } else { wish.spot };
        let behind = (footing.soon() - spot) / footing.ground.scale;
        let lift = self.wish_for_lift(wish, behind, footing);
        let lift = lift + footing.on_a_roof() * lift.min(STEP_LIFT);
        let haste = 1.0 + RACING * footing.velocity.length_squared();
        self.lift.start_from_rest();
        let height = { self.lift }.hover(lift, self.lift.at, elapsed, LIFTING * haste);
        let is_up = self.wants_up && (height > FREE || elapsed == 0.0);
        self.freed = is_up.then(|| self.freed.unwrap_or(0.0) + elapsed);
        let force = SWINGING * (1.0 + HURRYING * footing.velocity.length());
        let force = if footing.airborne { FLYING * force } else { force };
        self.yaw.unwind(wish.yaw, TAU);
        if let Some(seconds) = self.freed {
            // A runner who made up a lag as eagerly would whip the knee round.
            self.swing(wish, 20.0 * ramp(0.0, 0.16, seconds) / haste, force, footing);
        } else {
            self.brake(wish, force, elapsed);
        }
        let speed = self.spot.velocity().length() + BALL * self.yaw.velocity().abs();
        let is_under_way = self.freed.map_or(1.0, |seconds| ramp(0.0, 0.08, seconds));
        let lift = lift.max(CLEARANCE * ramp(0.05, 0.6, speed) * is_under_way);
        let lift = self.lift.hover(lift, self.lift.at, elapsed, LIFTING * haste);
        let trailing = ramp(TRAILING[0], TRAILING[1], behind.dot(direction(self.yaw.at)));
        let pitch = wish.pitch.mix(wish.pitch.max(TIPTOE), trailing);
        let pitch = if self.overhangs && !self.wants_up { pitch.min(0.0) } else { pitch };
        // Only the ground gives it something to push against.
        let pitch = self.pitch.follow(pitch, elapsed, ROLLING * if is_up { 1.0 } else { haste });
        Placing { spot: self.spot.at, yaw: self.yaw.at, pitch, lift, roll: wish.roll }
    }

    fn brake(&mut self, wish: &Placing, force: f32, elapsed: f32) {
        self.spot.steer(wish.spot, Vec2::ZERO, elapsed, force);
        self.yaw.steer(wish.yaw, 0.0, elapsed, TURNING);
    }

    /// Makes for its place, unless it could then no longer stop short of a riser or a wall.
    fn swing(&mut self, wish: &Placing, eagerness: f32, force: f32, footing: &Footing) {
        let Footing { ground, surroundings, elapsed, .. } = *footing;
        let (mut onwards, mut turned) = (self.spot, self.yaw);
        onwards.pursue(wish.spot, elapsed, force, eagerness);
        turned.pursue(wish.yaw, elapsed, TURNING, eagerness);
        let toes = [self.yaw.at, turned.stop(TURNING)].map(|yaw| direction(yaw) * ground.scale);
        let sole = self.floors.at.min_element() + self.lift.at;
        let may_meet = elapsed > 0.0 && !footing.airborne;
        let met = [BALL, -HEEL].into_iter().filter(|_| may_meet).find_map(|ahead| {
            let from = (self.spot.at + ahead * toes[0]).extend(sole).xzy();
            let solid = surroundings.in_the_way(from, onwards.stop(force) + ahead * toes[1])?;
            Some((solid.role, solid.outwards(from.xz())))
        });
        let is_late = self.spot.at.distance(wish.spot) > LATE;
        match met {
            None => (self.spot, self.yaw) = (onwards, turned),
            // One that is left far behind had better graze a riser than wait for it.
            Some((Role::Floor, _)) if is_late => (self.spot, self.yaw) = (onwards, turned),
            Some((Role::Floor, _)) => self.brake(wish, force, elapsed),
            Some((_, outwards)) => {
                self.yaw = turned;
                let back = footing.velocity + RECOILING * (ground.origin.xz() - self.spot.at);
                let along_wall = back - outwards * (back.dot(outwards) - GLANCING).min(0.0);
                self.spot.steer(wish.spot, along_wall, elapsed, force);
            }
        }
    }

    /// Moves a wish so that the foot comes down with room on its tread.
    fn find_room(&mut self, wish: &mut Placing, onward: Vec2, footing: &Footing) {
        let Footing { surroundings, elapsed, ground, .. } = *footing;
        if !surroundings.has_floors {
            return self.shift = Vec2::ZERO;
        }
        let foothold = Foothold { surroundings, toes: direction(wish.yaw) * ground.scale };
        let within = if elapsed > 0.0 { elapsed / (elapsed + SHIFTING) } else { 1.0 };
        self.shift = self.shift.lerp(foothold.room_at(wish.spot + onward), within);
        wish.spot += self.shift;
    }

    /// A foot rises to the step that it will land on as soon as it leaves the ground.
    fn meet_floor(&mut self, landing: Vec2, footing: &Footing) -> Vec2 {
        let Footing { ground, surroundings, elapsed, .. } = *footing;
        let foothold = Foothold { surroundings, toes: direction(self.yaw.at) * ground.scale };
        let (spot, velocity) = (self.spot.at, self.spot.velocity());
        let mut floors = foothold.under(spot);
        self.overhangs = surroundings.has_floors && foothold.overhangs(spot);
        if self.wants_up || velocity != Vec2::ZERO {
            let way = if self.wants_up { landing } else { self.spot.stop(SWINGING) } - spot;
            let next = (FORESIGHT * velocity).clamp_length_max(way.length());
            floors = floors.max(foothold.under(spot + next));
            if footing.on_a_roof() > 0.0 {
                floors = floors.max(foothold.under(spot + way.clamp_length_max(UP_A_ROOF)));
            }
            if surroundings.has_floors {
                floors = floors.max(Vec2::splat(foothold.highest_step(spot, way)));
            }
        }
        self.floors.start_from_rest();
        // Down a bank it must not fall faster than it can stop when its swing ends.
        let drop = (self.floors.at - floors).max_element();
        // A straight knee would snap if the foot leapt off the ground.
        let share = self.freed.map_or(1.0, |seconds| 0.3.mix(1.0, ramp(0.0, 0.07, seconds)));
        self.floors.hover(floors, drop, elapsed, share * CLIMBING);
        self.drop = (self.floors.at - floors).max_element();
        self.floors.at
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
            if !footing.airborne {
                wish.spot += footing.surroundings.back_from_brink(wish.spot);
            }
            let (other, foot) = (self.feet[1 - index], &mut self.feet[index]);
            foot.find_room(&mut wish, footing.onward[index], footing);
            let landing = wish.spot + footing.onward[index];
            let is_known = footing.elapsed > 0.0;
            if is_known && foot.is_planted() && foot.must_step(&wish, &other, footing) {
                foot.step = STEP_SECONDS;
            }
            let placing = foot.go(&wish, footing);
            let floors = if footing.airborne {
                foot.fly(footing)
            } else {
                foot.meet_floor(landing, footing)
            };
            *leg = placing.leg(floors, leg, side, footing);
        }
    }

    /// From 0 to 1, as what is under the feet differs in height.
    pub fn unevenness(&self) -> f32 {
        ramp(0.01, 0.06, (self.feet[0].floors.at - self.feet[1].floors.at).abs().max_element())
    }

    pub fn planted(&self) -> [bool; 2] {
        self.feet.each_ref().map(Foot::is_planted)
    }
}
