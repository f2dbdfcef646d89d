//! What makes an item the end of a hose.

use serde::Deserialize;

use super::ItemKind;
use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, between, require};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nozzle {
    /// Of a new hose.
    pub metres: f32,
    /// It is connected to the nearest spout of this kind.
    pub from: Id<ItemKind>,
}

impl Nozzle {
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.metres, "metres", 3.0, 100.0)?;
        let is_spout = content.items.find(self.from, "from")?.spout.is_some();
        require(is_spout, "from", "name a kind with a `spout`")
    }
}
