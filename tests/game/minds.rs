//! Short stories of what guests do, and why.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, count, point};

fn content() -> Value {
    json!({"hunger": 0, "thirst": 0, "bladder": 0, "fatigue": 0, "sleepiness": 0})
}

/// One guest, with the id 1, who wants for nothing.
fn alone(home: &Home, start: &str) -> Drive {
    let mut game = home.drive(&format!("{start} --guests 1 --inline"));
    game.ask(json!({"do": "set", "who": 1, "needs": content()}));
    game
}

#[test]
fn a_need_is_met_at_a_thing_that_advertises_it() {
    let stories = [("hunger", "ate"), ("thirst", "drank"), ("bladder", "peed")];
    for (need, event) in stories {
        let home = Home::new();
        let mut game = alone(&home, "--scene yard-morning");
        game.ask(json!({"do": "set", "who": 1, "needs": {need: 1}}));
        game.until(1, 90, |guest| guest["reason"] == json!({"need": need}));
        game.until(1, 120, |guest| guest["body"]["claim"]["turn"]["using"].is_u64());
        game.until(1, 30, |guest| guest["needs"][need].as_f64().unwrap() < 0.2);
        let report = game.step(1);
        assert_eq!(report["events"][event], 1, "{report}");
        assert!(game.inspect(1)["body"]["claim"].is_null());
    }
}

#[test]
fn food_is_finished_on_the_way_to_the_next_thing() {
    let home = Home::new();
    let mut game = alone(&home, "--scene festival-night");
    game.ask(json!({"do": "set", "who": 1, "needs": {"hunger": 1}}));
    let both = game.until(1, 300, |guest| guest["activities"].as_array().unwrap().len() == 2);
    assert_eq!(both["body"]["holds"], "food");
    game.until(1, 140, |guest| guest["body"]["holds"].is_null());
}

#[test]
fn a_rush_on_the_toilets_makes_queues_that_serve_in_order() {
    let home = Home::new();
    let mut game = home.drive("--scene yard-morning --guests 24 --inline");
    for who in 1..=24 {
        game.ask(json!({"do": "set", "who": who, "needs": content()}));
        game.ask(json!({"do": "set", "who": who, "needs": {"bladder": 1}}));
    }
    let (mut longest, mut places) = (0, [u64::MAX; 24]);
    for _ in 0..100 {
        game.step(3);
        for (who, place) in (1..).zip(&mut places) {
            if let Some(ahead) = game.inspect(who)["body"]["claim"]["turn"]["waiting"].as_u64() {
                assert!(ahead <= *place, "guest {who} was overtaken");
                (longest, *place) = (longest.max(ahead), ahead);
            }
        }
    }
    assert!(longest >= 3, "the longest queue had {longest}");
    assert_eq!(game.step(0)["events"]["peed"], 24);
}

#[test]
fn rain_drives_people_under_a_roof_until_it_stops() {
    let home = Home::new();
    let mut game = alone(&home, "--scene festival-night");
    game.ask(json!({"do": "set", "weather": "storm"}));
    let inside =
        |guest: &Value| guest["body"]["under_roof"] == true && guest["body"]["travel"] == "still";
    assert_eq!(
        game.until(1, 200, |guest| guest["activity"] == "shelter" && inside(guest))["reason"],
        "storm"
    );
    game.ask(json!({"do": "set", "weather": "dry"}));
    game.until(1, 200, |guest| guest["body"]["pose"] == "dance");
}

