//! What the ambulance and the car have in common: where they are, and whose way they are in.

use content::Plot;
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::Things;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vehicle {
    /// On the ground under its middle, now and a tick ago, like the one below.
    pub at: [Vec3; 2],
    /// The unit vector that its nose points along.
    pub nose: [Vec3; 2],
    /// In m/s; below 0 it reverses.
    pub speed: f32,
    /// The metres of its road that lie behind it.
    pub gone: f32,
    /// Where it will stand.
    pub stop: Vec2,
}

#[derive(Clone, Copy)]
pub struct Chassis {
    /// Its width, height and length.
    pub size: Vec3,
    /// Metres from its middle to each axle.
    pub axles: f32,
    /// In m/s, on the open road.
    pub cruising: f32,
    /// The seconds for which it stands before somebody, until it edges on.
    pub patience: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stretch {
    Coming,
    Reversing,
    Leaving,
}

/// A vehicle that is on its way.
#[derive(Clone, Copy)]
pub struct Traffic {
    pub vehicle: Vehicle,
    pub chassis: Chassis,
    pub stretch: Stretch,
}

impl Default for Vehicle {
    fn default() -> Self {
        Self { at: [Vec3::ZERO; 2], nose: [Vec3::Z; 2], speed: 0.0, gone: 0.0, stop: Vec2::ZERO }
    }
}

impl Vehicle {
    /// What is now has been a tick ago.
    pub fn age(&mut self) {
        (self.at[1], self.nose[1]) = (self.at[0], self.nose[0]);
    }

    pub fn covers(&self, chassis: Chassis) -> Plot {
        let front = self.nose[0].xz().normalize_or(Vec2::Y);
        Plot { at: self.at[0].xz(), size: chassis.size.xz(), front }
    }

    /// When `share` of the last tick had gone by. Its nose is along +x, and its right along +z.
    pub fn frame(&self, share: f32) -> Affine3A {
        let [at, nose] = [self.at, self.nose].map(|[now, before]| before.lerp(now, share));
        let nose = nose.normalize_or(Vec3::X);
        let across = nose.cross(Vec3::Y).normalize_or(Vec3::Z);
        Affine3A::from_mat3_translation(Mat3::from_cols(nose, across.cross(nose), across), at)
    }
}

impl Traffic {
    pub fn plot(&self) -> Plot {
        self.vehicle.covers(self.chassis)
    }

    /// For somebody within a `margin` of the ground that it is about to cover: the way out of that.
    pub fn way_aside(&self, point: Vec2, metres_ahead: f32, margin: f32) -> Option<Vec2> {
        let plot = self.plot();
        let local = plot.to_local(point);
        let (ahead, left) = match self.stretch {
            Stretch::Coming => (local.y, plot.at.distance(self.vehicle.stop)),
            Stretch::Reversing => (-local.y, f32::MAX),
            Stretch::Leaving => (local.y, f32::MAX),
        };
        let is_in_the_way = (0.0..plot.half().y + metres_ahead.min(left + margin)).contains(&ahead)
            && local.x.abs() < plot.half().x + margin;
        is_in_the_way.then(|| plot.right() * local.x.signum())
    }
}

impl Things {
    /// The ambulance comes first.
    pub fn traffic(&self) -> impl Iterator<Item = Traffic> + use<> {
        let van = self.ambulance.as_ref().and_then(super::Ambulance::traffic);
        van.into_iter().chain(self.car.as_ref().and_then(super::Car::traffic))
    }
}
