//! The story from the kitchen table to the drive home, and what must not hold it up.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::harness::{Drive, Home, count};

const FLOORS: [&str; 4] = ["hofbuehne", "obstwiese", "kartoffelacker", "hidden"];
/// In seconds.
const LONGEST_LULL: u64 = 180;

/// `scripts/soak` plays the other bots, and other seeds.
#[test]
fn the_careful_bot_builds_all_four_floors_and_gives_a_good_festival() {
    let home = Home::new();
    let play = |words| home.report(&format!("run --autoplay careful --inline {words}"));
    let report = play("--scene new-game --until gates_opened --events log.jsonl --save friday");
    let (outcome, events) = (&report["outcome"], &report["events"]);
    assert_eq!(report["stuck"], 0);
    assert!(FLOORS.iter().all(|it| outcome["built"][it] == 100), "{outcome}");
    assert!(outcome["cash"].as_i64().unwrap() > 0, "{outcome}");
    assert!((36..=750).contains(&count(&outcome["guests"])), "{outcome}");
    assert!(count(&outcome["longest_lull"]["seconds"]) < LONGEST_LULL, "{outcome}");
    assert_eq!(events["meeting_held"], 5);
    assert!(count(&events["why_understood"]) >= 10, "{events}");
    assert_nobody_dithers(&home.read("log.jsonl"));

    let report = play("--load friday --until-end");
    assert!(report["stuck"] == 0 && count(&report["outcome"]["result"]) >= 80, "{report}");
    assert_eq!(report["events"]["review_held"], 1);
}

/// Nobody begins one activity ten times in ten seconds.
fn assert_nobody_dithers(log: &[u8]) {
    let events = serde_json::Deserializer::from_slice(log).into_iter::<Value>().map(Result::unwrap);
    let mut begun = BTreeMap::<_, Vec<_>>::new();
    for event in events.filter(|it| it["kind"] == "began") {
        let ticks = begun.entry(format!("{} {}", event["who"], event["what"])).or_default();
        ticks.push(count(&event["tick"]));
        assert!(ticks.last_chunk::<10>().is_none_or(|it| it[9] - it[0] > 300), "{event}");
    }
}

impl Home {
    /// The scene `new-game`, from a beat of the main line on.
    fn story_from(&self, beat: &str, effects: Value, options: &str) -> Drive {
        self.modify("scenes/new-game.json", |scene| {
            scene["story"] = json!({"script": "the_story", "from": beat, "do": effects});
        });
        self.drive(&format!("--scene new-game --config mod --inline {options}"))
    }
}

impl Drive {
    #[track_caller]
    fn plays_until(&mut self, event: &str, minutes: u32) -> Value {
        let mut reports = (0..minutes * 6).map(|_| self.step(10));
        reports.find(|it| count(&it["events"][event]) > 0).unwrap_or_else(|| panic!("no {event}"))
    }
}

#[test]
fn a_save_in_the_kitchen_the_meeting_or_the_car_goes_on_alike() {
    let home = Home::new();
    let mut you = home.drive("--scene new-game --autoplay idle --inline");
    for _ in 0..24 {
        you.step(21);
        you.goes_on_alike_when_loaded();
    }
    assert!(you.events("decided") >= 7 && you.events("travelled") > 20, "it has got to the farm");
}

#[test]
fn a_save_with_the_ambulance_on_its_way_goes_on_alike() {
    let home = Home::new();
    let mut you = home.drive("--scene building --inline");
    you.makes("toni", json!({"hurt": "broken_leg"}));
    you.plays_until("ambulance_called", 3);
    for _ in 0..3 {
        you.step(10);
        you.goes_on_alike_when_loaded();
    }
    you.plays_until("taken_to_hospital", 8);
}

#[test]
fn deep_in_debt_and_with_nothing_built_the_gate_still_opens() {
    let home = Home::new();
    let effects = json!([{"pay": [3000, "precautions"]}, {"set": ["weekend", 5]}]);
    let mut you = home.story_from("meeting_5", effects, "--autoplay idle");
    let outcome = you.plays_until("gates_opened", 30)["outcome"].take();
    assert!(outcome["cash"].as_i64().unwrap() < 0 && count(&outcome["guests"]) >= 36, "{outcome}");
}

#[test]
fn a_why_question_is_raised_by_a_sight_explained_by_who_knows_and_decided() {
    let home = Home::new();
    // `json!` sorts its keys.
    let beats = json!({
        "day": {"do": [{"set": ["curious", 1]}, {"earn": [500, "paid_in"]}], "wait": "1", "within": 1},
        "inquiry": {"wait": "why_rescue = 2", "within": 200},
        "meeting": {"play": "why_meeting"}
    });
    home.write("mod/story/trial.json", json!({"trial": {"beats": beats}}).to_string());
    home.modify("scenes/day-off.json", |scene| {
        scene["cast"] = json!([{"who": "toni", "at": [4, -4]}, {"who": "martin", "at": [-12, -3]}]);
        (scene["story"], scene["player"]) = (json!({"script": "trial"}), json!([2, -3]));
    });
    let mut you = home.drive("--scene day-off --config mod --autoplay careful --inline");
    you.step(2);
    assert_eq!(you.events("why_raised"), 0);
    you.makes("toni", json!({"hurt": "cut_hand"}));
    you.plays_until("why_understood", 3);
    assert_eq!(you.plays_until("decided", 1)["outcome"]["cash"], 500 - 120);
}
