//! What people leave to each other. A claim is part of an activity, so it cannot outlive that.

use std::collections::{BTreeMap, BTreeSet};

use content::Label;
use model::{PersonId, Target};
use serde::{Deserialize, Serialize};

use crate::situation::Situation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Target(Target),
    /// One of several like parts, such as the second pair of hands at the firewood.
    Part(Label, u32),
}

/// It follows from the minds, and is never saved.
#[derive(Default)]
pub struct Claims {
    by_person: BTreeMap<PersonId, Vec<Claim>>,
    holders: BTreeSet<(Claim, PersonId)>,
}

impl Claim {
    pub fn of(target: impl Into<Target>) -> Self {
        Self::Target(target.into())
    }

    /// For what only one person does at a time.
    pub const fn sole(name: &'static str) -> Self {
        Self::Part(Label(name), 0)
    }
}

impl Claims {
    pub fn replace(&mut self, who: PersonId, claims: Vec<Claim>) {
        for claim in self.by_person.remove(&who).into_iter().flatten() {
            self.holders.remove(&(claim, who));
        }
        if !claims.is_empty() {
            self.holders.extend(claims.iter().map(|claim| (*claim, who)));
            self.by_person.insert(who, claims);
        }
    }

    pub fn of(&self, who: PersonId) -> &[Claim] {
        self.by_person.get(&who).map_or(&[], Vec::as_slice)
    }

    pub fn holders(&self, claim: Claim) -> impl Iterator<Item = PersonId> {
        self.holders.range((claim, PersonId(0))..=(claim, PersonId(u32::MAX))).map(|it| it.1)
    }
}

impl Situation<'_> {
    /// Whether nobody else has claimed it, or only in the same tick and after them. Otherwise all who
    /// reached for it at once would let it go at once, for ever.
    pub fn is_free(&self, claim: Claim) -> bool {
        self.claims.holders(claim).next().is_none_or(|first| first == self.who)
    }

    /// The first of `most` like parts that nobody else has.
    pub fn free_part(&self, name: &'static str, most: u32) -> Option<Claim> {
        (0..most).map(|number| Claim::Part(Label(name), number)).find(|it| self.is_free(*it))
    }

    /// Whether somebody who claimed it in the same tick goes first.
    pub fn has_lost(&self, claim: Claim) -> bool {
        self.claims.holders(claim).any(|holder| holder < self.who)
    }
}
