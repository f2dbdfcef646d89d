//! What does not change about a person.

use content::{Floor, Id, Time};
use model::{Persona, Role, Rolls};
use serde::{Deserialize, Serialize};
use space::{Fixture, Space};

use crate::tuning::Tuning;

/// Game hours that a night's sleep is planned for.
const NIGHT: f32 = 7.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Identity {
    pub persona: Persona,
    pub role: Role,
    /// Hours after midnight.
    bedtime: f32,
    /// How hard it must rain before they go in.
    pub rain_tolerance: f32,
    /// Times the usual speed at which needs change.
    pub metabolism: f32,
}

impl Identity {
    pub fn new(persona: Persona, role: Role, tuning: &Tuning) -> Self {
        let mut luck = persona.rolls("temperament");
        Self {
            persona,
            role,
            bedtime: luck.within(tuning.bedtime),
            rain_tolerance: luck.within(tuning.rain_that_drives_in),
            metabolism: luck.between(0.8, 1.2),
        }
    }

    pub fn has_a_chooser(&self) -> bool {
        self.role != Role::Player
    }

    /// From 0.5 to 1.
    pub fn taste_for(&self, floor: Id<Floor>) -> f32 {
        self.persona.rolls(floor.name()).between(0.5, 1.0)
    }

    pub fn is_their_night(&self, time: Time) -> bool {
        (time.hour() - self.bedtime).rem_euclid(24.0) < NIGHT
    }

    /// Several pairs share one when the camps are too small.
    pub fn tent(&self, space: &Space) -> Option<Id<Fixture>> {
        let number = (self.role.pair()? as usize).checked_rem(space.tents.len())?;
        Some(space.tents[number])
    }
}
