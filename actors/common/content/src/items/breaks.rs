//! What is left of an item that hits something hard.

use serde::Deserialize;

use super::ItemKind;
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breaks {
    /// The pieces, which weigh what it did.
    pub into: Id<ItemKind>,
    /// The m/s that it takes. A metre's fall gives 4.4.
    pub speed: f32,
}

impl Breaks {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        content.items.find(self.into, "into")?;
        between(self.speed, "speed", 1.0, 40.0)
    }
}
