//! Memory, gossip and squabbles.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

impl Drive {
    fn recalls(&mut self, who: &str, deed: &str) -> Option<Value> {
        let all = self.inspect(who)["recollections"].take();
        all.as_array().unwrap().iter().find(|it| it["deed"] == deed).cloned()
    }

    fn likes_you(&mut self, who: &str) -> f64 {
        level(&self.inspect(who)["bonds"]["you"]["like"])
    }

    /// Puts them side by side in the yard, again and again, until a count has risen.
    fn meet_until(&mut self, pair: [&str; 2], count: (&str, &str), seconds: u32) -> bool {
        (0..seconds / 5).any(|_| {
            self.makes(pair[0], json!({"teleport": [3.0, -5.0]}));
            self.makes(pair[1], json!({"teleport": [4.2, -6.0]}));
            self.comes_to(count, 5)
        })
    }
}

/// Two who stand and wait, where nothing else would move them.
fn waiting(home: &Home, pair: [&str; 2]) -> Drive {
    home.modify("scenes/build-day.json", |scene| {
        let places = [[3.0, -5.0], [13.0, 30.0]];
        let entrance = |(who, at)| json!({"who": who, "at": at, "doing": "wait"});
        scene["cast"] = pair.into_iter().zip(places).map(entrance).collect();
    });
    home.drive("--scene build-day --config mod --weather dry --inline")
}

#[test]
fn what_you_did_is_remembered_passed_on_and_brought_up() {
    let home = Home::new();
    let mut you = waiting(&home, ["jana", "jonas"]);
    you.makes("jana", json!({"traits": {"sociable": 1}}));
    let before = you.likes_you("jonas");
    you.stands_by("jana");
    you.says("praise", "jana");
    assert!(you.recalls("jana", "thanked").unwrap()["source"].is_null());
    assert!(you.recalls("jonas", "thanked").is_none());
    assert!(you.meet_until(["jana", "jonas"], ("topics", "news_thanked"), 300));
    you.step(6);
    assert!(you.recalls("jonas", "thanked").unwrap()["source"].is_number());
    assert!(you.likes_you("jonas") > before);
    assert!(!you.meet_until(["jana", "jonas"], ("topics", "news_thanked"), 100), "told twice");
}

#[test]
fn the_forgetful_forget_sooner() {
    for (forgetful, remembers) in [(0.0, true), (1.0, false)] {
        let home = Home::new();
        let mut you = waiting(&home, ["jana", "jonas"]);
        you.makes("jana", json!({"traits": {"forgetful": forgetful}}));
        you.stands_by("jana");
        you.says("praise", "jana");
        you.ask(json!({"do": "set", "hour": 18}));
        assert_eq!(you.recalls("jana", "thanked").is_some(), remembers);
    }
}

#[test]
fn the_proud_answer_back_and_the_humble_own_up() {
    for (pride, answer) in [(0.9, "retort"), (-0.6, "own_up")] {
        let home = Home::new();
        let mut you = home.at_leisure(&["stella", "pascal"], [3.0, -5.0]);
        you.makes("pascal", json!({"traits": {"pride": pride}}));
        you.makes("stella", json!({"drunk": 0.5, "bonds": {"pascal": {"like": -0.3, "love": 0}}}));
        let [answers, rows] = [you.counts("topics", answer), you.counts("events", "squabbled")];
        assert!(you.meet_until(["stella", "pascal"], ("topics", "needle"), 600));
        you.step(12);
        assert!(you.counts("topics", answer) > answers, "{answer}");
        assert_eq!(you.counts("events", "squabbled") > rows, answer == "retort");
    }
}

#[test]
fn the_sociable_talk_more() {
    let openings = |sociable: f32| {
        let home = Home::new();
        let mut you = waiting(&home, ["toni", "julia"]);
        you.makes("julia", json!({"teleport": [4.2, -6.0]}));
        for who in ["toni", "julia"] {
            you.makes(who, json!({"traits": {"sociable": sociable}}));
        }
        you.step(300);
        you.counts("activities", "small_talk")
    };
    let (many, few) = (openings(1.0), openings(0.0));
    assert!(many > 2 * few, "{many} {few}");
}

#[test]
fn only_the_orderly_have_a_word_about_a_flicked_butt() {
    for (care, does) in [(1.0, true), (0.2, false)] {
        Home::often_or_never(does, |home| {
            let mut you = home.at_leisure(&["stella", "rouven"], [3.0, -5.0]);
            you.makes("stella", json!({"traits": {"care": care, "pride": 0.7, "courage": 1}}));
            you.makes("stella", json!({"bonds": {"rouven": {"like": 0.1}}}));
            you.makes("rouven", json!({"traits": {"care": 0}, "needs": {"craving": 1}}));
            assert!(you.meet_until(["stella", "rouven"], ("events", "butt_flicked"), 200));
            you.meet_until(["stella", "rouven"], ("topics", "recall_flicked"), 60);
            you.counts("topics", "recall_flicked") > 0
        });
    }
}

#[test]
fn nobody_stands_and_chats_alone() {
    let home = Home::new();
    let crew = ["toni", "julia", "jonas", "stella", "doro", "rouven", "jana", "enrico"];
    let mut you = home.at_leisure(&crew, [-4.0, -5.0]);
    let (mut chats, mut alone) = (0, 0);
    for _ in 0..120 {
        you.step(5);
        let bodies = crew.map(|who| you.inspect(who)["body"].take());
        for body in bodies.iter().filter(|it| it["pose"] == "chat") {
            let is_near = |it: &&Value| point(&it["at"]).distance(point(&body["at"])) < 3.0;
            chats += 1;
            alone += u32::from(bodies.iter().filter(is_near).count() == 1);
        }
    }
    assert!(you.counts("activities", "join_in") > 0 && alone * 10 < chats, "{alone} of {chats}");
}
