//! `profiles/`: a scene, the actors to run it with, and what that may cost.

use content::{Catalog, ContentError, Id, json};
use serde::Deserialize;

use crate::launch::ActorName;

#[derive(rust_embed::Embed)]
#[folder = "profiles"]
struct BuiltIn;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// One line for `entropie list profiles`.
    pub about: String,
    pub scene: String,
    pub guests: Option<u32>,
    pub actors: Vec<ActorName>,
    /// The mean CPU time of a tick, over all threads.
    pub tick_budget_ms: f64,
}

pub fn all() -> Result<Catalog<Profile>, ContentError> {
    let files = BuiltIn::iter().filter_map(|file| Some((BuiltIn::get(&file)?.data, file)));
    let mut files: Vec<_> = files.collect();
    files.sort_by(|one, other| one.1.cmp(&other.1));
    let profiles = files.into_iter().map(|(bytes, file)| match json::parse(&bytes) {
        Ok(profile) => Ok((Id::new(file.trim_end_matches(".json")), profile)),
        Err(fault) => Err(ContentError { file: format!("built-in profiles/{file}"), fault }),
    });
    profiles.collect()
}
