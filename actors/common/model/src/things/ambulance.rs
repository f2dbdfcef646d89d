//! The ambulance, from the call until it has gone again.

use content::Plot;
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ambulance {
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
    pub patient: PersonId,
    /// It fetches them, with its blue lights on; or else it brings them home.
    pub is_urgent: bool,
    pub stage: Callout,
    pub since: Tick,
    /// While they are out of it. The first has the front of the stretcher.
    pub medics: Option<[PersonId; 2]>,
}

/// In the order in which they follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Callout {
    /// It is not yet in sight.
    SettingOut,
    Coming,
    /// The paramedics walk over.
    Fetching,
    Treating,
    Lifting,
    Carrying,
    /// They are all aboard.
    Aboard,
    Reversing,
    Leaving,
}

impl Ambulance {
    /// Its width, height and length.
    pub const SIZE: Vec3 = Vec3::new(2.1, 2.75, 5.6);
    /// Metres above the bearers' feet at which somebody is carried.
    pub const STRETCHER: f32 = 0.78;
    /// Metres from the stretcher's middle to each bearer.
    pub const BEARERS: f32 = 1.25;

    pub fn plot(&self) -> Plot {
        let front = self.nose[0].xz().normalize_or(Vec2::Y);
        Plot { at: self.at[0].xz(), size: Self::SIZE.xz(), front }
    }

    pub fn is_parked(&self) -> bool {
        (Callout::Fetching..=Callout::Aboard).contains(&self.stage)
    }

    pub fn is_driving(&self) -> bool {
        self.stage != Callout::SettingOut && !self.is_parked()
    }

    pub fn sounds_its_horn(&self) -> bool {
        self.is_urgent && matches!(self.stage, Callout::Coming | Callout::Leaving)
    }

    /// How far it may yet go straight on, at most.
    fn metres_left(&self) -> f32 {
        if self.stage == Callout::Coming { self.at[0].xz().distance(self.stop) } else { f32::MAX }
    }

    /// For somebody within a `margin` of the ground that it is about to cover: the way out of that.
    pub fn way_aside(&self, point: Vec2, metres_ahead: f32, margin: f32) -> Option<Vec2> {
        let plot = self.plot();
        let local = plot.to_local(point);
        let ahead = if self.stage == Callout::Reversing { -local.y } else { local.y };
        let is_in_the_way = (0.0..plot.half().y + metres_ahead.min(self.metres_left() + margin))
            .contains(&ahead)
            && local.x.abs() < plot.half().x + margin;
        (is_in_the_way && self.is_driving()).then(|| plot.right() * local.x.signum())
    }

    /// Whether the paramedics are at work on somebody.
    pub fn attends(&self, who: PersonId) -> bool {
        self.patient == who && (Callout::Treating..=Callout::Aboard).contains(&self.stage)
    }
}
