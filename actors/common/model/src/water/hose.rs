//! A hose: a row of points from its tap to its nozzle, and what heat has done to each.

use content::{Id, Liquid};
use glam::{FloatExt, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hose {
    pub liquid: Id<Liquid>,
    /// The first is on the tap, and the last on the nozzle.
    pub bits: Vec<Bit>,
    /// The ticks for which it may yet move. At 0 it is at rest, and costs nothing.
    pub settling: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bit {
    pub at: Vec3,
    /// In m/s.
    pub falling: f32,
    /// From 0 to 1, like the one below. At 1 it has burnt through, and does not hold the next.
    pub melt: f32,
    pub heat: f32,
    pub taped: bool,
}

impl Bit {
    /// The melt from which it leaks.
    const LEAKY: f32 = 0.35;

    pub fn is_melted(&self) -> bool {
        self.melt > Self::LEAKY
    }

    pub fn is_severed(&self) -> bool {
        self.melt >= 1.0
    }

    pub fn is_too_hot_to_touch(&self) -> bool {
        self.heat > 0.3
    }

    /// The share of the water that gets here which it lets out.
    pub fn leak(&self) -> f32 {
        /// Of a bit that has just begun to leak, and of one that is about to burn through.
        const SHARES: (f32, f32) = (0.12, 0.4);
        if self.is_severed() {
            1.0
        } else if self.is_melted() && !self.taped {
            self.melt.remap(Self::LEAKY, 1.0, SHARES.0, SHARES.1)
        } else {
            0.0
        }
    }
}

impl Hose {
    /// In metres: the most from one bit to the next, and half its thickness.
    pub const LINK: f32 = 0.25;
    pub const RADIUS: f32 = 0.014;
    /// The least share of the water that leaks leave.
    const TRICKLE: f32 = 0.1;

    pub fn metres(&self) -> f32 {
        self.bits.len().saturating_sub(1) as f32 * Self::LINK
    }

    pub fn is_severed(&self) -> bool {
        self.bits.iter().any(Bit::is_severed)
    }

    /// Each bit that water comes out of, with its share of all that the tap gives.
    pub fn leaks(&self) -> impl Iterator<Item = (usize, f32)> {
        let shares = self.bits.iter().scan(1.0_f32, |left, bit| {
            let most = if bit.is_severed() { *left } else { (*left - Self::TRICKLE).max(0.0) };
            let lost = (*left * bit.leak()).min(most);
            *left -= lost;
            Some(lost)
        });
        shares.enumerate().filter(|(_, share)| *share > 0.0)
    }

    /// The share that gets to the nozzle.
    pub fn flow(&self) -> f32 {
        if self.is_severed() { 0.0 } else { 1.0 - self.leaks().map(|it| it.1).sum::<f32>() }
    }

    /// The metres by which it is pulled beyond its length.
    pub fn strain(&self) -> f32 {
        let links = self.bits.windows(2).rev().take_while(|pair| !pair[0].is_severed());
        links.map(|pair| (pair[0].at.distance(pair[1].at) - Self::LINK).max(0.0)).sum()
    }
}
