//! Opening a ladder, putting it up, taking it down, steadying it and getting onto it.

mod leaning;
mod supports;

use content::{Ladder, LadderVerb, Opening, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Deed, Hand, Hands, ItemId, Part, PersonId, Place, Refusal, Stand};

use crate::{Attempt, Facts, Verdict};

/// The most kilos with which one hand will do for a climb.
const ONE_HANDED: f32 = 5.0;
/// Metres above or below the feet at which the floor by a ladder may lie.
const LEVELS: f32 = 0.9;
/// Metres up a ladder at which hands take hold of it from the ground.
const GRIPPED: f32 = 1.15;
/// Metres above the ground at which the foot of an open one is carried.
const CARRIED_AT: f32 = 0.4;

/// Where somebody stands for a deed, and the point that they turn to.
#[derive(Clone, Copy)]
pub struct Approach {
    pub spot: Vec2,
    pub at: Vec3,
}

pub fn check(attempt: &Attempt, verb: LadderVerb) -> Verdict {
    attempt.ladder_approach(verb).map(|approach| approach.at)
}

impl Facts<'_> {
    /// The very place on which somebody must stand for a deed, if its verb has one.
    pub fn spot(self, who: PersonId, deed: Deed) -> Option<Vec2> {
        let attempt = Attempt::new(self, who, deed).ok()?;
        let Verb::Ladder(verb) = attempt.task.verb else { return attempt.spot_at_the_rope() };
        attempt.ladder_approach(verb).ok().map(|it| it.spot).filter(|it| *it != attempt.body.at())
    }
}

