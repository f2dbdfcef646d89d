//! Who has what to spare, who parts with it, and how it changes hands.

use content::{Passing, Verb};
use model::{About, Deed, Goal, Item, ItemId, PersonId, Place, Target, Travel, WorldMail};
use verbs::Sighting;

use crate::living::larder;
use crate::notes;
use crate::situation::Situation;

/// The generosity from which somebody says yes.
const OBLIGING: f32 = 0.28;
/// Of what is shared out they keep so many portions for themselves.
const RESERVE: u8 = 2;
/// The seconds for which somebody means to hand a thing over.
const PROMISED: f32 = 14.0;

impl<'a> Situation<'a> {
    /// One with a tag in somebody's hand or pocket that is not used up.
    pub fn usable_on(&self, who: PersonId, tag: &str) -> Option<(ItemId, &'a Item)> {
        let is_left = |it: &Item| it.portions > 0 || self.content().items[it.kind].portions == 0;
        let mut theirs = self.items().on(who).filter(|it| !matches!(it.1.place, Place::Worn(_)));
        theirs.find(|(_, item)| self.is(tag, item) && is_left(item))
    }

    /// The same, if they could do without it or some of it.
    pub fn spare_on(&self, who: PersonId, tag: &str) -> Option<(ItemId, &'a Item)> {
        let enough =
            |it: &Item| self.share_of(it).is_none_or(|share| it.portions >= share + RESERVE);
        self.usable_on(who, tag).filter(|(_, item)| enough(item))
    }

    /// The portions in which it is given away, unless it is lent as a whole.
    pub fn share_of(&self, item: &Item) -> Option<u8> {
        self.content().tasks.values().find_map(|task| match task.verb {
            Verb::Pass(Passing { kind, portions }) if kind == item.kind => Some(portions?.get()),
            _ => None,
        })
    }

    /// What is in one person's pockets and belongs to another, with its owner.
    pub fn borrowed_by(
        &self,
        who: PersonId,
    ) -> impl Iterator<Item = (ItemId, &'a Item, PersonId)> + use<'a> {
        let pocketed = self.items().in_pockets(who);
        pocketed.filter_map(move |(id, it)| Some((id, it, it.owner.filter(|owner| *owner != who)?)))
    }

    /// The willing and the fond are, and the annoyed are not, least of all to a regular cadger.
    pub fn is_obliging_to(&self, other: PersonId) -> bool {
        let (bond, annoyed) = (self.bond(other), self.mind.feelings.annoyed);
        let has_had_some = self.has_noted_of(notes::CADGED, other);
        if self.is_cross_with(other) {
            return false;
        }
        let fondness = 0.6 * bond.like + 0.3 * bond.love;
        0.5 * self.traits.willing + fondness - 0.6 * annoyed - 0.12 * f32::from(has_had_some)
            >= OBLIGING
    }

    /// Somebody who is on their way, at a load or at their meal would say yes in vain.
    pub fn can_hand_over(&self, who: PersonId) -> bool {
        let is_still = self.body_of(who).is_some_and(|it| it.travel != Travel::Going);
        let is_eating = self.items().held_by(who).any(|it| larder::is_fare(it.1, self));
        is_still && !is_eating && self.things().hold_of(who).is_none()
    }

    /// `hand_over` sees to it, beside whatever they are doing.
    pub fn promise(&mut self, id: ItemId, to: PersonId) {
        self.note(notes::TO_HAND_OVER, About { person: Some(to), ..About::target(id) }, PROMISED);
    }

    /// The next thing to do for an item to get from one person to another, if they are near enough.
    pub fn handing(&self, from: PersonId, id: ItemId, to: PersonId) -> Option<Deed> {
        let (facts, item) = (self.facts(), self.items().get(id)?);
        let at = self.body_of(to)?.feet;
        let deed = |target: Target, is_meant: &dyn Fn(Verb) -> bool| {
            facts.deed(from, Sighting { target: Some(target), at }, |task| is_meant(task.verb))
        };
        if item.place != Place::Pocket(from) {
            let is_it =
                |deed: &Deed| self.items().in_hand(from, deed.hand).is_some_and(|it| it.0 == id);
            let give = deed(to.into(), &|verb| verb == Verb::Give)?;
            return [give, Deed { hand: give.hand.other(), ..give }].into_iter().find(is_it);
        }
        let passes = |verb| matches!(verb, Verb::Pass(it) if it.kind == item.kind);
        if self.content().tasks.values().any(|task| passes(task.verb)) {
            return deed(to.into(), &passes);
        }
        let sighting = Sighting { target: Some(id.into()), at };
        facts.deed(from, sighting, |it| {
            it.verb == Verb::Take && it.button == content::Button::Pocket
        })
    }

    /// A player who has said that they will give them something need press nothing more.
    pub fn take_from_player(&mut self, player: PersonId, id: ItemId) {
        let is_free = !self.things().works.contains_key(&player);
        let is_played = self.is_a_player(player);
        let deed = self.handing(player, id, self.who).filter(|_| is_free && is_played);
        self.thoughts
            .outbox
            .mail
            .world
            .extend(deed.map(|it| WorldMail::Goal(player, Goal::Work(it))));
    }
}
