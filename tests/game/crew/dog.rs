//! Alice, and what she gets out of people.

use glam::Vec3Swizzles;
use serde_json::json;

use crate::harness::{Drive, Home, count, level};

/// Near her home, and the open yard.
const KENNEL: [f32; 2] = [14.0, 9.0];
const YARD: [f64; 2] = [2.0, 0.0];

#[test]
fn she_brings_back_a_ball_but_not_a_stone() {
    for (kind, fetches) in [("ball", true), ("stone", false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&[], KENNEL);
        you.is_put_at(YARD);
        you.ask(json!({"do": "command", "command": "call"}));
        you.step(10);
        let id = you.gets(kind);
        you.holds_for(1, "throw", "", json!({"at": [-5, 0, -1]}));
        you.step(2);
        you.goes_on_alike_when_loaded();
        you.step(10);
        assert_eq!(you.place(&id).xz().distance(you.spot()) < 2.0, fetches);
        assert_eq!(you.events("fetched") > 0, fetches);
    }
}

impl Home {
    /// In the middle of the game, if it comes to one.
    fn plays_with_the_dog(&self, energy: f32) -> Option<Drive> {
        self.modify("cast/enrico.json", |it| it["traits"]["energy"] = energy.into());
        let mut you = self.at_leisure(&["enrico"], KENNEL);
        let has_played = (0..100).any(|round| {
            if round % 10 == 0 && you.inspect("enrico")["activity"] != "play_with_dog" {
                you.makes("enrico", json!({"teleport": KENNEL, "needs": {"boredom": 0.9}}));
            }
            count(&you.step(3)["events"]["fetched"]) > 1
        });
        has_played.then_some(you)
    }
}

#[test]
fn the_lively_play_with_her() {
    for (energy, plays) in [(1.0, true), (0.2, false)] {
        Home::often_or_never(plays, |home| home.plays_with_the_dog(energy).is_some());
    }
}

#[test]
fn a_call_takes_her_out_of_anothers_game() {
    let game = Home::several().find_map(|home| Some((home.plays_with_the_dog(1.0)?, home)));
    let (mut you, _home) = game.expect("nobody plays");
    you.ask(json!({"do": "command", "command": "call"}));
    you.step(18);
    let animals = you.look()["animals"].take();
    assert!(animals[0]["id"] == "alice" && level(&animals[0]["metres"]) < 6.0, "{animals}");
}

#[test]
fn she_steals_a_sausage_once_your_back_is_turned_and_the_careful_scold_her() {
    for (care, scolds) in [(0.9, true), (0.2, false)] {
        let home = Home::new();
        let mut you = home.on_the_farm_with(
            json!([{"who": "martin", "at": [12, 5], "turn": 180, "doing": "wait"}]),
        );
        you.makes("martin", json!({"traits": {"care": care, "wits": 1}}));
        you.gets_at("sausage", KENNEL);
        you.does("put", "");
        you.step(20);
        assert_eq!(you.events("dog_stole"), 0);
        let before = you.items("sausage").len();
        you.is_put_at([-40.0, -40.0]);
        assert!(you.comes_to(("events", "dog_stole"), 60));
        you.step(25);
        assert_eq!(you.counts("topics", "scold_dog") > 0, scolds);
        assert_eq!(you.items("sausage").len() < before, !scolds);
    }
}

#[test]
fn begging_works_on_the_soft_hearted() {
    for (willing, feeds) in [(1.0, true), (0.1, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["doro"], KENNEL);
        you.makes("doro", json!({"traits": {"willing": willing}}));
        let has_answered = (0..8).any(|_| {
            you.makes("doro", json!({"give": "bread"}));
            count(&you.step(20)["activities"]["feed_dog"]) > 0
        });
        you.step(3);
        assert!(has_answered);
        assert_eq!(you.events("fed_dog") > 0, feeds);
    }
}
