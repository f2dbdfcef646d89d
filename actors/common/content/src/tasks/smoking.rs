//! The steps of a cigarette, and what is passed from pocket to pocket.

use serde::Deserialize;

use crate::catalog::Id;
use crate::items::ItemKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Smoking {
    /// Of tobacco, a paper, and a filter if they have one. It goes between the lips.
    Roll,
    /// One out of a pack goes there.
    Draw,
    Light,
    /// The butt goes into the target: an ashtray, a bin or a fire.
    Stub,
    /// It goes into their pocket ashtray.
    Pocket,
    /// It goes into a pocket as it is.
    Keep,
    Flick,
    /// All the butts that they have on them go into the target.
    TipOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passing {
    pub kind: Id<ItemKind>,
    /// So many of its portions are given away. Without any, the whole of it is lent.
    pub portions: Option<std::num::NonZeroU8>,
}
