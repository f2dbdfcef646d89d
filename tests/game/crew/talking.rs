//! Talking to the crew, calling them, and keeping them waiting.

use glam::Vec2;
use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

/// On the road, with nothing near for 40 m to the south.
const ROAD: Vec2 = Vec2::new(-60.0, -45.0);

impl Drive {
    /// With the player on the road, and that one so many metres down it.
    fn places(&mut self, who: &str, metres: f32) {
        self.makes("player", json!({"teleport": ROAD}));
        self.makes(who, json!({"teleport": ROAD + Vec2::Y * metres}));
    }

    /// The next words of somebody on a topic that the player hears.
    #[track_caller]
    fn hears(&mut self, topic: &str) -> String {
        let heard = (0..40).find_map(|_| {
            let speech = self.ask(json!({"do": "look"}))["speech"].take();
            self.ask(json!({"do": "step", "ticks": 10}));
            let line = speech.as_array()?.iter().find(|it| it["topic"] == topic)?;
            Some(line["text"].as_str()?.to_lowercase())
        });
        heard.unwrap_or_else(|| panic!("nobody says `{topic}`"))
    }

    fn asks(&mut self, topic: &str, who: &str) {
        self.ask(json!({"do": "command", "command": "say", "topic": topic, "to": who}));
    }

    /// The one that is on top; the last is always the shout menu.
    fn menu(&mut self) -> Value {
        self.ask(json!({"do": "look"}))["menus"][0].take()
    }

    fn seconds_until(&mut self, topic: &str) -> u32 {
        (1..90).find(|_| self.step(1)["topics"][topic].is_u64()).unwrap()
    }
}

#[test]
fn somebody_who_is_greeted_stops_and_faces_the_player_until_goodbye() {
    let home = Home::new();
    let mut you = home.with_crew(&["julia"]);
    you.places("julia", 1.5);
    you.says("hello", "julia");
    let at = point(&you.inspect("julia")["body"]["at"]);
    you.step(6);
    let julia = you.inspect("julia");
    assert_eq!((&julia["activity"], &you.menu()["title"]), (&json!("attend"), &json!("Julia")));
    assert!(point(&julia["body"]["at"]).distance(at) < 0.3);
    you.says("goodbye", "julia");
    you.step(6);
    assert_ne!(you.inspect("julia")["activity"], "attend");
    assert_eq!(you.menu()["title"], "Shout");
}

#[test]
fn they_say_what_they_were_doing_and_why_however_often_they_are_asked() {
    let home = Home::new();
    let mut you = home.with_crew(&["pascal"]);
    you.places("pascal", 1.5);
    you.step(2);
    you.stands_by("pascal");
    let before = you.inspect("pascal");
    let texts: Value =
        serde_json::from_slice(&crate::harness::project_file("config/languages/en.json")).unwrap();
    let text = |key: String| texts[key].as_str().unwrap().to_lowercase();
    let doing = text(format!("activity.{}", before["activity"].as_str().unwrap()));
    let reason = before["reason"].as_str().or(before["reason"]["need"].as_str());
    let why = text(format!("reason.{}", reason.unwrap()));
    you.says("hello", "pascal");
    for _ in 0..10 {
        you.asks("what_are_you_doing", "pascal");
        let answer = you.hears("tell_doing");
        assert!(answer.contains(&doing) && answer.contains(&why), "{answer}: {doing}, {why}");
        you.step(7);
    }
}

#[test]
fn a_worker_keeps_the_axe_through_a_talk_and_goes_on_afterwards() {
    let home = Home::new();
    let mut you = home.with_crew(&["volkram"]);
    let has_the_axe = |it: &Value| it["body"]["right_hand"]["kind"] == "axe";
    let id = crate::harness::count(&you.inspect("volkram")["id"]) as u32;
    let before = you.until(id, 240, |it| has_the_axe(it) && it["body"]["task"].is_string());
    you.stands_by("volkram");
    you.says("hello", "volkram");
    you.step(3);
    let talking = you.inspect("volkram");
    assert!(talking["activity"] == "attend" && has_the_axe(&talking), "{talking}");
    assert!(talking["choices"].as_array().unwrap().contains(&"take_a_break".into()), "{talking}");
    you.says("goodbye", "volkram");
    you.makes("player", json!({"teleport": ROAD}));
    you.until(id, 10, |it| it["job"] == before["job"] && has_the_axe(it));
}

#[test]
fn they_tell_their_worst_need_and_what_they_think_of_the_festival() {
    let home = Home::new();
    let mut you = home.with_crew(&["kerry"]);
    you.places("kerry", 1.5);
    you.says("hello", "kerry");
    you.makes("kerry", json!({"needs": {"boredom": 0.9}, "commitment": 0.1}));
    you.asks("how_are_you", "kerry");
    let answer = you.hears("feel_need");
    assert!(answer.contains("bored") || answer.contains("something happening"), "{answer}");
    you.hears("feel_fed_up");
}

