//! Sitting, sleeping and the toilet, played with a player's commands.

use serde_json::json;

use crate::harness::{Drive, Home, point};

impl Drive {
    /// Presses a button with nothing aimed at, and waits until the body has got there.
    fn settles(&mut self, button: &str) {
        self.presses(button, "", false);
        self.step(6);
    }

    /// How much less sleepy a minute makes them.
    fn sleep_in_a_minute(&mut self) -> f64 {
        self.settles("sleep");
        self.ask(json!({"do": "set", "needs": {"sleepiness": 0.9}}));
        self.step(60);
        let mended = 0.9 - self.need("sleepiness");
        self.settles("sleep");
        mended
    }
}

#[test]
fn a_bench_rests_the_legs_and_walking_gets_you_up() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "needs": {"fatigue": 0.8}, "give": "apple"}));
    you.walks_to("fire-stump-1");
    you.settles("rest");
    assert_eq!(you.me()["pose"], "sit");
    you.keeps_at("eat", "");
    assert_eq!(you.me()["right_hand"]["kind"], "apple_core");
    you.step(20);
    assert!(you.need("fatigue") < 0.78);
    you.walks_to([5, -6]);
    assert_eq!(you.me()["pose"], "stand");
}

#[test]
fn with_no_seat_near_you_sit_and_sleep_on_the_ground() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to([10, -26]);
    you.settles("rest");
    assert_eq!(you.me()["pose"], "sit_on_ground");
    you.settles("sleep");
    you.step(6);
    assert_eq!((you.me()["pose"].as_str(), you.events("slept")), (Some("lie"), 1));
    you.walks_to([7, -25]);
    assert_eq!(you.me()["pose"], "stand");
}

#[test]
fn sleep_in_a_crew_tent_mends_faster_than_in_the_grass() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to([10, -26]);
    let outside = you.sleep_in_a_minute();
    you.walks_to("upper-crew-tent-3");
    assert!(outside > 0.0 && you.sleep_in_a_minute() > 1.08 * outside);
}

#[test]
fn a_chair_is_carried_out_and_sat_on_but_not_once_it_has_tipped_over() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "chair");
    let chair = you.in_hand();
    you.walks_to([3, -8]);
    you.does("put", "");
    you.waits_until_all_is_still();
    you.settles("rest");
    assert_eq!(you.me()["pose"], "sit");
    you.settles("rest");
    let has_tipped = (0..4).any(|_| {
        you.does("take", &chair);
        you.walks_to([10, -26]);
        you.hurls_at([14.0, 1.5, -26.0]);
        you.walks_to(chair.as_str());
        let turn = you.item(&chair)["place"]["loose"]["placement"]["turn"].take();
        (serde_json::from_value::<glam::Quat>(turn).unwrap() * glam::Vec3::Y).y < 0.5
    });
    assert!(has_tipped);
    you.cannot("sit_on", &chair, "does nothing");
}

#[test]
fn people_go_round_a_chair_that_stands() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let chair = you.gets_at("chair", [-60.0, -45.0]);
    you.does("put", "");
    you.waits_until_all_is_still();
    let stood = you.place(&chair);
    you.is_put_at([f64::from(stood.x), f64::from(stood.z) - 3.0]);
    you.walks_to([stood.x, stood.z + 3.0]);
    assert_eq!(you.place(&chair), stood);
}

#[test]
fn the_toilet_and_the_water_closet_take_you_in_and_let_you_out() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    for (number, place) in (1..).zip(["yard-toilets", "house-water-closet"]) {
        you.walks_to(place);
        you.ask(json!({"do": "set", "needs": {"bladder": 0.9}}));
        you.settles("pee");
        assert!(you.me()["hidden"] == true || you.me()["pose"] == "sit", "{place}");
        you.step(20);
        assert!(you.need("bladder") < 0.1 && you.events("peed") >= number, "{place}");
        assert!(you.me()["hidden"] == false && you.me()["pose"] == "stand", "{place}");
    }
}

#[test]
fn a_round_of_wood_is_a_seat() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "teleport": [10, -26]}));
    you.ask(json!({"do": "set", "give": "round"}));
    you.does("put", "");
    you.waits_until_all_is_still();
    you.presses("rest", "round", false);
    you.goes_on_alike_when_loaded();
    assert_eq!(you.me()["pose"], "sit");
}

#[test]
fn a_seat_that_is_taken_is_not_shared() {
    let home = Home::new();
    let mut you = home.drive("--scene fire-dusk --weather dry --inline");
    you.step(5);
    let near = you.look()["people"].as_array().unwrap().clone();
    let bodies = |you: &mut Drive| -> Vec<_> {
        near.iter().map(|it| you.inspect(it["id"].clone())["body"].take()).collect()
    };
    let sitter = bodies(&mut you).into_iter().find(|it| it["pose"] == "sit").unwrap();
    you.walks_to(sitter["id"].clone());
    you.settles("rest");
    let me = point(&you.me()["at"]);
    assert!(you.me()["pose"] != "stand");
    assert!(bodies(&mut you).iter().all(|other| point(&other["at"]).distance(me) > 0.35));
}
