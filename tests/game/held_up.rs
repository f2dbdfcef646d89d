//! What comes to lie in somebody's way does not hold them up for good.

use glam::Vec2;
use serde_json::{Value, json};

use crate::harness::{Drive, Home, point};
use crate::projects::step;

fn log(at: [f32; 2], turn: u8, metres: f32) -> Value {
    json!({"kind": "log", "size": [0.6, metres, 0.6], "turn": turn, "whither": {"at": at}})
}

impl Home {
    /// The bar needs a beam. The logs appear once the player holds a hammer, or after so many seconds.
    fn gets_barred(&self, logs: &[Value], seconds: u32, crew: &[&str]) -> Drive {
        self.write("mod/stock/late.json", json!({"items": logs}).to_string());
        let beats = json!({
            "pause": {"wait": "holds:hammer", "within": seconds},
            "put": {"do": [{"stock": "late"}]},
        });
        self.builds_with_beats(step(json!({"beam": 1}), 20), crew, beats)
    }
}

impl Drive {
    #[track_caller]
    fn gets_through_to(&mut self, goal: Vec2) {
        self.ask(json!({"do": "command", "command": "walk_to", "to": goal}));
        self.step(60);
        assert!(self.spot().distance(goal) < 1.0 && self.events("stuck") == 0, "{}", self.spot());
    }
}

#[test]
fn the_player_finds_a_way_round_what_is_put_on_their_route() {
    let home = Home::new();
    let mut you = home.gets_barred(&[log([5.0, -28.0], 90, 6.0)], 600, &[]);
    you.is_put_at([5.0, -22.0]);
    you.ask(json!({"do": "command", "command": "walk_to", "to": [5, -34]}));
    you.gets("hammer");
    you.step(30);
    assert!(you.spot().y < -33.0 && you.events("stuck") == 0, "{}", you.spot());
}

#[test]
fn the_player_fits_through_any_gap_that_their_route_takes() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    // From the chair by the fire, the way leads between it and a bench.
    you.is_put_at([6.6, -1.3]);
    you.begin("sit_on", "chair", json!({}));
    you.step(7);
    you.gets_through_to(Vec2::new(-3.7, -27.2));
}

#[test]
fn somebody_who_lies_in_the_only_way_out_is_stepped_over() {
    let home = Home::new();
    let lane = [log([5.8, -27.5], 0, 5.6), log([4.2, -27.5], 0, 5.6), log([5.0, -30.0], 90, 0.9)];
    let mut you = home.gets_barred(&lane, 12, &["julia"]);
    you.is_put_at([5.0, -23.0]);
    you.goes_along([0.0, -1.0], "walk", 1);
    you.is_put_at([5.0, -26.2]);
    you.begin("lie_down", "", json!({}));
    you.step(12);
    you.makes("julia", json!({"teleport": [5, -28.5], "needs": {"hunger": 1}}));
    you.step(20);
    assert!(point(&you.inspect("julia")["body"]["at"]).y > -25.0 && you.events("stuck") == 0);
}

#[test]
fn a_beam_gets_there_though_a_log_is_put_in_its_bearers_way() {
    let home = Home::new();
    home.goes_without("beam");
    let beams =
        [-30.0, -29.5].map(|z| json!({"kind": "beam", "turn": 90, "whither": {"at": [5, z]}}));
    home.write("mod/stock/own.json", json!({"always": true, "items": beams}).to_string());
    let mut you = home.gets_barred(&[log([-1.0, -25.0], 0, 6.0)], 600, &["julia"]);
    you.makes("julia", json!({"teleport": [4, -26]}));
    let sets_out = (0..100).any(|_| {
        you.step(1);
        you.inspect("julia")["body"]["travel"] == "going"
            && you.ask(json!({"do": "items", "tag": "beam"}))["links"] != json!({})
    });
    you.gets("hammer");
    assert!(sets_out && you.comes_to(("events", "carried_together"), 240));
    assert_eq!(you.events("stuck"), 0);
}
