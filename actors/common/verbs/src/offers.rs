//! What the buttons would do about something that is looked at.

use std::cell::LazyCell;
use std::cmp::Reverse;

use content::{Button, Task};
use glam::Vec3;
use model::{Deed, Hand, PersonId, Refusal, Target};

use crate::facts::Facts;

/// What somebody aims at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub target: Option<Target>,
    pub at: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub deed: Deed,
    pub button: Button,
    /// Why it cannot be done just now.
    pub refusal: Option<Refusal>,
}

impl<'a> Facts<'a> {
    /// Each task that fits, with each hand that fits: the higher ranks and the better hand first.
    pub fn offers(self, who: PersonId, sighting: Sighting) -> Vec<Offer> {
        let neighbours = LazyCell::new(|| self.neighbours(who));
        let offers = self.tries(who, sighting).filter_map(|(task, deed)| {
            self.offer(who, task, deed).or_else(|| {
                let near = (task.nearby > 0.0).then(|| neighbours.as_slice())?;
                self.offer(who, task, self.retargeted(who, (task, deed), near)?)
            })
        });
        offers.collect()
    }

    /// Of those, the ones that are done to the very thing that is looked at.
    pub fn offers_on(self, who: PersonId, sighting: Sighting) -> Vec<Offer> {
        let tries = self.tries(who, sighting).filter(|(_, deed)| deed.target.is_some());
        tries.filter_map(|(task, deed)| self.offer(who, task, deed)).collect()
    }

    /// The best that can be done, for somebody who knows what they want and has no button.
    pub fn deed(
        self,
        who: PersonId,
        sighting: Sighting,
        is_meant: impl Fn(&Task) -> bool,
    ) -> Option<Deed> {
        let mut meant = self.tries(who, sighting).filter(|(task, _)| is_meant(task));
        meant.find_map(|(_, deed)| self.check(who, deed).ok())
    }

    fn tries(
        self,
        who: PersonId,
        Sighting { target, at }: Sighting,
    ) -> impl Iterator<Item = (&'a Task, Deed)> {
        let is_left_handed = |body: &model::Body| body.persona.traits(self.content).left_handed;
        let better =
            if self.bodies.get(who).is_some_and(is_left_handed) { Hand::Left } else { Hand::Right };
        let mut tasks: Vec<_> = self.content.tasks.iter().collect();
        tasks.sort_by_key(|(_, task)| Reverse(task.rank));
        tasks.into_iter().flat_map(move |(id, task)| {
            let target = target.filter(|_| !task.on.is_empty());
            [better, better.other()].map(|hand| (task, Deed { hand, ..Deed::new(id, target, at) }))
        })
    }

    fn offer(self, who: PersonId, task: &Task, deed: Deed) -> Option<Offer> {
        let refusal = self.check(who, deed).err();
        (refusal != Some(Refusal::Pointless)).then_some(Offer {
            deed,
            button: task.button,
            refusal,
        })
    }
}

impl Offer {
    /// What a button means, with one hand or either: the first that can be done, or else the first
    /// of those that come nearest to it.
    pub fn of(offers: &[Self], button: Button, hand: Option<Hand>) -> Option<Self> {
        let is_its =
            |it: &&Self| it.button == button && hand.is_none_or(|hand| it.deed.hand == hand);
        let remoteness = |offer: &&Self| match offer.refusal {
            None => 0,
            Some(Refusal::Busy) => 1,
            // Why the free hand cannot do it says more.
            Some(Refusal::HandsFull) => 3,
            Some(_) => 2,
        };
        offers.iter().filter(is_its).min_by_key(remoteness).copied()
    }

    /// Now, or as soon as they are on their feet again.
    pub fn is_open(&self) -> bool {
        matches!(self.refusal, None | Some(Refusal::Busy))
    }
}
