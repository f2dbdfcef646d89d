//! Reads JSON as people save it, with errors that name line, field and remedy.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::catalog::nearest;
use crate::error::{ContentError, Fault};

const MEGABYTE: u64 = 1 << 20;
/// The largest config or settings file.
pub const MOST_MEGABYTES: u64 = 16;

/// Reads and parses a file of at most `most_megabytes`.
pub fn read<T: DeserializeOwned>(path: &Path, most_megabytes: u64) -> Result<T, ContentError> {
    File::open(path)
        .map_err(unreadable)
        .and_then(|file| read_at_most(file, most_megabytes))
        .and_then(|bytes| parse(&bytes))
        .map_err(|fault| ContentError { file: path.display().to_string(), fault })
}

/// Stops reading at the limit, however much more there is.
pub fn read_at_most(source: impl Read, megabytes: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    source.take(megabytes * MEGABYTE + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > megabytes * MEGABYTE {
        return Err(Fault::new("", format_args!("it is larger than the limit of {megabytes} MB")));
    }
    Ok(bytes)
}

/// Takes UTF-8, or UTF-16 with a byte order mark.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(Fault::new("", "it is not UTF-8 text; save it as UTF-8"));
    }
    let mut source = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut source).map_err(|error| {
        let field = error.path().to_string();
        Fault::new(field.trim_matches(['.', '?']), explain(error.inner(), &text))
    })?;
    source.end().map_err(|error| Fault::new("", explain(&error, &text)))?;
    Ok(value)
}

fn unreadable(error: std::io::Error) -> Fault {
    Fault::new("", format_args!("it cannot be read: {error}"))
}

/// "expected value" alone does not tell that it was a comment, so broken syntax is quoted.
fn explain(error: &serde_json::Error, text: &str) -> String {
    const QUOTED_CHARACTERS: usize = 24;
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line[line.floor_char_boundary(error.column().saturating_sub(1))..].trim_end();
    if error.is_syntax() && !rest.is_empty() {
        let quote: String = rest.chars().take(QUOTED_CHARACTERS).collect();
        return format!("{error}: JSON does not allow {quote:?} there");
    }
    with_suggestion(&error.to_string())
}

/// serde says "unknown field `a`, expected one of `b`, `c`"; this adds which of them is nearest.
fn with_suggestion(message: &str) -> String {
    let mut names = message.split('`').skip(1).step_by(2);
    let meant = names.next().filter(|_| message.starts_with("unknown "));
    match meant.and_then(|typed| nearest(typed, names)) {
        Some(name) => format!("{message}; did you mean `{name}`?"),
        None => message.to_owned(),
    }
}
