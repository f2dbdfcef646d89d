//! Whole weekends, from the gates to the last guest.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::harness::{Home, count};

/// Their ids follow the player's.
const CREW: usize = 14;
/// The events that are nobody's doing, and no part of the programme.
const BY_CHANCE: [&str; 7] =
    ["lightning_struck", "fire_lit", "fire_out", "broke", "blew_away", "blew_over", "dog_stole"];

#[test]
fn every_one_of_750_guests_comes_lives_a_weekend_and_goes_home() {
    let home = Home::new();
    let report =
        home.report("run --scene festival-weekend --guests 750 --until-end --inline --events log");
    assert_eq!(report["stuck"], 0, "{report}");
    assert_eq!(report["people"], 1 + CREW, "only the player and the crew are left");
    let outcome = &report["outcome"];
    assert_eq!(
        (&outcome["ended"], &outcome["arrived"], &outcome["left"]),
        (&true.into(), &750.into(), &750.into())
    );
    assert!(count(&outcome["caught_in_storm"]) <= 7, "{outcome}");
    assert!(count(&report["activities"]["dance"]) > 3 * 750, "{report}");
    assert!(count(&report["events"]["fire_lit"]) >= 2, "a fire on each evening: {report}");

    let mut lives: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut milestones = Vec::new();
    for line in String::from_utf8(home.read("log")).unwrap().lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        let kind = event["kind"].as_str().unwrap().to_owned();
        match event["who"].as_str() {
            Some(who) => lives.entry(who.to_owned()).or_default().push(kind),
            None if !BY_CHANCE.contains(&kind.as_str()) => milestones.push(kind),
            None => {}
        }
    }
    let (weekend, end) = milestones.split_at(3);
    assert_eq!(weekend, ["gates_opened", "storm_warned", "storm_passed"]);
    assert_eq!(end, ["festival_over", "review_held", "game_ended"]);
    // Left alone for two days, the player has accidents.
    lives.remove("player");
    assert_eq!(lives.len(), 750 + CREW);
    lives.retain(|_, life| !life.iter().any(|it| it == "left_early"));
    assert!(lives.len() > 740 + CREW, "hardly anybody has had enough before the end");
    for (who, life) in &lives {
        if who.parse::<usize>().is_ok_and(|id| id > CREW) {
            assert_eq!([&life[0], &life[life.len() - 1]], ["guest_arrived", "guest_left"], "{who}");
            assert!(life.iter().any(|it| it == "camped"), "guest {who} never camped: {life:?}");
        }
        for kind in ["ate", "drank", "peed", "slept", "sheltered"] {
            assert!(life.iter().any(|it| it == kind), "{who} never {kind}: {life:?}");
        }
    }
}

#[test]
fn the_end_comes_in_any_weather_and_for_any_number() {
    let home = Home::new();
    for start in ["--guests 0", "--guests 1 --weather snow", "--guests 37 --weather storm"] {
        let report = home.report(&format!("run --scene storm {start} --until-end --inline"));
        assert_eq!((&report["outcome"]["ended"], &report["stuck"]), (&true.into(), &0.into()));
        assert_eq!(report["outcome"]["left"], report["outcome"]["guests"], "{start}");
    }
}

#[test]
fn early_guests_gather_in_the_yard_before_the_band_begins() {
    let home = Home::new();
    let mut game = home.drive("--scene festival-weekend --inline");
    game.ask(serde_json::json!({"do": "set", "teleport": "hofbuehne"}));
    game.step(165);
    let seen = game.ask(serde_json::json!({"do": "look"}));
    assert!(seen["people"].as_array().unwrap().len() >= 10, "{seen}");
}

#[test]
fn the_clock_slows_from_the_warning_to_the_all_clear() {
    let home = Home::new();
    let ticks = |hour| {
        count(
            &home.report(&format!("run --scene storm --guests 0 --inline --hour {hour} --hours 1"))
                ["ticks"],
        )
    };
    assert!(ticks(12).abs_diff(4500) <= 2 && ticks(17).abs_diff(4500) <= 2);
    assert!(ticks(14).abs_diff(9000) <= 4);
}

#[test]
fn the_crew_greets_at_the_gate_shows_the_course_and_meets_at_the_fire_after_dusk() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --weather dry --inline");
    game.ask(serde_json::json!({"do": "command", "command": "walk", "direction": [0, 1]}));
    game.step(1);
    let hint = game.ask(serde_json::json!({"do": "look"}))["hint"].to_string();
    assert!(hint.contains("Jana, who minds the fire"), "{hint}");
    assert_eq!(game.inspect("julia")["activity"], "run_course");
    game.step(600);
    let doing: Vec<Value> = (1..=CREW).map(|id| game.inspect(id)["activity"].take()).collect();
    assert!(!doing.iter().any(|it| it == "wait" || it == "run_course"), "{doing:?}");
    assert!(doing.iter().filter(|it| **it == "sit_by_fire").count() >= 3, "{doing:?}");
}

#[test]
fn the_weekend_does_without_those_of_the_crew_whose_place_a_mod_has_built_on() {
    let home = Home::new();
    let barrel = serde_json::json!({"kind": "barrel", "at": [-57.2, -76]});
    home.modify("site.json", |site| site["props"]["new-barrel"] = barrel);
    assert_eq!(home.report("run --scene festival-weekend --config mod --ticks 1")["people"], CREW);
}
