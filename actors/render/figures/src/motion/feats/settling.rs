//! Sitting and lying down by choice, resting there, and getting up.

use content::Pose;
use glam::{Quat, Vec3, Vec3Swizzles};
use model::Body;
use space::Settle;

use super::key::{PALM, hand_turn};
use super::rising::{PUSH_UP, Rising, on_the_back, prone, seated};
use super::shape::{Hold, Shape};
use super::{Performer, Script, clearance};
use crate::mix::ramp;
use crate::motion::poses::Lying;
use crate::posture::{Arm, LEFT};
use crate::skeleton::Skeleton;

pub fn script<'a>(settle: &Settle, who: Performer<'a>) -> Script<'a> {
    let (rises, lasts) = (settle.poses[0].is_on_ground(), settle.seconds());
    let lying = settle.poses.contains(&Pose::Lie).then(|| Lying::of(who.manner));
    let stands = if rises { settle.to } else { settle.from };
    let mut script =
        Script::new(Performer { mirrored: who.manner.mirrors, ..who }, stands, settle.ahead);
    // The keys leave time to pass from and into whichever way they rest.
    let span = if rises { [0.22 * lasts, 0.98 * lasts] } else { [0.78 * lasts, 0.35] };
    let mut rising = Rising { script: &mut script, place: Vec3::ZERO, span, vigour: settle.vigour };
    match lying {
        None => {
            seated(rising.at(0.0)).arm(LEFT, Arm::GROOVING);
            rising.off_the_seat();
        }
        Some(Lying::Belly) => {
            prone(rising.at(0.0)).bow(84.0, 66.0, 42.0).hands(PUSH_UP);
            rising.off_the_belly();
        }
        Some(Lying::Back | Lying::Side) => {
            on_the_back(rising.at(0.0)).bow(-84.0, -76.0, -50.0).arms(Arm::SWINGING);
            rising.off_the_back();
        }
    }
    if rises {
        script.take_over(span[0], 0.0);
        script.hand_back(0.92 * lasts, lasts + 0.25, 0.0);
    } else {
        script.take_over(0.4, 0.0);
        script.hand_back(span[0], lasts + 0.3, 0.0);
    }
    script.step_for(if rises { [0.45, 0.3] } else { [0.3, 0.5] });
    script
}

/// What is shown beneath a move, so many `seconds` into it: the pose changes while it is hidden.
pub fn beneath(settle: &Settle, seconds: f32, body: &mut Body) {
    if seconds < 0.5 * settle.seconds() {
        (body.stance, body.former_stance) = (settle.poses[0].into(), settle.poses[0].into());
    }
}

/// Lays somebody who rests at a `place` on its slope, by a `share` from 0 to 1.
pub fn drape(shape: &mut Shape, bones: &Skeleton, who: &Performer, place: Vec3, share: f32) {
    let normal = clearance::up(who.space, place);
    let tilt = Quat::from_rotation_arc(Vec3::Y, normal);
    shape.hips.y -= share * (shape.hips - place).xz().dot(normal.xz()) / normal.y;
    for part in &mut shape.trunk {
        let lying = 1.0 - (*part * Vec3::Y).y.powi(2);
        *part = Quat::IDENTITY.lerp(tilt, share * lying) * *part;
    }
    // A hand that is meant to be on the ground lies flat on it, pointing away from the body.
    for (hold, arm) in shape.holds.iter_mut().zip(&bones.arms) {
        let wrist = arm.tip.origin;
        let out = (wrist - shape.hips).with_y(0.0).normalize_or(Vec3::X);
        let fall = (wrist - place).xz().dot(normal.xz()) / normal.y;
        *hold = Hold {
            spared: 0.0,
            wrist: wrist.with_y(place.y - fall + PALM * who.build.scale),
            turn: hand_turn(tilt * out, -normal, arm.side),
            share: share * ramp(0.16, 0.06, wrist.y - place.y),
        };
    }
    shape.moved = share;
}
