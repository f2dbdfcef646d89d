//! One person's try at a deed, and the rules that hold for every verb.

use std::ops::Deref;

use content::{Footing, Pose, TAGS, Task};
use glam::{Vec3, Vec3Swizzles};
use model::{Body, Deed, Hand, Item, ItemId, Part, PersonId, Refusal, Target};

use crate::facts::{CHEST, Facts};

/// Metres below and above the feet that hands get to.
const HEIGHTS: std::ops::RangeInclusive<f32> = -0.9..=2.4;
/// Metres by which a point may lie within a wall's face.
const SKIN: f32 = 0.2;

pub struct Attempt<'a> {
    pub facts: Facts<'a>,
    pub who: PersonId,
    pub body: &'a Body,
    /// Its point lies on its target.
    pub deed: Deed,
    pub task: &'a Task,
}

impl<'a> Deref for Attempt<'a> {
    type Target = Facts<'a>;

    fn deref(&self) -> &Facts<'a> {
        &self.facts
    }
}

impl<'a> Attempt<'a> {
    /// Metres from which somebody steps up to a task by themselves.
    pub const RANGE: f32 = 2.6;

    /// Refuses unless the hand and the target are what the task is for.
    pub fn new(facts: Facts<'a>, who: PersonId, deed: Deed) -> Result<Self, Refusal> {
        let task = facts.content.tasks.get(deed.task).ok_or(Refusal::NoSuchThing)?;
        let body = facts.bodies.get(who).ok_or(Refusal::NoSuchThing)?;
        let is_driven = |car: &model::Car| !car.stands() && deed.item() == Some(car.boot);
        Refusal::Pointless.unless(
            !facts.things.rides(who) && !facts.things.car.as_ref().is_some_and(is_driven),
        )?;
        let held = facts.items().in_hand(who, deed.hand);
        let fits = |tag| held.map_or(tag == TAGS.nothing, |(_, it)| it.has_tag(tag, facts.content));
        Refusal::Pointless.unless(task.with.is_empty() || task.with.iter().copied().any(fits))?;
        Refusal::TooFar
            .unless(facts.space.ground.contains(deed.at.xz()) && deed.at.y.abs() < 1e3)?;
        let target = deed.target.filter(|_| !task.on.is_empty());
        let at = match target {
            Some(target) => facts.point_on(target, deed.at).ok_or(Refusal::NoSuchThing)?,
            None => deed.at,
        };
        let is_for = |target| task.on.iter().any(|tag| facts.has_tag(target, *tag));
        Refusal::Pointless.unless(task.on.is_empty() || target.is_some_and(is_for))?;
        Ok(Self { facts, who, body, deed: Deed { target, at, ..deed }, task })
    }

    /// What is in the hand that does it.
    pub fn tool(&self) -> Result<(ItemId, &'a Item), Refusal> {
        self.in_hand(self.deed.hand).ok_or(Refusal::Pointless)
    }

    pub fn in_hand(&self, hand: Hand) -> Option<(ItemId, &'a Item)> {
        self.items().in_hand(self.who, hand)
    }

    /// The item that it is done to.
    pub fn object(&self) -> Result<(ItemId, &'a Item), Refusal> {
        let id = self.deed.item().ok_or(Refusal::Pointless)?;
        Ok((id, self.item(id)?))
    }

    pub fn chest(&self) -> Vec3 {
        self.body.feet + Vec3::Y * CHEST
    }

    /// The kilos that they can lift.
    pub fn strength(&self) -> f32 {
        model::strength(self.who, self.body, self.snapshot)
    }

    pub(crate) fn is_feasible(&self, at: Vec3) -> Result<(), Refusal> {
        let body = self.body;
        let has_feat = self.snapshot.world.feats.get(self.who).is_some();
        Refusal::Busy.unless(!has_feat && !body.hidden && body.stance.pose != Pose::Lie)?;
        let on_a_ladder = self.things.hold_of(self.who).is_some_and(|it| it.1.part == Part::Climbs);
        if self.task.movement.takes_both_hands() {
            let [tool, other] = [self.deed.hand, self.deed.hand.other()].map(|it| self.in_hand(it));
            let is_free = other.is_none_or(|other| tool.is_some_and(|tool| tool.0 == other.0));
            Refusal::NeedsBothHands.unless(is_free && !on_a_ladder)?;
        }
        let is_their_own = |target| matches!(target, Target::Item(id) if self.items().bearer(id) == Some(self.who));
        if let (Footing::Round(_), Some(target)) = (self.task.footing, self.deed.target) {
            let side = self.point_on(target, self.chest()).ok_or(Refusal::NoSuchThing)?;
            return self.reaches(side);
        }
        let walks_up = matches!(self.task.footing, Footing::Near | Footing::At(_));
        if !walks_up || self.deed.target.is_some_and(is_their_own) {
            return Ok(());
        }
        self.reaches(at)
    }

    fn reaches(&self, at: Vec3) -> Result<(), Refusal> {
        let body = self.body;
        let is_near = at.xz().distance(body.at()) <= Self::RANGE;
        Refusal::TooFar.unless(is_near && HEIGHTS.contains(&(at.y - body.feet.y)))?;
        let before_it = at.move_towards(self.chest(), SKIN);
        Refusal::TooFar.unless(!self.space.solids.wall_between(self.chest(), before_it))
    }
}
