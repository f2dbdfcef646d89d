//! Wherever a player can get, they can get away from.

use content::{Climb, Content};
use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Rolls, TICK_SECONDS};
use serde_json::json;
use space::{BODY_HEIGHT, Motion, Role, STEP_HEIGHT, Solid, Space, Stride};

use crate::harness::{Home, point};

/// In metres: the least room that a body drops into, and the way that counts as away.
const ROOM: f32 = 0.18;
const AWAY: f32 = 3.0;
/// From each place, since a jump may lead on into a gap further off.
const TRIES: usize = 8;

/// Where somebody who steps off a thing may come down.
fn drops<'a>(space: &'a Space, thing: &'a Solid) -> impl Iterator<Item = Vec3> + 'a {
    let rim = thing.plot.grown(thing.round + ROOM + 0.01);
    let shares = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter();
    let round = shares.flat_map(|it| [[it, 0.0], [it, 1.0], [0.0, it], [1.0, it]]);
    let places = round.map(move |shares| rim.point(shares.into()).extend(thing.top).xzy());
    places.map(|top| top.with_y(space.floor_under(top))).filter(|feet| {
        let is_level =
            |it: &&Solid| it.top > feet.y + STEP_HEIGHT && it.bottom < feet.y + BODY_HEIGHT;
        space.solids.near(feet.xz()).filter(is_level).all(|it| it.distance(feet.xz()) >= ROOM)
    })
}

/// Where somebody ends up who does not get away by trying this way and that for ten minutes.
fn trap(space: &Space, from: Vec3, luck: &mut Rng) -> Option<Vec3> {
    let (mut motion, mut velocity) = (Motion::at_rest(from), Vec2::ZERO);
    let gets_away = (0..18_000).any(|tick| {
        if tick % 45 == 0 {
            velocity = 1.8 * luck.in_disc().normalize_or_zero();
        }
        let jump = (tick % 90 == 55).then_some(4.0);
        motion = space.stride(motion, Stride { velocity, jump, ..Stride::default() }, TICK_SECONDS);
        motion.feet.distance(from) > AWAY
    });
    (!gets_away).then_some(motion.feet)
}

#[test]
fn no_gap_beside_a_thing_that_can_be_climbed_is_a_trap() {
    let (space, mut luck) = (Space::new(&Content::load(None).unwrap(), 0), Rng::with_seed(1));
    let things =
        space.solids.all().iter().filter(|it| it.role == Role::Thing && it.climb != Climb::Never);
    let low = things.filter(|it| it.top < space.floor_height(it.plot.at) + 2.4);
    let places: Vec<Vec3> = low.flat_map(|thing| drops(&space, thing)).collect();
    let traps: Vec<_> =
        places.repeat(TRIES).into_iter().filter_map(|it| trap(&space, it, &mut luck)).collect();
    assert!(places.len() > 1000 && traps.is_empty(), "{traps:.2?}");
}

#[test]
fn walk_to_leads_down_from_a_bale_against_a_wall() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    game.ask(json!({"do": "set", "teleport": [-32.5, 15.5]}));
    game.ask(json!({"do": "command", "command": "walk", "direction": [-1, 0]}));
    game.step(6);
    assert!(game.inspect(0)["body"]["height"].as_f64().unwrap() > 0.3);
    game.ask(json!({"do": "command", "command": "walk_to", "to": [0, 10]}));
    let body = game.until(0, 40, |player| player["body"]["travel"] != "going")["body"].clone();
    assert!(point(&body["at"]).distance(Vec2::new(0.0, 10.0)) < 1.0, "{body}");
}
