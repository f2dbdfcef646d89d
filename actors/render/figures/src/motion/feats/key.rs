//! What a script says of one instant. Angles are degrees, as in a [`Posture`](crate::posture::Posture).

use glam::{EulerRot, Mat3, Quat, Vec3, Vec3Swizzles, vec3};

use super::script::Script;
use super::shape::{TO_BALL, TO_HEEL};
use super::track::Pace;
use crate::expression::Expression;
use crate::posture::{Arm, LEFT, Leg, RIGHT, SIDES};

/// Metres from a wrist to the surface that its palm lies on.
pub const PALM: f32 = 0.03;

pub fn turn(angles: Vec3) -> Quat {
    let Vec3 { x: yaw, y: pitch, z: roll } = angles.map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll)
}

/// Of a hand on a `side` whose fingers point one way and whose palm faces another.
pub fn hand_turn(fingers: Vec3, palm: Vec3, side: f32) -> Quat {
    Quat::from_mat3(&Mat3::from_cols(side * palm, -fingers, fingers.cross(side * palm))).normalize()
}

/// Limbs are written for the left side, so that x is outwards on either.
pub struct Key<'s, 'a> {
    script: &'s mut Script<'a>,
    seconds: f32,
    origin: Vec3,
    facing: Quat,
    /// Of the floor, once the key is draped over it.
    tilt: Option<Quat>,
    /// About the spine.
    twist: Quat,
}

impl<'s, 'a> Key<'s, 'a> {
    pub(super) fn new(script: &'s mut Script<'a>, seconds: f32) -> Self {
        let (facing, twist) = (Quat::IDENTITY, Quat::IDENTITY);
        Self { script, seconds, origin: Vec3::ZERO, facing, tilt: None, twist }
    }

    /// What follows is written from this point of the script's frame.
    pub fn from(self, origin: Vec3) -> Self {
        Self { origin, ..self }
    }

    /// What follows is turned to the left about that point.
    pub fn turned(self, yaw: f32) -> Self {
        Self { facing: Quat::from_rotation_y(yaw.to_radians()), ..self }
    }

    /// Pelvis, chest and head in what follows are turned to the left about their own length.
    pub fn twisted(self, degrees: f32) -> Self {
        Self { twist: Quat::from_rotation_y(degrees.to_radians()), ..self }
    }

    /// Heights in what follows count from the floor, and a trunk that lies follows its slope.
    pub fn draped(self) -> Self {
        let middle = self.script.world(self.script.mirror(self.origin));
        let normal =
            self.script.facing.inverse() * super::clearance::up(self.script.who.space, middle);
        Self { tilt: Some(Quat::from_rotation_arc(Vec3::Y, normal)), ..self }
    }

    /// The point between the hip joints.
    pub fn hips(self, x: f32, y: f32, z: f32) -> Self {
        let hips = self.place(vec3(x, y, z));
        self.script.hips.set(self.seconds, hips.into(), Pace::Flowing);
        self
    }

    /// Like the two below, against the frame and not against the part that bears it. Each key
    /// must be less than half a turn from the last.
    pub fn pelvis(self, yaw: f32, pitch: f32, roll: f32) -> Self {
        self.part(0, vec3(yaw, pitch, roll))
    }

    pub fn chest(self, yaw: f32, pitch: f32, roll: f32) -> Self {
        self.part(1, vec3(yaw, pitch, roll))
    }

    pub fn head(self, yaw: f32, pitch: f32, roll: f32) -> Self {
        self.part(2, vec3(yaw, pitch, roll))
    }

    /// The pitch of all three.
    pub fn bow(self, pelvis: f32, chest: f32, head: f32) -> Self {
        self.pelvis(0.0, pelvis, 0.0).chest(0.0, chest, 0.0).head(0.0, head, 0.0)
    }

    pub fn shrug(self, metres: f32) -> Self {
        self.script.shrug.set(self.seconds, [metres], Pace::Flowing);
        self
    }

    pub fn face(self, face: Expression) -> Self {
        self.script.face.set(self.seconds, bytemuck::cast(face), Pace::Flowing);
        self
    }

    /// A free arm, which goes with the chest.
    pub fn arm(self, side: usize, arm: Arm) -> Self {
        let hand = &mut self.script.hands[self.script.real(side)];
        hand.free.set(self.seconds, arm.wrist.into(), Pace::Flowing);
        hand.style.set(self.seconds, [arm.flare, arm.twist, arm.flex, arm.curl], Pace::Flowing);
        hand.hold.set(self.seconds, [0.0], Pace::Still);
        self
    }

    pub fn arms(self, arm: Arm) -> Self {
        self.arm(LEFT, arm).arm(RIGHT, arm)
    }

    /// A hand that holds still on something.
    pub fn hand(self, side: usize, grip: Grip) -> Self {
        let sided = Vec3::ONE.with_x(SIDES[side]);
        let wrist = self.place((grip.at - PALM * grip.palm) * sided);
        let [fingers, palm] = [grip.fingers, grip.palm].map(|way| {
            self.tilt.unwrap_or_default() * self.script.mirror(self.facing * (way * sided))
        });
        let side = self.script.real(side);
        let hand = &mut self.script.hands[side];
        hand.held.set(self.seconds, wrist.into(), Pace::Still);
        hand.turn.set_turn(self.seconds, hand_turn(fingers, palm, SIDES[side]), Pace::Still);
        hand.style.set(self.seconds, [grip.flare, 60.0, -30.0, grip.curl], Pace::Flowing);
        hand.hold.set(self.seconds, [1.0], Pace::Still);
        self
    }

