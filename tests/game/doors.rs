//! Gates and doors swing, bar the way, and let everybody through in the end.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};
use crate::story::place_of;

/// The leaves of the tool room, whose doorway is at x = 15 and z = -10.
const GATE: &str = "gate@13,-10";

impl Drive {
    /// How far open the leaf is that is nearest to a point on the ground.
    fn openness(&mut self, x: f32, z: f32) -> f64 {
        let away = |it: &Value| place_of(it).distance(glam::vec3(x, 1.0, z));
        let doors = self.items("door").into_iter();
        let nearest = doors.min_by(|one, other| away(one).total_cmp(&away(other))).unwrap();
        nearest["open"].as_f64().unwrap_or_default()
    }

    fn swings(&mut self, on: &str) {
        self.ask(json!({"do": "command", "command": "click", "on": on}));
        self.finish();
        self.step(6);
    }

    fn pushes_on(&mut self, direction: [f32; 2]) {
        self.ask(
            json!({"do": "command", "command": "walk", "direction": direction, "gait": "sprint"}),
        );
        self.step(3);
        self.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
    }

    /// From within each doorway in turn.
    fn shuts_the_shelters(&mut self) {
        for (at, out) in [([-23.0, 16.0], [1, 0]), ([-34.0, 9.0], [-1, 0]), ([6.5, -10.8], [0, 1])]
        {
            self.ask(json!({"do": "set", "teleport": at}));
            let direction = out.map(|it| 0.3 * f64::from(it));
            self.ask(json!({"do": "command", "command": "walk", "direction": direction}));
            self.ask(json!({"do": "step", "ticks": 20}));
            self.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
            if self.openness(at[0], at[1]) > 0.0 {
                self.does("pull_door_to", "gate");
            }
            self.step(3);
            assert_eq!(self.openness(at[0], at[1]), 0.0, "at {at:?}");
        }
    }
}

#[test]
fn a_shut_gate_stops_you_and_what_you_throw_until_you_open_it() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to([13, -9]);
    you.swings(GATE);
    assert_eq!([you.openness(14.0, -10.0), you.openness(16.0, -10.0)], [0.0; 2]);

    you.walks_to([15, -7]);
    you.ask(json!({"do": "set", "give": "apple"}));
    let apple = you.in_hand();
    you.holds_for(1, "throw", "", json!({"at": [15, 1.2, -12]}));
    you.pushes_on([0.0, -1.0]);
    assert!(point(&you.me()["at"]).y > -9.9 && place_of(&you.item(&apple)).z > -9.9);

    you.swings(GATE);
    assert_eq!([you.openness(13.0, -10.0), you.openness(17.0, -10.0)], [1.0; 2]);
    you.walks_to([15, -7]);
    you.pushes_on([0.0, -1.0]);
    assert!(point(&you.me()["at"]).y < -11.0);
}

#[test]
fn a_route_leads_through_shut_doors_from_either_side() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    for (outside, inside, door, by) in [
        ([15.0, -7.0], [15.0, -13.0], GATE, [13.0, -9.0]),
        ([17.0, -6.6], [24.0, -7.0], "front_door@20,-6.6", [19.2, -7.0]),
        ([25.0, -2.0], [27.0, -3.0], "inner_door@25.9,-3", [25.0, -4.2]),
    ] {
        for (from, to) in [(outside, inside), (inside, outside)] {
            you.walks_to(by);
            you.does("shut_door", door);
            you.step(4);
            you.ask(json!({"do": "set", "teleport": from}));
            you.cannot("shut_door", door, "");
            you.walks_to(to);
            assert!(point(&you.me()["at"]).distance(to.into()) < 0.5, "{door}");
            you.step(3);
        }
    }
}