#[test]
fn the_warning_stops_the_music_and_all_who_hear_it_are_in_before_the_worst() {
    let home = Home::new();
    let mut game = home.drive("--scene storm --inline");
    assert_eq!(game.ask(json!({"do": "look"}))["playing"], json!(["hofbuehne", "kartoffelacker"]));
    assert_eq!(game.step(1)["events"]["storm_warned"], 1);
    assert_eq!(game.ask(json!({"do": "look"}))["playing"], json!([]));
    let report = game.step(400);
    assert_eq!(game.ask(json!({"do": "look"}))["weather"], "storm");
    let storm = &report["outcome"]["storm"];
    assert_eq!((&storm["warned_and_inside"], &report["stuck"]), (&storm["warned"], &0.into()));
    assert!(count(&storm["warned"]) > 740, "only a few sleep through it: {report}");

    let barn = content::Content::load(None).unwrap().site.zones[content::Id::new("barn")].plot;
    let places = (1..=750).map(|who| point(&game.inspect(who)["body"]["at"]));
    let inside: Vec<f32> =
        places.filter(|at| barn.contains(*at)).map(|at| barn.to_local(at).x).collect();
    let left_half = inside.iter().filter(|x| **x < 0.0).count() as f32 / inside.len() as f32;
    assert!((0.4..0.6).contains(&left_half), "they spread over the whole barn: {left_half}");
}

#[test]
fn those_whom_no_building_holds_are_counted() {
    let home = Home::new();
    home.modify("site.json", |site| {
        site["zones"].as_object_mut().unwrap().retain(|_, zone| zone["purpose"] != "shelter");
    });
    let report = home.report("run --scene storm --guests 40 --config mod --hours 1.5 --inline");
    assert_eq!(report["outcome"]["caught_in_storm"], 40);
}

#[test]
fn a_tired_guest_sleeps_in_their_tent_and_gets_up_rested() {
    let home = Home::new();
    let mut game = alone(&home, "--scene festival-night");
    game.ask(json!({"do": "set", "who": 1, "needs": {"sleepiness": 1}}));
    let asleep = game.until(1, 300, |guest| guest["body"]["claim"]["turn"]["using"].is_u64());
    assert_eq!(
        (&asleep["activity"], &asleep["body"]["claim"]["fixture"]),
        (&json!("sleep"), &json!("tent-0"))
    );
    game.step(300);
    let awake = game.until(1, 900, |guest| guest["activity"] != "sleep");
    assert!(awake["needs"]["sleepiness"].as_f64().unwrap() < 0.3, "{awake}");
}

#[test]
fn every_activity_and_every_place_has_its_words() {
    let content = content::Content::load(None).unwrap();
    let behaviours = people::behaviours().map(|(name, _)| name).filter(|it| *it != "use_thing");
    for name in behaviours.chain(content.uses.iter().map(|(id, _)| id.name())) {
        assert!(content.texts.has(&format!("activity.{name}")), "activity.{name}");
    }
    for (zone, _) in content.site.zones.iter() {
        assert!(content.texts.has(&format!("name.{zone}")), "name.{zone}");
    }
}

#[test]
fn nobody_does_from_afar_what_they_were_carried_away_from() {
    let home = Home::new();
    let mut game = alone(&home, "--scene festival-night");
    game.until(1, 100, |guest| guest["body"]["pose"] == "dance");
    game.ask(json!({"do": "set", "who": 1, "teleport": "gate"}));
    game.step(3);
    assert_ne!(game.inspect(1)["body"]["pose"], "dance");

    let mut game = home.drive("--guests 1 --inline");
    let guest = count(&game.step(20)["people"]) as u32 - 1;
    game.ask(json!({"do": "set", "who": guest, "teleport": "hidden"}));
    assert!(game.step(30)["events"]["camped"].is_null());
    let camped = game.until(guest, 240, |guest| guest["activity"] != "camp");
    assert!(point(&camped["body"]["at"]).x < -60.0, "{camped}");
}

#[test]
fn setting_the_clock_ages_nobody_and_freezes_no_weather() {
    let home = Home::new();
    let mut game = alone(&home, "--scene festival-night");
    game.ask(json!({"do": "set", "time": "Sun 09:00", "weather": "free"}));
    game.step(2);
    assert!(game.inspect(1)["needs"]["thirst"].as_f64().unwrap() < 0.1);

    game.ask(json!({"do": "set", "time": "Mon 08:00"}));
    let mut skies = std::collections::BTreeSet::new();
    for _ in 0..120 {
        game.step(25);
        skies.insert(game.ask(json!({"do": "look"}))["weather"].to_string());
    }
    assert!(skies.contains("\"dry\"") && skies.contains("\"shower\""), "{skies:?}");
}
