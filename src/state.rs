//! The whole simulated state, as a save holds it and the hash covers it.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};
use std::sync::Arc;

use content::{Content, Id, Plan, Scene, Site};
use model::{Clock, Dice, Mail};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

#[derive(Serialize, Deserialize)]
pub struct GameState {
    pub scene: Id<Scene>,
    pub seed: Dice,
    /// Without it, the farm is as `site.json` has it.
    #[serde(default)]
    pub plan: Plan,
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
    /// The content as its plan has it. Refuses what it cannot go on with, and tells of what it will go without.
    pub fn fit_to(&mut self, content: &Arc<Content>) -> anyhow::Result<Arc<Content>> {
        const REMEDY: &str = "load the save with the --config that it was made with";
        let warn = |what: String| {
            writeln!(std::io::stderr(), "entropie: {what}; to keep them, {REMEDY}").ok();
        };
        let misfits = self.plan.drop_misfits(content);
        if misfits > 0 {
            warn(format!("rows of the plan that no longer fit are left out ({misfits})"));
        }
        let content = &content.laid_out(&self.plan)?;
        let is_known = |place| content.of_each_place().any(|it| it.place == place);
        if let Some(place) = self.elsewhere.keys().find(|it| !is_known(**it)) {
            anyhow::bail!("the place `{place}` is unknown; {REMEDY}");
        }
        if let Some(script) = self.story.tale().main_line_missing_from(content) {
            anyhow::bail!("the story's script `{script}` is unknown; {REMEDY}");
        }
        let missing = self.world.kinds_missing_from(content);
        if !missing.is_empty() {
            let kinds = Vec::from_iter(missing.into_iter().map(Id::name)).join(", ");
            warn(format!("unknown items are left out ({kinds})"));
        }
        Ok(Arc::clone(content))
    }

    /// Equal for equal states of one build on one platform.
    pub fn hash(&self) -> serde_json::Result<String> {
        let mut hasher = BufWriter::new(Xxh3::new());
        serde_json::to_writer(&mut hasher, self)?;
        let hasher = hasher.into_inner().map_err(|it| serde_json::Error::io(it.into_error()))?;
        Ok(format!("{:016x}", hasher.digest()))
    }
}
