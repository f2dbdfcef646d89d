//! What the days do to one of the cast, and what their build makes of it.

use content::Need;
use model::Allowed;
use serde::{Deserialize, Serialize};

use crate::mind::Mind;
use crate::needs::Needs;

/// The wear that comes of a game hour at a job, and of effort that would tire the legs out.
const WEAR: (f32, f32) = (0.025, 0.1);
/// In a game hour: what sleep takes off it, and how a hangover fades.
const MENDING: f32 = 0.07;
const CLEARING: f32 = 0.12;
/// The drunkenness that can be slept on without regret.
const HARMLESS: f32 = 0.3;
/// The thirst that the worst hangover adds in a game hour.
const PARCHING: f32 = 0.15;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Constitution {
    /// By the days' work, from 0 to 1, like the one below. Only sleep takes it off.
    pub worn: f32,
    pub hangover: f32,
    /// None until they have tried a Urinella.
    pub likes_funnels: Option<bool>,
}

impl Constitution {
    /// What it adds to how tired they look and move.
    pub fn weariness(self) -> f32 {
        0.5 * self.worn + 0.6 * self.hangover
    }
}

impl Mind {
    /// What they have done changes a need.
    pub fn undergo(&mut self, need: Need, by: f32) {
        let fills = need == Need::Bladder && by > 0.0;
        self.needs.change(need, if fills { by / self.traits.bulk() } else { by });
        if need == Need::Fatigue && by > 0.0 {
            self.constitution.worn = (self.constitution.worn + WEAR.1 * by).min(1.0);
        }
    }

    /// It hits the light, and those who cannot hold it, the harder.
    pub fn take_alcohol(&mut self, dose: f32) {
        let frailty = (1.55 - self.traits.holds_drink) / self.traits.bulk();
        self.feelings.drink(if dose > 0.0 { dose * frailty } else { dose });
    }

    /// For so many game hours, in which the needs have already changed at everybody's `rates`.
    pub fn live(&mut self, hours: f32, asleep: bool, rates: Needs, allowed: Allowed) {
        if !allowed.drink {
            self.feelings.set_drunk(0.0);
            self.constitution.hangover = 0.0;
        }
        if !self.identity.role.is_a_guest() {
            let filling = rates.level(Need::Bladder) * (self.traits.bulk().recip() - 1.0);
            self.needs.change(Need::Bladder, filling * hours);
            self.wear(hours, asleep);
        }
        if !allowed.bodily_functions {
            self.needs.set(Need::Bladder, 0.0);
        }
    }

    fn wear(&mut self, hours: f32, asleep: bool) {
        let Constitution { worn, hangover, .. } = &mut self.constitution;
        if asleep {
            *worn = (*worn - MENDING * hours).max(0.0);
            // Water before bed helps.
            let dryness = 1.0 + self.needs.level(Need::Thirst);
            *hangover = hangover.max((self.feelings.drunk - HARMLESS) * dryness).min(1.0);
            return;
        }
        let works = self.pursuits.iter().any(|it| it.behaviour.nature().job.is_some());
        *worn = (*worn + f32::from(works) * WEAR.0 * (1.5 - self.traits.fitness) * hours).min(1.0);
        *hangover = (*hangover - CLEARING * hours).max(0.0);
        self.needs.change(Need::Thirst, PARCHING * *hangover * hours);
    }
}