    pub fn hands(self, grip: Grip) -> Self {
        self.hand(LEFT, grip).hand(RIGHT, grip)
    }

    /// A foot in the air. The knee finds its own way; see [`Self::knee`].
    pub fn foot(self, side: usize, leg: Leg) -> Self {
        let (ball, turn) = self.sole(side, leg);
        let lift = self
            .tilt
            .map_or(0.0, |_| self.script.floor(ball.with_y(self.origin.y)) - self.origin.y);
        self.set_foot(side, ball + Vec3::Y * lift, turn, Pace::Flowing)
    }

    /// A foot that stands still on whatever is under it, up to 25 cm above the key's origin. From
    /// one such place to another it takes a step.
    pub fn plant(self, side: usize, leg: Leg) -> Self {
        let (ball, turn) = self.sole(side, leg);
        let heel = ball + turn * (TO_HEEL - TO_BALL);
        let [under_heel, under_ball] =
            [heel, ball].map(|it| self.script.floor(it.with_y(self.origin.y)));
        let (way, length) = (ball - heel).with_y(0.0).normalize_and_length();
        let rise = under_ball - under_heel;
        // Across an edge it stands level on the higher side.
        let is_tiled =
            self.script.who.space.roof_under(self.script.world(ball.with_y(under_ball))).is_some();
        let (floor, slope) = if rise.abs() > if is_tiled { 1.2 } else { 0.4 } * length {
            (under_ball.max(under_heel), Quat::IDENTITY)
        } else {
            (under_ball, Quat::from_scaled_axis(way.cross(Vec3::Y) * (rise / length).atan()))
        };
        let ball = ball + Vec3::Y * (floor - self.origin.y);
        self.set_foot(side, ball, slope * turn, Pace::Still)
    }

    /// A foot that holds still just as it is written: against a wall, say.
    pub fn brace(self, side: usize, leg: Leg) -> Self {
        let (ball, turn) = self.sole(side, leg);
        self.set_foot(side, ball, turn, Pace::Still)
    }

    /// A foot that has not moved since its last key, though it may have `rolled` further onto its
    /// ball, by so many degrees.
    pub fn stay(self, side: usize, rolled: f32) -> Self {
        let foot = &self.script.feet[self.script.real(side)];
        let kept = foot.ball.latest(self.seconds).zip(foot.turn.latest(self.seconds));
        let Some(((ball, _), (turn, _))) = kept else { return self };
        let turn = Quat::from_array(turn) * Quat::from_rotation_x(rolled.to_radians());
        self.set_foot(side, ball.into(), turn, Pace::Still)
    }

    /// Swings a knee outwards from the way in which the pelvis faces, by up to 80 degrees.
    pub fn knee(self, side: usize, splay: f32) -> Self {
        let foot = &mut self.script.feet[self.script.real(side)];
        foot.splay.set(self.seconds, [splay.to_radians()], Pace::Flowing);
        self
    }

    fn level(&self, point: Vec3) -> Vec3 {
        self.script.mirror(self.origin + self.facing * point)
    }

    fn place(&self, point: Vec3) -> Vec3 {
        let level = self.level(point);
        let floor =
            self.tilt.map_or(self.origin.y, |_| self.script.floor(level.with_y(self.origin.y)));
        level.xz().extend(floor + point.y).xzy()
    }

    fn orient(&self, turn: Quat) -> Quat {
        let it = self.facing * turn;
        if self.script.who.mirrored { Quat::from_xyzw(it.x, -it.y, -it.z, it.w) } else { it }
    }

    fn part(self, part: usize, angles: Vec3) -> Self {
        let level = self.orient(turn(angles) * self.twist);
        let lying = 1.0 - (level * Vec3::Y).y.abs();
        let tilt = Quat::IDENTITY.lerp(self.tilt.unwrap_or_default(), lying);
        self.script.trunk[part].set_turn(self.seconds, tilt * level, Pace::Flowing);
        self
    }

    /// The ball and the turn of a foot, as its tracks hold them.
    fn sole(&self, side: usize, leg: Leg) -> (Vec3, Quat) {
        let sign = SIDES[side];
        let turn = self.orient(turn(leg.foot * vec3(sign, 1.0, sign)));
        (self.level(leg.ankle.with_x(sign * leg.ankle.x)) + turn * TO_BALL, turn)
    }

    fn set_foot(self, side: usize, ball: Vec3, turn: Quat, pace: Pace) -> Self {
        let foot = &mut self.script.feet[self.script.real(side)];
        foot.ball.set(self.seconds, ball.into(), pace);
        foot.turn.set_turn(self.seconds, turn, pace);
        self
    }
}

/// How a hand lies on something.
#[derive(Clone, Copy)]
pub struct Grip {
    /// The point of the surface under the wrist.
    pub at: Vec3,
    /// The ways in which the fingers point and the palm faces: unit vectors at right angles.
    pub fingers: Vec3,
    pub palm: Vec3,
    /// As in an [`Arm`].
    pub flare: f32,
    pub curl: f32,
}

impl Grip {
    /// Flat on top of something, with the fingers ahead.
    pub const fn on(x: f32, y: f32, z: f32) -> Self {
        Self { at: vec3(x, y, z), fingers: Vec3::Z, palm: Vec3::NEG_Y, flare: 30.0, curl: 0.08 }
    }

    /// With the fingers turned outwards by some degrees.
    pub fn turned_out(self, degrees: f32) -> Self {
        let outwards = self.fingers.cross(self.palm);
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self { fingers: self.fingers * cos + outwards * sin, ..self }
    }

    pub const fn flared(self, flare: f32) -> Self {
        Self { flare, ..self }
    }
}
