//! The cast, and what shows of anybody's mind and lot: talk, looks, drink, rain and breath.

use std::collections::BTreeSet;

use content::Content;
use serde_json::{Value, json};

use crate::harness::{Home, level, point};

fn crew() -> Vec<&'static str> {
    let content = Content::load(None).unwrap();
    content
        .cast
        .iter()
        .filter(|(_, member)| !member.played && !member.visitor)
        .map(|(id, _)| id.name())
        .collect()
}

#[test]
fn the_whole_cast_stands_in_its_row_and_is_known_by_name() {
    let (home, content) = (Home::new(), Content::load(None).unwrap());
    let mut game = home.drive("--scene cast --inline");
    let before: Vec<Value> = crew().into_iter().map(|name| game.inspect(name)).collect();
    game.step(60);
    for (name, before) in crew().into_iter().zip(before) {
        assert!(content.texts.has(&format!("name.{name}")));
        assert!(
            point(&game.inspect(name)["body"]["at"]).distance(point(&before["body"]["at"])) < 0.3
        );
    }
    game.ask(json!({"do": "set", "teleport": [0.5, 8]}));
    game.ask(json!({"do": "command", "command": "walk_to", "to": "Toni"}));
    game.step(4);
    let hint = game.ask(json!({"do": "look"}))["hint"].to_string();
    assert!(crew().iter().any(|name| hint.contains(&content.texts.name(name))), "{hint}");
}

#[test]
fn at_the_fire_they_take_turns_to_speak_and_look_at_who_does() {
    let (home, crew) = (Home::new(), crew());
    let mut game = home.drive("--scene fire-dusk --inline");
    let seated = crew.iter().filter(|name| game.inspect(**name)["body"]["pose"] == "sit");
    assert!(seated.count() >= 10);
    let (mut spoke, mut listeners, mut attentive) = (BTreeSet::new(), 0, 0);
    for _ in 0..30 {
        game.step(2);
        let all: Vec<Value> = crew.iter().map(|name| game.inspect(*name)).collect();
        let (speaking, listening): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| it["demeanour"]["speaks"] == true);
        assert!(speaking.len() <= 6);
        let looks_at_one = |it: &&&Value| {
            speaking.iter().any(|one| one["id"] == it["demeanour"]["attention"]["person"])
        };
        (listeners, attentive) = (
            listeners + listening.len(),
            attentive + listening.iter().filter(looks_at_one).count(),
        );
        spoke.extend(speaking.iter().map(|it| it["id"].to_string()));
    }
    assert!(spoke.len() >= 9 && 2 * attentive > listeners, "{spoke:?}; {attentive} of {listeners}");
}

#[test]
fn rain_drives_them_in_from_the_fire() {
    let home = Home::new();
    let mut game = home.drive("--scene fire-dusk --weather shower --inline");
    game.step(40);
    let stayed = crew().into_iter().filter(|name| game.inspect(*name)["activity"] == "sit_by_fire");
    assert!(stayed.count() <= 2, "only the hardy stay");
}

#[test]
fn a_night_leaves_most_guests_sober_or_merry_and_a_few_reeling() {
    let home = Home::new();
    let mut game = home.drive("--scene festival-weekend --guests 300 --inline");
    game.step(1200);
    let arrived = game.step(0)["people"].as_u64().unwrap();
    // Artists who have played leave gaps among the ids.
    let ask = |id| game.send_line(json!({"do": "inspect", "who": id}).to_string().as_bytes());
    let drunk: Vec<f64> =
        (1..arrived).map(ask).filter_map(|it| it["demeanour"]["drunk"].as_f64()).collect();
    let share =
        |least: f64| drunk.iter().filter(|it| **it > least).count() as f64 / drunk.len() as f64;
    assert!(
        (0.2..0.8).contains(&share(0.05)) && (0.004..0.1).contains(&share(0.55)),
        "{} {}",
        share(0.05),
        share(0.55)
    );
}

