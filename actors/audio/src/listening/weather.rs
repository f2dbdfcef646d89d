//! The air at the ears, and thunder on its way to them.

use glam::Vec3;
use model::{Lightning, Snapshot, WeatherView};

use super::Earshot;
use super::ears::Ears;
use crate::sounds::Thunder;
use crate::soundscape::{Air, SPEED_OF_SOUND, Shelter};

/// Fast-forward brings flashes faster than their thunder can roll.
const MOST_ON_THE_WAY: usize = 3;

pub fn air(weather: &WeatherView, ears: &Ears) -> Air {
    let (heading, wind) = weather.wind.normalize_and_length();
    Air { wind, windward: ears.rightwards(-heading), rain: weather.rain, shelter: ears.shelter }
}

#[derive(Default)]
pub struct Storm {
    latest: Option<Lightning>,
    /// When each will be heard, by the presentation's clock, and where it struck.
    on_the_way: Vec<(f64, Vec3)>,
}

impl Storm {
    pub(super) fn listen(&mut self, snapshot: &Snapshot, seconds: f64, earshot: &mut Earshot) {
        let ears = earshot.ears;
        let stroke = snapshot.weather.lightning;
        if std::mem::replace(&mut self.latest, stroke) != stroke
            && let Some(Lightning { tick, at }) = stroke
        {
            let at = Vec3::new(at.x, ears.at.y, at.y);
            // A loaded save may hold a stroke whose thunder has long gone by.
            let to_go =
                at.distance(ears.at) / SPEED_OF_SOUND - snapshot.clock.tick.seconds_since(tick);
            if to_go >= 0.0 && self.on_the_way.len() < MOST_ON_THE_WAY {
                self.on_the_way.push((seconds + f64::from(to_go), at));
            }
        }
        let hidden = f32::from(ears.shelter == Shelter::Indoors);
        for (_, at) in self.on_the_way.extract_if(.., |(due, _)| *due <= seconds) {
            earshot.sound(&Thunder { metres: at.distance(ears.at) }, at, hidden);
        }
    }
}
