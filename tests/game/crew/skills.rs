//! Practice comes of work, and makes it quicker.

use serde_json::json;

use crate::harness::{Home, level};

#[test]
fn pitching_a_tent_is_practice_and_the_practised_are_quicker() {
    let pitched_with = |skill: f64| {
        let home = Home::new();
        let mut you = home.with_crew(&[]);
        you.makes("player", json!({"skills": {"pitching": skill, "cooking": 0}}));
        you.gets_at("packed_small_tent", [10.0, -25.5]);
        let seconds = you.presses("use", "", true);
        assert_eq!(you.events("tent_pitched"), 1);
        let skills = you.me()["skills"].take();
        assert_eq!(level(&skills["cooking"]), 0.0);
        (seconds, level(&skills["pitching"]) - skill)
    };
    let (beginner, master) = (pitched_with(0.0), pitched_with(0.9));
    assert!(
        beginner.1 > 0.03 && master.1 > 0.0 && master.1 < beginner.1,
        "{beginner:?} {master:?}"
    );
    assert!(master.0 < 0.92 * beginner.0, "{beginner:?} {master:?}");
}
