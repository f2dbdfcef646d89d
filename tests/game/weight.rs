//! Things fall, break, float, blow about and are hauled, played with a player's commands.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde_json::{Value, json};

use crate::harness::{Drive, Home};
use crate::story::place_of;

const MEADOW: [f32; 2] = [5.0, -24.0];

impl Drive {
    /// The sine by which an item's long axis rises.
    fn uprightness(&mut self, id: &str) -> f32 {
        let turn = self.item(id)["place"]["loose"]["placement"]["turn"].take();
        (serde_json::from_value::<Quat>(turn).unwrap() * Vec3::Y).y
    }

    fn holders(&mut self, id: &str) -> usize {
        let links = self.ask(json!({"do": "items", "tag": id}))["links"].take();
        links[&id[1..]]["holds"].as_array().map_or(0, Vec::len)
    }
}

fn is_at_rest(item: &Value) -> bool {
    item["place"]["loose"].is_object() && item["place"]["loose"]["moving"].is_null()
}

#[test]
fn a_bottle_survives_the_meadow_but_not_the_wall() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let bottle = you.gets_at("beer_bottle", MEADOW);
    you.hurls_at([5.0, 1.5, -28.0]);
    assert!(is_at_rest(&you.item(&bottle)) && you.uprightness(&bottle).abs() < 0.2);

    you.gets_at("beer_bottle", [15.0, -4.0]);
    you.hurls_at([20.0, 2.5, -3.0]);
    let shards = you.item("shards");
    assert_eq!((you.events("broke"), &shards["kilos"]), (1, &json!(0.36)));
    assert!(place_of(&shards).x < 20.0 && place_of(&shards).y < 0.2, "{shards}");
}

#[test]
fn a_crate_stands_on_another_and_comes_down_when_that_is_taken() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let [lower, upper] = [(); 2].map(|()| {
        let id = you.gets_at("beer_crate", MEADOW);
        you.begin("put", "", json!({"at": [5, 1.5, -24.7]}));
        you.waits_until_all_is_still();
        id
    });
    let ground = you.place(&lower).y;
    assert!((you.place(&upper).y - ground - 0.26).abs() < 0.01);
    you.does("take", &lower);
    you.waits_until_all_is_still();
    assert!((you.place(&upper).y - ground).abs() < 0.01);
}

#[test]
fn walking_into_a_bottle_tips_it_over_and_trips_nobody() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let bottle = you.gets_at("beer_bottle", MEADOW);
    you.begin("put", "", json!({"at": [5, 1.5, -25]}));
    you.waits_until_all_is_still();
    assert!(you.uprightness(&bottle) > 0.99);
    you.goes_along([0.0, -1.0], "walk", 2);
    you.waits_until_all_is_still();
    assert!(you.uprightness(&bottle).abs() < 0.2);
    assert_eq!(you.events("tripped") + you.events("fell"), 0);
}

#[test]
fn what_is_thrown_into_the_pond_floats_or_sinks_and_is_got_back() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    for (kind, floats) in [("apple", true), ("stone", false)] {
        let id = you.gets_at(kind, [73.0, 18.0]);
        you.holds_for(1, "throw", "", json!({"at": [83, -1, 18]}));
        you.step(6);
        assert_eq!(you.place(&id).y > -1.0, floats, "{kind}");
        you.waits_until_all_is_still();
        you.goes_and("take", &id);
        assert_eq!(you.in_hand(), id);
        you.does("put", "");
    }
}

#[test]
fn paper_lies_still_on_a_dry_day_and_a_storm_takes_it_but_no_stone() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let things = ["paper", "stone"].map(|kind| {
        let id = you.gets_at(kind, MEADOW);
        you.hurls_at([8.0, 1.5, -24.0]);
        id
    });
    let before = things.clone().map(|id| you.place(&id));
    you.step(10);
    assert_eq!(you.place(&things[0]), before[0]);
    you.ask(json!({"do": "set", "weather": "storm"}));
    you.step(20);
    assert!(you.place(&things[0]).distance(before[0]) > 2.0);
    assert_eq!(you.place(&things[1]), before[1]);
}

