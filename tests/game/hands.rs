//! Taking, carrying and putting away, played with a player's commands.

use serde_json::json;

use crate::harness::{Home, level};

#[test]
fn a_beer_comes_out_of_its_crate_is_drunk_and_goes_into_the_wrong_one() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take_bottle", "beer_crate");
    let bottle = you.in_hand();
    assert_eq!(you.item(&bottle)["kind"], "beer_bottle");

    you.ask(json!({"do": "set", "needs": {"thirst": 0.8}}));
    you.keeps_at("drink", "");
    you.cannot("drink", "", "it's empty");
    assert!(you.need("thirst") < 0.55);

    you.walks_to("water_crate");
    you.cannot("stow", "water_crate", "it's full");
    you.does("take_bottle", "water_crate");
    you.does("stow", "water_crate");
    assert!(you.item(&bottle)["place"]["racked"].is_object());
    you.does("take_stray_bottle", "water_crate");
    assert_eq!(you.in_hand(), bottle);
}

#[test]
fn a_crate_takes_both_hands_and_its_bottles_come_along() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take_bottle", "mate_crate");
    you.cannot("take", "mate_crate", "both hands");
    you.does("stow", "mate_crate");
    you.does("take", "mate_crate");
    you.walks_to([5, -6]);
    you.does("put", "");
    you.waits_until_all_is_still();
    let bottles = you.items("mate_bottle");
    assert!(bottles.len() == 20 && bottles.iter().all(|it| level(&it["at"][2]) > -8.0));
}

#[test]
fn litter_is_bagged_and_the_bag_goes_into_the_container() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let before = you.items("litter").len();
    you.goes_and("take_out", "bag_box");
    (0..3).for_each(|_| you.goes_and("bag_litter", "litter"));
    you.goes_and("bin", "waste_container");
    assert_eq!((you.items("litter").len(), you.events("litter_picked")), (before - 3, 3));
    assert!(you.items("rubbish_bag").is_empty());
}

#[test]
fn an_apple_is_picked_pocketed_and_eaten_down_to_its_core() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("pick_apple", "apple_tree");
    you.does("pocket", "");
    assert_eq!(you.me()["pockets"].as_array().unwrap().last().unwrap()["kind"], "apple");
    you.does("unpocket", "apple");
    you.keeps_at("eat", "");
    assert_eq!(you.me()["right_hand"]["kind"], "apple_core");
}
