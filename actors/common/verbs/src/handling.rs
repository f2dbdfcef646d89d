//! Taking, putting, throwing, giving and pocketing.

use content::{Carry, Id, ItemKind};
use glam::{Vec3, Vec3Swizzles};
use model::{Hand, Hands, Item, ItemId, PersonId, Place, Placement, Refusal, Target};

use crate::{Attempt, Facts, Verdict, room};

/// In metres and in kilos.
const POCKET: (f32, f32) = (0.2, 0.6);
/// Metres above the ground at which fruit hangs, and the most from the stem.
const BOUGH: (f32, f32) = (2.0, 1.4);

impl Facts<'_> {
    /// The hands in which somebody would hold something that weighs so much, if they are free.
    pub fn hands_for(
        self,
        who: PersonId,
        hand: Hand,
        item: &Item,
        kilos: f32,
    ) -> Result<Hands, Refusal> {
        let body = self.bodies.get(who).ok_or(Refusal::NoSuchThing)?;
        let is_free = |hand| self.items().in_hand(who, hand).is_none();
        Refusal::TooHeavy.unless(kilos <= model::strength(who, body, self.snapshot))?;
        let hands = item.hands(hand, kilos, self.content);
        Refusal::NeedsBothHands
            .unless(hands != Hands::Both || is_free(hand) == is_free(hand.other()))?;
        let can_let_go = self.things.hold_of(who).is_none()
            || (hands != Hands::Both && self.is_on_a_step_ladder(who));
        Refusal::HandsFull.unless(is_free(hand) && can_let_go)?;
        Ok(hands)
    }

    /// And at rest there, where they need not hold on.
    fn is_on_a_step_ladder(self, who: PersonId) -> bool {
        let at_rest = self.things.climb_of(who).filter(|(_, climb)| climb.is_at_rest());
        at_rest.and_then(|(id, _)| self.items().get(id)?.stand).is_some_and(|it| it.rest.is_none())
    }

    /// In which somebody would take what they are given.
    pub fn receiving_hands(self, who: PersonId, id: ItemId) -> Result<Hands, Refusal> {
        let (item, kilos) = (self.item(id)?, self.items().kilos(id));
        let [right, left] =
            [Hand::Right, Hand::Left].map(|it| self.hands_for(who, it, item, kilos));
        right
            .or(left)
            .map_err(|why| if why == Refusal::TooHeavy { why } else { Refusal::TheirHandsAreFull })
    }

    pub fn pockets(self, who: PersonId) -> usize {
        let body = self.bodies.get(who);
        body.map_or(0, |body| body.persona.traits(self.content).pockets.into())
    }
}

impl Attempt<'_> {
    /// Refuses what is fixed, and what others have or hold on to.
    pub fn may_move(&self, id: ItemId) -> Result<(), Refusal> {
        let item = self.item(id)?;
        let is_fixed = matches!(item.place, Place::Fixed(_));
        Refusal::Pointless
            .unless(!is_fixed && self.content.items[item.kind].carry != Carry::Never)?;
        Refusal::TooHot.unless(!self.is_too_hot(item))?;
        let is_free = self.items().bearer(id).is_none_or(|bearer| bearer == self.who);
        Refusal::Taken.unless(is_free && !self.things.is_in_use(id))
    }

    /// The hands that would hold an item, and the point at which they would take hold of it.
    pub fn grasp(&self, id: ItemId) -> Result<(Hands, Vec3), Refusal> {
        let item = self.item(id)?;
        Refusal::Pointless.unless(!matches!(item.place, Place::Held(who, _) if who == self.who))?;
        self.may_move(id)?;
        let hands = self.hands_for(self.who, self.deed.hand, item, self.items().kilos(id))?;
        Ok((hands, self.placement(id)?.to_world(self.content.items[item.kind].grip * item.size)))
    }

    /// The same for one that is yet to be made.
    pub fn hands_for_new(&self, kind: Id<ItemKind>) -> Result<Hands, Refusal> {
        let item = Item::new(kind, Place::Pocket(self.who), self.content);
        self.hands_for(self.who, self.deed.hand, &item, item.kilos + item.litres())
    }

    /// Where what is in the hand would be set down.
    pub fn setting_down(&self) -> Result<Placement, Refusal> {
        room::before(self.facts, self.body, self.tool()?, self.deed.at).ok_or(Refusal::NoRoom)
    }
}

pub fn take(attempt: &Attempt) -> Verdict {
    let (id, item) = attempt.object()?;
    Refusal::Pointless.unless(!matches!(item.place, Place::Worn(_)))?;
    attempt.grasp(id).map(|(_, grip)| grip)
}

pub fn put(attempt: &Attempt) -> Verdict {
    attempt.setting_down().map(|placement| placement.at)
}

pub fn throw(attempt: &Attempt) -> Verdict {
    /// The share of what they can lift.
    const THROWABLE: f32 = 0.5;
    let kilos = attempt.items().kilos(attempt.tool()?.0);
    Refusal::TooHeavy.unless(kilos <= THROWABLE * attempt.strength())?;
    Ok(attempt.deed.at)
}

pub fn give(attempt: &Attempt) -> Verdict {
    /// Metres before the other's chest.
    const HANDING: f32 = 0.4;
    attempt.receiving_hands(attempt.receiver()?, attempt.tool()?.0)?;
    let chest = attempt.deed.at;
    Ok(chest.move_towards(attempt.body.feet.with_y(chest.y), HANDING))
}

pub fn pocket(attempt: &Attempt) -> Verdict {
    let (id, item) = attempt.tool()?;
    Refusal::TooBig
        .unless(item.size.max_element() <= POCKET.0 && attempt.items().kilos(id) <= POCKET.1)?;
    let used = attempt.items().in_pockets(attempt.who).count();
    Refusal::PocketsFull.unless(used < attempt.pockets(attempt.who))?;
    Ok(attempt.chest())
}

pub fn pick(attempt: &Attempt, kind: Id<ItemKind>) -> Verdict {
    let Some(Target::Plant(plant)) = attempt.deed.target else { return Err(Refusal::Pointless) };
    attempt.hands_for_new(kind)?;
    let outwards = (attempt.body.at() - plant.at()).clamp_length_max(BOUGH.1 + 0.4);
    let under = plant.at() + outwards * BOUGH.1 / (BOUGH.1 + 0.4);
    // From a ladder they reach for what hangs higher.
    let climbed = attempt
        .things
        .climb_of(attempt.who)
        .map_or(0.0, |(_, it)| attempt.body.feet.y - it.ends[0].y);
    Ok(under.extend(attempt.space.ground.height(under) + BOUGH.0 + 0.8 * climbed).xzy())
}
