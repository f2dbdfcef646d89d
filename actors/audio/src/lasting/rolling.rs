//! Something round rolls: every grain under it is a tiny blow, and it lurches as it turns.

use content::Material;

use super::Lasting;
use crate::sounds::stuff::{grains, rush};
use crate::soundscape::Layer;

pub struct Rolling {
    pub material: Material,
    pub kilos: f32,
    /// In metres, and in m/s.
    pub radius: f32,
    pub speed: f32,
    pub is_on_turf: bool,
}

impl Lasting for Rolling {
    const REACH: f32 = 4.5;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let (hertz, resonance) = match self.material {
            Material::Glass => (2400.0, 22.0),
            Material::Metal => (1900.0, 14.0),
            Material::Plastic | Material::Stone => (1200.0, 4.0),
            Material::Wood => (900.0, 5.0),
            Material::Cloth | Material::Paper | Material::Food => (400.0, 1.0),
        };
        let hertz = hertz * (0.035 / self.radius).sqrt().min(1.3);
        let (speed, heft) = (self.speed.min(4.0), self.kilos.clamp(0.1, 200.0).powf(0.2));
        let gain = speed.sqrt() * heft;
        let (ringing, brushing) = if self.is_on_turf { (0.007, 0.01) } else { (0.04, 0.005) };
        let turn = (std::f32::consts::TAU * self.radius / speed).clamp(0.05, 0.6);
        [
            grains(60.0 + 220.0 * speed, hertz, resonance).gain(ringing * gain),
            rush((260.0 / heft).min(400.0), 1.5).gain(0.008 * gain * heft),
            rush(2400.0, 0.8).gain(brushing * speed.sqrt()),
        ]
        .map(|note| Layer::of(note).wavering(0.6, turn / 2.0))
    }
}
