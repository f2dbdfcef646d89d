//! Evenings in Berlin: the seats, the drinks, the way between, and the picture of another place.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, count, level, point, project_file};

fn read(file: &str) -> Value {
    serde_json::from_slice(&project_file(&format!("config/{file}.json"))).unwrap()
}

fn spot(name: &str) -> Value {
    read("spots/berlin")[name]["at"].take()
}

/// Plays these beats, and then nothing.
fn evening(home: &Home, mut beats: Value) -> Drive {
    beats["rest"] = json!({"wait": "hour < 0", "within": 900});
    let mut scene = read("scenes/herberge");
    (scene["story"], scene["lead_in"]) = (json!({"script": "an_evening"}), 5.into());
    home.write("mod/scenes/evening.json", scene.to_string());
    home.write("mod/story/evening.json", json!({"an_evening": {"beats": beats}}).to_string());
    home.drive("--scene evening --config mod --inline")
}

/// Everybody has sat down.
fn meeting(home: &Home, group: &str, room: &str) -> Drive {
    let table = format!("{room}_table");
    let effects = json!([
        {"pace": 4}, {"send": ["@crew", "home"]}, {"send": [group, room]}, {"send": ["player", room]},
        {"seat": [group, table]}
    ]);
    let mut you = evening(home, json!({"meeting": {"do": effects}}));
    you.step(18);
    you
}

fn crew() -> Vec<Value> {
    serde_json::from_value(read("groups")["crew"].take()).unwrap()
}

fn sits_down_at(you: &mut Drive, table: &str) {
    you.walks_to(spot(table));
    you.presses("rest", "", false);
    you.step(3);
    assert_eq!(you.me()["pose"], "sit");
    assert!(you.spot().distance(point(&spot(table))) < 1.0);
}

#[test]
fn all_eleven_and_the_player_sit_at_the_long_table() {
    let home = Home::new();
    let mut you = meeting(&home, "@crew", "herberge");
    for who in crew() {
        let body = you.inspect(who.clone())["body"].take();
        assert_eq!([&body["pose"], &body["claim"]["fixture"]], ["sit", "pub-long-table"], "{who}");
    }
    sits_down_at(&mut you, "herberge_table");
    you.goes_on_alike_when_loaded();
}

#[test]
fn somebody_fetches_a_round_and_nobody_thinks_of_the_farm() {
    let home = Home::new();
    let mut you = meeting(&home, "@crew", "herberge");
    let report = you.step(200);
    assert_eq!(report["stuck"], 0);
    assert!(count(&report["activities"]["fetch_round"]) > 1);
    assert!(count(&report["events"]["drank"]) > 30);
    let bodies = crew().into_iter().map(|who| you.inspect(who)["body"].take());
    let seated = bodies.filter(|it| it["pose"] == "sit");
    assert!(seated.count() >= 10);
    for job in ["split_wood", "fell_tree", "pitch_tent"] {
        assert_eq!(count(&report["activities"][job]), 0);
    }
}

#[test]
fn the_barkeeper_pours_what_is_ordered_and_no_beer_if_drink_is_switched_off() {
    for (drink, order, kind) in [(true, "A beer", "beer_glass"), (false, "A mate", "mate_bottle")] {
        let home = Home::new();
        let mut you = evening(&home, json!({"in": {"do": [{"send": ["player", "herberge"]}]}}));
        you.ask(json!({"do": "set", "allow": {"drink": drink}}));
        you.walks_to(spot("herberge_bar"));
        you.step(6);
        let choices = you.look()["menus"][0]["choices"].take();
        let offered = |words| {
            let mut all = choices.as_array().unwrap().iter();
            all.find(|it| it["row"].as_str().unwrap().starts_with(words))
        };
        assert_eq!(offered("A beer").is_some(), drink);
        let topic = &offered(order).unwrap()["say"]["topic"];
        you.ask(json!({"do": "command", "command": "say", "topic": topic}));
        you.step(6);
        assert_eq!(you.me()["right_hand"]["kind"], kind);
    }
}

#[test]
fn the_pub_is_half_a_minute_from_the_kitchen_and_the_street_has_no_way_out() {
    let home = Home::new();
    let mut you = meeting(&home, "@founders", "kitchen");
    sits_down_at(&mut you, "kitchen_table");
    let before = level(&you.step(1)["ticks"]);
    you.ask(json!({"do": "command", "command": "walk_to", "to": spot("herberge_bar")}));
    let after = level(&you.ask(json!({"do": "step", "ticks": 1800, "until": "idle"}))["ticks"]);
    assert!(after - before < 30.0 * 30.0);
    assert!(you.spot().distance(point(&spot("herberge_bar"))) < 1.0);
    for (from, way) in [([0.0, 0.0], [-1.0, 0.0]), ([18.0, 6.5], [1.0, 0.0])] {
        you.is_put_at(from);
        you.goes_along(way, "jog", 12);
        assert!(you.spot().x.abs() < 26.0);
    }
}

#[test]
fn the_farm_looks_the_same_after_a_visit_to_berlin() {
    let home = Home::new();
    let go = |to| json!([{"send": ["player", to]}]);
    let beats = json!({
        "a": {"do": go("meadow")},
        "b": {"wait": "hour < 0", "within": 2}, "c": {"do": go("kitchen")},
        "d": {"wait": "hour < 0", "within": 2}, "e": {"do": go("meadow")}
    });
    let mut you = evening(&home, beats);
    let [before, town, after] = [1, 2, 2].map(|seconds| {
        you.step(seconds);
        let view = json!({"do": "shot", "path": "now.png", "size": "160x90", "eye": [0, 2, 2], "target": [0, 0, -3]});
        you.ask(view);
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(home.read("now.png"))).read_info().unwrap();
        let mut pixels = vec![0; 160 * 90 * 3];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    });
    let change = |other: &[u8]| {
        let steps = before.iter().zip(other).map(|(one, other)| f64::from(one.abs_diff(*other)));
        steps.sum::<f64>() / before.len() as f64
    };
    assert!(change(&after) < 0.4 * change(&town), "{} {}", change(&after), change(&town));
}
