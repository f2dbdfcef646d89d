//! The words of short stories about the crew.

mod company;
mod days;
mod dog;
mod helping;
mod injuries;
mod jobs;
mod lines;
mod living;
mod skills;
mod smoking;
mod taking_over;
mod talking;
mod touch;
mod warmth;
mod woodwork;

use serde_json::{Value, json};

use crate::harness::{Drive, Home, count};

impl Home {
    /// A dry working morning with only these of the crew, who stand in the yard.
    pub fn with_crew(&self, names: &[&str]) -> Drive {
        self.modify("scenes/build-day.json", |scene| {
            let cast = scene["cast"].as_array_mut().unwrap();
            cast.retain(|it| names.iter().any(|name| it["who"] == *name));
        });
        self.drive("--scene build-day --config mod --weather dry --inline")
    }
}

impl Drive {
    /// `changes` are those of `set`.
    #[track_caller]
    pub fn makes(&mut self, who: &str, mut changes: Value) {
        (changes["do"], changes["who"]) = ("set".into(), who.into());
        self.ask(changes);
    }

    /// The player says it, and gives them two seconds to take it in.
    #[track_caller]
    pub fn says(&mut self, topic: &str, to: &str) {
        let to = Some(to).filter(|to| !to.is_empty());
        self.ask(json!({"do": "command", "command": "say", "topic": topic, "to": to}));
        self.step(2);
    }

    pub fn stands_by(&mut self, who: &str) {
        let at = crate::harness::point(&self.inspect(who)["body"]["at"]);
        let ways = [[1.2, 0.0], [0.0, 1.2], [-1.2, 0.0], [0.0, -1.2]].map(glam::Vec2::from);
        let is_done = ways.into_iter().any(|way| {
            let request = json!({"do": "set", "teleport": at + way}).to_string();
            self.send_line(request.as_bytes())["ok"] == true
        });
        assert!(is_done, "there is no room beside {who}");
    }

    /// Whether a count of the report, such as `("topics", "praised")`, rises within so many seconds.
    pub fn comes_to(&mut self, (table, name): (&str, &str), seconds: u32) -> bool {
        let before = self.counts(table, name);
        (0..seconds.div_ceil(5)).any(|_| count(&self.step(5)[table][name]) > before)
    }

    /// Of `activities`, `topics` or `events`.
    pub fn counts(&mut self, table: &str, name: &str) -> u64 {
        count(&self.ask(json!({"do": "report"}))[table][name])
    }
}

#[test]
fn thanks_lift_somebody_once() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni"]);
    let mut thanked = || {
        you.stands_by("toni");
        you.says("praise", "toni");
        crate::harness::level(&you.inspect("toni")["commitment"])
    };
    let (first, second) = (thanked(), thanked());
    assert!(first > 0.61 && (second - first).abs() < 0.005, "{first} {second}");
    assert_eq!(you.counts("topics", "praised_again"), 1);
}

#[test]
fn only_the_tidy_pick_up_litter_in_passing() {
    for (care, does) in [(0.95, true), (0.3, false)] {
        let home = Home::new();
        home.recast("jana", json!({}), json!({"care": care}));
        let mut you = home.with_crew(&["jana"]);
        you.stands_by("jana");
        you.gets("tin");
        you.does("put", "");
        you.comes_to(("activities", "pick_up_litter"), 120);
        assert_eq!(you.counts("activities", "pick_up_litter") > 0, does);
    }
}
