//! Files that appear whole or not at all, so that a failure never costs what was there before.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;

use crate::cli::WrongCall;

pub struct Output {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    /// A temporary file beside the real one, which is synced and then renamed.
    File(BufWriter<AtomicWriteFile>),
    /// A pipe or a device such as `/dev/stdout`, which must not be replaced.
    Stream(BufWriter<File>),
}

impl Output {
    /// Makes the folder too, if it is missing.
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let sink = Sink::open(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), sink })
    }

    /// Fails if the file could not be written, and leaves it as it is.
    pub fn check(path: &Path) -> anyhow::Result<()> {
        // Opening a pipe and closing it again would end its reader.
        if is_stream(path) { Ok(()) } else { Self::create(path).map(drop) }
    }

    pub fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
        let mut output = Self::create(path)?;
        output.write(|file| file.write_all(bytes))?;
        output.finish()
    }

    pub fn write(
        &mut self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let written = match &mut self.sink {
            Sink::File(file) => fill(file),
            Sink::Stream(stream) => fill(stream),
        };
        written.with_context(|| cannot_write(&self.path))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let finished = match self.sink {
            Sink::File(file) => {
                file.into_inner().map_err(io::Error::from).and_then(|it| it.commit())
            }
            Sink::Stream(mut stream) => stream.flush(),
        };
        finished.with_context(|| cannot_write(&self.path))
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if is_stream(path) {
            return Ok(Self::Stream(BufWriter::new(File::options().append(true).open(path)?)));
        }
        path.parent().map(std::fs::create_dir_all).transpose()?;
        // A link goes on pointing to its file.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        Ok(Self::File(BufWriter::new(AtomicWriteFile::open(target)?)))
    }
}

/// `/dev/stdout` counts even when the shell has pointed it at a file.
fn is_stream(path: &Path) -> bool {
    let special = path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    special || ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A reader of the results, such as `head`, has seen enough. That is no failure.
#[derive(Debug, thiserror::Error)]
#[error("nobody reads the results")]
pub struct ReaderGone;

/// Prints a line of results. Unlike `println!`, it does not panic when the reader has gone.
pub fn print(line: impl std::fmt::Display) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(ReaderGone.into()),
        written => written.context("cannot write the results"),
    }
}

/// Refuses two options that name one file, since the second would destroy the first.
pub fn keep_apart<'a>(
    files: impl IntoIterator<Item = (&'a str, Option<&'a Path>)>,
) -> Result<(), WrongCall> {
    let mut seen = BTreeMap::new();
    for (option, path) in files {
        let Some(path) = path.filter(|path| !is_stream(path)) else { continue };
        let real = path.canonicalize().or_else(|_| std::path::absolute(path));
        if let Some(other) = seen.insert(real.unwrap_or_else(|_| path.to_owned()), option) {
            let problem = format!("{other} and {option} both name {}", path.display());
            return Err(WrongCall(format!("{problem}; give each a file of its own")));
        }
    }
    Ok(())
}
