//! What momentum does to a finished posture: feet stay put, and hips and hands make no leaps.

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};

use super::Momentum;
use crate::bone::Bone;
use crate::look::Build;
use crate::mix::{Mix, ramp};
use crate::motion::footwork::{Footing, Footwork};
use crate::motion::surroundings::Surroundings;
use crate::posture::{LEFT, Posture, RIGHT, SHOULDER, SIDES};
use crate::skeleton::{Limb, Skeleton, give, overreach};

/// The most that a hand accelerates in m/s², and one that gives way to a solid.
const GESTURING: f32 = 75.0;
const FLINCHING: f32 = 30.0;
/// The same of an elbow in degrees/s², and the flares between which it may be turned.
const TUCKING: f32 = 2500.0;
const FLARES: [f32; 2] = [-15.0, 90.0];
/// The same of a knee, and the degrees by which it may be turned either way.
const DODGING: f32 = 5000.0;
const FURTHEST_DODGE: f32 = 55.0;
/// The metres that a swinging sole keeps below the hips, or the knee would fold shut and whip round:
/// at a steady pace, and when it may have to catch up.
const FOLDED: [f32; 2] = [0.56, 0.66];

impl Momentum {
    /// Leaves each foot where it was set down, on the slope or the step under it.
    pub fn plant_feet(&mut self, posture: &mut Posture, ground: &Bone, around: &Surroundings) {
        /// Seconds between frames from which whole steps go unseen, so that feet are taken as wished.
        const GLIMPSE: f32 = 0.08;
        let elapsed = if self.elapsed < GLIMPSE { self.elapsed } else { 0.0 };
        if elapsed < self.elapsed {
            self.footwork = Footwork::default();
        }
        let travel = self.travel(ground);
        let stepping = travel.stepping * (1.0 - posture.keeps_legs);
        let onward = |side: usize| {
            (ground.axes * travel.onward(side).extend(0.0).xzy()).xz() * ground.scale * stepping
        };
        let folded = FOLDED[0]
            .mix(FOLDED[1], self.wary.at.max(5.0 * self.flight.max(self.trailing_flight)).min(1.0));
        let folded = folded.mix(FOLDED[0], self.flight.min(self.trailing_flight).powi(2));
        let footing = Footing {
            ground,
            yaw: self.yaw.at,
            surroundings: around,
            elapsed,
            stepping,
            onward: [LEFT, RIGHT].map(onward),
            velocity: self.at.velocity(),
            airborne: self.airborne,
            highest: ground.point(posture.hips).y - self.sunk[1] - folded * ground.scale,
        };
        self.footwork.place(&mut posture.legs, &footing);
    }

    /// Hips that a leg has drawn down come up gently once it lets go.
    pub fn ease_hips(&mut self, posture: &mut Posture, build: &Build, ground: &Bone) {
        const LAG: f32 = 0.06;
        /// See [`Posture::spring`].
        const SOFT_KNEES: f32 = 0.0045;
        let wary = self.pace.unsteadiness().max(self.footwork.unevenness());
        let elapsed = self.elapsed();
        let quickness = if wary > self.wary.at { 22.0 } else { 8.0 };
        posture.spring += SOFT_KNEES * self.wary.follow(wary, elapsed, quickness, 1.0).max(0.0);
        posture.spring += SOFT_KNEES * self.pace.on_stairs();
        let hips = ground.child(ground.point(posture.hips), posture.pelvis);
        // The dip of an ordinary stride is smooth as it is, and lingering in it would be a crouch.
        let due = (overreach(posture, &hips, build, ground) - give(posture)).max(0.0);
        let within = if self.elapsed > 0.0 { self.elapsed / (self.elapsed + LAG) } else { 1.0 };
        self.sunk[0] = self.sunk[0].mix(due, within).max(due);
        self.sunk[1] = self.sunk[1].mix(self.sunk[0], within).max(due);
        posture.hips.y -= self.sunk[1] / ground.scale;
    }

    /// Lets the hands swing out when what they were doing is broken off.
    pub fn ease_hands(&mut self, posture: &mut Posture) {
        // A runner never straightens an arm.
        let slack = 0.55 * (1.0 - ramp(0.6, 1.0, self.pace.pumping()));
        for (arm, wrist) in posture.arms.iter_mut().zip(&mut self.wrists) {
            // Near the shoulder and at full stretch, the elbow goes faster than the hand.
            let reach = wrist.at.distance(SHOULDER);
            let leverage = (reach / 0.4).clamp(0.4, 1.0) - slack * ramp(0.44, 0.53, reach);
            arm.wrist = wrist.follow(arm.wrist, self.elapsed, GESTURING * leverage);
        }
    }

    /// Draws the hands and elbows of a posture, to which `bones` are fitted, out of solids. True if
    /// it had to.
    pub fn spare_hands(
        &mut self,
        posture: &mut Posture,
        bones: &Skeleton,
        around: &Surroundings,
    ) -> bool {
        let mut moved = false;
        for (index, side) in SIDES.into_iter().enumerate() {
            let room = around.room_for_hand(bones.arms[index].tip.origin);
            let aside = self.hands_aside[index].follow(room, self.elapsed, FLINCHING);
            let own = bones.chest.axes.mul_transpose_vec3(aside.extend(0.0).xzy());
            posture.arms[index].wrist += own * Vec3::ONE.with_x(side) / bones.chest.scale;
            let arm = &mut posture.arms[index];
            let swivel =
                swivel(&bones.arms[index], around.room_for_hand(bones.arms[index].joint()));
            let swivel = (arm.flare + swivel)
                .clamp(FLARES[0].min(arm.flare), FLARES[1].max(arm.flare))
                - arm.flare;
            let swivel = self.elbows_aside[index].follow(swivel, self.elapsed, TUCKING);
            arm.flare += swivel;
            moved |= aside.length() > 1e-5 || swivel.abs() > 1e-3;
        }
        moved
    }

    /// Turns the knees aside from solids in the same way.
    pub fn spare_knees(
        &mut self,
        posture: &mut Posture,
        bones: &Skeleton,
        around: &Surroundings,
    ) -> bool {
        let mut moved = false;
        for (index, leg) in posture.legs.iter_mut().enumerate() {
            let limb = &bones.legs[index];
            let dodge = swivel(limb, around.room_for_knee(limb.joint(), limb.tip.origin))
                .clamp(-FURTHEST_DODGE, FURTHEST_DODGE);
            let dodge = dodge * (1.0 - posture.keeps_legs);
            let dodge = self.knees_aside[index].follow(dodge, self.elapsed, DODGING);
            leg.knee = Mat3::from_rotation_y(-dodge.to_radians()) * leg.knee;
            moved |= dodge.abs() > 1e-3;
        }
        moved
    }
}

/// The degrees about its limb that would take an elbow or a knee some way aside.
fn swivel(limb: &Limb, shift: Vec2) -> f32 {
    /// The square of the metres from the limb's line within which turning it gains nothing.
    const STRAIGHT: f32 = 0.01;
    if shift == Vec2::ZERO {
        return 0.0;
    }
    let along = (limb.tip.origin - limb.root).normalize_or_zero().cross(limb.joint() - limb.root);
    limb.side * (along.xz().dot(shift) / (along.length_squared() + STRAIGHT)).to_degrees()
}
