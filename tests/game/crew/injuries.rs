//! Being hurt, being helped, the ambulance, and life in plaster.

mod causes;

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};

impl Drive {
    fn hurts(&mut self, who: &str, wound: &str) {
        self.makes(who, json!({"hurt": wound}));
    }

    fn recovery(&mut self, who: &str) -> Value {
        self.inspect(who)["body"]["injury"]["stage"].take()
    }

    /// The seconds that it takes.
    #[track_caller]
    fn waits_for_recovery(&mut self, who: &str, stage: &str, most: u32) -> u32 {
        let seconds = (1..=most).find(|_| {
            self.step(1);
            self.recovery(who) == stage
        });
        seconds.unwrap_or_else(|| panic!("not {stage}: {}", self.inspect(who)["body"]))
    }

    fn is_put_in_plaster(&mut self, wound: &str) -> u32 {
        self.hurts("player", wound);
        self.waits_for_recovery("player", "dressed", 120)
    }
}

#[test]
fn one_rings_one_stays_one_waves_and_the_ambulance_takes_them_and_brings_them_back() {
    let home = Home::new();
    let names = ["toni", "jana", "volkram", "julia", "kilian", "rouven", "pascal", "stella"];
    home.modify("tuning/injuries.json", |it| it["odds"] = json!({}));
    let mut you = home.with_crew(&names);
    you.hurts("toni", "broken_leg");
    you.step(40);
    let doings = names.map(|who| you.inspect(who)["activity"].take());
    for activity in ["lie_hurt", "sit_with_hurt", "wave_in_ambulance"] {
        assert_eq!(doings.iter().filter(|it| *it == activity).count(), 1, "{activity}: {doings:?}");
    }
    assert!(!doings.contains(&"look_on".into()) && you.counts("topics", "ambulance_phones") == 1);

    you.waits_for_recovery("toni", "on_stretcher", 90);
    let chats = ["small_talk", "greet"].map(|it| you.counts("activities", it));
    you.step(4);
    for (who, doing) in names.into_iter().zip(doings) {
        let sees_it_through = doing == "sit_with_hurt" || doing == "wave_in_ambulance";
        assert!(!sees_it_through || you.inspect(who)["activity"] == doing, "{who}");
    }
    assert_eq!(["small_talk", "greet"].map(|it| you.counts("activities", it)), chats);
    you.waits_for_recovery("toni", "in_hospital", 30);
    you.step(60);
    assert!(you.look()["ambulance"].is_null() && you.inspect("toni")["activity"] == "in_hospital");
    assert_eq!(you.step(1)["people"], names.len() + 1, "the paramedics have gone");

    you.ask(json!({"do": "set", "hour": 16}));
    you.waits_for_recovery("toni", "dressed", 90);
    you.stands_by("toni");
    you.says("ask_firewood", "toni");
    you.step(3);
    assert_eq!(you.counts("topics", "plaster_refuses"), 1);
    you.ask(json!({"do": "set", "time": "Thu 09:00"}));
    you.step(1);
    assert!(you.recovery("toni").is_null() && you.events("healed") == 1);
}

#[test]
fn a_game_saved_at_any_stage_of_a_rescue_goes_on_the_same() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni", "jana", "volkram"]);
    you.hurts("toni", "concussion");
    you.goes_on_alike_when_loaded();
    for stage in ["coming", "fetching", "lifting", "reversing"] {
        assert!(
            (0..90).any(|_| you.step(1)["ok"] == true && you.look()["ambulance"]["stage"] == stage)
        );
        you.goes_on_alike_when_loaded();
    }
}

#[test]
fn it_takes_courage_or_care_to_stay_with_somebody_who_is_down() {
    for (courage, care, stays) in [(0.9, 0.2, true), (0.2, 0.9, true), (0.2, 0.2, false)] {
        let home = Home::new();
        let mut you = home.with_crew(&["toni", "julia"]);
        you.makes("julia", json!({"traits": {"courage": courage, "care": care}}));
        you.hurts("toni", "broken_arm");
        you.step(35);
        assert_eq!(you.events("ambulance_called"), 1, "anybody rings");
        assert_eq!(you.inspect("julia")["activity"] == "sit_with_hurt", stays);
    }
}

#[test]
fn only_the_caring_fetch_the_first_aid_box_and_they_take_it_back() {
    for (care, does) in [(0.9, true), (0.2, false)] {
        let home = Home::new();
        let mut you = home.with_crew(&["toni", "jana"]);
        let stood = you.place("first_aid_box");
        you.makes("jana", json!({"traits": {"care": care}}));
        you.hurts("toni", "sprained_ankle");
        you.step(60);
        assert_eq!(you.recovery("toni") == "dressed", does);
        assert!(you.place("first_aid_box").distance(stood) < 0.5);
    }
}

#[test]
fn a_first_aid_box_that_is_in_hand_already_is_used() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni", "jana"]);
    you.goes_and("take", "first_aid_box");
    you.hurts("toni", "sprained_ankle");
    you.makes("jana", json!({"traits": {"care": 0.9}, "give": "first_aid_box"}));
    you.waits_for_recovery("toni", "dressed", 40);
}

