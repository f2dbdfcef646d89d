//! A crown is swept through the air or over the ground.

use super::Lasting;
use crate::sounds::stuff::{grains, rush};
use crate::soundscape::Layer;

/// In m/s: the top of a tall tree, just before it lands.
const FASTEST: f32 = 14.0;

pub struct Leaves {
    /// In m/s.
    pub speed: f32,
}

impl Lasting for Leaves {
    const REACH: f32 = 14.0;

    fn layers(&self) -> impl IntoIterator<Item = Layer> {
        let pace = (self.speed / FASTEST).min(1.0);
        [
            Layer::of(rush(1800.0 + 2200.0 * pace, 0.7).gain(0.17 * pace.powf(0.8)))
                .wavering(0.4, 0.1),
            Layer::of(rush(220.0 + 500.0 * pace, 1.3).gain(0.2 * pace * pace)),
            Layer::of(grains(40.0 + 300.0 * pace, 2800.0, 1.5).gain(0.14 * pace.sqrt())),
        ]
    }
}
