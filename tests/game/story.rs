//! A player's commands as the words of a short story.

use glam::{Vec2, Vec3};
use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

/// No walk or task of a story takes more ticks.
const PATIENCE: u32 = 30 * 240;

impl Home {
    /// A dry morning, on which the tools are the player's.
    pub fn on_the_farm(&self) -> Drive {
        self.drive("--scene day-off --weather dry --inline")
    }

    /// Leaves a scene with only this cast, and returns the folder for `--config`.
    pub fn casts(&self, scene: &str, cast: Value) -> std::path::PathBuf {
        self.modify(&format!("scenes/{scene}.json"), |scene| scene["cast"] = cast);
        self.path("mod")
    }

    /// The same morning, with only this cast.
    pub fn on_the_farm_with(&self, cast: Value) -> Drive {
        self.casts("day-off", cast);
        self.drive("--scene day-off --config mod --weather dry --inline")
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

    /// Presses a button, and holds it if `keep_on`, until what it began is over. Returns the seconds.
    #[track_caller]
    pub fn presses(&mut self, button: &str, on: &str, keep_on: bool) -> f64 {
        let tick = |you: &mut Self| level(&you.ask(json!({"do": "report"}))["ticks"]);
        let (before, on) = (tick(self), Some(on).filter(|on| !on.is_empty()));
        self.ask(
            json!({"do": "command", "command": "click", "button": button, "on": on, "keep_on": keep_on}),
        );
        self.finish();
        (tick(self) - before) / 30.0
    }

    #[track_caller]
    pub fn goes_on_alike_when_loaded(&mut self) {
        self.ask(json!({"do": "save", "path": "now.save"}));
        let played = self.step(5)["hash"].take();
        self.ask(json!({"do": "load", "path": "now.save"}));
        assert_eq!(self.step(5)["hash"], played);
    }

    pub fn gets(&mut self, kind: &str) -> String {
        self.ask(json!({"do": "set", "give": kind}));
        self.in_hand()
    }

    /// The id of a new item, which is in their hands if they can lift it.
    pub fn gets_at(&mut self, kind: &str, at: [f32; 2]) -> String {
        self.ask(json!({"do": "set", "teleport": at, "give": kind}));
        self.items(kind).pop().unwrap()["id"].as_str().unwrap().into()
    }

    pub fn is_put_at(&mut self, place: [f64; 2]) {
        self.ask(json!({"do": "set", "teleport": place}));
        self.step(1);
    }

    pub fn hurls_at(&mut self, at: [f32; 3]) {
        self.holds_for(1, "throw", "", json!({"at": at}));
        self.waits_until_all_is_still();
    }

    pub fn goes_along(&mut self, direction: [f32; 2], gait: &str, seconds: u32) {
        self.ask(json!({"do": "command", "command": "walk", "direction": direction, "gait": gait}));
        self.step(seconds);
        self.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
        self.step(1);
    }

    pub fn spot(&mut self) -> Vec2 {
        point(&self.me()["at"])
    }

    pub fn place(&mut self, id: &str) -> Vec3 {
        place_of(&self.item(id))
    }

    pub fn was_told(&mut self, words: &str) -> bool {
        self.look()["notice"].as_str().is_some_and(|notice| notice.contains(words))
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
