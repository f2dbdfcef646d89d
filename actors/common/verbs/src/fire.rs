//! Feeding and lighting a fire, cooking on it, and what to do when one has caught.

use std::f32::consts::TAU;

use content::{Circumstance, Feed, Id, ItemKind, Rack};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Fire, Heated, Item, ItemId, Place, Placement, Refusal, Target};

use crate::{Attempt, Facts, Verdict};

/// Metres above the bed at which a flame is held to the fuel, and above the grill for food.
const KINDLING: f32 = 0.16;
const ROASTING: f32 = 0.12;
/// The share of the bed's radius at which hands work on the fuel.
const RIM: f32 = 0.9;

impl<'a> Facts<'a> {
    pub fn is_food(self, item: &Item) -> bool {
        self.content.items[item.kind].food.is_some()
    }

    pub fn fuel_in(self, burner: ItemId) -> impl Iterator<Item = (ItemId, &'a Item)> {
        self.items().inside(burner).filter(move |(_, item)| !self.is_food(item))
    }

    pub fn food_on(self, burner: ItemId) -> impl Iterator<Item = (ItemId, &'a Item)> {
        self.items().inside(burner).filter(move |(_, item)| self.is_food(item))
    }

    pub fn most_done(self, burner: ItemId) -> Option<(ItemId, &'a Item)> {
        self.food_on(burner).max_by(|a, b| a.1.heated.cooked.total_cmp(&b.1.heated.cooked))
    }

    /// Of the driest fuel, which is where it would catch.
    pub fn dampness(self, burner: ItemId) -> Option<f32> {
        self.fuel_in(burner).map(|(_, item)| item.heated.wet).reduce(f32::min)
    }

    /// Whether it lies among flames or embers.
    pub fn is_too_hot(self, item: &Item) -> bool {
        let fire = item.place.holder().and_then(|holder| self.things.fires.get(&holder));
        fire.is_some_and(Fire::is_hot) && !self.is_food(item)
    }

    /// Fuel takes the first free slot. Food lies like a spoke, as near to a point as there is room.
    pub fn place_on(self, burner: ItemId, item: &Item, near: Vec3) -> Result<Place, Refusal> {
        let first = self.slot_for(item, burner)?;
        let Place::Racked { holder, rack: number, .. } = first else { return Ok(first) };
        let rack = self.racks(burner).nth(number.into()).filter(|_| self.is_food(item));
        let Some((_, rack)) = rack else { return Ok(first) };
        let near = self.placement(burner)?.to_local(near);
        let is_free = |slot: &u16| self.items().in_rack(burner, number).all(|it| it.0 != *slot);
        let spokes = (0..rack.room()).filter(is_free).map(|slot| (slot, spoke(rack, slot, item)));
        let away = |it: &(u16, Placement)| it.1.at.distance(near);
        let nearest = spokes.min_by(|one, other| away(one).total_cmp(&away(other)));
        let (slot, placement) = nearest.ok_or(Refusal::Full)?;
        Ok(Place::Racked { holder, rack: number, slot, placement })
    }

    /// The one of a kind with the most flames left that somebody has on them.
    pub fn lighter_of(self, who: model::PersonId, kind: Id<ItemKind>) -> Result<ItemId, Refusal> {
        let theirs = self.items().on(who).filter(|(_, item)| item.kind == kind);
        let (id, best) = theirs.max_by_key(|it| it.1.portions).ok_or(Refusal::NoLighter)?;
        Refusal::LighterEmpty.unless(best.portions > 0).map(|()| id)
    }
}

fn spoke(rack: &Rack, slot: u16, item: &Item) -> Placement {
    let yaw = TAU * f32::from(slot) / f32::from(rack.room());
    let middle = (model::direction(yaw) * rack.to.x).extend(0.0).xzy();
    Placement::lying(middle, yaw).upon(rack.from.y, item.size)
}

