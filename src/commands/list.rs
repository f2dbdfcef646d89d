//! `entropie list`: what there is, one a line, the name first.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::Context;
use clap::ValueEnum;
use content::Content;

use crate::launch::ActorName;
use crate::output::print;
use crate::{profile, saves};

#[derive(clap::Args)]
pub struct List {
    what: What,
    /// Lay this folder's files over the built-in config
    #[arg(long, value_name = "DIR")]
    config: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum What {
    Scenes,
    Profiles,
    Actors,
    Behaviours,
    Saves,
}

type Rows = Vec<(String, String)>;

impl List {
    pub fn run(self) -> anyhow::Result<()> {
        let row = |name: &str, about: &str| (name.to_owned(), about.to_owned());
        let rows: Rows = match self.what {
            What::Scenes => {
                let scenes = Content::load(self.config.as_deref())?.scenes;
                scenes.iter().map(|(id, scene)| row(id.name(), &scene.about)).collect()
            }
            What::Profiles => {
                profile::all()?.iter().map(|(id, it)| row(id.name(), &it.about)).collect()
            }
            What::Actors => (ActorName::value_variants().iter())
                .filter_map(ValueEnum::to_possible_value)
                .filter_map(|actor| Some(row(actor.get_name(), &actor.get_help()?.to_string())))
                .collect(),
            What::Behaviours => {
                people::behaviours().map(|(name, about)| row(name, about)).collect()
            }
            What::Saves => saved_games()?,
        };
        let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        rows.iter().try_for_each(|(name, about)| print(format_args!("{name:width$}  {about}")))
    }
}

/// Each with the path that `--load` takes.
fn saved_games() -> anyhow::Result<Rows> {
    let folder = saves::folder()?;
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Rows::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let paths = entries.flatten().map(|entry| entry.path());
    let mut rows: Rows = paths
        .filter(|path| path.extension().is_some_and(|it| it == saves::EXTENSION))
        .filter_map(|path| {
            Some((path.file_stem()?.display().to_string(), path.display().to_string()))
        })
        .collect();
    rows.sort();
    Ok(rows)
}
