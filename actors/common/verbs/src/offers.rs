//! What the buttons would do about something that is looked at.

use std::cmp::Reverse;

use content::Button;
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

impl Facts<'_> {
    /// Each task that fits, with each hand that fits: the higher ranks and the better hand first.
    pub fn offers(self, who: PersonId, Sighting { target, at }: Sighting) -> Vec<Offer> {
        let is_left_handed = |body: &model::Body| body.persona.traits(self.content).left_handed;
        let better =
            if self.bodies.get(who).is_some_and(is_left_handed) { Hand::Left } else { Hand::Right };
        let mut tasks: Vec<_> = self.content.tasks.iter().collect();
        tasks.sort_by_key(|(_, task)| Reverse(task.rank));
        let tries =
            tasks.into_iter().flat_map(|task| [better, better.other()].map(|hand| (task, hand)));
        let offers = tries.map(|((id, task), hand)| {
            let target = target.filter(|_| !task.on.is_empty());
            let deed = Deed { task: id, hand, target, at, keep_on: false };
            Offer { deed, button: task.button, refusal: self.check(who, deed).err() }
        });
        offers.filter(|offer| offer.refusal != Some(Refusal::Pointless)).collect()
    }
}

impl Offer {
    /// What a button means, with one hand or either: the first that can be done, or else the first.
    pub fn of(offers: &[Self], button: Button, hand: Option<Hand>) -> Option<Self> {
        let is_its =
            |it: &&Self| it.button == button && hand.is_none_or(|hand| it.deed.hand == hand);
        offers.iter().filter(is_its).min_by_key(|offer| offer.refusal.is_some()).copied()
    }
}
