//! The third-person camera, on a boom that never reaches into a wall, a roof or the ground.

mod close_up;
mod company;
mod felling;

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use content::Camera;
use glam::{FloatExt, Quat, Vec2, Vec3, Vec3Swizzles};
use model::Body;
use space::Space;

/// Vertical, in degrees.
const FIELD_OF_VIEW: f32 = 52.0;
/// Radians below the horizon.
const PITCHES: RangeInclusive<f32> = -0.9..=1.25;
const FIRST_PITCH: f32 = 0.15;
/// Metres, like all that follow.
const LENGTHS: RangeInclusive<f32> = 1.4..=14.0;
const FIRST_LENGTH: f32 = 4.8;
/// Of the point that the boom starts from, which a body keeps clear of walls and ceilings.
const HEAD_HEIGHT: f32 = 1.5;
/// The view passes this far to the right of the head and above it.
const SHOULDER: Vec2 = Vec2::new(0.5, 0.25);
/// At work the boom swings out by these radians and keeps this share of its length, so that the
/// player's back does not hide their hands.
const BESIDE_THE_WORK: (f32, f32) = (0.62, 0.8);
/// Most work is on the ground, so the view passes this much lower.
const LOWER_AT_WORK: f32 = 0.55;
/// In a car it is so many times as long, and passes so much lower.
const BY_CAR: (f32, f32) = (1.45, 0.95);
/// Radians by which somebody turns the camera who has done with their work.
const LOOKING_AWAY: f32 = 0.4;
/// A look at the sky lowers the camera by no more than this, or grass would fill the picture.
const DEEPEST: f32 = 0.6;
/// Room for the near plane's corners.
const CLEARANCE: f32 = 0.2;
/// More, so that a boom along a wall does not graze it.
const SHOULDER_CLEARANCE: f32 = 0.25;
/// A wall that is met at a slant stops the shoulder this much before the head, and is no snag.
const SNAG: f32 = 0.5;
/// Nearer than this, the player's own head would fill the picture.
const TOO_CLOSE: f32 = 0.9;
/// How far the camera may trail the head, which matters at a high game speed.
const LONGEST_LAG: f32 = 0.7;
/// Each notch of the wheel multiplies the boom's length by this.
const ZOOM_STEP: f32 = 0.9;
/// Rates of easing, per second. Height is slower, to smooth steps and to let a jump be seen.
const FOLLOW: f32 = 14.0;
const FOLLOW_HEIGHT: f32 = 6.0;
const ZOOM: f32 = 10.0;
const EXTEND: f32 = 2.5;
const LEAN_IN: f32 = 2.2;
const TUCK_IN: f32 = 6.0;
/// The shoulder is tucked in for whatever it would meet within this many seconds.
const FORESIGHT: f32 = 0.5;

pub struct Boom {
    yaw: f32,
    pitch: f32,
    /// What the wheel has asked for, and the length that eases towards it.
    wanted_length: f32,
    length: f32,
    /// How much the surroundings leave of that length and of the way to the shoulder, from 0 to 1.
    extension: f32,
    aside: f32,
    /// While it is asked to show the work: the radians that the player has looked about since.
    beside_work: Option<f32>,
    /// How far it has swung out for that, and come closer, from 0 to 1.
    swing: f32,
    closeness: f32,
    company: company::Company,
    close_up: Option<close_up::CloseUp>,
    /// That of the car in which they ride, as of the last step.
    ridden_yaw: Option<f32>,
    /// How far it has drawn back to show the whole of that, from 0 to 1.
    ridden: f32,
    /// The head, smoothed; none until a body has been seen.
    pivot: Option<Vec3>,
    head: Vec3,
    eye: Vec3,
}

impl Default for Boom {
    fn default() -> Self {
        Self {
            yaw: 0.0,
            pitch: FIRST_PITCH,
            wanted_length: FIRST_LENGTH,
            length: FIRST_LENGTH,
            extension: 1.0,
            aside: 1.0,
            beside_work: None,
            swing: 0.0,
            closeness: 0.0,
            company: company::Company::default(),
            close_up: None,
            ridden_yaw: None,
            ridden: 0.0,
            pivot: None,
            head: Vec3::Y * HEAD_HEIGHT,
            eye: Vec3::Y * HEAD_HEIGHT,
        }
    }
}

impl Boom {
    /// Cuts to behind the next body that it follows.
    pub fn start_over(&mut self) {
        let Self { wanted_length, length, head, eye, .. } = *self;
        *self = Self { wanted_length, length, head, eye, ..Self::default() };
    }

    /// Radians to the right and down.
    pub fn turn(&mut self, by: Vec2) {
        self.company.is_steered |= by != Vec2::ZERO;
        self.close_up = self.close_up.and_then(|it| it.turned(by));
        self.yaw = (self.yaw - by.x).rem_euclid(TAU);
        self.pitch = (self.pitch + by.y).clamp(*PITCHES.start(), *PITCHES.end());
        self.beside_work = self.beside_work.map(|turned| turned + by.x);
        // The picture stays as it is, and its middle is what they mean again.
        if self.beside_work.take_if(|turned| turned.abs() > LOOKING_AWAY).is_some() {
            (self.yaw, self.swing) = (self.view_yaw(), 0.0);
        }
    }

