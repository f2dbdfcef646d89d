//! Feeding and lighting a fire, cooking on it, and what to do when one has caught.

use content::{Circumstance, Feed, Id, ItemKind, Rack};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Fire, Heated, Item, ItemId, Place, Placement, Refusal, Target};

use crate::{Attempt, Facts, Verdict};

/// Metres above the bed at which a flame is held to the fuel, and above the grill for food.
const KINDLING: f32 = 0.14;
const ROASTING: f32 = 0.12;
/// The share of the bed's radius at which hands work on the fuel.
const RIM: f32 = 0.9;
/// The radians that are left between two pieces of food and of fuel, and what a radian from the
/// hand counts against that.
const SPACING: (f32, f32) = (0.5, 1.7);
const NEARNESS: f32 = 0.1;
/// Metres by which a lighter is moved to meet the nearest piece.
const STRETCH: f32 = 0.3;
/// Metres from the rim. From further off, the same button sits down by it.
const RIGHT_AT: f32 = 1.25;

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

    /// It lies like a spoke, as near to a point as it can while it keeps its distance from the rest.
    pub fn place_on(self, burner: ItemId, item: &Item, near: Vec3) -> Result<Place, Refusal> {
        let first = self.slot_for(item, burner)?;
        let Place::Racked { holder, rack: number, .. } = first else { return Ok(first) };
        let (_, rack) = self.racks(burner).nth(number.into()).ok_or(Refusal::Pointless)?;
        let near = model::yaw(self.placement(burner)?.to_local(near).xz());
        let apart = |slot: u16, yaw: f32| model::turn_towards(rack.bearing_of(slot), yaw).abs();
        let used: Vec<_> = self.items().in_rack(burner, number).map(|it| it.0).collect();
        let spacing = if self.is_food(item) { SPACING.0 } else { SPACING.1 };
        let merit = |slot: &u16| {
            let gaps = used.iter().map(|other| apart(*slot, rack.bearing_of(*other)));
            gaps.fold(spacing, f32::min) - NEARNESS * apart(*slot, near)
        };
        let free = (0..rack.room()).filter(|slot| !used.contains(slot));
        let slot =
            free.max_by(|one, other| merit(one).total_cmp(&merit(other))).ok_or(Refusal::Full)?;
        let yaw = rack.bearing_of(slot);
        let middle = (model::direction(yaw) * rack.to.x).extend(0.0).xzy();
        let placement = Placement::lying(middle, yaw).upon(rack.from.y, item.size);
        Ok(Place::Racked { holder, rack: number, slot, placement })
    }

    /// The one of a kind with the most flames left that somebody has on them.
    pub fn lighter_of(self, who: model::PersonId, kind: Id<ItemKind>) -> Result<ItemId, Refusal> {
        let theirs = self.items().on(who).filter(|(_, item)| item.kind == kind);
        let (id, best) = theirs.max_by_key(|it| it.1.portions).ok_or(Refusal::NoLighter)?;
        Refusal::LighterEmpty.unless(best.portions > 0).map(|()| id)
    }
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
            (Circumstance::TargetBurns, _) => self.fire().is_ok_and(|(_, fire)| {
                fire.is_hot() && fire.at.xz().distance(self.body.at()) < fire.radius + RIGHT_AT
            }),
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
    let rim = attempt.at_their_side(fire, RIM * fire.radius, KINDLING);
    let pieces =
        attempt.fuel_in(burner).filter_map(|(id, _)| attempt.point_on(Target::Item(id), rim));
    let nearest = pieces.min_by(|one, other| one.distance(rim).total_cmp(&other.distance(rim)));
    // The hands stay over the rim, so that the feet stay outside it.
    let aside =
        (rim.move_towards(nearest.unwrap_or(rim), STRETCH) - fire.at).xz().normalize_or(Vec2::X);
    Ok(fire.at + (aside * RIM * fire.radius).extend(KINDLING).xzy())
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
