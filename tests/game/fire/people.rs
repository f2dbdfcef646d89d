//! People who catch fire, and those who keep one going.

use serde_json::json;

use super::FIRE;
use crate::harness::{Home, count, point};

#[test]
fn whoever_walks_in_catches_fire_and_rolls_or_pours_it_out() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.makes_a_fire(4);
    you.step(15);
    for beyond in [[11.2, -1.0], [7.8, -1.0], FIRE, [9.5, 0.7]] {
        you.walks_to(beyond);
    }
    assert_eq!(you.events("caught_fire"), 0);

    you.walks_into_the_fire();
    you.clicks("rest", "");
    you.step(3);
    assert_eq!(you.me()["feat"]["tumble"]["fall"], "roll");
    you.step(6);
    assert!(!you.is_ablaze());

    you.walks_to("fire");
    you.gets("beer_bottle");
    you.walks_into_the_fire();
    you.walks_to([11.2, -1.0]);
    you.clicks("use", "");
    assert!(!you.is_ablaze());
}

#[test]
fn somebody_else_who_catches_it_runs_and_then_rolls() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.makes_a_fire(3);
    you.step(10);
    you.walks_into_the_fire();
    you.walks_to([5, -6]);
    let here = you.me()["at"].take();
    you.ask(json!({"do": "set", "who": "toni", "teleport": here}));
    you.step(2);
    assert_eq!(you.inspect("toni")["activity"], "burn");
    let mut falls = Vec::new();
    for _ in 0..10 {
        you.step(1);
        falls.push(you.inspect("toni")["body"]["feat"]["tumble"]["fall"].take());
    }
    let toni = you.inspect("toni")["body"].take();
    assert!(falls.contains(&"roll".into()) && toni["ablaze"].is_null(), "{falls:?}");
    assert!(point(&toni["at"]).distance(point(&here)) > 2.0);
}

#[test]
fn a_drink_puts_out_somebody_who_stands_still_for_it() {
    let home = Home::new();
    let mut you = home.drive("--scene day-off --weather dry --inline --actors world,weather");
    you.makes_a_fire(3);
    you.step(10);
    you.walks_into_the_fire();
    you.walks_to([3, 1]);
    you.ask(json!({"do": "set", "who": "toni", "teleport": [3, 1.3]}));
    you.walks_to([3.0, 0.2]);
    you.gets("water_bottle");
    assert!(!you.inspect("toni")["body"]["ablaze"].is_null());
    you.keeps_at("pour_over_them", "toni");
    assert!(you.inspect("toni")["body"]["ablaze"].is_null() && you.is_ablaze());
}

#[test]
fn the_crew_lights_the_fire_at_dusk_and_keeps_it_going() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "time": "Thu 19:00"}));
    you.step(240);
    for _ in 0..5 {
        assert!(you.is_lit());
        you.step(120);
    }
    let events = you.ask(json!({"do": "report"}))["events"].take();
    let counts = ["fire_lit", "fire_out", "caught_fire", "stuck"].map(|it| count(&events[it]));
    assert_eq!(counts, [1, 0, 0, 0]);
}

#[test]
fn without_a_crew_a_guest_finds_wood_and_a_lighter() {
    let home = Home::new();
    home.modify("scenes/fire-dusk.json", |scene| {
        (scene["cast"], scene["guests"], scene["time"]) =
            (json!([]), 12.into(), "Thu 19:20".into());
        scene["gatherings"] = json!([{"share": 1, "layout": {"zone": "yard-lawn"}}]);
    });
    let mut you = home.drive("--scene fire-dusk --inline --config mod");
    assert!(!you.is_lit());
    you.step(240);
    assert!(you.is_lit());
}
