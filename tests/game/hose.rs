//! The hose: what it puts out, how far it goes, and what fire does to it.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};
use crate::story::place_of;

const FIRE: Vec3 = Vec3::new(9.5, 0.3, -1.0);

impl Drive {
    fn hose(&mut self) -> Value {
        self.item("nozzle")["hose"].take()
    }

    fn bits(&mut self) -> Vec<Value> {
        serde_json::from_value(self.hose()["bits"].take()).unwrap()
    }

    fn worst_bit(&mut self) -> Value {
        let by_melt =
            |one: &Value, other: &Value| level(&one["melt"]).total_cmp(&level(&other["melt"]));
        self.bits().into_iter().max_by(by_melt).unwrap()
    }

    fn lights_a_fire_from_the_pile(&mut self) {
        for _ in 0..3 {
            self.goes_and("take_firewood", "small_woodpile");
            self.goes_and("stoke", "fire");
        }
        self.keeps_at("light_fire", "fire");
        self.step(20);
        assert!(self.is_lit());
    }

    /// So that the hose lies right across it.
    fn throws_the_nozzle_over_the_fire(&mut self) {
        self.goes_and("take", "nozzle");
        self.walks_to([12.0, 1.4]);
        self.walks_to([11.2, -1.0]);
        self.begin("throw", "", json!({"at": [7.2, 0.0, -0.6], "keep_on": true}));
        self.ask(json!({"do": "step", "ticks": 12}));
        self.ask(json!({"do": "command", "command": "let_go"}));
    }

    fn mends(&mut self, task: &str) {
        let at = self.worst_bit()["at"].take();
        self.walks_to(json!([at[0], at[2]]));
        self.begin(task, "", json!({"at": at}));
        self.finish();
    }
}

#[test]
fn a_hose_puts_the_fire_out_and_leaves_mud() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.lights_a_fire_from_the_pile();

    you.goes_and("take", "nozzle");
    // A leg of the tripod is in the way, and the water goes round it.
    you.walks_to([12.3, 2.1]);
    you.holds_for(15, "spray", "", json!({"at": FIRE}));
    assert_eq!((you.is_lit(), you.events("fire_out")), (false, 1));

    let beside_it = [10.9, -0.6];
    you.holds_for(20, "spray", "", json!({"at": [beside_it[0], 0.0, beside_it[1]]}));
    you.step(20);
    you.walks_to(beside_it);
    assert!(you.underfoot("mud") > 0.4, "{}", you.me());
}

#[test]
fn a_hose_goes_round_the_porch_holds_you_at_its_length_and_comes_to_rest() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "nozzle");
    you.walks_to([14.0, 22.0]);
    you.walks_to([18.0, 22.5]);
    let porch = |at: Vec3| (at.xz() - Vec2::new(17.9, 15.5)).abs().cmplt(Vec2::new(1.2, 3.4)).all();
    assert!(!you.bits().iter().map(place_of).any(porch));

    you.walks_to([8.0, 10.0]);
    you.ask(json!({"do": "command", "command": "walk", "direction": [-1, 0], "gait": "sprint"}));
    you.step(10);
    let (tap, here) = (place_of(&you.bits()[0]).xz(), point(&you.me()["at"]));
    assert!((23.0..26.2).contains(&tap.distance(here)), "{here}");

    you.does("put", "");
    you.step(8);
    let lying = you.bits();
    assert!(lying[10..].iter().all(|bit| place_of(bit).y < 0.3));
    you.step(5);
    assert_eq!((you.bits(), you.hose()["settling"].take()), (lying, 0.into()));
}

#[test]
fn whoever_is_taken_beyond_its_length_loses_the_nozzle() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "nozzle");
    you.ask(json!({"do": "set", "teleport": "kartoffelacker"}));
    you.step(3);
    assert_eq!(you.me()["right_hand"], Value::Null);
    assert!(place_of(&you.item("nozzle")).distance(place_of(&you.bits()[0])) < 25.0);
}

#[test]
fn a_hose_that_has_lain_in_the_fire_leaks_until_it_is_taped() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.lights_a_fire_from_the_pile();
    you.throws_the_nozzle_over_the_fire();
    you.step(2);
    you.goes_and("take", "nozzle");
    you.holds_for(20, "spray", "", json!({"at": FIRE}));
    you.does("put", "");
    assert!((0.1..0.9).contains(&level(&you.hose()["flow"])), "{}", you.worst_bit());

    you.goes_and("take", "duct_tape");
    you.mends("tape_hose");
    assert_eq!(level(&you.hose()["flow"]), 1.0);
    assert_eq!(level(&you.hose()["metres"]), 25.0);
}

#[test]
fn a_hose_burns_through_in_fifteen_seconds_and_the_shears_make_a_shorter_one_of_it() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.lights_a_fire_from_the_pile();
    you.throws_the_nozzle_over_the_fire();
    you.step(14);
    assert!(level(&you.hose()["flow"]) > 0.0);
    you.step(4);
    assert_eq!(level(&you.hose()["flow"]), 0.0);

    you.goes_and("take", "shears");
    you.walks_to([11.2, -1.0]);
    let at = you.worst_bit()["at"].take();
    let snip = json!({"do": "command", "command": "do", "task": "cut_hose", "at": at});
    assert!(you.send_line(snip.to_string().as_bytes())["error"].to_string().contains("too hot"));
    you.does("put", "");

    // The water still gets as far as the break, which lies in the fire.
    you.goes_and("take", "nozzle");
    you.holds_for(20, "spray", "", json!({}));
    assert!(!you.is_lit());
    you.does("put", "");
    you.goes_and("take", "shears");
    you.mends("cut_hose");
    assert_eq!(level(&you.hose()["flow"]), 1.0);
    assert!((22.0..24.9).contains(&level(&you.hose()["metres"])));
}

#[test]
fn a_game_that_is_saved_while_a_hose_is_dragged_and_sprays_goes_on_alike() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "nozzle");
    you.begin("spray", "", json!({"at": [10, 0, 3], "keep_on": true}));
    you.ask(json!({"do": "command", "command": "walk_to", "to": [4, 0]}));
    you.ask(json!({"do": "step", "ticks": 143}));
    you.ask(json!({"do": "save", "path": "wet"}));
    assert_eq!(home.drive("--load wet --inline").step(20)["hash"], you.step(20)["hash"]);
}
