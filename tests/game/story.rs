//! A player's commands as the words of a short story.

use glam::Vec3;
use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};

/// No walk or task of a story takes more ticks.
const PATIENCE: u32 = 30 * 240;

impl Home {
    /// A dry working morning.
    pub fn on_the_farm(&self) -> Drive {
        self.drive("--scene build-day --weather dry --inline")
    }
}

impl Drive {
    /// `fields` may add `at`, `hand` or `keep_on`.
    #[track_caller]
    pub fn begin(&mut self, task: &str, on: &str, fields: Value) {
        self.ask(deed(task, on, fields));
    }

    /// Does a task once, where they stand. `on` is empty if it needs no target.
    #[track_caller]
    pub fn does(&mut self, task: &str, on: &str) {
        self.begin(task, on, json!({}));
        self.finish();
    }

    /// Holds the button until the task ends by itself.
    #[track_caller]
    pub fn keeps_at(&mut self, task: &str, on: &str) {
        self.begin(task, on, json!({"keep_on": true}));
        self.finish();
    }

    #[track_caller]
    pub fn holds_for(&mut self, seconds: u32, task: &str, on: &str, mut fields: Value) {
        fields["keep_on"] = true.into();
        self.begin(task, on, fields);
        self.step(seconds);
        self.ask(json!({"do": "command", "command": "let_go"}));
        self.finish();
    }

    #[track_caller]
    pub fn walks_to(&mut self, place: impl Into<Value>) {
        self.ask(json!({"do": "command", "command": "walk_to", "to": place.into(), "gait": "jog"}));
        self.finish();
        assert_eq!(self.me()["travel"], "still");
    }

    #[track_caller]
    pub fn goes_and(&mut self, task: &str, on: &str) {
        self.walks_to(on);
        self.does(task, on);
    }

    /// The task must be refused, with these words.
    #[track_caller]
    pub fn cannot(&mut self, task: &str, on: &str, because: &str) {
        let answer = self.send_line(deed(task, on, json!({})).to_string().as_bytes());
        assert!(answer["error"].as_str().is_some_and(|it| it.contains(because)), "{answer}");
    }

    #[track_caller]
    pub fn finish(&mut self) {
        self.ask(json!({"do": "step", "ticks": PATIENCE, "until": "idle"}));
        assert_eq!(self.me()["task"], Value::Null, "it never ends");
    }

    pub fn waits_until_all_is_still(&mut self) {
        self.ask(json!({"do": "step", "ticks": PATIENCE, "until": "still"}));
    }

    pub fn look(&mut self) -> Value {
        self.ask(json!({"do": "look"}))
    }

    pub fn me(&mut self) -> Value {
        self.inspect("player")["body"].take()
    }

    pub fn need(&mut self, need: &str) -> f64 {
        level(&self.inspect("player")["needs"][need])
    }

    /// Those with a tag, or the one with an id.
    pub fn items(&mut self, tag: &str) -> Vec<Value> {
        serde_json::from_value(self.ask(json!({"do": "items", "tag": tag}))["items"].take())
            .unwrap()
    }

    #[track_caller]
    pub fn item(&mut self, tag: &str) -> Value {
        self.items(tag).remove(0)
    }

    /// The id of what is in the right hand.
    #[track_caller]
    pub fn in_hand(&mut self) -> String {
        self.me()["right_hand"]["id"].as_str().expect("the right hand is empty").into()
    }

    /// How often something has happened.
    pub fn events(&mut self, kind: &str) -> u64 {
        crate::harness::count(&self.ask(json!({"do": "report"}))["events"][kind])
    }
}

fn deed(task: &str, on: &str, mut fields: Value) -> Value {
    (fields["do"], fields["command"], fields["task"]) =
        ("command".into(), "do".into(), task.into());
    fields["on"] = Some(on).filter(|on| !on.is_empty()).into();
    fields
}

pub fn place_of(item: &Value) -> Vec3 {
    serde_json::from_value(item["at"].clone()).unwrap()
}
