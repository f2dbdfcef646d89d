//! What a person looks like: build, head, clothes and what they have on them.

mod build;
mod clothes;
mod head;
mod kit;

pub use self::build::Build;
pub use self::clothes::{Bottom, Emblem, Fabric, Footwear, Hem, Layer, Neck, Pattern, Shoes, Top};
pub use self::head::{Beard, Glasses, Hair, Hat, Head};
pub use self::kit::{Drink, Food, Kit};
use crate::colour::Colour;

/// The height that bones, poses and drawings are written for. Everybody is scaled from it.
pub const MODEL_HEIGHT: f32 = 1.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub build: Build,
    pub skin: Colour,
    pub head: Head,
    pub top: Top,
    pub bottom: Bottom,
    pub shoes: Shoes,
    pub kit: Kit,
    /// Shifts every wobble and crease.
    pub seed: f32,
}

impl Look {
    /// What shows of the head from above.
    pub fn crown(&self) -> Colour {
        match (self.head.hat, self.head.hair) {
            (Hat::None | Hat::Headband, Hair::Receding) => self.skin,
            (Hat::None | Hat::Headband, _) => self.scalp(),
            _ => self.head.hat_colour,
        }
    }

    /// What shows of the head from behind.
    pub fn scalp(&self) -> Colour {
        if self.head.hair == Hair::Bald { self.skin } else { self.head.hair_colour }
    }

    /// What shows of the feet.
    pub fn feet(&self) -> Colour {
        if self.shoes.kind.is_closed() { self.shoes.colour } else { self.skin }
    }
}