#[test]
fn rain_soaks_and_muddies_those_who_are_out_in_it_and_a_roof_dries_them() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --weather shower --inline");
    game.ask(json!({"do": "set", "teleport": "kartoffelacker"}));
    game.ask(json!({"do": "command", "command": "walk_to", "to": "barn"}));
    let soaked =
        game.until(0, 120, |player| player["body"]["under_roof"] == true)["body"]["condition"]
            .clone();
    assert!(level(&soaked["wet"]) > 0.5 && level(&soaked["dirty"]) > 0.03, "{soaked}");
    game.step(240);
    assert_eq!(game.inspect(0)["body"]["condition"]["wet"], 0.0);
}

#[test]
fn a_sprint_beats_a_jog_until_the_breath_is_gone_and_a_rest_brings_it_back() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    game.ask(json!({"do": "set", "teleport": [-150, 145]}));
    game.ask(json!({"do": "command", "command": "walk", "direction": [1, 0], "gait": "sprint"}));
    let mut speed_after = |seconds| {
        game.step(seconds);
        let from = point(&game.inspect(0)["body"]["at"]);
        game.step(2);
        point(&game.inspect(0)["body"]["at"]).distance(from) / 2.0
    };
    let (fresh, spent) = (speed_after(2), speed_after(25));
    assert!(fresh > 6.0 && spent < fresh - 0.5, "{fresh}, then {spent}");
    game.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
    game.until(0, 40, |player| player["body"]["condition"]["winded"] == 0.0);
}

#[test]
fn a_mod_adds_somebody_to_the_cast_and_a_save_outlives_it() {
    let home = Home::new();
    let traits = json!({"woman": true, "age": 50, "height": 1.6, "pride": 0, "energy": 0.5, "nerves": 0.5, "fitness": 0.5, "clumsiness": 0.5});
    home.write(
        "mod/cast/heike.json",
        json!({"about": "From next door", "traits": traits}).to_string(),
    );
    let scene = |who: &str| {
        json!({
        "about": "A visit", "time": "Fri 12:00", "guests": 0, "player": [1, 14], "player_turn": 0,
        "cast": [{"who": who, "at": [1, 12], "doing": "wait"}],
    }).to_string()
    };
    home.write("mod/scenes/visit.json", scene("heiko"));
    home.fails("check --config mod", 1, &["visit.json", "cast.who", "heike"]);
    home.write("mod/scenes/visit.json", scene("heike"));
    home.report("run --scene visit --config mod --ticks 30 --save visit.save");
    assert_eq!(home.drive("--load visit.save").inspect("heike")["activity"], "wait");
}

#[test]
fn whoever_is_played_is_in_a_scene_once_and_as_the_player() {
    let home = Home::new();
    home.modify("cast/you.json", |you| you["played"] = json!(false));
    home.modify("cast/toni.json", |toni| toni["played"] = json!(true));
    let mut game = home.drive("--scene cast --config mod --inline");
    assert_eq!(game.step(1)["people"], crew().len());
    let toni = game.inspect("toni");
    assert_eq!((&toni["id"], &toni["activity"]), (&json!(0), &json!("idle")));
}

#[test]
fn the_cast_and_the_animals_are_named_alike_in_requests_and_options() {
    let home = Home::new();
    home.report("audit --scene course --ticks 2 --follow Alice");
    home.fails("audit --scene course --ticks 2 --follow tony", 2, &["--follow", "toni"]);
    let mut game = home.drive("--scene fire-dusk --inline");
    game.ask(json!({"do": "set", "teleport": "alice"}));
    let seen = game.ask(json!({"do": "look"}));
    assert!(point(&seen["player"]["at"]).distance(point(&seen["animals"][0]["at"])) < 1.0);
    let answer = game.send_line(br#"{"do":"set","teleport":"alica"}"#);
    assert!(answer["error"].as_str().unwrap().contains("`alice`"), "{answer}");
}

#[test]
fn a_scene_of_ones_own_asks_nothing_of_the_cast_that_the_site_lacks() {
    let home = Home::new();
    home.modify("scenes/course.json", |scene| scene["cast"][0]["doing"] = json!("sit_by_fire"));
    home.fails("check --config mod", 1, &["course.json", "cast.julia.doing", "fire"]);
    home.modify("scenes/course.json", |_| {});
    home.modify("site.json", |site| site["lanes"] = json!([]));
    home.fails("check --config mod", 1, &["course.json", "cast.julia.doing", "lanes"]);
}
