//! A script in the frame of an edge, and timed by shares of the move.
//!
//! The edge runs along x through the origin, with the top at y = 0 and the way leading to +z.
//! [`LEFT`] is the foot that takes the last step before it, and [`RIGHT`] the one that leads.

use glam::{EulerRot, FloatExt, Quat, Vec3, vec3};
use space::Clamber;

use crate::expression::Expression;
use crate::mix::gently;
use crate::motion::feats::{Key, Performer, Script};
use crate::posture::{Arm, BALL, LEFT, Leg, RIGHT, SIDES};

/// Seconds in which the trunk and the arms pass into a move, and out of it.
const BLENDING: f32 = 0.3;

pub const OUT: Arm = Arm::to(0.44, -0.02, 0.1, 35.0).hand(50.0, -10.0, 0.2);
pub const WIDE: Arm = Arm::to(0.56, 0.24, 0.14, 45.0).hand(55.0, -12.0, 0.15);
pub const FORWARD: Arm = Arm::to(0.2, 0.1, 0.36, 22.0).hand(25.0, 0.0, 0.45);
pub const DRIVING: Arm = Arm::to(0.14, 0.3, 0.34, 25.0).hand(15.0, 5.0, 0.75);
pub const BACK: Arm = Arm::to(0.29, -0.08, -0.17, 30.0).hand(25.0, 0.0, 0.45);

const INTENT: Expression = Expression::new(0.0, 0.0, 0.7, -0.15, -0.3);
pub const STRAINING: Expression = Expression::new(-0.45, 0.3, 0.35, -0.4, -0.7);

pub struct Passage<'a> {
    pub script: Script<'a>,
    pub clamber: Clamber,
    /// The metres from the lower floor up to the top, and from this edge to the next.
    pub height: f32,
    pub depth: f32,
    pub stance: Vec3,
    pub to: Vec3,
    /// The degrees by which keys are turned about the edge.
    pub facing: f32,
    /// The seconds at shares of 0 and 1.
    span: (f32, f32),
}

impl<'a> Passage<'a> {
    pub fn new(clamber: &Clamber, who: Performer<'a>) -> Self {
        let who = Performer { mirrored: clamber.mirrored, ..who };
        let mut script = Script::new(who, clamber.edge, clamber.ahead);
        let [stance, to] = [clamber.stance, clamber.to].map(|it| script.local(it));
        let end = clamber.seconds();
        (script.step_easing, script.shortest_step) = (gently, 0.25);
        script.step_for([0.36, BLENDING]);
        script.at(clamber.lead_in).face(INTENT);
        script.at(end).face(INTENT);
        script.take_over(BLENDING, clamber.speeds[0]);
        // Hips that have come to rest must be free before the body sets off again.
        let early = if clamber.speeds[2] > 0.5 { 0.05 } else { 0.18 };
        script.hand_back(end - early, end - early + BLENDING + 0.05, clamber.speeds[2]);
        Self {
            script,
            clamber: *clamber,
            height: -if stance.y < -0.05 { stance.y } else { to.y },
            depth: clamber.depth / who.build.scale,
            stance,
            to,
            facing: 0.0,
            span: (clamber.lead_in, end),
        }
    }

    /// Writes a phrase between two shares of the move: backwards, if the first is the later one.
    pub fn during(&mut self, from: f32, to: f32, phrase: impl FnOnce(&mut Self)) {
        let whole = self.span;
        self.span = (self.seconds(from), self.seconds(to));
        phrase(self);
        self.span = whole;
    }

    pub fn seconds(&self, share: f32) -> f32 {
        self.span.0.lerp(self.span.1, share)
    }

    pub fn share(&self, seconds: f32) -> f32 {
        f32::inverse_lerp(self.span.0, self.span.1, seconds)
    }

    /// The share that lies some seconds after another.
    pub fn after(&self, share: f32, seconds: f32) -> f32 {
        self.share(self.seconds(share) + seconds)
    }

