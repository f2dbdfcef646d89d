//! The ways to put a topic, and when each of them fits.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::{EnumString, VariantNames};

use super::Topic;
use crate::Content;
use crate::cast::Member;
use crate::catalog::{Catalog, Id, unknown_name};
use crate::error::{Fault, require};
use crate::items::Tag;

/// In characters. A longer one would not be read in passing.
const LONGEST: usize = 160;

/// In JSON, lists of texts under the words that say when they fit, such as `"kurti drunk"`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Catalog<Vec<String>>")]
pub struct Lines(pub Vec<Line>);

#[derive(Clone, Debug)]
pub struct Line {
    /// Of its text. Lines that read the same have the same one.
    pub key: Id<Line>,
    /// All must hold.
    pub when: Vec<When>,
    pub blanks: Vec<Blank>,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    /// `NAME`
    By(Id<Member>),
    /// `to:NAME`
    To(Id<Member>),
    /// `of:NAME`, who is spoken of.
    Of(Id<Member>),
    /// `it:NAME`, the thing, the activity or the job that is spoken of.
    It(Id<Tag>),
    Is(Occasion),
    /// `not:WORD`
    IsNot(Occasion),
}

/// Of the speaker, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Occasion {
    Drunk,
    Tired,
    Hungry,
    Annoyed,
    Glad,
    Glum,
    /// Into the festival.
    Keen,
    FedUp,
    Proud,
    Shy,
    Nervous,
    Tidy,
    Smoker,
    Wet,
    Cold,
    Hot,
    Crew,
    Host,
    Guest,
    Player,
    ToPlayer,
    ToFriend,
    ToLove,
    ToStranger,
    /// To somebody whom they bear a grudge.
    ToFoe,
    Morning,
    Afternoon,
    Evening,
    Night,
    Rain,
    /// The gates have opened.
    Festival,
}

/// What `{NAME}` in a line stands for. A line is only said when all of its own can be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Blank {
    Me,
    You,
    Them,
    Thing,
    Doing,
    Why,
}

fn when(word: &str) -> Result<When, String> {
    let occasion = |word: &str| {
        word.parse().map_err(|_| unknown_name("word", word, Occasion::VARIANTS.iter().copied()))
    };
    Ok(match word.split_once(':') {
        None => occasion(word).map_or_else(|_| When::By(Id::new(word)), When::Is),
        Some(("to", name)) => When::To(Id::new(name)),
        Some(("of", name)) => When::Of(Id::new(name)),
        Some(("it", name)) => When::It(Id::new(name)),
        Some(("not", word)) => When::IsNot(occasion(word)?),
        Some(_) => return Err(format!("`{word}` must begin with to:, of:, it: or not:")),
    })
}

fn blanks(text: &str) -> Result<Vec<Blank>, String> {
    let names = crate::story::Blank::names_in(text);
    let unknown = |name| unknown_name("blank", name, Blank::VARIANTS.iter().copied());
    names.map(|name| name.parse().map_err(|_| unknown(name))).collect()
}

impl TryFrom<Catalog<Vec<String>>> for Lines {
    type Error = String;

    fn try_from(groups: Catalog<Vec<String>>) -> Result<Self, String> {
        let mut lines = Vec::new();
        for (words, texts) in groups.iter() {
            let words: Vec<_> = words.name().split_whitespace().collect();
            let whens = words.iter().filter(|word| **word != "any").map(|word| when(word));
            let when: Vec<_> = whens.collect::<Result<_, _>>()?;
            for (number, text) in (1..).zip(texts) {
                let key = Id::new(&format!("{}.{number}", words.join("_")));
                let (when, blanks, text) = (when.clone(), blanks(text)?, text.clone());
                lines.push(Line { key, when, blanks, text });
            }
        }
        Ok(Self(lines))
    }
}

impl Lines {
    pub(super) fn only(text: &str) -> Self {
        Self(vec![Line { key: Id::new("any.1"), when: vec![], blanks: vec![], text: text.into() }])
    }

    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        for Line { when, text, .. } in &self.0 {
            let must =
                format_args!("hold texts of 1 to {LONGEST} characters, unlike \"{text:.30}\"");
            require((1..=LONGEST).contains(&text.chars().count()), "", must)?;
            for when in when {
                if let When::By(who) | When::To(who) | When::Of(who) = *when
                    && content.cast.get(who).is_none()
                {
                    let names = content.cast.iter().map(|(id, _)| id.name());
                    let known = names.chain(Occasion::VARIANTS.iter().copied());
                    return Err(Fault::new("", unknown_name("word", who.name(), known)));
                }
            }
        }
        Ok(())
    }

    /// Gives each line of all topics its whole key, and returns their texts and their menus' rows.
    pub(crate) fn keyed(talk: &Catalog<Topic>) -> (Catalog<Topic>, BTreeMap<String, String>) {
        let (mut texts, mut keys) = (BTreeMap::new(), BTreeMap::new());
        let topics = talk.iter().map(|(id, topic)| {
            let mut topic = topic.clone();
            texts.extend(topic.choice.clone().map(|row| (format!("choice.{id}"), row)));
            for line in &mut topic.lines.0 {
                let own = || Id::new(&format!("line.{id}.{}", line.key));
                line.key = *keys.entry(line.text.clone()).or_insert_with(own);
                texts.insert(line.key.to_string(), line.text.clone());
            }
            (id, topic)
        });
        (topics.collect(), texts)
    }
}
