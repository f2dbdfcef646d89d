//! Goes home at sunset and sleeps until sunrise, and huddles there in the rain.

use content::AnimalPose;
use model::{Pace, Wish};

use super::DOWNPOUR;
use crate::animals::outlook::Outlook;

/// The sine of the sun's height below which it is time.
const DUSK: f32 = 0.03;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let weather = &outlook.snapshot.weather;
    let is_night = weather.sun.y < DUSK;
    (is_night || weather.rain > DOWNPOUR).then(|| Wish {
        aim: outlook.go(outlook.home, Pace::Walk),
        pose: if is_night { AnimalPose::Sleep } else { AnimalPose::Sit },
        ..Wish::default()
    })
}