#[test]
fn a_game_that_is_loaded_in_mid_flight_goes_on_like_the_one_that_saved() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.gets_at("water_crate", MEADOW);
    you.does("put", "");
    you.gets_at("stone", [5.0, -21.0]);
    let target = you.items("water_crate").pop().unwrap()["at"].take();
    you.holds_for(1, "throw", "", json!({"at": target}));
    assert!(!you.items("stone").iter().all(is_at_rest));
    you.ask(json!({"do": "save", "path": "flight.save"}));
    you.step(4);
    let saver = you.items("item");
    you.ask(json!({"do": "load", "path": "flight.save"}));
    you.step(4);
    assert!(you.items("item") == saver);
}

#[test]
fn a_crate_slows_you_stops_you_at_the_wall_and_is_put_down_when_you_are_worn_out() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let [free, laden] = ["apple", "beer_crate"].map(|kind| {
        you.gets_at(kind, [3.8, -6.0]);
        you.goes_along([0.0, -1.0], "walk", 1);
        let early = -you.spot().y;
        you.goes_along([0.0, -1.0], "walk", 4);
        let late = -you.spot().y;
        if kind == "apple" {
            you.does("pocket", "");
        }
        [early, late]
    });
    assert!(laden[0] < free[0] - 0.15 && laden[1] < free[1] - 0.05, "{free:?} {laden:?}");
    you.goes_along([0.0, 1.0], "walk", 3);
    assert!(-you.spot().y < laden[1] - 2.0, "it has trapped them");

    you.ask(json!({"do": "set", "needs": {"fatigue": 1}}));
    you.step(25);
    assert_eq!(you.me()["right_hand"], Value::Null);
}

#[test]
fn a_roller_is_pushed_and_pulled_but_a_case_of_its_weight_stays() {
    let home = Home::new();
    home.modify("items/loads.json", |it| it["packing_case"]["kilos"] = 160.into());
    let mut you = home.drive("--scene day-off --weather dry --inline --config mod");
    let [rolled, slid] = ["roller", "packing_case"].map(|kind| {
        let id = you.gets_at(kind, [-10.0, -99.5]);
        you.waits_until_all_is_still();
        let before = you.place(&id);
        you.does("haul", &id);
        you.cannot("lift", "", "too heavy");
        let away = (you.spot() - before.xz()).normalize();
        you.goes_along(away.into(), "jog", 2);
        you.does("let_go_of", "");
        you.waits_until_all_is_still();
        (you.place(&id) - before).xz().dot(away)
    });
    assert!(rolled > 1.0 && slid.abs() < 0.05, "{rolled} {slid}");
}

#[test]
fn a_beam_comes_up_at_one_end_and_drops_when_it_is_let_go() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let beam = you.place("beam");
    you.walks_to([beam.x + 2.2, beam.z + 0.3]);
    you.does("haul", "beam");
    you.goes_along([0.3, -0.3], "walk", 2);
    assert!(you.uprightness("beam").abs() > 0.15 && you.place("beam").distance(beam) > 0.5);
    you.does("let_go_of", "");
    you.waits_until_all_is_still();
    assert!(you.uprightness("beam").abs() < 0.05);
}

#[test]
fn one_of_the_crew_takes_the_other_end_of_a_case() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let case = you.gets_at("packing_case", [1.0, -7.0]);
    you.waits_until_all_is_still();
    let down = you.place(&case);
    you.does("haul", &case);
    you.cannot("lift", "", "too heavy");
    assert!((0..60).any(|_| you.step(1).is_object() && you.holders(&case) == 2));

    you.does("lift", "");
    you.goes_along([1.0, 0.0], "walk", 3);
    let up = you.place(&case);
    assert!(up.y > down.y + 0.2 && up.x > down.x + 2.0, "{down} {up}");
    assert_eq!((you.holders(&case), you.events("lifted_together")), (2, 1));

    you.does("lower", "");
    you.does("let_go_of", "");
    you.step(4);
    assert!(you.holders(&case) == 0 && is_at_rest(&you.item(&case)));
}

