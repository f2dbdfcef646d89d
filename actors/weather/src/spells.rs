//! Dry spells and showers, which take turns.

use std::f32::consts::FRAC_PI_2;

use content::Time;
use fastrand::Rng;
use model::Rolls;
use serde::{Deserialize, Serialize};

use crate::conditions::Conditions;
use crate::tuning::Tuning;

/// Most of Brandenburg's wind is from the west.
const USUAL_WIND_YAW: f32 = FRAC_PI_2;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Spell {
    pub conditions: Conditions,
    pub wind_yaw: f32,
    pub until: Time,
}

impl Spell {
    pub fn dry(now: Time, tuning: &Tuning, luck: &mut Rng) -> Self {
        let usual = tuning.skies.dry;
        let clouds = (usual.clouds * luck.between(0.5, 1.5)).min(1.0);
        Self::lasting(Conditions { clouds, ..usual }, now, tuning.dry_hours, luck)
    }

    pub fn next(self, now: Time, tuning: &Tuning, luck: &mut Rng) -> Self {
        if self.conditions.rain > 0.0 {
            return Self::dry(now, tuning, luck);
        }
        let usual = tuning.skies.shower;
        let rain = (usual.rain * luck.between(0.5, 1.4)).min(1.0);
        Self::lasting(Conditions { rain, ..usual }, now, tuning.shower_hours, luck)
    }

    fn lasting(conditions: Conditions, now: Time, hours: (f32, f32), luck: &mut Rng) -> Self {
        Self {
            conditions: Conditions { wind: conditions.wind * luck.between(0.4, 1.6), ..conditions },
            wind_yaw: USUAL_WIND_YAW + luck.between(-0.8, 0.8),
            until: now.plus_hours(luck.between(hours.0, hours.1)),
        }
    }
}
