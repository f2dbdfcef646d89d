//! An old four-cylinder diesel, and tyres on gravel.

use super::Lasting;
use crate::sounds::stuff::{judder, rasp, rush};
use crate::soundscape::Layer;

pub struct Motor {
    /// In m/s.
    pub speed: f32,
}

impl Lasting for Motor {
    const REACH: f32 = 9.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        /// Bangs in a second at rest, and the m/s at which it changes up.
        const IDLING: f32 = 27.0;
        const SECOND_GEAR: f32 = 5.0;
        let speed = self.speed.abs();
        let bangs = IDLING + speed * if speed < SECOND_GEAR { 8.0 } else { 4.8 };
        let pull = (speed / SECOND_GEAR).min(1.0);
        [
            Layer::of(judder(bangs, 85.0 + bangs, 1.6).gain(0.12 + 0.05 * pull))
                .wavering(0.25, 0.08),
            Layer::of(judder(bangs, 320.0, 2.0).gain(0.03 + 0.03 * pull)).wavering(0.4, 0.05),
            Layer::of(rasp(bangs, 1400.0, 1.4).gain(0.012)).wavering(0.5, 0.04),
            Layer::of(rush(500.0 + 60.0 * speed, 0.8).gain(0.012 * pull)).wavering(0.6, 0.15),
        ]
    }
}
