//! The protocol of `entropie drive`.

use serde_json::json;

use crate::harness::{Home, point};
use crate::player::CONTENT;

#[test]
fn every_example_in_the_help_works() {
    let home = Home::new();
    let mut game = home.drive("--scene yard-morning");
    let help = game.ask(json!({"do": "help"}));
    for list in ["requests", "commands"] {
        for entry in help[list].as_array().unwrap() {
            game.ask(entry["example"].clone());
        }
    }
    assert!(home.read("here.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_bad_request_gets_its_cause_and_changes_nothing() {
    let home = Home::new();
    let mut game = home.drive("--scene yard-morning --inline");
    let before = game.step(1)["hash"].clone();
    let requests: &[(&[u8], &str)] = &[
        (b"hello", "help"),
        (b"\xff\x00", "UTF-8"),
        (&[b'['; 100_000], "65536"),
        (br#"{"do":"stpe"}"#, "did you mean `step`"),
        (br#"{"do":"step","ticks":-1}"#, "-1"),
        (br#"{"do":"step","tick":1}"#, "did you mean `ticks`"),
        (br#"{"do":"inspect","who":9999}"#, "no such person"),
        (br#"{"do":"command","command":"fly"}"#, "`walk`"),
        (br#"{"do":"command","command":"walk","direction":[1e39,0]}"#, "direction"),
        (br#"{"do":"command","command":"walk_to","to":"brn"}"#, "did you mean `barn`"),
        (br#"{"do":"command","command":"walk_to","to":[900,0]}"#, "beyond the site"),
        (br#"{"do":"set"}"#, "nothing to set"),
        (br#"{"do":"set","weather":"hail"}"#, "shower"),
        (br#"{"do":"set","needs":{"hunger":7}}"#, "0 to 1"),
        (br#"{"do":"load","path":"absent"}"#, "absent"),
        (br#"{"do":"save","path":"."}"#, "cannot write"),
    ];
    for (request, saying) in requests {
        let answer = game.send_line(request);
        assert_eq!(answer["ok"], false, "{answer}");
        assert!(answer["error"].as_str().unwrap().contains(saying), "{answer}");
    }
    assert_eq!(game.ask(json!({"do": "report"}))["hash"], before);
}

#[test]
fn look_names_those_nearby_and_inspect_tells_their_reasons() {
    let home = Home::new();
    let mut game = home.drive("--scene festival-night --inline");
    game.ask(json!({"do": "set", "teleport": "hofbuehne"}));
    let seen = game.ask(json!({"do": "look"}));
    assert_eq!(seen["playing"], json!(["hofbuehne", "obstwiese"]));
    let people = seen["people"].as_array().unwrap();
    let dancer = people.iter().find(|person| person["activity"] == "dance").unwrap();
    let mind = game.inspect(dancer["id"].clone());
    assert!(mind["reason"]["music"].is_string(), "{mind}");
    assert!(mind["runners_up"][0]["want"].is_f64(), "{mind}");
}

#[test]
fn the_name_of_a_thing_leads_to_its_own_side_of_a_wall_or_a_floor() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    game.ask(json!({"do": "set", "teleport": "village-lupins-1"}));
    let at = point(&game.inspect(0)["body"]["at"]);
    assert!(CONTENT.site.buildings.values().all(|building| !building.plot.contains(at)));
    let answer = game.send_line(br#"{"do":"set","teleport":"cellar-coal"}"#);
    assert!(answer["error"].as_str().unwrap().contains("in a cellar"), "{answer}");
}
