//! Sitting down, going to sleep and getting up: at placed things, at items and on the ground alike.

use std::f32::consts::FRAC_PI_4;

use content::{Access, Pose, Repose};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, Claim, Item, ItemId, Place, Placement, Refusal, Resting, Target, Turn};
use space::{Solid, Station};

use crate::{Attempt, Facts, Verdict, room};

/// Metres above the floor between which the top of something is a seat.
const SEAT_HEIGHTS: std::ops::RangeInclusive<f32> = 0.2..=0.65;
/// The kilos from which it bears somebody.
const STURDY: f32 = 8.0;
/// Metres between two who sit side by side, and from a seat's edge to where they come from.
const SEAT_SPACE: f32 = 0.55;
const BEFORE_A_SEAT: f32 = 0.42;
/// Metres from a seat's edge within which the hips are.
const PERCHED: f32 = 0.2;

impl Facts<'_> {
    /// The places at something, as it stands or lies now.
    pub fn stations(self, target: Target) -> Vec<Station> {
        match target {
            Target::Fixture(id) => self.space.fixtures.get(id).map(|it| it.stations.clone()),
            Target::Item(id) => self.stations_at(id),
            _ => None,
        }
        .unwrap_or_default()
    }

    fn stations_at(self, id: ItemId) -> Option<Vec<Station>> {
        let item = self.items().get(id)?;
        let (Place::Fixed(placement) | Place::Loose { placement, moving: None }) = item.place
        else {
            return None;
        };
        let places = &self.content.items[item.kind].places;
        if places.is_empty() {
            let is_pinned = self.things.rests.values().any(|it| it.pins && it.item == Some(id));
            let is_loose = item.place == Place::resting(placement) || is_pinned;
            let is_firm = is_loose && self.items().kilos(id) >= STURDY;
            return is_firm.then(|| self.perches(placement, item.size));
        }
        let (plot, foot) = (placement.footprint(item.size), placement.foot(item.size));
        let stations = places.iter().map(|place| Station {
            approach: plot.to_world(place.approach),
            berth: place.berth.map(|berth| foot.to_world(berth.with_y(0.0))),
            seat: place.berth.map_or(0.0, |berth| berth.y),
            yaw: plot.yaw() + place.turn.to_radians(),
            hidden: place.hidden,
        });
        (placement.is_upright() && item.is_usable(self.content)).then(|| stations.collect())
    }

    /// Along both long sides of a log or the like, wherever it has the height of a seat.
    fn perches(self, placement: Placement, size: Vec3) -> Vec<Station> {
        let mut stations = Vec::new();
        for solid in placement.solids(size) {
            let plot = solid.plot;
            let count = (plot.size.y / SEAT_SPACE).floor().max(1.0);
            for (side, number) in (0..count as u32).flat_map(|it| [(1.0, it), (-1.0, it)]) {
                let along = plot.size.y * ((number as f32 + 0.5) / count - 0.5);
                let across = |metres: f32| plot.to_world(Vec2::new(side * metres, along));
                let hips = across((plot.half().x - PERCHED).max(0.0));
                let approach = across(plot.half().x + BEFORE_A_SEAT);
                let floor = self.space.floor_under(approach.extend(solid.bottom).xzy());
                let seat = solid.top - floor;
                if SEAT_HEIGHTS.contains(&seat) && self.space.is_open(approach, 0.0) {
                    let (berth, yaw) = (hips.extend(floor).xzy(), model::yaw(approach - hips));
                    stations.push(Station {
                        approach,
                        berth: Some(berth),
                        seat,
                        yaw,
                        hidden: false,
                    });
                }
            }
        }
        stations
    }
}

