//! A small two-stroke: one bang for each turn, through a tin silencer, and the chain that it drives.

use glam::FloatExt;

use super::Lasting;
use crate::sounds::stuff::{judder, rasp, rush};
use crate::soundscape::Layer;

pub struct Engine {
    /// In a second.
    pub turns: f32,
    /// From 0 to 1: how deep the chain is in wood.
    pub load: f32,
}

impl Engine {
    /// Turns in a second: at rest, at full throttle in wood, and with nothing to hold it back.
    pub const IDLING: f32 = 46.0;
    pub const LABOURING: f32 = 152.0;
    pub const RACING: f32 = 215.0;
    /// From here on the clutch takes the chain along.
    const CLUTCH: f32 = 70.0;
}

impl Lasting for Engine {
    const REACH: f32 = 14.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let Self { turns, load } = *self;
        let chain = f32::inverse_lerp(Self::CLUTCH, Self::LABOURING, turns).clamp(0.0, 1.0);
        let running = (turns / Self::IDLING).min(1.0);
        // With its throttle shut it fires unevenly, and misses every few turns.
        let bangs = |note| Layer::of(note).wavering(0.9.lerp(0.15, chain), 0.025);
        [
            bangs(judder(turns, 260.0 + 0.9 * turns, 2.0).gain(running * 0.1.lerp(0.13, chain))),
            bangs(judder(turns, 1150.0 + 400.0 * chain, 2.5).gain(running * 0.1.lerp(0.27, chain))),
            bangs(rasp(turns, 2900.0, 1.2).gain(running * 0.05.lerp(0.14, chain))),
            Layer::of(rush(3000.0 + 14.0 * turns, 3.0).gain(0.035 * chain * (1.0 - load))),
            // Each cutter takes its chip.
            Layer::of(rasp(2.7 * turns, 1500.0, 0.9).gain(0.12 * load)).wavering(0.6, 0.06),
        ]
    }
}
