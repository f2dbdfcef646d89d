//! Ladders that wobble, slip and lie in the way.

use serde_json::json;

use super::{BUSH, BY_THE_BUSH, MEADOW, WALL, YARD};
use crate::harness::{Home, level};

#[test]
fn a_ladder_that_loses_its_rest_falls_and_a_walk_from_the_roof_is_then_stuck() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.gets_onto_the_garages();
    you.holds_key([0.0, -1.0], 2);
    you.ask(json!({"do": "save", "path": "up.save"}));
    home.modify("site.json", |site| site["buildings"]["garages"]["eaves"] = json!(2.7));

    let mut you = home.drive("--load up.save --config mod --inline");
    you.step(3);
    assert!(you.item("telescopic_ladder")["stand"].is_null());
    let before = you.me()["at"].take();
    you.ask(json!({"do": "command", "command": "walk_to", "to": [4, -4]}));
    you.step(2);
    let me = you.me();
    assert!(me["travel"] == "stuck" && me["on_roof"] == true && me["at"] == before, "{me}");
}

#[test]
fn on_a_bush_it_wobbles_first_and_then_falls_with_you() {
    let home = Home::new();
    let mut you = home.drive("--scene day-off --weather dry --inline --actors world");
    you.puts_up("telescopic_ladder", BY_THE_BUSH, BUSH);
    assert!(you.was_told("very wobbly"));
    you.does("climb_ladder", "telescopic_ladder");
    assert!(you.climbs_until_told("wobbles"));
    assert!(you.me()["on_ladder"].is_string());
    assert!(you.climbs_until_told("you go with it"));
    you.holds_key([0.0, 0.0], 2);
    assert!(you.me()["on_ladder"].is_null() && you.item("telescopic_ladder")["stand"].is_null());
}

#[test]
fn somebody_comes_to_hold_a_wobbly_ladder_and_lets_go_afterwards() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.puts_up("telescopic_ladder", BY_THE_BUSH, BUSH);
    you.ask(json!({"do": "set", "who": "kerry", "teleport": [16, -22]}));
    you.does("climb_ladder", "telescopic_ladder");
    you.step(15);
    assert_eq!(you.inspect("kerry")["activity"], "hold_ladder");
    let seen = you.look()["items"].to_string();
    assert!(seen.contains("somebody holds it"), "{seen}");
    assert!(!you.climbs_until_told("you go with it"));

    you.does("climb_down", "");
    you.cannot("take_ladder_down", "telescopic_ladder", "omebody");
    you.step(6);
    you.does("take_ladder_down", "telescopic_ladder");
}

#[test]
fn drunk_and_with_a_bottle_in_one_hand_you_slip_and_then_come_off() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.puts_up("telescopic_ladder", YARD, WALL);
    you.ask(json!({"do": "set", "give": "beer_bottle", "drunk": 1, "needs": {"fatigue": 0.95}}));
    you.does("climb_ladder", "telescopic_ladder");
    assert!(you.climbs_until_told("hand slips"));
    assert!(you.climbs_until_told("One hand wasn't enough"));
    assert!(you.item("telescopic_ladder")["stand"].is_object());
}

#[test]
fn mud_at_its_foot_makes_it_wobbly() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "telescopic_ladder");
    you.ask(json!({"do": "set", "teleport": [-12, 71]}));
    let [dry, muddy] = [("dry", 0), ("storm", 150)].map(|(weather, seconds)| {
        you.ask(json!({"do": "set", "weather": weather}));
        you.step(seconds);
        you.clicks_at([-12.0, 1.5, 73.0]);
        let steadiness = level(&you.item("telescopic_ladder")["stand"]["steadiness"]);
        you.does("take_ladder_down", "telescopic_ladder");
        steadiness
    });
    assert!(dry > 0.85 && (0.39..0.7).contains(&muddy), "{dry} {muddy}");
}

#[test]
fn whoever_runs_over_a_lying_ladder_stubs_a_toe() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "folding_ladder");
    you.walks_to(MEADOW.to_vec());
    you.begin("put", "", json!({"at": [5, 1.5, -29]}));
    you.waits_until_all_is_still();
    let lay = you.item("folding_ladder")["at"].clone();
    let stubbed = [-31, -26].into_iter().cycle().take(12).any(|south| {
        you.walks_to([5, south]);
        you.was_told("toe")
    });
    assert!(stubbed && you.item("folding_ladder")["at"] == lay);
}