impl<'a> Attempt<'a> {
    /// The one that it is done to.
    pub fn fire(&self) -> Result<(ItemId, &'a Fire), Refusal> {
        let (id, _) = self.object()?;
        Ok((id, self.things.fires.get(&id).ok_or(Refusal::Pointless)?))
    }

    pub(crate) fn holds(&self, circumstance: Circumstance) -> bool {
        let is_ablaze = |who| self.things.ablaze.contains_key(&who);
        match (circumstance, self.deed.target) {
            (Circumstance::Ablaze, _) => is_ablaze(self.who),
            (Circumstance::TargetBurns, Some(Target::Person(other))) => is_ablaze(other),
            (Circumstance::TargetBurns, _) => self.fire().is_ok_and(|(_, fire)| fire.is_hot()),
        }
    }

    /// On their side of a fire, so many metres from its middle and above its bed.
    fn at_their_side(&self, fire: &Fire, aside: f32, above: f32) -> Vec3 {
        let way = (self.body.at() - fire.at.xz()).normalize_or(Vec2::X);
        fire.at + (way * aside).extend(above).xzy()
    }

    /// Where what is poured on a fire goes, whichever part of it is aimed at.
    pub(crate) fn heart_of_fire(&self) -> Option<Vec3> {
        self.fire().ok().map(|(_, fire)| self.at_their_side(fire, 0.5 * fire.radius, KINDLING))
    }

    fn over_the_grill(&self, food: &Item, above: f32) -> Verdict {
        let (id, fire) = self.fire()?;
        let takes =
            |it: &(u8, &Rack)| it.1.takes.iter().any(|tag| food.has_tag(*tag, self.content));
        let (_, rack) = self.racks(id).find(takes).ok_or(Refusal::Pointless)?;
        let height = self.placement(id)?.at.y + rack.from.y - fire.at.y;
        Ok(self.at_their_side(fire, rack.to.x, height + above))
    }
}

pub fn lay(attempt: &Attempt) -> Verdict {
    let ((burner, fire), (_, item)) = (attempt.fire()?, attempt.tool()?);
    attempt.place_on(burner, item, attempt.body.feet)?;
    if attempt.is_food(item) {
        attempt.over_the_grill(item, item.size.min_element())
    } else {
        Ok(attempt.at_their_side(fire, RIM * fire.radius, 2.0 * KINDLING))
    }
}

pub fn light(attempt: &Attempt, lighter: Id<ItemKind>) -> Verdict {
    let (burner, fire) = attempt.fire()?;
    Refusal::Pointless.unless(fire.feed == Feed::Fuel && !fire.lit)?;
    let dampness = attempt.dampness(burner).ok_or(Refusal::NoFuel)?;
    attempt.lighter_of(attempt.who, lighter)?;
    let is_pouring = attempt.snapshot.weather.is_pouring() && !attempt.space.is_covered(fire.at);
    Refusal::Pouring.unless(!is_pouring)?;
    Refusal::Sodden.unless(dampness < Heated::SODDEN)?;
    Ok(attempt.at_their_side(fire, RIM * fire.radius, KINDLING))
}

pub fn roast(attempt: &Attempt) -> Verdict {
    let ((_, fire), (_, food)) = (attempt.fire()?, attempt.tool()?);
    Refusal::Pointless.unless(attempt.is_food(food))?;
    Refusal::Cold.unless(fire.is_hot() || fire.feed == Feed::Gas)?;
    attempt.over_the_grill(food, if fire.feed == Feed::Gas { ROASTING } else { -ROASTING })
}

pub fn serve(attempt: &Attempt) -> Verdict {
    let (id, food) = attempt.most_done(attempt.fire()?.0).ok_or(Refusal::Pointless)?;
    attempt.grasp(id)?;
    attempt.over_the_grill(food, food.size.min_element())
}

pub fn roll(attempt: &Attempt) -> Verdict {
    let ablaze = attempt.things.ablaze.get(&attempt.who).ok_or(Refusal::Pointless)?;
    Refusal::Busy.unless(ablaze.dropping.is_none()).map(|()| attempt.chest())
}