#[test]
fn a_hurled_crate_fells_somebody_whose_bottle_falls_over() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.gets_at("beer_crate", MEADOW);
    you.begin("throw", "", json!({"at": [5, 3, -25.6], "keep_on": true}));
    you.step(1);
    you.ask(json!({"do": "command", "command": "let_go"}));
    you.ask(json!({"do": "step", "ticks": 4}));
    you.ask(json!({"do": "set", "who": "kurti", "teleport": [5, -25.3], "give": "vodka_bottle"}));
    you.step(5);
    let bottle = you.items("vodka_bottle").pop().unwrap();
    assert!(you.events("fell") == 1 && is_at_rest(&bottle), "{bottle}");
    assert!(you.uprightness(bottle["id"].as_str().unwrap()).abs() < 0.2);
}

#[test]
fn a_crate_that_lands_on_its_side_loses_its_bottles() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let tipped = [-32.0, -30.0, -28.0, -26.0].into_iter().find_map(|z| {
        let id = you.gets_at("water_crate", MEADOW);
        you.hurls_at([9.0, 2.0, z]);
        (you.uprightness(&id) < 0.1).then_some(id)
    });
    assert_eq!(you.item(&tipped.unwrap())["holds"], 0);
    assert!(you.items("water_bottle").iter().filter(|it| is_at_rest(it)).count() >= 12);
}

#[test]
fn a_load_stops_at_a_wall_and_comes_away_again() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let case = you.gets_at("packing_case", [15.0, -3.0]);
    you.waits_until_all_is_still();
    let behind_it = you.place(&case).xz() - Vec2::X * 1.2;
    you.walks_to(behind_it.to_array());
    you.does("haul", &case);
    you.goes_along([1.0, 0.0], "walk", 12);
    let stopped = you.place(&case).x;
    assert!((18.5..19.75).contains(&stopped), "{stopped}");
    you.goes_along([-1.0, 0.0], "walk", 3);
    assert!(you.place(&case).x < stopped - 1.5);
}

#[test]
fn a_storm_tears_paper_out_of_a_hand() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.gets_at("paper", MEADOW);
    you.step(20);
    assert!(you.me()["right_hand"].is_object());
    you.ask(json!({"do": "set", "weather": "storm"}));
    you.step(40);
    assert!(you.me()["right_hand"].is_null());
}

#[test]
fn an_apple_stays_on_the_meadow_and_rolls_down_its_bank() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let [level, steep] = [MEADOW, [8.0, -19.0]].map(|at| {
        let apple = you.gets_at("apple", at);
        you.begin("put", "", json!({"at": [at[0] + 0.6, 1, at[1]]}));
        you.finish();
        let before = you.place(&apple);
        you.waits_until_all_is_still();
        you.place(&apple).distance(before)
    });
    assert!(level < 0.02 && steep > 0.5, "{level} {steep}");
}

#[test]
fn a_clumsy_sprint_over_stones_ends_in_a_trip_and_a_walk_never() {
    let home = Home::new();
    let stones = json!({"kind": "stone", "whither": {"at": [5, -28]}, "count": 150, "strewn": 3});
    home.write("mod/stock/stones.json", json!({"always": true, "items": [stones]}).to_string());
    home.modify("cast/you.json", |it| it["traits"]["clumsiness"] = 1.into());
    let mut you = home.drive("--scene day-off --weather dry --inline --config mod");
    let [walked, sprinted] = [("walk", 4), ("sprint", 2)].map(|(gait, seconds)| {
        for lane in 0..8 {
            you.ask(json!({"do": "set", "teleport": [0, -29.4 + 0.4 * f64::from(lane)]}));
            you.goes_along([1.0, 0.0], gait, seconds);
        }
        you.events("tripped") + you.events("fell")
    });
    assert!(walked == 0 && sprinted > 0, "{walked} {sprinted}");
}

#[test]
fn nobody_takes_hold_of_a_log_through_a_wall() {
    let home = Home::new();
    let log = json!({"kind": "seat_log", "whither": {"at": [-6.5, -17.17]}, "turn": 90});
    home.modify("stock/deliveries.json", |lot| lot["items"] = json!([log]));
    for (z, may) in [(-16.2, false), (-17.9, true)] {
        let mut you = home.drive("--scene build-day --config mod --inline");
        you.ask(json!({"do": "set", "teleport": [-7, z]}));
        let haul = json!({"do": "command", "command": "do", "task": "haul", "on": "seat_log"});
        assert_eq!(you.send_line(haul.to_string().as_bytes())["ok"], may);
    }
}
