//! The crew's car, and who rides in it.

use content::Plot;
use glam::{Quat, Vec3, vec3};
use serde::{Deserialize, Serialize};

use super::vehicle::{Chassis, Stretch, Traffic, Vehicle};
use super::{ItemId, Placement, Things};
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Car {
    pub vehicle: Vehicle,
    pub stage: Outing,
    pub since: Tick,
    /// By seat, the driver's first.
    pub riders: [Option<Rider>; 4],
    /// The item that holds its load.
    pub boot: ItemId,
    /// How far that is open, from 0 to 1.
    pub hatch: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outing {
    Parked,
    /// Until all are in.
    Waiting,
    Reversing,
    Leaving,
    /// Out of sight, like those in it.
    Away,
    Coming,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rider {
    pub who: PersonId,
    /// From 0, on their way to its door, to 1, seated behind that.
    pub inside: f32,
    pub alights: bool,
    /// When they set out for it.
    pub since: Tick,
    /// Where they stand while the door is opened or shut.
    pub outside: Vec3,
}

/// What the story asks of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CarMail {
    /// It is so many metres up the road.
    Bring(f32),
    /// At once.
    Seat(PersonId),
    Board(PersonId),
    Leave {
        returns: bool,
    },
    /// So many are in it when it next comes.
    Order(content::Id<content::story::Ware>, u8),
    Unload,
}

impl Car {
    pub const CHASSIS: Chassis =
        Chassis { size: vec3(1.76, 1.66, 4.4), axles: 1.32, cruising: 8.5, patience: 4.0 };
    /// In its frame: the floor under each seat.
    pub const SEATS: [Vec3; 4] = [
        vec3(0.12, 0.27, -0.39),
        vec3(0.12, 0.27, 0.39),
        vec3(-0.8, 0.27, 0.39),
        vec3(-0.8, 0.27, -0.39),
    ];
    /// Metres from there up to the cushion.
    pub const SEAT: f32 = 0.28;
    /// The seconds that its hatch takes.
    pub const HATCH: f32 = 0.9;
    /// The middle of the boot's mouth, and where somebody stands before that.
    const BOOT: Vec3 = vec3(-2.12, 0.88, 0.0);
    const BEHIND: f32 = -2.75;

    pub fn plot(&self) -> Plot {
        self.vehicle.covers(Self::CHASSIS)
    }

    pub fn stands(&self) -> bool {
        matches!(self.stage, Outing::Parked | Outing::Waiting)
    }

    /// And nobody is in it, or on their way.
    pub fn is_parked(&self) -> bool {
        self.stage == Outing::Parked && self.riders.iter().all(Option::is_none)
    }

    pub fn traffic(&self) -> Option<Traffic> {
        let stretch = match self.stage {
            Outing::Coming => Stretch::Coming,
            Outing::Reversing => Stretch::Reversing,
            Outing::Leaving => Stretch::Leaving,
            _ => return None,
        };
        Some(Traffic { vehicle: self.vehicle, chassis: Self::CHASSIS, stretch })
    }

    /// The number of their seat.
    pub fn seat_of(&self, who: PersonId) -> Option<usize> {
        self.riders.iter().position(|it| it.is_some_and(|it| it.who == who))
    }

    /// When `share` of the last tick had gone by. The boot's front is the car's tail.
    pub fn boot_during(&self, share: f32) -> Placement {
        let frame = self.vehicle.frame(share);
        let turn =
            Quat::from_affine3a(&frame) * Quat::from_rotation_y(-std::f32::consts::FRAC_PI_2);
        Placement { at: frame.transform_point3(Self::BOOT), turn: turn.normalize() }
    }

    /// On the ground before the boot, so many metres to the right.
    pub fn behind(&self, aside: f32) -> Vec3 {
        self.vehicle.frame(1.0).transform_point3(vec3(Self::BEHIND, 0.0, aside))
    }
}

impl Rider {
    /// The seconds from the hand on the door until that is shut again.
    pub const BOARDING: f32 = 2.6;
    /// The share of those in which the door opens, and in which it shuts.
    const SWING: f32 = 0.24;

    /// How far their door is open when they are so far inside, from 0 to 1.
    pub fn door(inside: f32) -> f32 {
        (inside.min(1.0 - inside) / Self::SWING).clamp(0.0, 1.0)
    }

    /// The share of the way from the door to the seat that lies behind them.
    pub fn slid(&self) -> f32 {
        ((self.inside - Self::SWING) / (1.0 - 2.0 * Self::SWING)).clamp(0.0, 1.0)
    }
}

impl super::Item {
    /// Where it belongs when it has come by car.
    pub fn unloaded_to(&self, content: &content::Content) -> Option<content::story::Spot> {
        let mut all = content.story.car.unloads.iter();
        all.find(|(tag, _)| self.has_tag(*tag, content)).map(|(_, spot)| content.story.spots[*spot])
    }
}

impl Things {
    /// Those on their way to its door among them.
    pub fn rides(&self, who: PersonId) -> bool {
        self.car.as_ref().is_some_and(|it| it.seat_of(who).is_some())
    }

    /// The number of their seat, once they are at its door.
    pub fn car_seat_of(&self, who: PersonId) -> Option<usize> {
        let car = self.car.as_ref()?;
        car.seat_of(who).filter(|seat| car.riders[*seat].is_some_and(|it| it.inside > 0.0))
    }

    /// In the car, and out of sight with it.
    pub fn has_driven_off(&self, who: PersonId) -> bool {
        self.car.as_ref().is_some_and(|it| it.stage == Outing::Away && it.seat_of(who).is_some())
    }
}
