//! A pigment, packed the way the brushes read it.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use serde::Deserialize;

/// Red, green and blue as the screen shows them, and a spare byte. In JSON it is `"#rrggbb"`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(u32);

impl Colour {
    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(rgb.swap_bytes() >> 8)
    }

    /// From 0 to 1 each.
    pub fn channels(self) -> Vec3 {
        let [red, green, blue, _] = self.0.to_le_bytes().map(f32::from);
        Vec3::new(red, green, blue) / 255.0
    }

    pub fn of_channels(channels: Vec3) -> Self {
        let [red, green, blue] = channels.to_array().map(byte);
        Self(u32::from_le_bytes([red, green, blue, 0]))
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self::of_channels(self.channels().lerp(other.channels(), share))
    }

    /// With each channel multiplied.
    pub fn tinted(self, tint: Vec3) -> Self {
        Self::of_channels(self.channels() * tint)
    }

    /// Marked as skin, which a dab shades warmly and rain does not darken.
    pub fn bare(self) -> Self {
        self.carrying(1.0)
    }

    /// The share in the spare byte.
    pub fn carried(self) -> f32 {
        (self.0 >> 24) as f32 / 255.0
    }

    /// With a share from 0 to 1 in the spare byte.
    pub fn carrying(self, share: f32) -> Self {
        Self(self.0 & 0x00FF_FFFF | u32::from(byte(share)) << 24)
    }
}

fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && !digits.starts_with('+'))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| format!("`{text}` is no colour; write one like \"#d9503a\""))
    }
}