    pub fn show_work(&mut self, does: bool) {
        self.beside_work = does.then_some(0.0);
    }

    /// It turns with a car, and cuts to where the faces in that are seen.
    pub fn ride(&mut self, yaw: Option<f32>) {
        /// Radians from behind the car.
        const ALONGSIDE: f32 = 0.75;
        match (std::mem::replace(&mut self.ridden_yaw, yaw), yaw) {
            (Some(before), Some(now)) => self.yaw += model::turn_towards(before, now),
            (None, Some(now)) if self.pivot.is_none() => {
                (self.yaw, self.pivot) = (now + ALONGSIDE, Some(self.head));
                (self.ridden, self.length) = (1.0, self.wanted_length * BY_CAR.0);
            }
            _ => {}
        }
    }

    pub fn zoom(&mut self, notches: f32) {
        let length = self.wanted_length * ZOOM_STEP.powf(notches);
        self.wanted_length = length.clamp(*LENGTHS.start(), *LENGTHS.end());
    }

    pub fn follow(&mut self, body: &Body, space: &Space, seconds: f32) {
        let eased = |rate: f32| 1.0 - (-rate * seconds).exp();
        self.head = body.feet + Vec3::Y * HEAD_HEIGHT;
        if self.pivot.is_none() {
            self.yaw = body.yaw;
        }
        let lag = self.pivot.unwrap_or(self.head) - self.head;
        let caught_up = Vec3::new(eased(FOLLOW), eased(FOLLOW_HEIGHT), eased(FOLLOW));
        let pivot = self.head + (lag * (1.0 - caught_up)).clamp_length_max(LONGEST_LAG);
        self.pivot = Some(pivot);
        self.length =
            self.length.lerp(self.wanted_length * 1.0.lerp(BY_CAR.0, self.ridden), eased(ZOOM));
        self.ridden = self.ridden.lerp(f32::from(self.ridden_yaw.is_some()), eased(LEAN_IN));

        for share in [&mut self.swing, &mut self.closeness] {
            *share = share.lerp(f32::from(self.beside_work.is_some()), eased(LEAN_IN));
        }

        let right = model::direction(self.view_yaw()).perp();
        let lower =
            self.company.lowering().max(LOWER_AT_WORK * self.closeness) + BY_CAR.1 * self.ridden;
        let shoulder = (right * SHOULDER.x).extend(SHOULDER.y - lower).xzy();
        let give_way = |share: f32, free: f32| share.lerp(free, eased(EXTEND)).min(free);
        let free = |from, to, radius| space.sweep(from, to, radius) / from.distance(to).max(1e-3);

        // Two arms, so that a wall at the player's side takes the shoulder and leaves the length.
        // The first starts from the true head, since the smoothed one may cut a corner.
        let room = free(self.head, pivot + shoulder, SHOULDER_CLEARANCE);
        let back = -self.forward() * self.length * 1.0.lerp(BESIDE_THE_WORK.1, self.closeness);
        let back = back.with_y(back.y.max(-DEEPEST)) * self.company.shortening();
        let ways = [body.velocity.with_y(0.0) * FORESIGHT, back];
        self.aside = if ways.into_iter().any(|way| snags(space, self.head, shoulder, way)) {
            self.aside.lerp(0.0, eased(TUCK_IN)).min(room)
        } else {
            give_way(self.aside, room)
        };
        let joint = self.head.lerp(pivot + shoulder, self.aside);
        let end = joint + back;
        let in_sight = free(self.head, end, 0.0);
        self.extension = give_way(self.extension, free(joint, end, CLEARANCE).min(in_sight));
        self.eye = joint.lerp(end, self.extension);
    }

    pub fn camera(&self) -> Camera {
        self.close_up.map_or(self.behind(), |it| it.camera)
    }

    fn behind(&self) -> Camera {
        let target = self.eye + self.forward() * self.length;
        Camera { eye: self.eye, target, field_of_view: FIELD_OF_VIEW }
    }

    /// The camera as it would be if it had not swung out. The player aims and walks by that.
    pub fn sight(&self) -> Camera {
        let (camera, back) = (self.behind(), Quat::from_rotation_y(self.yaw - self.view_yaw()));
        let [eye, target] =
            [camera.eye, camera.target].map(|it| self.head + back * (it - self.head));
        Camera { eye, target, ..camera }
    }

    pub fn view_yaw(&self) -> f32 {
        self.yaw + BESIDE_THE_WORK.0 * self.swing
    }

    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    pub fn head(&self) -> Vec3 {
        self.head
    }

    pub fn is_too_close(&self) -> bool {
        self.close_up.is_none() && self.eye.distance(self.head) < TOO_CLOSE
    }

    fn forward(&self) -> Vec3 {
        (model::direction(self.view_yaw()) * self.pitch.cos()).extend(-self.pitch.sin()).xzy()
    }
}

/// Whether the shoulder meets something along `way` that the head passes, such as a door's jamb.
fn snags(space: &Space, head: Vec3, shoulder: Vec3, way: Vec3) -> bool {
    let way = way + way.normalize_or_zero() * 2.0 * SNAG;
    let reach = |from: Vec3, radius| space.sweep(from, from + way, radius);
    reach(head + shoulder, SHOULDER_CLEARANCE) + SNAG < reach(head, CLEARANCE)
}

#[cfg(test)]
mod tests;
