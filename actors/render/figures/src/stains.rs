//! Rain and mud on a colour that is too small to have an edge drawn on it. `stains.glsl` draws those.

use glam::Vec3;
use model::Condition;

use crate::colour::Colour;
use crate::mix::ramp;

/// As in `pigments.glsl`.
const SOAKED: Vec3 = Vec3::new(0.55, 0.56, 0.66);
const MUD: Colour = Colour::hex(0x664526);

/// The heights on somebody who stands above which they are wet, and below which muddy. As in
/// `stroke.vert`.
pub struct Stains {
    wet_above: f32,
    soaked: f32,
    muddy_below: f32,
}

impl Stains {
    /// None on somebody who is clean and dry.
    pub fn of(Condition { wet, dirty, .. }: Condition) -> Option<Self> {
        (wet > 0.0 || dirty > 0.0).then(|| Self {
            wet_above: 1.5 - 1.7 * wet,
            soaked: ramp(0.0, 0.12, wet),
            muddy_below: (0.8 * dirty).min(0.42) - 0.1,
        })
    }

    /// The mean colour of a garment that reaches from one height up to another.
    pub fn on(&self, colour: Colour, [low, high]: [f32; 2]) -> Colour {
        let share_below = |height: f32| ((height - low) / (high - low)).clamp(0.0, 1.0);
        let wet = self.soaked * (1.0 - share_below(self.wet_above));
        let soaked =
            colour.tinted(Vec3::ONE.lerp(SOAKED + 0.22 * colour.channels().powf(2.0), wet));
        soaked.mixed(MUD, 0.88 * share_below(self.muddy_below)).carrying(colour.carried())
    }
}