impl Attempt<'_> {
    /// The free place at the target that is nearest to the aim and to them, with its number.
    pub fn station(&self, repose: Repose) -> Result<(u16, Station), Refusal> {
        let target = self.deed.target.ok_or(Refusal::Pointless)?;
        let suits = |it: &Station| it.berth.is_some() && (repose != Repose::Sit || it.seat > 0.0);
        let mut stations: Vec<_> =
            (0..).zip(self.stations(target)).filter(|it| suits(&it.1)).collect();
        Refusal::Pointless.unless(!stations.is_empty())?;
        let far = |it: &Station| it.approach.distance(self.body.at());
        stations.retain(|(_, it)| far(it) <= Self::RANGE + 1.0 && self.is_on_their_floor(it));
        Refusal::TooFar.unless(!stations.is_empty())?;
        stations.retain(|(_, it)| self.is_unblocked(it));
        Refusal::NoRoom.unless(!stations.is_empty())?;

        let fixture = if let Target::Fixture(id) = target { Some(id) } else { None };
        let kind = fixture.map(|id| &self.content.things[self.space.fixtures[id].kind]);
        if kind.is_none_or(|kind| kind.access != Access::Open) {
            let has_line = fixture.is_some_and(|id| self.snapshot.world.demand(id).waiting > 0);
            Refusal::Occupied.unless(!has_line)?;
            let has = |body: &Body, (number, it): &(u16, Station)| {
                let is_kept = |claim: Claim| {
                    Some(claim.fixture) == fixture
                        && matches!(claim.turn, Turn::Called(its) | Turn::Using(its) if its == *number)
                };
                let is_on =
                    |at: Vec2| it.berth.is_some_and(|it| it.xz().distance(at) < 0.8 * SEAT_SPACE);
                body.claim.is_some_and(is_kept) || body.berth.is_some_and(|berth| is_on(berth.at))
            };
            let holders =
                self.bodies.values().iter().filter(|it| it.claim.is_some() || it.berth.is_some());
            holders.for_each(|body| stations.retain(|station| !has(body, station)));
        }
        let cost = |it: &Station| {
            let off_the_aim = it.berth.map_or(0.0, |at| at.xz().distance(self.deed.at.xz()));
            (1e3 * (off_the_aim + 0.6 * far(it))) as u32
        };
        stations.into_iter().min_by_key(|it| cost(&it.1)).ok_or(Refusal::Occupied)
    }

    /// Whether their shins have room where they would come from.
    fn is_unblocked(&self, station: &Station) -> bool {
        let shins = station.approach.extend(station.berth.map_or(0.0, |it| it.y) + 0.3).xzy();
        !room::is_in_a_solid(self.space, shins, Solid::blocks_walkers)
    }

    fn is_on_their_floor(&self, station: &Station) -> bool {
        let beside = station.approach.extend(self.chest().y).xzy();
        station.berth.is_some_and(|it| (it.y - self.body.feet.y).abs() < 0.8)
            && !self.space.solids.wall_between(self.chest(), beside)
    }
}

/// Facing any way. Whoever has none to sit crouches, but nobody sleeps like that.
fn has_room_to_lie(attempt: &Attempt, repose: Repose) -> bool {
    /// They look for room for somebody so much taller, since no turn is exact.
    const LEEWAY: f32 = 1.1;
    let body = attempt.body;
    let height = LEEWAY * body.persona.traits(attempt.content).height;
    let mut ways = (0..8_u8).map(|it| model::direction(body.yaw + f32::from(it) * FRAC_PI_4));
    !matches!(repose, Repose::Sleep(_))
        || ways.any(|way| attempt.space.has_room_for(Pose::Lie, height, body.feet, way))
}

pub fn rest(attempt: &Attempt, repose: Repose) -> Verdict {
    let (body, rest) = (attempt.body, attempt.things.rests.get(&attempt.who));
    Refusal::Pointless.unless(rest.is_none_or(|it| it.task != attempt.deed.task))?;
    let at = match attempt.deed.target {
        Some(_) => {
            let (_, station) = attempt.station(repose)?;
            Refusal::Busy.unless(rest.is_none())?;
            station.approach.extend(body.feet.y).xzy()
        }
        None => {
            Refusal::NoRoom.unless(body.berth.is_some() || has_room_to_lie(attempt, repose))?;
            body.feet
        }
    };
    let is_free = body.berth.is_none() && !body.airborne;
    Refusal::Busy.unless(is_free && attempt.things.hold_of(attempt.who).is_none())?;
    let has_a_load = |it: (ItemId, &Item)| matches!(it.1.place, Place::Held(_, model::Hands::Both));
    // Whoever goes to sleep puts it down.
    let sleeps = matches!(repose, Repose::Sleep(_));
    Refusal::HandsFull.unless(sleeps || !attempt.items().on(attempt.who).any(has_a_load))?;
    Ok(at)
}

/// The button that began a rest ends it.
pub fn rise(attempt: &Attempt) -> Verdict {
    let rest = attempt.things.rests.get(&attempt.who).filter(|it| it.stage != Resting::GettingUp);
    let began = rest.and_then(|it| attempt.content.tasks.get(it.task));
    Refusal::Pointless.unless(began.is_some_and(|it| it.button == attempt.task.button))?;
    Ok(attempt.body.feet)
}
