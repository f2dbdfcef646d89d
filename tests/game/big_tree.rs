//! Each way that the big old tree can fall, what becomes of it, and what other trees cost.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, count, project_file};
use crate::story::place_of;

const CASH: i64 = 2000;
/// Of the tree's foot, on the way south.
const FOOT: f32 = 38.0;

impl Home {
    /// A bot plays the morning, and picks these choices.
    fn fells_the_oak(&self, bot: &str, choices: &[&str]) -> Drive {
        self.modify("bots.json", |bots| bots[bot]["likes"] = json!(choices));
        self.drive(&format!("--scene big-tree --config mod --autoplay {bot} --inline"))
    }

    /// With only these people, and nothing begun but these effects.
    fn under_the_oak(&self, names: &[&str], effects: Value) -> Drive {
        let script = json!({"quiet": {"beats": {"only": {"do": effects}}}});
        self.write("mod/story/quiet.json", script.to_string());
        let scene = project_file("config/scenes/big-tree.json");
        let mut scene: Value = serde_json::from_slice(&scene).unwrap();
        scene["story"] = json!({"script": "quiet", "do": [{"earn": [CASH, "paid_in"]}]});
        let cast = scene["cast"].as_array_mut().unwrap();
        cast.retain(|it| names.iter().any(|name| it["who"] == *name));
        self.write("mod/scenes/quiet.json", scene.to_string());
        self.drive("--scene quiet --config mod --weather dry --inline")
    }
}

impl Drive {
    fn euros_lost(&mut self) -> i64 {
        CASH - self.step(1)["outcome"]["cash"].as_i64().unwrap()
    }

    fn is_said(&mut self, line: &str, seconds: u32) -> bool {
        self.counts("topics", line) > 0 || self.comes_to(("topics", line), seconds)
    }

    fn saws_down(&mut self, tree: &str, from: [f32; 2]) {
        self.gets_at("chainsaw", from);
        self.keeps_at("saw_down", tree);
    }

    fn oak_lies_south(&mut self) -> bool {
        let trunks = self.items("felled_tree");
        place_of(trunks.iter().find(|it| it["timber"]["tree"]["species"] == "old_oak").unwrap()).z
            > FOOT
    }
}

#[test]
fn with_many_hands_and_no_wind_it_falls_as_planned_and_becomes_beams() {
    let home = Home::new();
    let mut you = home.fells_the_oak(
        "careful",
        &["fell_it", "throw_again", "more_hands", "wait_for_lull", "beams"],
    );
    let before = you.items("beam").len();
    assert!(you.is_said("oak_down.planned.1", 500) && you.oak_lies_south());
    assert_eq!(
        (you.counts("activities", "man_the_rope") >= 4, you.events("wires_torn")),
        (true, 0)
    );
    assert!(you.is_said("oak_sawn.done.1", 600));
    assert!(you.items("beam").len() >= before + 10 && you.euros_lost() == 0);
}

#[test]
fn with_few_hands_in_a_wind_it_falls_aside_and_may_become_benches() {
    let home = Home::new();
    let mut you = home
        .fells_the_oak("careful", &["fell_it", "throw_again", "two_will_do", "cut_now", "benches"]);
    assert!(you.is_said("oak_down.aside.1", 500) && you.oak_lies_south());
    assert!(you.is_said("oak_sawn.done.2", 600) && you.items("oak_bench").len() >= 5);
}

#[test]
fn left_to_enrico_the_rope_is_low_and_it_goes_through_the_wires() {
    let home = Home::new();
    let mut you = home.fells_the_oak("idle", &["fell_it", "two_will_do", "cut_now"]);
    assert!(
        you.comes_to(("events", "wires_torn"), 700) && you.is_said("oak_felling.he_threw.1", 0)
    );
    assert!(you.is_said("wires_torn.kurti.1", 200));
    assert_eq!(you.euros_lost(), 1500);
    assert_eq!(you.inspect("enrico")["body"]["injury"], Value::Null);
}

#[test]
fn the_line_catches_higher_when_it_is_aimed_higher_and_can_be_pulled_down() {
    let home = Home::new();
    let mut you = home.under_the_oak(&[], json!([]));
    you.gets_at("throw_line", [-47.5, 48.5]);
    you.holds_for(1, "throw_line", "", json!({"at": [-20, 10, 60]}));
    you.step(4);
    assert_eq!(you.events("line_caught"), 0, "it was thrown away from the tree");
    you.gets("throw_line");
    you.holds_for(2, "throw_line", "", json!({"at": [-47, 25, 38]}));
    you.step(4);
    assert!(you.was_told("dead branch"));
    you.gets("throw_line");
    you.holds_for(2, "throw_line", "", json!({"at": [-47, 9.5, 38]}));
    you.goes_on_alike_when_loaded();
    assert!(you.events("line_caught") > 0);
    you.goes_and("pull_line_down", "rope_end");
    assert!(you.items("rope_end").is_empty() && you.me()["right_hand"]["id"].is_string());
}

#[test]
fn without_a_rope_it_goes_with_its_lean_and_a_save_in_mid_fall_goes_on_the_same() {
    let home = Home::new();
    let mut you = home.under_the_oak(&["toni"], json!([]));
    you.saws_down("old_oak", [-45.4, 37.6]);
    you.step(2);
    you.goes_on_alike_when_loaded();
    you.step(10);
    assert!(!you.oak_lies_south() && you.events("fell") == 0);
    assert_eq!(you.euros_lost(), 1500);
}

#[test]
fn a_storm_brings_it_down_in_a_story_and_the_line_is_mended_on_a_later_weekend() {
    let home = Home::new();
    let later = json!([{"set": ["weekend", 1]}]);
    home.write("mod/story/later.json", json!({"later": {"opens": "done:wires_torn", "beats": {"only": {"do": [{"add": ["weekend", 1]}, {"skip_to": "Sat 11:00"}]}}}}).to_string());
    let mut you = home.under_the_oak(&[], later);
    you.is_put_at([-62.0, 38.0]);
    you.ask(json!({"do": "set", "weather": "storm"}));
    assert!(you.comes_to(("events", "wires_torn"), 600));
    you.ask(json!({"do": "set", "weather": "dry"}));
    assert!(you.comes_to(("events", "wires_mended"), 300) && you.is_said("lineman.report.1", 90));
}

#[test]
fn outside_a_story_it_stands_through_any_storm() {
    let report = Home::new()
        .report("run --guests 0 --actors world,weather --weather storm --ticks 18000 --inline");
    assert_eq!(count(&report["events"]["tree_felled"]), 0);
}

#[test]
fn an_apple_tree_and_a_protected_one_are_booked() {
    let home = Home::new();
    let mut you = home.under_the_oak(&["kurti"], json!([]));
    you.saws_down("apple_tree", [-32.8, 46.0]);
    assert!(you.is_said("apple_tree_felled.kurti.1", 90));
    assert_eq!(you.euros_lost(), 300);
    you.does("put", "");
    you.saws_down("oak", [0.0, -39.5]);
    you.step(3);
    assert_eq!(you.euros_lost(), 1300);
}
