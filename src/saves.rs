//! Save files: versioned JSON of the game's own types, compressed with zstd.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use content::json;
use directories::BaseDirs;
use runtime::{Crash, Thread};
use serde::{Deserialize, Serialize};

use crate::output::Output;
use crate::state::GameState;

/// Raised whenever a released game could not read a new save. [`decode`] then gains a migration.
pub const FORMAT: u32 = 1;
pub const EXTENSION: &str = "save";
/// Unpacked; about ten times the largest festival.
const MOST_MEGABYTES: u64 = 256;

#[derive(Serialize, Deserialize)]
struct SaveFile<Game> {
    format: u32,
    game: Game,
}

pub fn data_folder() -> anyhow::Result<PathBuf> {
    let folders = BaseDirs::new().context("there is no home folder for saves; set HOME")?;
    Ok(folders.data_dir().join("entropie"))
}

pub fn folder() -> anyhow::Result<PathBuf> {
    Ok(data_folder()?.join("saves"))
}

pub fn quick_save_path() -> anyhow::Result<PathBuf> {
    Ok(folder()?.join("quick").with_extension(EXTENSION))
}

pub(crate) fn read(path: &Path) -> anyhow::Result<GameState> {
    let loaded = unpack(path).and_then(|text| decode(&text));
    loaded.with_context(|| format!("cannot load {}", path.display()))
}

fn unpack(path: &Path) -> anyhow::Result<Vec<u8>> {
    let unpacked = json::read_at_most(zstd::Decoder::new(File::open(path)?)?, MOST_MEGABYTES);
    unpacked.map_err(|fault| {
        anyhow!("it is cut off, damaged or no save of this game ({fault}); try an earlier save")
    })
}

fn decode(text: &[u8]) -> anyhow::Result<GameState> {
    let damaged = |fault| anyhow!("it is damaged ({fault}); try an earlier save");
    match format_of(text).map_err(damaged)? {
        FORMAT => Ok(json::parse::<SaveFile<GameState>>(text).map_err(damaged)?.game),
        other => bail!(
            "it is from another version of the game (format {other}; this one reads {FORMAT}); \
             update Entropie"
        ),
    }
}

fn format_of(text: &[u8]) -> Result<u32, content::Fault> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    json::parse::<Header>(text).map(|header| header.format)
}

fn write(path: &Path, game: &GameState) -> anyhow::Result<()> {
    let text = serde_json::to_vec(&SaveFile { format: FORMAT, game })?;
    // JSON has no NaN, so one in the state would make a save that never loads.
    decode(&text)
        .with_context(|| format!("{} is unchanged: the new save is faulty", path.display()))?;
    let mut packer = zstd::Encoder::new(Vec::new(), zstd::DEFAULT_COMPRESSION_LEVEL)?;
    packer.include_checksum(true)?;
    packer.write_all(&text)?;
    keep_if_unreadable(path)
        .with_context(|| format!("cannot keep a copy of {}", path.display()))?;
    Output::write_whole(path, &packer.finish()?)
}

/// A damaged save may yet be mended, and a newer version may yet read its own. So such a file is
/// copied to `NAME.kept-N` before a new save takes its name.
fn keep_if_unreadable(path: &Path) -> anyhow::Result<()> {
    let holds_something = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    if holds_something && read(path).is_err() {
        let mut names =
            (1..).map(|number: u32| path.with_added_extension(format!("kept-{number}")));
        std::fs::copy(path, names.find(|name| !name.exists()).context("no name is free")?)?;
    }
    Ok(())
}

/// A save that is being written, off the tick's thread.
pub struct Saving(Thread<anyhow::Result<()>>);

impl Saving {
    pub(crate) fn begin(path: PathBuf, game: GameState) -> Result<Self, Crash> {
        runtime::spawn("save", move || write(&path, &game)).map(Self)
    }

    /// Whether [`Self::wait`] would return at once.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn wait(self) -> anyhow::Result<()> {
        self.0.join()?
    }
}