#[test]
fn a_gate_sweeps_a_bottle_aside_but_comes_back_from_a_crate() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let put_in_its_way = |you: &mut Drive, kind: &str| {
        you.ask(json!({"do": "set", "teleport": [13.8, -8.3], "give": kind}));
        let id = you.in_hand();
        you.begin("put", "", json!({"at": [13.8, 0, -9.2]}));
        you.finish();
        you.walks_to([12.3, -9.0]);
        you.waits_until_all_is_still();
        let before = place_of(&you.item(&id));
        you.swings(GATE);
        place_of(&you.item(&id)).distance(before)
    };
    assert!(put_in_its_way(&mut you, "water_bottle") > 0.3);
    assert_eq!(you.openness(14.0, -10.0), 0.0);
    you.walks_to([15.0, -8.5]);
    you.swings(GATE);

    assert!(put_in_its_way(&mut you, "beer_crate") < 0.05);
    assert_eq!(you.openness(13.0, -10.0), 1.0);
}

#[test]
fn a_crate_before_the_gate_shuts_nobody_in_but_alice_must_wait() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to([13, -9]);
    you.swings(GATE);
    you.ask(json!({"do": "set", "teleport": [14.6, -8.4], "give": "beer_crate"}));
    you.begin("put", "", json!({"at": [14.6, 0, -9.5]}));
    you.finish();
    you.ask(json!({"do": "set", "teleport": [15, -13]}));
    you.ask(json!({"do": "command", "command": "call"}));
    you.step(20);
    let seen = you.look();
    let alice = seen["animals"].as_array().unwrap().iter().find(|it| it["id"] == "alice").unwrap();
    assert!((-9.9..-8.0).contains(&point(&alice["at"]).y), "{alice}");
    you.walks_to([15, -6]);
}

#[test]
fn a_gate_moves_whoever_is_in_its_way() {
    let home = Home::new();
    let stands = json!([{"who": "jana", "at": [14.3, -9.8], "doing": "wait"}]);
    home.modify("scenes/day-off.json", |it| it["cast"] = stands);
    let mut you = home.drive("--scene day-off --weather dry --inline --config mod");
    you.walks_to([13, -9]);
    you.swings(GATE);
    let jana = point(&you.inspect("jana")["body"]["at"]);
    assert!(you.openness(14.0, -10.0) == 0.0 && (jana.y + 9.865).abs() > 0.2, "{jana}");
}

#[test]
fn the_neighbours_door_is_locked() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "teleport": [18, 110.5]}));
    you.cannot("open_door", "locked_door", "it's locked");
}

#[test]
fn a_crowd_gets_into_shut_shelters_and_out_again() {
    const GUESTS: u32 = 150;
    let home = Home::new();
    home.modify("scenes/storm.json", |it| {
        it["gatherings"] = json!([{"share": 1, "layout": {"zone": "kartoffelacker"}}]);
        (it["guests"], it["lead_in"], it["time"]) = (GUESTS.into(), 0.into(), "Sat 13:52".into());
    });
    let mut you = home.drive("--scene storm --inline --config mod");
    let in_the_barn = |you: &mut Drive| {
        let spots = (1..=GUESTS).map(|who| point(&you.inspect(who)["body"]["at"]));
        spots.filter(|at| (at.x + 28.5).abs() < 6.5 && (at.y - 9.0).abs() < 16.0).count()
    };
    you.shuts_the_shelters();
    you.ask(json!({"do": "set", "teleport": [5, -28]}));
    you.step(90);
    assert!(you.events("sheltered") >= 145 && in_the_barn(&mut you) >= 145);

    you.shuts_the_shelters();
    you.ask(json!({"do": "set", "teleport": [5, -28], "weather": "dry", "hour": 17}));
    let report = you.step(40);
    assert!(in_the_barn(&mut you) < 10 && report["stuck"] == 0, "{report}");
}

#[test]
fn alice_sits_still_to_be_stroked_and_a_hen_does_not() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "command", "command": "call"}));
    you.step(10);
    you.ask(json!({"do": "set", "needs": {"boredom": 0.5}}));
    you.holds_for(6, "pet", "alice", json!({}));
    assert!(you.events("petted") == 1 && level(&you.inspect("player")["needs"]["boredom"]) < 0.45);
    you.cannot("pet", "barn-hen", "");
}
