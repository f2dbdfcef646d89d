//! Holding on after a no, and those who see it.

use serde_json::json;

use crate::harness::{Drive, Home, level};

impl Home {
    /// Jana is timid and has said no. Toni stands by, and is neither her friend nor her foe.
    fn after_a_no(&self, courage: f32, awareness: f32) -> Drive {
        let mut you = self.beside_jana(&[json!({"who": "toni", "at": [5, -34], "doing": "wait"})]);
        let bonds = json!({"jana": {"like": 0, "love": 0}});
        you.makes("toni", json!({"traits": {"courage": courage}, "bonds": bonds}));
        you.makes("jana", json!({"traits": {"courage": 0}, "awareness": awareness}));
        you.says("touch_waist", "jana");
        you.stands_by("jana");
        you
    }

    /// Many of the guests have had far too much.
    fn on_a_wild_night(&self, harassment: bool) -> Drive {
        let mut you = self.drive("--scene festival-night --inline");
        you.ask(json!({"do": "set", "allow": {"harassment": harassment}}));
        for who in 20..320 {
            you.ask(json!({"do": "set", "who": who, "drunk": 0.8}));
        }
        you
    }
}

impl Drive {
    fn awareness(&mut self) -> f64 {
        level(&self.look()["awareness"])
    }

    fn could_say(&mut self, topic: &str) -> bool {
        self.inspect("jana")["choices"].as_array().unwrap().contains(&topic.into())
    }
}

#[test]
fn holding_on_after_a_no_sinks_liking_and_awareness_and_she_keeps_away() {
    let home = Home::new();
    let mut you = home.after_a_no(0.1, 0.4);
    let liked = you.is_liked_by("toni");
    you.says("touch_insist", "jana");
    you.step(2);
    assert_eq!((you.events("harassed"), you.touch().as_deref()), (1, Some("grip")));
    you.goes_on_alike_when_loaded();
    assert!(you.is_liked_by("jana") < -0.29 && you.is_liked_by("toni") < liked - 0.2);
    assert!(you.awareness() < 0.36 && level(&you.inspect("toni")["feelings"]["annoyed"]) > 0.2);
    you.step(20);
    assert!(you.touch().is_none() && you.metres_from("jana") > 5.0);

    you.stands_by("jana");
    you.says("touch_shoulder", "jana");
    you.step(4);
    assert!(you.counts("topics", "touch_never") == 1 && you.metres_from("jana") > 3.0);
}

#[test]
fn the_brave_step_in_and_the_timid_only_where_all_look_out_for_each_other() {
    for (courage, awareness, does) in [(0.9, 0.4, true), (0.3, 0.4, false), (0.3, 1.0, true)] {
        let home = Home::new();
        let mut you = home.after_a_no(courage, awareness);
        you.says("touch_insist", "jana");
        you.step(9);
        assert_eq!(you.events("stepped_in"), u64::from(does), "{courage} {awareness}");
        assert_eq!(you.touch().is_none(), does);
        assert_eq!(you.counts("topics", "thanks_for_stepping_in"), u64::from(does));
        assert!(you.awareness() < f64::from(awareness), "it does not pay to be stopped");
    }
}

#[test]
fn a_game_saved_while_somebody_steps_in_goes_on_the_same() {
    let home = Home::new();
    let mut you = home.after_a_no(0.9, 0.4);
    you.says("touch_insist", "jana");
    you.goes_on_alike_when_loaded();
    you.goes_on_alike_when_loaded();
    assert!(you.touch().is_none() && you.events("stepped_in") > 0);
}

#[test]
fn of_two_who_dare_only_the_nearer_sets_off() {
    let home = Home::new();
    let waits = |who, z| json!({"who": who, "at": [5, z], "doing": "wait"});
    let mut you = home.beside_jana(&[waits("toni", -40), waits("julia", -32)]);
    you.makes("jana", json!({"awareness": 1, "traits": {"courage": 0}}));
    you.says("touch_waist", "jana");
    you.stands_by("jana");
    you.says("touch_insist", "jana");
    you.step(10);
    assert_eq!((you.counts("activities", "step_in"), you.events("stepped_in")), (1, 1));
    assert_eq!(you.inspect("toni")["activity"], "wait");
}

#[test]
fn nobody_can_hold_on_before_a_no_or_with_harassment_switched_off() {
    let home = Home::new();
    assert!(!home.beside_jana(&[]).could_say("touch_insist"));
    let mut you = home.after_a_no(0.9, 0.4);
    assert!(you.could_say("touch_insist"));
    you.ask(json!({"do": "set", "allow": {"harassment": false}}));
    assert!(!you.could_say("touch_insist"));
    you.send_line(br#"{"do":"command","command":"say","topic":"touch_insist","to":"jana"}"#);
    you.step(5);
    assert!(you.touch().is_none() && you.events("harassed") == 0);
}

#[test]
fn talking_about_it_raises_awareness_once() {
    let home = Home::new();
    let mut you = home.beside_jana(&[]);
    let levels = [(); 3].map(|()| {
        let before = you.awareness();
        you.stands_by("jana");
        you.says("consent", "jana");
        you.step(3);
        before
    });
    assert!(levels[1] > levels[0] + 0.03 && (levels[2] - levels[1]).abs() < 0.005, "{levels:?}");
}

#[test]
fn a_drunk_guest_bothers_a_dancer_and_is_stopped_unless_that_is_switched_off() {
    let home = Home::new();
    let mut you = home.on_a_wild_night(true);
    assert!(you.events("harassed") > 0 || you.comes_to(("events", "harassed"), 240));
    you.step(20);
    assert!(you.events("stepped_in") > 0 && you.counts("topics", "backing_off") > 0);

    let mut you = home.on_a_wild_night(false);
    you.step(240);
    assert_eq!((you.counts("activities", "bother"), you.events("harassed")), (0, 0));
}

#[test]
fn a_warm_hearted_witness_goes_after_her_and_comforts_her() {
    for (willing, does) in [(1.0, true), (0.2, false)] {
        let home = Home::new();
        let mut you = home.beside_jana(&[json!({"who": "toni", "at": [5, -34]})]);
        let traits = json!({"willing": willing, "sociable": 0.7, "courage": 0});
        you.makes("toni", json!({"traits": traits, "bonds": {"jana": {"like": 0.3, "love": 0}}}));
        you.says("touch_waist", "jana");
        you.stands_by("jana");
        you.says("touch_insist", "jana");
        you.step(2);
        you.is_put_at([-30.0, 30.0]);
        assert_eq!(you.comes_to(("topics", "kind_words"), 120), does);
    }
}
