//! Shakes the water from its coat once it is out of the rain.

use content::{AnimalPose, Habit};
use model::{Travel, Wish};

use crate::animals::outlook::Outlook;

/// How wet it must be to bother.
const DRIPPING: f32 = 0.15;
/// The least seconds that it shakes for.
const THOROUGH: f32 = 1.4;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (body, snapshot) = (outlook.body, outlook.snapshot);
    let has_cause = match outlook.kept_to(Habit::Shake) {
        Some(seconds) => body.wet > 0.0 || seconds < THOROUGH,
        None => body.wet > DRIPPING && body.travel != Travel::Going,
    };
    let shakes =
        has_cause && (snapshot.weather.rain == 0.0 || snapshot.world.space.is_covered(body.feet));
    shakes.then(|| Wish { pose: AnimalPose::Shake, ..Wish::default() })
}