#[test]
fn the_player_rings_for_somebody_and_patches_up_another() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni"]);
    you.goes_and("take", "first_aid_box");
    you.hurts("toni", "cut_hand");
    you.step(2);
    you.stands_by("toni");
    you.does("dress_wound", "toni");
    assert_eq!(you.recovery("toni"), "dressed");

    you.hurts("toni", "broken_leg");
    you.step(4);
    assert!(you.look()["hint"].as_str().unwrap().contains("ring 112"));
    you.stands_by("toni");
    you.says("hello", "toni");
    let menu = you.look()["menus"][0].to_string();
    assert!(menu.contains("ambulance_ring") && !menu.contains("ask_firewood"), "{menu}");
    you.says("ambulance_ring", "toni");
    assert_eq!(you.recovery("toni"), "called_in");
}

#[test]
fn the_player_is_told_what_goes_on_and_is_on_crutches_within_a_minute() {
    let home = Home::new();
    let mut you = home.with_crew(&[]);
    you.is_put_at([-6.0, 0.0]);
    you.hurts("player", "broken_leg");
    you.step(8);
    let lay = you.spot();
    you.goes_along([1.0, 0.0], "jog", 2);
    assert!(you.spot() == lay && you.look()["hint"].as_str().unwrap().contains("on its way"));
    you.waits_for_recovery("player", "dressed", 50);
    you.is_put_at([-6.0, 0.0]);
    you.goes_along([1.0, 0.0], "sprint", 4);
    assert!((3.0..4.5).contains(&(you.spot().x + 6.0)), "{}", you.spot());
}

#[test]
fn an_arm_in_a_sling_leaves_one_hand_and_no_heavy_work() {
    let home = Home::new();
    let mut you = home.with_crew(&[]);
    you.is_put_in_plaster("broken_arm");
    you.goes_and("take", "duct_tape");
    let left = json!({"do": "command", "command": "do", "task": "take_in_hand", "on": "shears", "hand": "left"});
    assert!(you.send_line(left.to_string().as_bytes())["error"].to_string().contains("injury"));
    you.does("put", "");
    you.walks_to("beer_crate");
    you.cannot("take", "beer_crate", "heavy");
}

#[test]
fn two_at_once_are_both_fetched_and_a_guest_does_not_come_back() {
    let home = Home::new();
    let mut you = home.drive("--scene build-day --guests 4 --weather dry --inline");
    you.ask(json!({"do": "set", "time": "Fri 21:00"}));
    let guest = (0..120).find_map(|_| {
        you.step(2);
        let answer = you.send_line(br#"{"do":"inspect","who":15}"#);
        (answer["ok"] == true).then_some(15)
    });
    you.ask(json!({"do": "set", "who": guest.unwrap(), "teleport": [-6, 0]}));
    you.ask(json!({"do": "set", "who": guest, "hurt": "concussion"}));
    you.makes("toni", json!({"teleport": [-2, -3]}));
    you.hurts("toni", "broken_arm");
    you.step(170);
    assert_eq!((you.events("taken_to_hospital"), you.events("guest_left")), (2, 1));
}

#[test]
fn it_gets_past_a_player_who_stands_on_the_track_without_running_them_over() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni", "jana"]);
    you.is_put_at([-30.0, 30.0]);
    you.hurts("toni", "broken_leg");
    let mut nearest = f32::MAX;
    for _ in 0..600 {
        you.ask(json!({"do": "step", "ticks": 5}));
        let van = you.look()["ambulance"]["at"][0].clone();
        if van.is_array() {
            let at = glam::Vec2::new(level(&van[0]) as f32, level(&van[2]) as f32);
            nearest = nearest.min(at.distance(you.spot()));
        }
    }
    assert!((1.2..3.0).contains(&nearest) && you.events("ambulance_came") == 1, "{nearest}");
}

#[test]
fn somebody_who_is_hurt_at_work_lets_go_of_it_and_another_takes_over() {
    let home = Home::new();
    for who in ["kerry", "volkram"] {
        home.recast(who, json!({"firewood": 1}), json!({}));
    }
    let mut you = home.with_crew(&["kerry", "volkram"]);
    let has_the_axe = |you: &mut Drive, who: &str| {
        let body = you.inspect(who)["body"].take();
        [&body["left_hand"], &body["right_hand"]].iter().any(|it| it["kind"] == "axe")
    };
    let first = (0..300).find_map(|_| {
        you.step(2);
        ["kerry", "volkram"].into_iter().find(|who| has_the_axe(&mut you, who))
    });
    let (first, other) = (first.unwrap(), if first == Some("kerry") { "volkram" } else { "kerry" });
    you.hurts(first, "broken_arm");
    you.step(3);
    let hurt = you.inspect(first);
    let claims = hurt["activities"].as_array().unwrap().iter().map(|it| &it["claims"]);
    assert!(
        claims.into_iter().all(|it| *it == json!([])) && !has_the_axe(&mut you, first),
        "{hurt}"
    );
    assert!((0..300).any(|_| you.step(2)["ok"] == true && has_the_axe(&mut you, other)));
}