impl Attempt<'_> {
    fn ladder_approach(&self, verb: LadderVerb) -> Result<Approach, Refusal> {
        let part = self.things.hold_of(self.who).map(|(_, hold)| hold.part);
        let here = |fits: bool| {
            Refusal::Pointless.unless(fits)?;
            Ok(Approach { spot: self.body.at(), at: self.chest() })
        };
        match verb {
            LadderVerb::Ascend | LadderVerb::Descend => here(part == Some(Part::Climbs)),
            LadderVerb::Leave => here(self.ladder_steadied().is_some()),
            LadderVerb::Mount if part.is_none() || self.ladder_steadied().is_some() => {
                self.mounting()
            }
            _ if part.is_some() => Err(Refusal::Pointless),
            LadderVerb::Open => {
                let (ladder, open) = self.ladder_in_hand()?;
                let approach = here(
                    ladder.opening != Opening::Spreads && open < 1.0 && !self.means_to_lean(),
                )?;
                let top = self.body.feet + Vec3::Y * (ladder.length + CARRIED_AT);
                let is_free =
                    self.space.sweep(self.chest(), top, 0.1) >= self.chest().distance(top) - 0.01;
                Refusal::NoHeadroom.unless(is_free).map(|()| approach)
            }
            LadderVerb::Close => here(self.ladder_in_hand()?.1 > 0.0 && !self.means_to_lean()),
            LadderVerb::Stand if self.means_to_lean() => Err(Refusal::Pointless),
            LadderVerb::Lean | LadderVerb::Stand => self.putting_up(verb).map(|it| it.1),
            LadderVerb::TakeDown => self.taking_down().map(|it| it.1),
            LadderVerb::Steady => self.steadying(),
            LadderVerb::Mount => Err(Refusal::Pointless),
        }
    }

    /// A click at a wall says why it will not do, and does nothing else instead.
    fn means_to_lean(&self) -> bool {
        let is_aimed = self.deed.at.xz().distance(self.body.at()) > space::BODY_RADIUS;
        is_aimed && self.putting_up(LadderVerb::Lean).err() != Some(Refusal::Pointless)
    }

    /// With how far it is open.
    fn ladder_in_hand(&self) -> Result<(Ladder, f32), Refusal> {
        let (_, item) = self.tool()?;
        Ok((self.content.items[item.kind].ladder.ok_or(Refusal::Pointless)?, item.open))
    }

    /// One that is up, and not on its way there or back.
    fn stand_of(&self, id: ItemId) -> Result<Stand, Refusal> {
        self.item(id)?.stand.filter(|stand| stand.handling.is_none()).ok_or(Refusal::Pointless)
    }

    fn ladder_steadied(&self) -> Option<ItemId> {
        let (id, hold) = self.things.hold_of(self.who)?;
        (hold.part == Part::Steadies && self.stand_of(id).is_ok()).then_some(id)
    }

    fn can_step_to(&self, spot: Vec2, level: f32) -> Result<(), Refusal> {
        let is_near = spot.distance(self.body.at()) <= Self::RANGE;
        Refusal::TooFar.unless(is_near && (level - self.body.feet.y).abs() <= LEVELS)?;
        let chest = self.chest();
        Refusal::TooFar.unless(!self.space.solids.wall_between(chest, spot.extend(chest.y).xzy()))
    }

    fn at_the_foot(&self, stand: &Stand) -> Result<Approach, Refusal> {
        self.can_step_to(stand.stance(), stand.foot.y)?;
        Ok(Approach { spot: stand.stance(), at: stand.point(GRIPPED) })
    }

    /// With the hands that it goes into.
    pub fn taking_down(&self) -> Result<(Hands, Approach), Refusal> {
        let (id, item) = self.object()?;
        let approach = self.at_the_foot(&self.stand_of(id)?)?;
        Refusal::Taken.unless(!self.things.links.contains_key(&id))?;
        Ok((self.hands_for(self.who, self.deed.hand, item, item.kilos)?, approach))
    }

    /// From the side that they come from, unless there is no room.
    pub fn steadying(&self) -> Result<Approach, Refusal> {
        let (id, item) = self.object()?;
        let stand = self.stand_of(id)?;
        let near = stand.side_of(self.body.at());
        let has_room =
            |side: &f32| supports::has_room(self.space, stand.beside(*side), stand.foot.y);
        let side = [near, -near].into_iter().find(has_room).ok_or(Refusal::NoRoom)?;
        self.can_step_to(stand.beside(side), stand.foot.y)?;
        Refusal::Taken.unless(self.things.who_has(Part::Steadies, id).is_none())?;
        let is_free = |hand| self.in_hand(hand).is_none();
        Refusal::NeedsBothHands.unless(is_free(Hand::Left) && is_free(Hand::Right))?;
        let rail = (side * item.size.x / 2.0 * stand.left()).extend(0.0).xzy();
        Ok(Approach { spot: stand.beside(side), at: stand.point(GRIPPED) + rail })
    }

    /// Whoever comes from above turns their back to it first.
    fn mounting(&self) -> Result<Approach, Refusal> {
        let (id, _) = self.object()?;
        let stand = self.stand_of(id)?;
        let approach = if self.body.feet.y - stand.foot.y > LEVELS {
            let landing = stand.exit.ok_or(Refusal::TooFar)?.landing;
            self.can_step_to(
                landing.xz(),
                self.body.feet.y.clamp(landing.y - 1.0, landing.y + 1.0),
            )?;
            Approach { spot: landing.xz(), at: landing - 3.0 * stand.outwards.extend(0.0).xzy() }
        } else {
            self.at_the_foot(&stand)?
        };
        Refusal::Taken.unless(self.things.who_has(Part::Climbs, id).is_none())?;
        self.can_climb(self.who).map(|()| approach)
    }
}

impl Facts<'_> {
    /// Refuses unless one hand is free, and the other carries little.
    pub fn can_climb(self, who: PersonId) -> Result<(), Refusal> {
        let held: Vec<_> = self.items().held_by(who).collect();
        let will_do = match held[..] {
            [] => true,
            [(id, item)] => {
                item.place != Place::Held(who, Hands::Both) && self.items().kilos(id) <= ONE_HANDED
            }
            _ => false,
        };
        Refusal::NoHandToClimb.unless(will_do)
    }
}
