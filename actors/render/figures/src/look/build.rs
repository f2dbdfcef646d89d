//! The measures of a body.

use crate::mix::{arch, ramp};

/// Its measures are half widths in metres, on a body of [`MODEL_HEIGHT`](super::MODEL_HEIGHT).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    /// Their height over the model's.
    pub scale: f32,
    /// 0 is broad in the shoulder, 1 is full in bust and hip.
    pub curves: f32,
    /// From 0 to 1, like the two below.
    pub weight: f32,
    pub belly: f32,
    pub brawn: f32,
}

impl Build {
    pub const AVERAGE: Self = Self { scale: 1.0, curves: 0.4, weight: 0.2, belly: 0.0, brawn: 0.4 };

    pub fn shoulders(&self) -> f32 {
        0.159 - 0.022 * self.curves + 0.018 * self.weight + 0.02 * self.brawn
    }

    pub fn ribs(&self) -> f32 {
        0.144 - 0.024 * self.curves + 0.03 * self.weight + 0.02 * self.brawn
    }

    pub fn waist(&self) -> f32 {
        0.126 - 0.024 * self.curves + 0.06 * self.weight + 0.016 * self.belly
    }

    pub fn hips(&self) -> f32 {
        0.152 + 0.018 * self.curves + 0.04 * self.weight
    }

    /// How far the bust stands out from the ribs.
    pub fn bust(&self) -> f32 {
        ramp(0.3, 1.0, self.curves) * (0.026 + 0.022 * self.weight)
    }

    /// How far the belly stands out from the waist.
    pub fn paunch(&self) -> f32 {
        0.09 * self.belly
    }

    /// Metres from the spine's line to the front of the trunk, at a height above the waist.
    pub fn front(&self, height: f32) -> f32 {
        let mound = |from: f32, to: f32| arch(((height - from) / (to - from)).clamp(0.0, 1.0));
        let girth = self.waist() + (self.ribs() - self.waist()) * ramp(0.0, 0.25, height);
        0.73 * girth + (self.bust() * mound(0.13, 0.33)).max(self.paunch() * mound(-0.14, 0.26))
    }

    /// A factor, like the two below.
    pub fn arm_girth(&self) -> f32 {
        0.92 - 0.13 * self.curves + 0.26 * self.weight + 0.2 * self.brawn
    }

    pub fn leg_girth(&self) -> f32 {
        0.93 + 0.3 * self.weight + 0.07 * self.brawn
    }

    /// Heads vary less than heights do.
    pub fn head_size(&self) -> f32 {
        (1.1 - 0.04 * self.curves) * (1.6 - 0.6 * self.scale)
    }
}
