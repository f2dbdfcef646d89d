//! The built-in site has room for its guests, and light where they go.

use content::site::Purpose;
use glam::{Vec2, Vec3Swizzles, vec2};
use scenery::Switch;
use space::{BODY_RADIUS, Raster, Role};

use crate::FARM;

/// Metres between the points at which ground is tried.
const PITCH: f32 = 0.4;

/// The points that a walker reaches from the gate with `room` metres to spare on each side.
fn reached(room: f32) -> Raster<bool> {
    let (site, space) = (&FARM.content.site, &FARM.space);
    let open =
        Raster::new(site.size, PITCH, |at| site.grounds.contains(at) && space.is_open(at, room));
    let mut reached = Raster::new(site.size, PITCH, |_| false);
    let index = |at: Vec2| {
        let point = ((at + site.size / 2.0) / PITCH).round().as_uvec2();
        (point.y * open.side + point.x) as usize
    };
    let mut front: Vec<usize> =
        site.zones_for(Purpose::Arrival).map(|(_, it)| index(it.plot.at)).collect();
    while let Some(point) = front.pop() {
        if open.values[point] && !std::mem::replace(&mut reached.values[point], true) {
            let row = open.side as usize;
            front.extend([point - 1, point + 1, point - row, point + row]);
        }
    }
    reached
}

#[test]
fn the_camps_hold_four_hundred_tents() {
    assert!(FARM.space.tents.len() >= 400, "only {}", FARM.space.tents.len());
}

#[test]
fn every_place_and_every_queue_can_be_reached_from_the_gate() {
    let reached = reached(0.05);
    let round = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    let mut lost = Vec::new();
    for (id, fixture) in FARM.space.fixtures.iter() {
        let places = fixture.stations.iter().map(|station| station.approach);
        let is_lost = |at: &Vec2| {
            !FARM.space.is_open(*at, 0.0)
                || !round.iter().any(|it| *reached.nearest(at + it * PITCH))
        };
        lost.extend(places.chain(fixture.queue.iter().copied()).find(is_lost).map(|at| (id, at)));
        let gap = fixture.queue.windows(2).find(|pair| pair[0].distance(pair[1]) > 1.0);
        lost.extend(gap.map(|pair| (id, pair[0])));
    }
    assert_eq!(lost, []);
}

#[test]
fn two_can_walk_abreast_to_every_zone() {
    let reached = reached(0.55 - BODY_RADIUS);
    for (id, zone) in FARM.content.site.zones.iter() {
        let shares = [0.0, 0.2, 0.5, 0.8, 1.0];
        let mut points = shares.iter().flat_map(|x| shares.map(|z| zone.plot.point(vec2(*x, z))));
        assert!(points.any(|at| *reached.nearest(at)), "{id}");
    }
}

#[test]
fn nothing_stands_on_a_dance_floor_or_in_a_shelter() {
    let zones = FARM.content.site.zones.iter();
    let kept_clear =
        |purpose| matches!(purpose, Purpose::Dance(_) | Purpose::Shelter | Purpose::Arrival);
    for (id, zone) in zones.filter(|(_, zone)| kept_clear(zone.purpose)) {
        let things = FARM.space.outlines.all().iter().filter(|solid| solid.blocks_walkers());
        let inside = things.filter(|it| it.role != Role::Wall && zone.plot.contains(it.plot.at));
        assert_eq!(inside.map(|solid| solid.plot.at).collect::<Vec<_>>(), [], "in {id}");
    }
}

#[test]
fn every_queue_and_every_room_has_a_lamp() {
    let steady = |switch| matches!(switch, Switch::Always | Switch::AfterDark);
    let lamps = FARM.scenery.lamps.iter().filter(|lamp| steady(lamp.switch));
    let is_lit = |at: Vec2| lamps.clone().any(|it| it.position.xz().distance(at) < 0.7 * it.reach);
    let heads = FARM.space.fixtures.iter().filter_map(|(id, it)| Some((id, *it.queue.first()?)));
    assert_eq!(heads.filter(|(_, head)| !is_lit(*head)).collect::<Vec<_>>(), []);
    for (id, _) in FARM.content.site.buildings.iter().filter(|(_, it)| it.can_be_entered()) {
        assert!(lamps.clone().any(|lamp| lamp.room == Some(id)), "{id} is dark");
    }
}
