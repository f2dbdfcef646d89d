//! From when and until when something stands on a site that is still being built.

use std::str::FromStr;

use serde::Deserialize;

use crate::Content;
use crate::catalog::Id;
use crate::error::Fault;
use crate::festival::Provision;
use crate::projects::Project;

/// A span within 0 to 1, out of `u16::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Shares(u16, u16);

impl Shares {
    const ALL: Self = Self(0, u16::MAX);

    const fn at(self, count: usize, of: usize) -> u16 {
        self.0 + ((self.1 - self.0) as usize * count / of) as u16
    }

    const fn part(self, from: usize, to: usize, of: usize) -> Self {
        Self(self.at(from, of), self.at(to, of))
    }
}

impl Default for Shares {
    fn default() -> Self {
        Self::ALL
    }
}

/// A stretch of the work on a step. What belongs to it comes or goes as it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stint {
    step: &'static str,
    shares: Shares,
}

impl Stint {
    pub const CLEAR: Self = Self::of("clear");
    pub const FRAME: Self = Self::of("frame");
    pub const DECK: Self = Self::of("deck");
    pub const ROOF: Self = Self::of("roof");
    pub const PAINT: Self = Self::of("paint");
    pub const DECOR: Self = Self::of("decor");
    pub const LIGHT: Self = Self::of("light");
    /// A step that a project lacks comes with its last.
    pub const LAST: Self = Self::of("");

    pub const fn of(step: &'static str) -> Self {
        Self { step, shares: Shares::ALL }
    }

    pub const fn percent(self, from: usize, to: usize) -> Self {
        Self { shares: self.shares.part(from, to, 100), ..self }
    }

    pub const fn end(self) -> Self {
        self.percent(100, 100)
    }
}

/// In JSON it is written like `festival`, `festival with water`, `story`, `bar`, `hidden.decor` or `way.cut until way.dig`.
/// By default it is always.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Spell {
    pub project: Option<Id<Project>>,
    /// It is made in all the project's steps, and its builder says which piece comes when.
    pub in_steps: bool,
    pub from: Option<Stint>,
    pub until: Option<Stint>,
    /// Only at the festival, or only before it.
    pub festival: Option<bool>,
    /// Only at a festival that does not lack this.
    pub needs: Option<Provision>,
    /// A site that is finished from the start does without it.
    pub only_if_built: bool,
    /// Only if the project's lead has picked this look.
    pub variant: Option<u8>,
    /// Its part of each step, where several things take turns.
    turn: Shares,
}

impl Spell {
    /// That of something whose builder knows the steps. Without a project it is always there.
    pub fn made_by(project: Option<Id<Project>>) -> Self {
        let from = project.map(|_| Stint::LAST.end());
        Self { project, in_steps: project.is_some(), from, ..Self::default() }
    }

    pub fn is_always(self) -> bool {
        self.project.is_none() && self.festival.is_none()
    }

    /// Whether it stands on the finished site.
    pub fn lasts(self) -> bool {
        self.until.is_none() && self.festival != Some(false)
    }

    /// That of a piece of something which is made in steps. Anything else comes as a whole.
    pub fn from(self, stint: Stint) -> Self {
        if self.in_steps { Self { from: Some(stint), ..self } } else { self }
    }

    pub fn at_the_festival(self) -> Self {
        Self { festival: self.project.map(|_| true), ..self }
    }

    /// That of one of several pieces, which come and go one after the other.
    pub fn piece(self, number: usize, of: usize) -> Self {
        let part = |it: Stint| Stint { shares: it.shares.part(number, number + 1, of), ..it };
        Self { from: self.from.map(part), until: self.until.map(part), ..self }
    }

    /// That of some of several things, which take turns in each step.
    pub fn turn(self, from: usize, to: usize, of: usize) -> Self {
        Self { turn: self.project.map_or(self.turn, |_| self.turn.part(from, to, of)), ..self }
    }

    /// Gives those that are alike their turns, in their order and by their counts.
    pub fn in_turns(all: &[(Self, usize)]) -> impl Iterator<Item = Self> {
        all.iter().enumerate().map(|(place, &(spell, count))| {
            if spell.project.is_none() {
                return spell;
            }
            let alike = |some: &[(Self, usize)]| -> usize {
                some.iter().filter(|it| it.0 == spell).map(|it| it.1).sum()
            };
            let before = alike(&all[..place]);
            spell.turn(before, before + count, alike(all))
        })
    }

    /// `done` tells how much of a step of its project is, from 0 to 1. The look is not asked.
    pub fn holds(self, is_festival: bool, done: impl Fn(&str) -> f32) -> bool {
        let has_begun = |Stint { step, shares }| {
            let (done, most) = (done(step), u16::MAX);
            done >= 1.0
                || done * f32::from(most) > self.turn.at(shares.0.into(), most.into()).into()
        };
        self.festival.is_none_or(|it| it == is_festival)
            && self.from.is_none_or(has_begun)
            && !self.until.is_some_and(has_begun)
    }

    pub(super) fn check(self, field: &str, content: &Content) -> Result<(), Fault> {
        let Some(project) = self.project else { return Ok(()) };
        let steps = &content.projects.find(project, field)?.steps;
        let mut named = [self.from, self.until].into_iter().flatten().filter(|_| !self.in_steps);
        named.try_for_each(|it| steps.find(Id::new(it.step), field).map(drop))
    }
}

impl FromStr for Spell {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wrong = || format!("`{text}` is not like `festival`, `bar` or `way.cut until way.dig`");
        let mut words: Vec<&str> = text.split_whitespace().collect();
        if let [.., "festival", "with", provision] = words[..] {
            let needs = Some(Provision::named(provision)?);
            return Ok(Self { needs, ..words[..words.len() - 2].join(" ").parse()? });
        }
        let festival = words.pop_if(|it| *it == "festival").map(|_| true);
        let (from, until) = match words[..] {
            [] if festival.is_some() => (None, None),
            ["story"] => return Ok(Self { only_if_built: true, festival, ..Self::default() }),
            [project] if !project.contains('.') => {
                return Ok(Self { festival, ..Self::made_by(Some(Id::new(project))) });
            }
            [from] => (Some(from), None),
            ["until", until] => (None, Some(until)),
            [from, "until", until] => (Some(from), Some(until)),
            _ => return Err(wrong()),
        };
        let mut project = None;
        let mut stint = |word: &str| {
            let (of, step) = word.split_once('.').ok_or_else(wrong)?;
            let is_the_same = *project.get_or_insert(Id::new(of)) == Id::new(of);
            let stint = Stint::of(Id::<Stint>::new(step).name());
            is_the_same.then_some(stint).ok_or_else(|| format!("`{text}` names two projects"))
        };
        let (from, until) = (from.map(&mut stint).transpose()?, until.map(stint).transpose()?);
        Ok(Self { project, from, until, festival, ..Self::default() })
    }
}

impl TryFrom<String> for Spell {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
