//! The ambulance, from the call until it has gone again.

use content::Plot;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::vehicle::{Chassis, Stretch, Traffic, Vehicle};
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ambulance {
    #[serde(flatten)]
    pub vehicle: Vehicle,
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
    pub const CHASSIS: Chassis =
        Chassis { size: Self::SIZE, axles: 1.7, cruising: 14.0, patience: 0.0 };
    /// Metres above the bearers' feet at which somebody is carried.
    pub const STRETCHER: f32 = 0.78;
    /// Metres from the stretcher's middle to each bearer.
    pub const BEARERS: f32 = 1.25;

    pub fn plot(&self) -> Plot {
        self.vehicle.covers(Self::CHASSIS)
    }

    pub fn is_parked(&self) -> bool {
        (Callout::Fetching..=Callout::Aboard).contains(&self.stage)
    }

    pub fn is_driving(&self) -> bool {
        self.traffic().is_some()
    }

    pub fn sounds_its_horn(&self) -> bool {
        self.is_urgent && matches!(self.stage, Callout::Coming | Callout::Leaving)
    }

    pub fn traffic(&self) -> Option<Traffic> {
        let stretch = match self.stage {
            Callout::Coming => Stretch::Coming,
            Callout::Reversing => Stretch::Reversing,
            Callout::Leaving => Stretch::Leaving,
            _ => return None,
        };
        Some(Traffic { vehicle: self.vehicle, chassis: Self::CHASSIS, stretch })
    }

    /// Whether the paramedics are at work on somebody.
    pub fn attends(&self, who: PersonId) -> bool {
        self.patient == who && (Callout::Treating..=Callout::Aboard).contains(&self.stage)
    }
}
