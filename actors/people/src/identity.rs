//! What does not change about a person.

use content::{Floor, Id, Time};
use model::{Persona, Role, Rolls};
use serde::{Deserialize, Serialize};
use space::{Fixture, Space};

use crate::tuning::{Supporters, Tuning};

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

    /// From 0.5 to 1. Friends mostly agree.
    pub fn taste_for(&self, floor: Id<Floor>) -> f32 {
        let taste = |of: Persona| of.rolls(floor.name()).between(0.5, 1.0);
        let shared = |party| 0.15 * taste(self.persona) + 0.85 * taste(Persona::Rolled(party));
        self.role.party().map_or_else(|| taste(self.persona), shared)
    }

    /// They have a free ticket for two shifts.
    pub fn is_a_supporter(&self, tuning: &Tuning) -> bool {
        let Supporters { first, one_in, .. } = tuning.supporters;
        let is_one =
            |party: u32| party.is_multiple_of(if party < first { one_in.0 } else { one_in.1 });
        self.role.party().is_some_and(is_one)
    }

    pub fn is_their_night(&self, time: Time) -> bool {
        (time.hour() - self.bedtime).rem_euclid(24.0) < NIGHT
    }

    /// When the camps are too small for all tickets, friends move closer together.
    pub fn tent(&self, space: &Space, tickets: u32) -> Option<Id<Fixture>> {
        let (beds, pairs) = (space.beds.len(), tickets.div_ceil(2) as usize);
        space.beds.get(self.role.pair()? as usize * beds / pairs.max(beds).max(1)).copied()
    }
}