    /// A key whose heights count from the top.
    pub fn at(&mut self, share: f32) -> Key<'_, 'a> {
        self.script.at(self.seconds(share)).turned(self.facing)
    }

    /// One whose heights count from the lower floor.
    pub fn below(&mut self, share: f32) -> Key<'_, 'a> {
        let floor = Vec3::NEG_Y * self.height;
        self.at(share).from(floor)
    }

    /// Where the world has the body.
    pub fn body(&self, share: f32) -> Vec3 {
        self.script.local(self.clamber.feet(self.seconds(share)))
    }

    /// The share at which the body passes some z, in a move that keeps its pace.
    pub fn passing(&self, z: f32) -> f32 {
        f32::inverse_lerp(self.stance.z, self.to.z, z)
    }

    /// How far to the side of their line a foot is set down on the top.
    pub fn track(&self) -> f32 {
        let Clamber { stance, to, .. } = self.clamber;
        let top = if stance.y > to.y { stance } else { to };
        if self.script.who.space.beam_under(top).is_some() { 0.01 } else { 0.1 }
    }

    /// Hips that go with the body, at a height above the top and shifted to the left.
    pub fn carry(&mut self, share: f32, aside: f32, height: f32) -> Key<'_, 'a> {
        let body = self.body(share);
        self.at(share).hips(body.x + aside, height, body.z)
    }

    /// The hips sink a little as the move begins, which gives the last stride its length.
    pub fn lead_in(&mut self) -> Key<'_, 'a> {
        let floor = self.script.local(self.clamber.from).y;
        self.carry(self.share(0.12), 0.0, floor + 0.84)
    }

    /// The last steps up to the edge, which leave the balls of both feet at a point's z.
    pub fn come_to_stand(&mut self, balls: Vec3) {
        let (first, second) = (self.after(0.0, -0.08), self.after(0.0, 0.13));
        self.lead_in();
        self.at(first).from(balls).plant(LEFT, ball(0.12, 0.0, 0.0, 0.0));
        self.at(second).from(balls).plant(RIGHT, ball(0.12, 0.0, 0.0, 0.0));
    }

    /// From a share on, a foot takes some seconds to get to where walking or standing has it.
    pub fn let_go(&mut self, side: usize, share: f32, seconds: f32) {
        let from = self.seconds(share);
        self.script.let_go(side, from, from + seconds);
    }

    /// The end of a move that leaves the body at rest, with both feet planted.
    pub fn come_to_rest(&mut self) {
        let to = self.to;
        self.at(1.0).from(to).hips(0.0, 0.89, -0.01).bow(6.0, 9.0, 4.0).arms(Arm::HANGING);
        self.let_go(LEFT, self.after(1.0, -0.16), BLENDING);
        self.let_go(RIGHT, self.after(1.0, 0.04), BLENDING);
    }
}

/// A foot by the place of its ball, with its heel raised by some degrees.
pub fn ball(x: f32, y: f32, z: f32, pitch: f32) -> Leg {
    let flat = Leg::flat(x, z - BALL, 0.0);
    if pitch >= 0.0 {
        return flat.rolled(pitch).shifted(0.0, y, 0.0);
    }
    let to_ankle = Quat::from_rotation_x(pitch.to_radians()) * (flat.ankle - vec3(x, 0.0, z));
    Leg { ankle: vec3(x, y, z) + to_ankle, foot: Vec3::Y * pitch, ..flat }
}

/// A leg that is written in the frame of the pelvis, whichever way up that is.
pub fn hung_from(hips: Vec3, pelvis: Quat, side: usize, ankle: Vec3, pitch: f32) -> Leg {
    let (sign, foot) = (SIDES[side], pelvis * Quat::from_rotation_x(pitch.to_radians()));
    let sided = Vec3::ONE.with_x(sign);
    let foot = Vec3::from(foot.to_euler(EulerRot::YXZ)).map(f32::to_degrees);
    let ankle = (hips + pelvis * (ankle * sided)) * sided;
    Leg { ankle, foot: foot * vec3(sign, 1.0, sign), ..Leg::flat(0.0, 0.0, 0.0) }
}
