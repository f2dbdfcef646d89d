//! `languages/`: every text that a player reads, by key.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::catalog::unknown_name;
use crate::error::{ContentError, Fault};
use crate::files::Files;

const FILE: &str = "languages/en.json";
/// Keys that begin so follow the content, which a mod may add to.
const OPEN: [&str; 15] = [
    "activity.",
    "did.",
    "holding.",
    "lead.",
    "ledger.",
    "map.",
    "material.",
    "name.",
    "notebook.",
    "project.",
    "step.",
    "task.",
    "ware.",
    "weekend.",
    "word.",
];
/// No longer read, but a translation of an earlier release has them.
const RETIRED: [&str; 1] = ["key.m"];

#[derive(Clone)]
pub struct Texts(BTreeMap<String, String>);

impl Texts {
    /// The user's texts replace the built-in ones key by key, so a file need not be complete.
    /// `texts` are those of the talk.
    pub(crate) fn load(
        files: &Files,
        mut texts: BTreeMap<String, String>,
    ) -> Result<Self, ContentError> {
        texts.append(&mut Files::new(None)?.read(FILE)?);
        for (key, text) in files.read::<BTreeMap<String, String>>(FILE)? {
            let is_open = OPEN.iter().any(|it| key.starts_with(it));
            if !is_open && !RETIRED.contains(&key.as_str()) && !texts.contains_key(&key) {
                let problem = unknown_name("key", &key, texts.keys().map(String::as_str));
                let fault = Fault::new("", problem);
                return Err(ContentError { file: files.describe(FILE), fault });
            }
            texts.insert(key, text);
        }
        Ok(Self(texts))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// A key without a text shows as itself.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.0.get(key).map_or(key, String::as_str)
    }

    /// What a floor, a zone or a kind of thing is called.
    pub fn name(&self, id: impl Display) -> String {
        self.0.get(&format!("name.{id}")).cloned().unwrap_or_else(|| id.to_string())
    }

    /// Puts each value where the text has its `{name}`. Braces within a value stay as they are.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                let (_, value) = values.iter().find(|(known, _)| *known == name)?;
                Some(format!("{value}{rest}"))
            });
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }
}
