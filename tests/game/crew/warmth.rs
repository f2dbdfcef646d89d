//! Cold, heat, and what they wear.

use serde_json::json;

use crate::harness::{Home, level};

#[test]
fn the_night_is_cold_until_the_pullover_is_on() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni"]);
    you.ask(json!({"do": "set", "hour": 22.5}));
    you.makes("toni", json!({"needs": {"cold": 0.9, "sleepiness": 0.0}}));
    assert!(you.comes_to(("activities", "put_pullover_on"), 90));
    you.step(90);
    assert!(level(&you.inspect("toni")["needs"]["cold"]) < 0.55);
}

#[test]
fn a_pullover_is_fetched_from_where_it_lies() {
    let home = Home::new();
    let mut you = home.with_crew(&["pascal"]);
    you.ask(json!({"do": "set", "hour": 22.5}));
    you.makes("pascal", json!({"needs": {"cold": 0.9, "sleepiness": 0.0}}));
    assert!(you.sees_at("pascal", "fetch_pullover", 60));
    you.step(120);
    assert!(level(&you.inspect("pascal")["needs"]["cold"]) < 0.55);
}

#[test]
fn at_hot_work_only_the_shy_keep_their_shirt_on() {
    for (pride, strips) in [(0.4, true), (-0.6, false)] {
        let home = Home::new();
        home.recast("volkram", json!({"firewood": 1}), json!({"smoker": 0, "pride": pride}));
        let mut you = home.with_crew(&["volkram"]);
        you.ask(json!({"do": "set", "hour": 12}));
        assert_eq!(you.comes_to(("activities", "take_shirt_off"), 400), strips);
    }
}

#[test]
fn the_hoodie_goes_on_before_they_are_out_of_the_rain() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni"]);
    you.makes("toni", json!({"teleport": [30, 40]}));
    you.ask(json!({"do": "set", "weather": "shower"}));
    assert!(you.comes_to(("activities", "put_pullover_on"), 10));
    assert_eq!(you.inspect("toni")["body"]["under_roof"], false);
}
