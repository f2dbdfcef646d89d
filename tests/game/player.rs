//! The player's body on the real site.

use std::sync::LazyLock;

use content::Content;
use glam::{Vec2, Vec3, Vec3Swizzles};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use space::{Motion, Space, Stride};

use crate::harness::{Home, point};

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(None).unwrap());
pub static SPACE: LazyLock<Space> = LazyLock::new(|| Space::new(&CONTENT, 375));

#[test]
fn jogging_is_faster_than_walking_and_a_jump_comes_down() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    let mut metres = |gait| {
        game.ask(json!({"do": "set", "teleport": "kartoffelacker"}));
        let from = point(&game.inspect(0)["body"]["at"]);
        game.ask(json!({"do": "command", "command": "walk", "direction": [0, 1], "gait": gait}));
        game.step(3);
        point(&game.inspect(0)["body"]["at"]).y - from.y
    };
    assert!((5.0..6.0).contains(&metres("walk")) && (11.5..13.5).contains(&metres("jog")));

    game.ask(json!({"do": "set", "teleport": "hofbuehne"}));
    let ground = game.inspect(0)["body"]["height"].as_f64().unwrap();
    game.ask(json!({"do": "command", "command": "jump"}));
    game.ask(json!({"do": "step", "ticks": 11}));
    assert!(game.inspect(0)["body"]["height"].as_f64().unwrap() > ground + 0.6);
    game.step(1);
    assert_eq!(game.inspect(0)["body"]["height"], ground);
}

#[test]
fn a_dance_floor_slows_the_player_and_lets_them_through() {
    let seconds = |guests: u32| {
        let home = Home::new();
        let mut game = home.drive(&format!("--scene festival-night --guests {guests} --inline"));
        game.ask(json!({"do": "set", "teleport": [-10, -4]}));
        game.ask(json!({"do": "command", "command": "walk_to", "point": [-10, 16], "gait": "jog"}));
        game.until(0, 40, |player| player["body"]["travel"] == "still");
        game.step(0)["ticks"].as_u64().unwrap() / 30
    };
    assert!(seconds(750) > seconds(0) + 3);
}

#[test]
fn the_player_can_walk_into_every_zone_and_up_to_every_queue() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    let zones = CONTENT.site.zones.iter().map(|(id, zone)| (id.name(), zone.plot));
    let queued = SPACE.fixtures.iter().filter(|(_, it)| !it.queue.is_empty());
    for (name, plot) in zones.chain(queued.map(|(id, it)| (id.name(), it.plot))) {
        game.ask(json!({"do": "command", "command": "walk_to", "to": name, "gait": "jog"}));
        let player = game.until(0, 150, |player| player["body"]["travel"] != "going");
        assert!(plot.distance(point(&player["body"]["at"])) < 1.2, "{name}: {player}");
    }
}

#[test]
fn every_place_at_a_thing_is_open_ground() {
    assert_eq!(SPACE.tents.len(), 375, "a tent for each two of 750 guests");
    for (id, fixture) in SPACE.fixtures.iter() {
        for station in &fixture.stations {
            assert!(SPACE.is_open(station.approach, 0.0), "{id} at {}", station.approach);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_run_or_jump_leads_through_a_wall_or_the_ground(
        start in (-36.0..32.0_f32, -20.0..26.0_f32),
        legs in prop::collection::vec((0.0..6.3_f32, 0.0..12.0_f32, any::<bool>()), 12),
    ) {
        prop_assume!(SPACE.is_open(start.into(), 0.1));
        let mut motion = Motion::at_rest(SPACE.on_floor(start.into()));
        for (angle, speed, jumps) in legs {
            let velocity = Vec2::from_angle(angle) * speed;
            for _ in 0..40 {
                let stride = Stride { velocity, jump: jumps.then_some(4.4), ..Stride::default() };
                let before = motion.feet;
                motion = SPACE.stride(motion, stride, model::TICK_SECONDS);
                prop_assert!(!SPACE.solids.wall_between(before + Vec3::Y, motion.feet + Vec3::Y), "{before}");
                prop_assert!(motion.feet.y >= SPACE.ground.height(motion.feet.xz()));
            }
        }
    }
}

#[test]
fn a_jump_from_a_standstill_climbs_the_table_in_front_and_stops_on_it() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    for from in [15.7, 16.4] {
        game.ask(json!({"do": "set", "teleport": [26.6, from]}));
        game.ask(json!({"do": "command", "command": "jump"}));
        game.step(5);
        let body = game.inspect(0)["body"].take();
        assert!((1.4..1.6).contains(&body["height"].as_f64().unwrap()), "{body}");
    }
}
