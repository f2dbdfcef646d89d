//! A line of a script, such as `[cash < 200] jana >toni shrug: We have {cash} euros.`

use std::str::FromStr;

use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::{Condition, Fact, Measure, Whom};
use crate::catalog::Id;
use crate::talk::{Gesture, Topic, Volume};

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Cue {
    pub only_if: Option<Condition>,
    pub who: Whom,
    pub to: Option<Whom>,
    gesture: Option<Gesture>,
    volume: Volume,
    pub(super) text: String,
}

/// What `{...}` stands for in a script's texts.
#[derive(Clone, Copy, Debug)]
pub enum Blank {
    /// `{name:WHOM}`
    Name(Whom),
    /// `{word:FACT}`: the text `word.FACT.N`, where N is the fact.
    Word(Id<Fact>),
    /// `{project:PROJECT}`, `{step:PROJECT}` and `{lack:PROJECT}`.
    Project(Naming, Id<crate::Project>),
    /// Any measure, as a whole number.
    Number(Measure),
}

#[derive(Clone, Copy, Debug, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Naming {
    Project,
    Step,
    /// The material that it is short of.
    Lack,
}

pub(super) fn word<'a, T: Deserialize<'a>>(word: &'a str) -> Result<T, String> {
    T::deserialize(word.into_deserializer()).map_err(|it: serde::de::value::Error| it.to_string())
}

impl FromStr for Cue {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let bracketed = line.strip_prefix('[').and_then(|it| it.split_once(']'));
        let (only_if, rest) = bracketed.map_or((None, line), |(test, rest)| (Some(test), rest));
        let unsaid =
            || format!("\"{line:.30}\" must begin with who says it, as in \"jana: Hello.\"");
        let (head, text) = rest.split_once(": ").ok_or_else(unsaid)?;
        let mut words = head.split_whitespace();
        let mut cue = Self {
            only_if: only_if.map(str::parse).transpose()?,
            who: words.next().ok_or_else(unsaid)?.parse()?,
            to: None,
            gesture: None,
            volume: Volume::Talk,
            text: text.trim().into(),
        };
        for manner in words {
            match (manner.strip_prefix('>'), word(manner)) {
                (Some(whom), _) => cue.to = Some(whom.parse()?),
                (None, Ok(volume)) => cue.volume = volume,
                (None, Err(_)) => cue.gesture = Some(word(manner)?),
            }
        }
        Ok(cue)
    }
}

impl Cue {
    pub(super) fn topic(&self) -> Topic {
        Topic { gesture: self.gesture, volume: self.volume, ..Topic::scripted(&self.text) }
    }
}

impl FromStr for Blank {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((Ok(what), project)) = text.split_once(':').map(|it| (it.0.parse(), it.1)) {
            return Ok(Self::Project(what, Id::new(project)));
        }
        let name = text.strip_prefix("name:").map(|whom| whom.parse().map(Self::Name));
        let word = text.strip_prefix("word:").map(|fact| Ok(Self::Word(Id::new(fact))));
        name.or(word).unwrap_or_else(|| text.parse().map(Self::Number))
    }
}

impl Blank {
    /// What stands between each pair of braces.
    pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
        text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
    }
}
