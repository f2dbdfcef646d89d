//! What holds of the items and the bodies after every tick.

use std::collections::BTreeSet;

use glam::{Vec3, Vec3Swizzles};
use model::{Hand, Item, ItemId, Place, Snapshot, Water};
use space::{Owner, Role, Solid};
use verbs::Facts;
use verbs::hauling::is_up;

/// Metres by which a middle may be sunk into a wall or the ground, and kilos that rounding may cost.
const SUNK: f32 = 0.03;
const ROUNDING: f64 = 0.02;

type Fault = String;

fn require(holds: bool, fault: impl FnOnce() -> Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault()) }
}

pub fn check(now: &Snapshot) -> Result<(), Fault> {
    let facts = Facts::of(now);
    let kilos: f64 =
        facts.items().iter().map(|(_, it)| f64::from(it.kilos) + f64::from(it.litres())).sum();
    let booked = facts.things.ledger.balance();
    require((kilos - booked).abs() < ROUNDING, || {
        format!("{kilos} kg are there, and {booked} kg should be")
    })?;

    let mut places = BTreeSet::new();
    for (id, item) in facts.items().iter() {
        is_somewhere(facts, id, item).map_err(|fault| format!("{id} {fault}: {item:?}"))?;
        let taken: Vec<_> = match item.place {
            Place::Held(who, hands) => {
                let hands = [Hand::Left, Hand::Right].into_iter().filter(|it| hands.include(*it));
                hands.map(|hand| format!("{who}'s {hand:?} hand")).collect()
            }
            Place::Racked { holder, rack, slot, .. } => {
                vec![format!("slot {slot} of rack {rack} of {holder}")]
            }
            _ => Vec::new(),
        };
        taken.into_iter().try_for_each(|it| {
            require(places.insert(it.clone()), || format!("two things are in {it}"))
        })?;
    }
    for (id, link) in &facts.things.links {
        require(facts.item(*id).is_ok() && !link.holds.is_empty(), || {
            format!("the link of {id} is stale")
        })?;
        for hold in &link.holds {
            require(places.insert(format!("{}'s link", hold.who)), || {
                format!("{} holds on twice", hold.who)
            })?;
        }
    }
    for (who, body) in facts.bodies.iter() {
        let is_finite = body.feet.is_finite() && body.velocity.is_finite() && body.yaw.is_finite();
        // The hosts go to bed through a door that is painted on its wall.
        let mut homes =
            facts.space.fixtures.values().filter(|it| facts.content.things[it.kind].home);
        let goes_home = body.berth.is_some() && homes.any(|it| it.plot.distance(body.at()) < 1.0);
        require(
            is_finite && (goes_home || !is_walled_in(facts, body.feet + Vec3::Y * 0.9)),
            || format!("{who} is at {}", body.feet),
        )?;
    }
    nothing_is_stale(facts).and(water_is_sound(facts))
}

fn nothing_is_stale(facts: Facts) -> Result<(), Fault> {
    let things = facts.things;
    let mut kept = things.fires.keys().chain(things.water.hoses.keys());
    require(kept.all(|id| facts.item(*id).is_ok()), || "a fire or a hose has no item".into())?;
    let is_down = |who| facts.bodies.get(who).is_some_and(|it| !is_up(it));
    let mut sleepers = things.rests.keys().filter(|who| things.sleep_of(**who).is_some());
    require(sleepers.all(|who| is_down(*who)), || "somebody sleeps on their feet".into())?;
    let mut climbers = things.climbs.keys();
    require(climbers.all(|who| things.climb_of(*who).is_some()), || "a climb has no ladder".into())
}

fn water_is_sound(facts: Facts) -> Result<(), Fault> {
    let Water { ground, hoses, .. } = &facts.things.water;
    let there: u64 =
        ground.spots().map(|(_, it)| u64::from(it.standing) + u64::from(it.soaked)).sum();
    require(there + ground.gone == ground.poured, || "water has been lost or made".into())?;
    hoses.values().flat_map(|hose| &hose.bits).try_for_each(|bit| {
        require(bit.at.is_finite() && !is_walled_in(facts, bit.at), || {
            format!("a hose has {bit:?}")
        })
    })
}

fn is_somewhere(facts: Facts, id: ItemId, item: &Item) -> Result<(), Fault> {
    let placement = facts.placement(id).map_err(|_| "is on nobody or in nothing")?;
    let has_numbers =
        placement.at.is_finite() && placement.turn.is_normalized() && item.size.is_finite();
    require(has_numbers && item.kilos > 0.0 && item.size.min_element() > 0.0, || {
        "has a bad number".into()
    })?;
    require(facts.space.ground.contains(placement.at.xz()), || "has left the site".into())?;
    let is_loose = matches!(item.place, Place::Loose { .. });
    require(!is_loose || !is_walled_in(facts, placement.at), || {
        "is in a wall or in the ground".into()
    })
}

fn is_walled_in(facts: Facts, point: Vec3) -> bool {
    let holds = |it: &Solid| {
        let is_built =
            it.owner == Owner::Site && matches!(it.role, Role::Wall | Role::Floor | Role::Lintel);
        is_built
            && it.distance(point.xz()) < -SUNK
            && (it.bottom + SUNK..it.top - SUNK).contains(&point.y)
    };
    facts.space.solids.near(point.xz()).any(holds)
        || point.y < facts.space.ground.height(point.xz()) - SUNK
}