#[test]
fn only_the_sociable_ask_back_and_the_answer_is_picked_from_a_menu() {
    for (sociable, asks) in [(0.9, true), (0.2, false)] {
        let home = Home::new();
        let mut you = home.with_crew(&["jana"]);
        you.makes("jana", json!({"traits": {"sociable": sociable}}));
        you.places("jana", 1.5);
        you.says("hello", "jana");
        you.says("how_are_you", "jana");
        let mut menu = you.menu();
        assert_eq!(menu["question"].is_string(), asks, "{menu}");
        if asks {
            let mut say = menu["choices"][1]["say"].take();
            (say["do"], say["command"]) = ("command".into(), "say".into());
            you.ask(say);
            assert!(you.comes_to(("topics", "and_you_sorry"), 5));
            assert!(you.menu()["question"].is_null());
        }
    }
}

#[test]
fn the_lively_and_proud_ask_again_and_give_up_sooner_than_the_shy() {
    let waits = |energy: f32, pride: f32| {
        let home = Home::new();
        let mut you = home.on_the_farm_with(json!([{"who": "volkram", "at": [3, -5]}]));
        you.makes("volkram", json!({"traits": {"energy": energy, "pride": pride}}));
        you.places("volkram", 1.5);
        you.says("hello", "volkram");
        (you.seconds_until("gave_up_waiting"), you.counts("topics", "ask_again"))
    };
    let (hasty, shy) = (waits(1.0, 0.9), waits(0.1, -0.9));
    assert!(hasty.0 + 15 < shy.0 && (hasty.1, shy.1) == (1, 0), "{hasty:?} {shy:?}");
}

#[test]
fn somebody_who_was_left_waiting_stays_cross_and_away_until_an_apology() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni"]);
    you.places("toni", 1.5);
    you.says("hello", "toni");
    you.seconds_until("gave_up_waiting");
    assert_eq!(you.menu()["title"], "Shout");
    you.step(40);
    assert!(level(&you.inspect("toni")["demeanour"]["annoyed"]) > 0.5);
    you.places("toni", 12.0);
    you.says("call_over", "toni");
    assert_eq!(you.counts("topics", "call_snubbed"), 1);
    you.places("toni", 1.5);
    you.says("sorry_for_the_wait", "toni");
    you.places("toni", 12.0);
    you.says("call_over", "toni");
    assert_eq!(you.counts("topics", "call_coming"), 1);
}

#[test]
fn the_willing_come_when_they_are_called_and_the_unwilling_say_no() {
    for (willing, comes) in [(0.9, true), (0.0, false)] {
        let home = Home::new();
        let mut you = home.with_crew(&["rouven"]);
        you.makes("rouven", json!({"traits": {"willing": willing}}));
        you.places("rouven", 20.0);
        you.says("call_over", "rouven");
        assert_eq!(you.counts("topics", "call_refused"), u64::from(!comes));
        assert_eq!(you.comes_to(("topics", "whats_up"), 25), comes);
        let metres = point(&you.inspect("rouven")["body"]["at"]).distance(ROAD);
        assert_eq!(metres < 2.5, comes, "{metres}");
    }
}

fn answers_a_call(you: &mut Drive, who: &str) -> bool {
    you.says("call_over", who);
    let answers = ["call_coming", "call_later", "call_cannot", "call_refused"];
    answers.into_iter().any(|topic| you.counts("topics", topic) > 0)
}

#[test]
fn a_shout_carries_35_metres_and_less_to_somebody_drunk() {
    for (metres, drunk, hears) in [(28.0, 0.0, true), (40.0, 0.0, false), (28.0, 0.9, false)] {
        let home = Home::new();
        let mut you = home.with_crew(&["toni"]);
        you.makes("toni", json!({"drunk": drunk}));
        you.places("toni", metres);
        assert_eq!(answers_a_call(&mut you, "toni"), hears, "{metres} m, drunk {drunk}");
    }
}

#[test]
fn a_sleeper_hears_no_call_and_can_only_be_woken() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni"]);
    you.makes("toni", json!({"hour": 2, "needs": {"sleepiness": 1}}));
    let sleeps = (0..60).any(|_| {
        you.step(5);
        you.inspect("toni")["demeanour"]["asleep"] == true
    });
    assert!(sleeps);
    let bed = point(&you.inspect("toni")["body"]["at"]);
    let beside = (0..12_u8).map(|it| bed + 4.0 * Vec2::from_angle(f32::from(it) / 2.0));
    let mut tries = beside.map(|at| json!({"do": "set", "teleport": at}).to_string());
    assert!(tries.any(|request| you.send_line(request.as_bytes())["ok"] == true));
    assert!(!answers_a_call(&mut you, "toni"));
    you.says("hello", "toni");
    let choices = you.menu()["choices"].take();
    let topics: Vec<_> = choices.as_array().unwrap().iter().map(|it| &it["say"]["topic"]).collect();
    assert_eq!(topics, ["rouse", "goodbye"]);
    assert_eq!(you.inspect("toni")["demeanour"]["asleep"], true);
}

#[test]
fn a_game_saved_in_the_middle_of_a_talk_goes_on_alike() {
    let home = Home::new();
    let mut you = home.with_crew(&["jana"]);
    you.places("jana", 1.5);
    you.says("hello", "jana");
    you.says("how_are_you", "jana");
    you.ask(json!({"do": "save", "path": "talk.save"}));
    let (menu, hash) = (you.menu(), you.step(40)["hash"].take());
    you.ask(json!({"do": "load", "path": "talk.save"}));
    assert_eq!((you.menu(), you.step(40)["hash"].take()), (menu, hash));
}
