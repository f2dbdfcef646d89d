//! What comes and goes while a site is being built. It is all worked out at the start, and then
//! only put up and taken down.

use std::sync::Arc;

use content::Catalog;
use content::site::{Spell, Stint};

use crate::{Fixture, Owner, Solid, Space};

#[derive(Default)]
pub(crate) struct Growth {
    /// Then nothing comes or goes.
    pub is_finished: bool,
    pieces: Vec<Piece>,
}

struct Piece {
    spell: Spell,
    solids: Vec<Solid>,
    outlines: Vec<Solid>,
}

/// A space after a change, and what the change was.
pub struct Raised {
    pub space: Space,
    /// Outlines.
    pub gone: Vec<Solid>,
    pub come: Vec<Solid>,
}

impl Growth {
    pub fn new(is_finished: bool) -> Self {
        Self { is_finished, ..Self::default() }
    }

    /// See [`Space::spell`].
    pub fn spell(&self, spell: Spell) -> Option<Spell> {
        let stays = spell.lasts() && !spell.only_if_built;
        if self.is_finished { stays.then(Spell::default) } else { Some(spell) }
    }

    /// Notes solids and their outlines. Returns those of them that the finished site has.
    pub fn enter(&mut self, spell: Spell, mut both: [Vec<Solid>; 2]) -> [Vec<Solid>; 2] {
        if !self.is_finished && !spell.is_always() {
            let owner = Owner::Built(self.pieces.len() as u32);
            both.iter_mut().flatten().for_each(|solid| solid.owner = owner);
            let [solids, outlines] = both.clone();
            // What goes bit by bit is in the way up to the last bit.
            let mut spell = spell;
            spell.until = spell.until.map(Stint::end);
            self.pieces.push(Piece { spell, solids, outlines });
        }
        if self.spell(spell).is_some_and(Spell::lasts) { both } else { Default::default() }
    }

    /// The same for a solid that is its own outline.
    pub fn enter_one(&mut self, (spell, solid): (Spell, Solid)) -> Vec<Solid> {
        let [solids, _] = self.enter(spell, [vec![solid], vec![solid]]);
        solids
    }

    /// Which of the pieces stand at the end.
    pub fn lasting(&self) -> Arc<[bool]> {
        self.pieces.iter().map(|it| it.spell.lasts()).collect()
    }
}

impl Space {
    /// Whether all is built for good, as it is without a story.
    pub fn is_finished(&self) -> bool {
        self.growth.is_finished
    }

    /// What becomes of a spell here: on a finished site a thing is there always, or never.
    pub fn spell(&self, spell: Spell) -> Option<Spell> {
        self.growth.spell(spell)
    }

    /// Whether one of [`crate::Solids::all`] has been built by now.
    pub fn is_up(&self, solid: &Solid) -> bool {
        if let Owner::Built(piece) = solid.owner { self.standing[piece as usize] } else { true }
    }

    /// With just that standing whose spell `holds`, if that is a change.
    pub fn raised(&self, holds: impl Fn(Spell) -> bool) -> Option<Raised> {
        let pieces = &self.growth.pieces;
        let standing: Arc<[bool]> = pieces.iter().map(|it| holds(it.spell)).collect();
        let usable = Vec::from_iter(self.planned.iter().filter(|it| holds(it.1.spell)));
        let are_the_same = usable.iter().map(|it| it.0).eq(self.fixtures.iter().map(|it| it.0));
        if standing == self.standing && are_the_same {
            return None;
        }
        let (mut space, mut gone, mut come) = (self.clone(), Vec::new(), Vec::new());
        if !are_the_same {
            let copies = usable.into_iter().map(|(id, it)| (id, it.clone()));
            space.fixtures = Arc::new(Catalog::<Fixture>::from_iter(copies));
        }
        for (number, Piece { solids, outlines, .. }) in pieces.iter().enumerate() {
            let (owner, stands) = (Owner::Built(number as u32), standing[number]);
            if stands != self.standing[number] {
                for (filed, own) in [(&mut space.solids, solids), (&mut space.outlines, outlines)] {
                    filed.replace(owner, own, if stands { own } else { &[] });
                }
                if stands { come.extend(outlines) } else { gone.extend(outlines) }
            }
        }
        space.standing = standing;
        Some(Raised { space, gone, come })
    }
}
