//! `entropie check`: reads all content as the actors would, and names the first fault.

use std::path::PathBuf;
use std::sync::Arc;

use content::{Content, Id};

use crate::output::print;
use crate::profile;

#[derive(clap::Args)]
pub struct Check {
    /// Lay this folder's files over the built-in config
    #[arg(long, value_name = "DIR")]
    config: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> anyhow::Result<()> {
        let content = Arc::new(Content::load(self.config.as_deref())?);
        world::check(&content)?;
        let checks =
            [people::check, weather::check, story::check, render::check, crate::autoplay::check];
        checks.iter().try_for_each(|check| check(&content))?;
        content.of_each_place().try_for_each(|place| people::check_town(place))?;
        for profile in profile::all()?.values() {
            content.scenes.find(Id::new(&profile.scene), "a profile's scene")?;
        }
        let Content { scenes, things, uses, floors, .. } = &*content;
        print(format_args!(
            "ok: {} scenes, {} floors, {} kinds of thing, {} uses",
            scenes.len(),
            floors.len(),
            things.len(),
            uses.len()
        ))
    }
}
