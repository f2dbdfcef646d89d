//! Each thing that can hurt somebody, with all the others made harmless.

use serde_json::{Value, json};

use crate::harness::{Drive, Home};

impl Home {
    /// A day off on which only one cause hurts, lightly or badly, but always.
    fn with_danger(&self, cause: &str, bad: u32) -> Drive {
        self.modify("tuning/injuries.json", |it| {
            it["odds"] = json!({cause: {"light": 100, "bad": bad}})
        });
        self.drive("--scene day-off --config mod --weather dry --inline")
    }
}

fn wound(you: &mut Drive, who: &str) -> Value {
    you.inspect(who)["body"]["injury"]["wound"].take()
}

#[test]
fn a_fall_from_the_barn_breaks_a_limb_and_a_jump_on_the_level_does_not() {
    let home = Home::new();
    let mut you = home.with_danger("fall", 100);
    you.ask(json!({"do": "command", "command": "jump"}));
    you.step(2);
    you.puts_up("telescopic_ladder", [-19.5, 20.0], [-22.0, 1.5, 20.0]);
    you.does("climb_ladder", "telescopic_ladder");
    you.does("climb_up", "");
    assert!(wound(&mut you, "player").is_null());
    you.goes_along([1.0, 0.0], "walk", 3);
    you.step(2);
    assert!(wound(&mut you, "player").as_str().unwrap().starts_with("broken"));
    assert_eq!(you.events("badly_hurt"), 1);
}

#[test]
fn a_falling_tree_hurts_whoever_is_under_it() {
    let home = Home::new();
    let mut you = home.with_danger("tree", 100);
    you.gets_at("chainsaw", crate::wood::BEHIND_IT);
    you.keeps_at("saw_down", crate::wood::PINE);
    you.is_put_at([-11.8, -7.0]);
    you.step(8);
    assert_eq!(you.events("badly_hurt"), 1);
}

#[test]
fn a_crate_that_is_thrown_at_somebody_hurts_them_and_an_apple_does_not() {
    for (kind, hurts) in [("beer_crate", true), ("apple", false)] {
        let home = Home::new();
        let waits = json!([{"who": "toni", "at": [-5, 1.5], "turn": 180, "doing": "wait"}]);
        home.modify("scenes/day-off.json", |it| it["cast"] = waits);
        let mut you = home.with_danger("load", 0);
        you.gets_at(kind, [-5.0, 0.0]);
        you.ask(json!({"do": "command", "command": "do", "task": "throw", "at": [-5, 1, 9], "keep_on": true}));
        you.step(2);
        you.ask(json!({"do": "command", "command": "let_go"}));
        you.step(3);
        assert_eq!(wound(&mut you, "toni").is_string(), hurts, "{kind}");
    }
}

#[test]
fn whoever_has_been_on_fire_has_a_burnt_hand() {
    let home = Home::new();
    let mut you = home.with_danger("fire", 0);
    you.makes_a_fire(4);
    you.step(15);
    you.walks_to([11.2, -1.0]);
    you.walks_into_the_fire();
    you.does("drop_and_roll", "");
    you.step(9);
    assert_eq!(wound(&mut you, "player"), "burnt_hand");
}

#[test]
fn a_close_call_with_the_axe_cuts_a_hand() {
    let home = Home::new();
    home.modify("tuning/injuries.json", |it| it["odds"] = json!({"blade": {"light": 1, "bad": 0}}));
    let mut you = home.with_a_worker("toni", "firewood", 0.6, &[]);
    assert!(you.comes_to(("events", "firewood_split"), 300));
    assert!((0..60).any(|_| {
        you.makes("toni", json!({"drunk": 0.64, "traits": {"clumsiness": 1}}));
        you.step(10);
        you.events("close_call") > 0
    }));
    you.step(1);
    assert_eq!(wound(&mut you, "toni"), "cut_hand");
}

#[test]
fn a_sober_walk_hurts_nobody_however_bad_the_odds() {
    let home = Home::new();
    let mut you = home.with_danger("trip", 100);
    you.makes("player", json!({"traits": {"clumsiness": 1, "fitness": 0}, "weather": "shower"}));
    for place in ["barn", "fire", "upper-meadow", "yard-lawn"] {
        you.ask(json!({"do": "command", "command": "walk_to", "to": place, "gait": "walk"}));
        you.finish();
    }
    assert!(wound(&mut you, "player").is_null());
}
