//! What the verbs for liquids and hoses are told.

use serde::Deserialize;

use crate::catalog::Id;
use crate::error::{Fault, between};
use crate::items::Liquid;
use crate::{Content, ItemKind};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pouring {
    /// In a second.
    pub litres: f32,
    /// The most m/s at which it leaves.
    pub speed: f32,
    #[serde(default)]
    pub from: Source,
    #[serde(default)]
    pub over: Whereto,
    /// The kind of item with which a woman does it standing, and the kind that this leaves of it.
    pub funnel: Option<(Id<ItemKind>, Id<ItemKind>)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The vessel or the hose that is in it.
    #[default]
    Hand,
    Bladder(Id<Liquid>),
    /// Of somebody who has drunk too much.
    Stomach(Id<Liquid>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereto {
    /// In an arc towards the point, as far as it gets.
    #[default]
    Aim,
    Oneself,
    /// Into the target, which carries it off.
    Drain,
}

/// What is done under a spout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tapping {
    /// The vessel in the hand.
    Fill,
    Drink,
    Wash,
    /// The dish in the hand.
    Rinse,
}

/// What is done to the melted bit of a hose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repair {
    Tape,
    /// It is cut out, and the ends are joined.
    Splice,
}

impl Pouring {
    pub(super) fn check(self, content: &Content) -> Result<(), Fault> {
        between(self.litres, "litres", 0.001, 20.0)?;
        between(self.speed, "speed", 0.1, 20.0)?;
        for kind in self.funnel.into_iter().flat_map(<[_; 2]>::from) {
            content.items.find(kind, "funnel")?;
        }
        match self.from {
            Source::Hand => Ok(()),
            Source::Bladder(liquid) | Source::Stomach(liquid) => {
                content.liquids.find(liquid, "from").map(drop)
            }
        }
    }
}
