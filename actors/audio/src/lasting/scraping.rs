//! Something slides: the ground gives the grit, and the weight a rumble that catches and lets go.

use content::site::Surface;

use super::Lasting;
use crate::sounds::stuff::{grains, rush};
use crate::soundscape::Layer;

pub struct Scraping {
    pub surface: Surface,
    pub kilos: f32,
    /// In m/s.
    pub speed: f32,
}

impl Lasting for Scraping {
    const REACH: f32 = 5.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        // The grains in a metre, their hertz, and their gain.
        let (density, hertz, grit) = match self.surface {
            Surface::Grass => (6000.0, 2400.0, 0.025),
            Surface::Needles => (900.0, 2900.0, 0.05),
            Surface::Field | Surface::Earth => (2200.0, 1000.0, 0.045),
            Surface::Gravel => (700.0, 2000.0, 0.1),
            Surface::Cobbles => (120.0, 900.0, 0.11),
            Surface::Concrete | Surface::Tar => (3500.0, 1500.0, 0.06),
            Surface::Wood => (900.0, 520.0, 0.06),
        };
        let (speed, heft) = (self.speed.min(3.0), (self.kilos / 60.0).min(3.0).powf(0.25));
        let gain = 1.3 * speed.sqrt() * heft;
        let grit =
            grains(density * (0.2 + speed), hertz * (0.8 + 0.2 * speed), 1.1).gain(grit * gain);
        [
            Layer::of(grit).wavering(0.6, 0.12),
            Layer::of(rush(140.0 + 60.0 * speed, 1.6).gain(0.035 * gain * heft))
                .wavering(0.8, 0.07),
        ]
    }
}
