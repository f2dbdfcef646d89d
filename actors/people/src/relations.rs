//! What somebody feels for others, and how what happens changes that.

use std::collections::BTreeMap;

use content::{Bond, Impression};
use model::{PersonId, Role, Snapshot};
use serde::{Deserialize, Serialize};

use crate::feelings::hard_won;
use crate::mind::Mind;
use crate::ranking::Ranking;
use crate::situation::Situation;

/// Among the cast, and between two guests who have come together.
const ACQUAINTED: Bond = Bond { like: 0.3, love: 0.0 };
const FRIENDS: Bond = Bond { like: 0.7, love: 0.0 };
/// The share of those pairs who are in love.
const COUPLES: f32 = 0.35;
/// With more than so many, the one who matters least is forgotten.
const MOST_KNOWN: usize = 48;

/// Only the bonds that have changed since the game began.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Relations(BTreeMap<PersonId, Bond>);

impl Relations {
    pub fn set(&mut self, other: PersonId, Bond { like, love }: Bond) {
        if self.0.len() >= MOST_KNOWN && !self.0.contains_key(&other) {
            let weight = |it: &(&PersonId, &Bond)| it.1.like.abs() + it.1.love;
            let least = self.0.iter().least_by(weight);
            least.map(|(who, _)| *who).into_iter().for_each(|who| _ = self.0.remove(&who));
        }
        self.0.insert(other, Bond { like: like.clamp(-1.0, 1.0), love: love.clamp(0.0, 1.0) });
    }
}

impl Mind {
    pub fn bond(&self, other: PersonId, snapshot: &Snapshot) -> Bond {
        let changed = self.relations.0.get(&other).copied();
        changed.or_else(|| self.first_bond(other, snapshot)).unwrap_or_default()
    }

    fn first_bond(&self, other: PersonId, snapshot: &Snapshot) -> Option<Bond> {
        let theirs = snapshot.body_anywhere(other)?;
        if let Role::Guest { ticket } = self.identity.role {
            let pair = theirs.role.pair().filter(|pair| *pair == ticket / 2)?;
            let is_love = snapshot.dice.rolls(model::Tick(0), pair, "couple").f32() < COUPLES;
            return Some(Bond { love: if is_love { 0.8 } else { 0.0 }, ..FRIENDS });
        }
        let member = snapshot.content.cast.get(self.identity.persona.member()?)?;
        Some(member.bonds.get(theirs.persona.member()?.cast()).copied().unwrap_or(ACQUAINTED))
    }
}

impl Situation<'_> {
    pub fn bond(&self, other: PersonId) -> Bond {
        self.mind.bond(other, self.snapshot)
    }

    /// `by` is who has said or done it.
    pub fn take_to_heart(&mut self, impression: Impression, by: Option<PersonId>) {
        let (by, snapshot) = (by.filter(|other| *other != self.who), self.snapshot);
        self.mind.take_to_heart(impression, by, snapshot);
    }
}

impl Mind {
    /// Liking and commitment grow ever more slowly.
    pub fn take_to_heart(
        &mut self,
        impression: Impression,
        by: Option<PersonId>,
        snapshot: &Snapshot,
    ) {
        let Impression { like, spirits, annoyed, commitment } = impression;
        if let Some(other) = by.filter(|_| like != 0.0) {
            let bond = self.bond(other, snapshot);
            self.relations.set(other, Bond { like: hard_won(bond.like, like), ..bond });
        }
        self.feelings.cheer(spirits);
        self.feelings.annoy(annoyed);
        self.commitment = hard_won(self.commitment, commitment).clamp(0.0, 1.0);
    }
}
