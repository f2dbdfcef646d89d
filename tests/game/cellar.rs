//! The cellar under the main building, as the player and the crowd meet it.

use content::site::Surface;
use content::{Content, Id};
use glam::{Vec2, Vec3, vec2, vec3};
use serde_json::json;
use space::Space;
use space::structure::cellar;

use crate::harness::{Drive, Home, point};

const GROUND_FLOOR: f32 = 0.7;
const CELLAR_FLOOR: f32 = -1.925;

/// Walks straight to each point in turn, and gives the height of the feet at the last.
fn walk(game: &mut Drive, points: &[[f32; 2]]) -> f32 {
    for goal in points.iter().copied().map(Vec2::from) {
        let arrived = (0..150).any(|_| {
            let way = goal - point(&game.inspect(0)["body"]["at"]);
            let direction = (2.0 * way).clamp_length_max(1.0).to_array();
            game.ask(json!({"do": "command", "command": "walk", "direction": direction}));
            game.ask(json!({"do": "step", "ticks": 3}));
            way.length() < 0.2
        });
        assert!(arrived, "on the way to {goal}: {}", game.inspect(0)["body"]);
    }
    game.inspect(0)["body"]["height"].as_f64().unwrap() as f32
}

#[test]
fn the_player_walks_down_through_every_room_and_up_again() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    game.ask(json!({"do": "set", "teleport": [17, -6.6]}));
    let head = [21.0, -9.0];
    assert!((walk(&mut game, &[[21.0, -6.6], head]) - GROUND_FLOOR).abs() < 0.05);
    let south = [[27.4, -9.0], [27.4, -2.5], [22.7, -2.5], [22.7, -7.2], [27.5, -7.2]];
    assert!((walk(&mut game, &south) - CELLAR_FLOOR).abs() < 0.05);
    assert_eq!(game.ask(json!({"do": "look"}))["player"]["under_roof"], true);
    let north = [[27.5, -13.3], [23.0, -13.3], [27.5, -13.3], [27.5, -9.0]];
    assert!((walk(&mut game, &north) - CELLAR_FLOOR).abs() < 0.05);
    assert!((walk(&mut game, &[head]) - GROUND_FLOOR).abs() < 0.05);
}

#[test]
fn walk_to_finds_the_way_out_of_every_room_and_off_the_stairs() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    let rooms: [&[[f32; 2]]; 3] = [
        &[[23.5, -9.0]],
        &[[27.4, -9.0], [27.4, -2.5], [22.7, -2.5]],
        &[[27.4, -9.0], [27.5, -13.3], [23.0, -13.3]],
    ];
    for way_down in rooms {
        game.ask(json!({"do": "set", "teleport": [21, -9]}));
        assert!(walk(&mut game, way_down) < 0.0);
        game.ask(json!({"do": "command", "command": "walk_to", "to": "barn"}));
        let body = game.until(0, 90, |player| player["body"]["travel"] != "going")["body"].clone();
        assert!(body["travel"] == "still" && point(&body["at"]).x < -20.0, "{body}");
    }
}

#[test]
fn walkers_know_only_the_ground_floor_and_go_round_the_stairwell() {
    let content = Content::load(None).unwrap();
    let (space, house) = (Space::new(&content, 0), &content.site.buildings[Id::new("main-left")]);
    let well = cellar::well(house, house.cellar.as_ref().unwrap());
    assert!(!space.is_open(well.at, 0.0));
    let over_a_cellar_wall = vec2(24.6, -1.0);
    assert!(space.is_open(over_a_cellar_wall, 0.0));
    assert_eq!(space.floor_height(over_a_cellar_wall), GROUND_FLOOR);

    let below = vec3(27.5, CELLAR_FLOOR, -8.0);
    let (eye, above) = (below + Vec3::Y, below.with_y(GROUND_FLOOR));
    assert!((space.floor_under(below) - CELLAR_FLOOR).abs() < 1e-4);
    assert_eq!(space.floor_under(above), GROUND_FLOOR);
    assert_eq!([below, above].map(|feet| space.surface(feet)), [Surface::Concrete, Surface::Wood]);
    // A camera has the room, and gets through neither ceiling, floor nor outer wall.
    for (way, room) in [(Vec3::Y, 1.425), (Vec3::NEG_Y, 1.0), (vec3(0.0, 0.0, 1.0), 8.7)] {
        let from = eye.with_x(27.2);
        let reach = space.sweep(from, from + 20.0 * way, 0.0);
        assert!(reach <= room + 0.01 && reach > 0.9 * room, "{reach} m towards {way}");
    }
}
