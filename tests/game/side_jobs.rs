//! The hayfield, the snails, the official and the carvings.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};
use crate::story::place_of;

/// The scene with only these of the crew, at a time and after these effects. No script opens by
/// itself before `weekend` is set.
fn begun(home: &Home, crew: &[&str], time: &str, effects: Value) -> Drive {
    home.modify("scenes/side-jobs.json", |scene| {
        scene["cast"].as_array_mut().unwrap().retain(|it| crew.iter().any(|who| it["who"] == *who));
        (scene["time"], scene["story"]["do"]) = (time.into(), effects);
    });
    home.drive("--scene side-jobs --config mod --weather dry --inline")
}

fn hayfield(you: &mut Drive, what: &str) -> f64 {
    level(&you.look()["hayfield"][what])
}

fn stand_by_a_snail(you: &mut Drive) {
    let at = place_of(&you.item("stray_snail"));
    you.is_put_at([f64::from(at.x) + 0.8, at.z.into()]);
}

#[test]
fn a_held_button_mows_a_lane_and_the_rake_heaps_it() {
    let home = Home::new();
    let mut you = begun(&home, &[], "Sat 10:00", json!([]));
    for (tool, task, seconds) in [("scythe", "mow", 30), ("rake", "rake", 18)] {
        you.gets_at(tool, [-69.3, 49.0]);
        you.holds_for(seconds, task, "", json!({"at": [-100, 0, 49]}));
        assert!(you.spot().x < -79.0 && (you.spot().y - 49.0).abs() < 0.5, "{}", you.spot());
        you.does("put", "");
    }
    let (mown, raked) = (hayfield(&mut you, "mown"), hayfield(&mut you, "raked"));
    assert!(
        (0.02..0.035).contains(&mown) && raked > 0.75 * mown && raked <= mown,
        "{mown} {raked}"
    );
    assert_eq!(you.events("mown"), (100.0 * mown) as u64);
    assert!((2.0..6.0).contains(&hayfield(&mut you, "heaps")));
    you.goes_on_alike_when_loaded();
}

#[test]
fn a_bucket_takes_eight_snails_and_they_go_free_only_at_the_refuge() {
    let home = Home::new();
    let mut you = begun(&home, &[], "Sat 10:00", json!([]));
    assert_eq!(you.items("stray_snail").len(), 40);
    you.gets("snail_bucket");
    for _ in 0..8 {
        stand_by_a_snail(&mut you);
        you.does("rescue_snail", "stray_snail");
    }
    stand_by_a_snail(&mut you);
    let before = you.item("stray_snail");
    you.cannot("rescue_snail", "stray_snail", "full");
    you.cannot("free_snail", "", "");
    you.step(10);
    assert_ne!(you.item("stray_snail"), before, "it creeps");
    you.walks_to(json!([-96, 27.5]));
    you.does("free_snail", "");
    assert_eq!((you.items("free_snail").len(), you.items("stray_snail").len()), (8, 32));
}

#[test]
fn a_careless_mower_mows_over_snails_unless_told_to_wait() {
    for (care, rule, kills) in [(0.2, 0, true), (0.9, 0, false), (0.2, 1, false), (0.9, 2, true)] {
        let (home, facts) =
            (Home::new(), json!([{"set": ["field_open", 1]}, {"set": ["mowing_rule", rule]}]));
        let mut you = begun(&home, &["toni"], "Sat 10:00", facts);
        you.makes("toni", json!({"traits": {"care": care}}));
        you.step(200);
        assert_eq!(!you.items("dead_snail").is_empty(), kills, "{care} {rule}");
        assert!(!kills || hayfield(&mut you, "mown") > 0.08);
    }
}

#[test]
fn the_rescuers_find_snails_and_set_them_free() {
    let home = Home::new();
    let mut you =
        begun(&home, &["stella", "doro"], "Sat 10:00", json!([{"set": ["known_haunts", 1]}]));
    assert!(you.comes_to(("events", "snail_freed"), 900));
    assert!(you.events("snail_rescued") >= 8 && you.events("stuck") == 0);
}

#[test]
fn the_official_walks_the_field_fines_and_is_gone() {
    let home = Home::new();
    let mut you = begun(&home, &[], "Sun 13:58", json!([{"set": ["announced", 1]}]));
    let people = |you: &mut Drive| level(&you.step(0)["people"]);
    you.step(20);
    assert_eq!(people(&mut you), 2.0);
    assert_eq!(you.inspect("official")["body"]["right_hand"]["kind"], "clipboard");
    assert!(you.comes_to(("events", "field_inspected"), 330));
    assert!(you.counts("topics", "inspect_alive") >= 5);
    you.goes_on_alike_when_loaded();
    assert_eq!(you.step(280)["outcome"]["cash"].as_i64().map(|it| it <= -600), Some(true));
    assert_eq!((people(&mut you), you.items("clipboard").len()), (1.0, 0));
}

#[test]
fn a_log_is_brought_and_carved_into_an_owl() {
    let home = Home::new();
    let effects = json!([{"want": ["carving_log", "carving_place"]}, {"want": ["carved_owl", "figure_by_the_fire"]}]);
    let mut you = begun(&home, &["kerry"], "Sat 10:00", effects);
    assert!(you.comes_to(("topics", "carve_needs_log"), 60));
    you.goes_and("take", "carving_log");
    you.walks_to(json!([9.5, 17.8]));
    you.does("set_up", "");
    you.is_put_at([4.0, 12.0]);
    assert!(you.comes_to(("events", "carved"), 600));
    you.goes_and("take", "carved_owl");
    you.walks_to(json!([12.9, 3.6]));
    you.does("set_up", "");
    assert!(you.item("carved_owl")["place"]["fixed"].is_object());
}

#[test]
fn the_crew_set_up_what_the_player_leaves_to_them() {
    let home = Home::new();
    let effects = json!([{"want": ["carving_log", "carving_place"]}, {"set": ["crew_sets_up", 1]}]);
    assert!(begun(&home, &["kerry"], "Sat 10:00", effects).comes_to(("events", "set_up"), 200));
}
