//! How cold or hot somebody gets, by the sky, the fire, their work and what they wear.

use content::{Make, Need};
use glam::FloatExt;
use model::{Body, PersonId, Snapshot};

use crate::mind::Mind;

/// The seconds by which the body lags behind.
const LAG: f32 = 45.0;
/// What each adds to the warmth, which is 0 on a mild, dull day. At -1 they freeze, and at 1 they stew.
const NIGHT: f32 = -0.8;
const SOAKED: f32 = -0.75;
const SNOW: f32 = -0.8;
const GALE: f32 = -0.4;
const SUN: f32 = 0.5;
const FIRE: f32 = 0.85;
const TOIL: f32 = 0.55;
const DRINK: f32 = 0.3;
const PULLOVER: f32 = 0.45;
const NO_SHIRT: f32 = -0.3;
/// The share of toil that carrying is, from so many kilos on.
const LOAD: (f32, f32) = (0.7, 3.0);
/// In m/s.
const GALE_FROM: (f32, f32) = (5.0, 20.0);

fn share(from: f32, to: f32, value: f32) -> f32 {
    f32::inverse_lerp(from, to, value).clamp(0.0, 1.0)
}

fn warmth(mind: &Mind, (who, body): (PersonId, &Body), snapshot: &Snapshot) -> f32 {
    let (sky, things) = (&snapshot.weather, &snapshot.world.things);
    let night = NIGHT * share(0.12, -0.08, sky.sun.y);
    let own = SOAKED * body.condition.wet + DRINK * mind.feelings.drunk;
    // Guests come dressed for the hour, and their clothes are no items.
    if body.role.is_a_guest() {
        return own.min(0.0) + FIRE * things.warmth_at(body.feet).min(-own).max(0.0);
    }
    let outdoors = if snapshot.world.space.is_covered(body.feet) {
        -0.3 * night
    } else {
        let sun = SUN * share(0.45, 0.75, sky.sun.y) * (1.0 - sky.clouds.powi(2));
        sun + SNOW * sky.snow + GALE * share(GALE_FROM.0, GALE_FROM.1, sky.wind.length())
    };
    let kilos: f32 = things.items.held_by(who).map(|(id, _)| things.items.kilos(id)).sum();
    let burden = LOAD.0 * share(0.0, LOAD.1, kilos);
    let toil = TOIL * body.condition.winded.max(things.works.contains_key(&who).into()).max(burden);
    let worn = things.items.worn_by(who).map(|(_, item)| {
        match (item.garment(&snapshot.content).map(|it| it.make), item.cloth.tied) {
            (Some(Make::Pullover | Make::Hoodie), false) => PULLOVER,
            (Some(Make::Shirt), true) => NO_SHIRT,
            _ => 0.0,
        }
    });
    night + outdoors + own + toil + FIRE * things.warmth_at(body.feet) + worn.sum::<f32>()
}

impl Mind {
    /// Sleepers are snug.
    pub fn feel_the_weather(
        &mut self,
        person: (PersonId, &Body),
        (seconds, is_asleep): (f32, bool),
        snapshot: &Snapshot,
    ) {
        let before = self.needs.level(Need::Heat) - self.needs.level(Need::Cold);
        if person.1.role.is_a_guest() && before == 0.0 && person.1.condition.wet == 0.0 {
            return;
        }
        let fitting = if is_asleep { 0.0 } else { warmth(self, person, snapshot) };
        let level = before.lerp(fitting, (seconds / LAG).min(1.0));
        self.needs.set(Need::Heat, level);
        self.needs.set(Need::Cold, -level);
    }
}
