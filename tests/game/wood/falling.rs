//! Where a tree comes down, and what it is like to drag.

use glam::Vec3Swizzles;
use serde_json::json;

use super::{BEHIND_IT, FOOT, PINE, id, size};
use crate::harness::{Home, point};
use crate::story::place_of;

#[test]
fn it_falls_away_from_the_feller_beside_its_stump_and_loses_branches() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", BEHIND_IT);
    assert!(you.is_told().contains("room to fall"), "{}", you.is_told());
    assert!(you.fells("saw_down", PINE) < 8);
    let tree = you.item("felled_tree");
    let (way, metres) = (place_of(&tree).xz() - FOOT).normalize_and_length();
    assert!(way.dot((FOOT - point(&you.me()["at"])).normalize()) > 0.98);
    assert!(place_of(&tree).y < 0.2 && (0.0..1.0).contains(&(metres - size(&tree).y / 2.0)));
    assert!((2..=3).contains(&you.fresh("branch").len()));
    assert_eq!(you.events("fell"), 0);
}

#[test]
fn the_hint_warns_of_a_roof_and_the_tree_comes_to_rest_on_it() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", [-12.8, -10.8]);
    assert!(you.is_told().contains("careful"), "{}", you.is_told());
    you.fells("saw_down", PINE);
    assert!(place_of(&you.item("felled_tree")).y > 1.0);
}

#[test]
fn a_falling_tree_knocks_down_whoever_runs_under_it() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", BEHIND_IT);
    you.keeps_at("saw_down", PINE);
    you.ask(json!({"do": "set", "teleport": [-11.8, -7.0]}));
    you.step(10);
    assert!(you.events("fell") == 1 && you.me()["right_hand"].is_null());
}

#[test]
fn a_tree_that_falls_into_another_costs_both_of_them_branches() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", [-33.7, -11.6]);
    assert!(you.is_told().contains("on the pine"), "{}", you.is_told());
    you.fells("saw_down", "pine@-34.5,-12.5");
    let branches = you.fresh("branch");
    let own = branches.iter().filter(|it| it["timber"]["tree"]["height"] == 7.5).count();
    assert!(own >= 4 && branches.len() == own + 2, "{own} of {}", branches.len());
    you.has_lost_no_wood();
}

#[test]
fn without_its_branches_a_tree_is_dragged_faster() {
    let home = Home::new();
    let dragged = |is_limbed: bool| {
        let mut you = home.by_the_felled_pine("shears");
        you.walks_to([-11.0, -10.0]);
        if is_limbed {
            you.keeps_at("snip_bough", "felled_tree");
        }
        you.does("put", "");
        you.walks_to([-11.1, -10.8]);
        let trunk = you.item(if is_limbed { "log" } else { "felled_tree" });
        you.does("haul", id(&trunk));
        let from = point(&you.me()["at"]);
        you.ask(json!({"do": "command", "command": "walk", "direction": [0.6, 0.8]}));
        you.step(3);
        point(&you.me()["at"]).distance(from)
    };
    let (with, without) = (dragged(false), dragged(true));
    assert!(with > 0.5 && without > 1.3 * with, "{with} {without}");
}

#[test]
fn branches_snap_off_a_tree_that_is_dragged_past_its_stump() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", BEHIND_IT);
    you.fells("saw_down", PINE);
    you.does("put", "");
    you.walks_to([-12.2, -11.2]);
    you.does("haul", "felled_tree");
    let before = you.fresh("branch").len();
    you.ask(json!({"do": "command", "command": "walk", "direction": [-0.2, -1]}));
    you.step(10);
    assert!(you.fresh("branch").len() > before);
    you.has_lost_no_wood();
}

#[test]
fn a_game_saved_in_the_middle_of_a_fall_goes_on_the_same() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", BEHIND_IT);
    you.keeps_at("saw_down", PINE);
    you.step(1);
    you.ask(json!({"do": "save", "path": "falling.save"}));
    you.step(6);
    let fallen = you.fresh("item");
    you.ask(json!({"do": "load", "path": "falling.save"}));
    you.step(6);
    assert_eq!(you.fresh("item"), fallen);
}
