//! The whole simulated state, as a save holds it and the hash covers it.

use std::collections::BTreeMap;

use content::{Id, Scene, Site};
use model::{Clock, Dice, Mail};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

#[derive(Serialize, Deserialize)]
pub struct GameState {
    pub scene: Id<Scene>,
    pub seed: Dice,
    pub clock: Clock,
    /// Sent in the last tick, and not yet read.
    pub mail: Mail,
    pub world: world::State,
    pub people: people::State,
    pub weather: weather::State,
    pub story: story::State,
    /// `world` and `people` are the farm's.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub elsewhere: Elsewhere,
}

pub type Elsewhere = BTreeMap<Id<Site>, (world::State, people::State)>;

impl GameState {
    /// Equal for equal states of one build on one platform.
    pub fn hash(&self) -> serde_json::Result<String> {
        Ok(format!("{:016x}", xxh3_64(&serde_json::to_vec(self)?)))
    }
}
