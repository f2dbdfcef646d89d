//! The long grass that is to be mown and raked.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hayfield {
    mown: f32,
    raked: f32,
}

impl Hayfield {
    pub fn mown(&self) -> f32 {
        self.mown
    }

    pub fn raked(&self) -> f32 {
        self.raked
    }
}
