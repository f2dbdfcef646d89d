//! Taps, the can, peeing, and what water does to the ground.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

/// Level places of one soil each.
const EARTH: [f64; 2] = [-16.5, -11.0];
const GRAVEL: [f64; 2] = [9.0, -8.4];
const MEADOW: [f64; 2] = [8.0, 7.0];

impl Drive {
    pub fn underfoot(&mut self, what: &str) -> f64 {
        level(&self.me()["underfoot"][what])
    }

    fn litres(&mut self, what: &str) -> f64 {
        level(&self.look()["ground_water"][what])
    }

    fn condition(&mut self, what: &str) -> f64 {
        level(&self.me()["condition"][what])
    }

    fn fetches_a_full_can(&mut self) {
        if self.me()["right_hand"] == Value::Null {
            self.goes_and("take", "watering_can");
        }
        self.walks_to("door-tap");
        self.does("fill", "garden_tap");
    }

    /// From a step east of it.
    fn empties_the_can_on(&mut self, [x, z]: [f64; 2]) {
        self.is_put_at([x + 1.0, z]);
        let height = level(&self.me()["height"]);
        self.begin("water_with_can", "", json!({"at": [x, height, z], "keep_on": true}));
        self.finish();
    }

    /// On the spot before their feet, which is returned.
    fn pees(&mut self) -> [f64; 2] {
        self.ask(json!({"do": "set", "needs": {"bladder": 0.9}}));
        self.step(1);
        let [x, z] = (point(&self.me()["at"]) - glam::Vec2::X * 0.8).as_dvec2().to_array();
        self.begin("pee", "", json!({"at": [x, 0, z]}));
        self.finish();
        [x, z]
    }

    #[track_caller]
    fn accounts_for_every_drop(&mut self) {
        let rest: f64 = ["standing", "soaked", "gone"].map(|it| self.litres(it)).iter().sum();
        assert!((self.litres("poured") - rest).abs() < 1e-9);
    }
}

#[test]
fn the_can_holds_eight_litres_which_stand_on_earth_soak_in_and_dry() {
    let home = Home::new();
    let mut you = home.on_the_farm_with(json!([]));
    you.fetches_a_full_can();
    you.cannot("fill", "garden_tap", "it's full");
    you.empties_the_can_on(EARTH);
    you.cannot("water_with_can", "", "it's empty");
    assert!((you.litres("poured") - 8.0).abs() < 0.01 && you.litres("standing") > 3.0);
    you.accounts_for_every_drop();

    you.step(60);
    assert!(you.litres("standing") < 0.5 && you.litres("soaked") > 3.0);
    you.accounts_for_every_drop();
    you.step(900);
    assert_eq!(you.litres("gone"), you.litres("poured"));
}

#[test]
fn gravel_swallows_water_and_a_meadow_takes_it_without_turning_to_mud() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    for (soil, seconds) in [(GRAVEL, 2), (MEADOW, 8)] {
        you.fetches_a_full_can();
        you.empties_the_can_on(soil);
        you.step(seconds);
        assert!(you.litres("standing") < 0.1, "{soil:?}");
        you.is_put_at(soil);
        assert_eq!((you.underfoot("wet"), you.underfoot("mud")), (1.0, 0.0));
    }
}

#[test]
fn water_runs_down_a_bank_and_not_up() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.fetches_a_full_can();
    you.empties_the_can_on([-13.0, -24.0]);
    let mut wet_and_height = |x| {
        you.is_put_at([x, -24.0]);
        (you.underfoot("wet"), level(&you.me()["height"]))
    };
    let (below, above) = (wet_and_height(-14.2), wet_and_height(-12.2));
    assert!(below.1 < above.1 && below.0 > 0.5 && above.0 == 0.0, "{below:?} {above:?}");
}

#[test]
fn mud_gets_worse_under_feet_and_dirties_them_until_they_are_washed_at_the_sink() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.fetches_a_full_can();
    you.empties_the_can_on(EARTH);
    you.does("put", "");
    you.step(20);
    you.is_put_at(EARTH);
    let untrodden = you.underfoot("mud");
    for x in [-1.5, 1.5, -1.5, 1.5, 0.0] {
        you.ask(json!({"do": "command", "command": "walk_to", "to": [EARTH[0] + x, EARTH[1]]}));
        you.finish();
    }
    assert!(untrodden > 0.4 && you.underfoot("mud") > untrodden + 0.15);
    assert!(you.condition("dirty") > 0.1);

    you.walks_to("garage-kitchen");
    you.walks_to("sink");
    you.ask(json!({"do": "command", "command": "click", "on": "sink"}));
    you.finish();
    assert_eq!((you.condition("dirty"), you.events("washed")), (0.0, 1));
    you.cannot("wash", "sink", "clean enough");
}

#[test]
fn a_tap_quenches_thirst_and_fills_a_bottle_once_the_beer_is_out_of_it() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to("house-tap");
    you.ask(json!({"do": "set", "needs": {"thirst": 0.9}, "give": "beer_bottle"}));
    you.holds_for(4, "drink_from_tap", "spout", json!({}));
    assert!(you.need("thirst") < 0.5);
    you.cannot("fill", "spout", "something else");
    you.does("tip_out", "spout");
    you.does("fill", "spout");
    let bottle = you.in_hand();
    assert_eq!(you.item(&bottle)["fill"]["liquid"], "water");
    assert_eq!(you.litres("poured"), 0.0);
}

#[test]
fn peeing_frees_the_hands_for_a_while_and_leaves_a_stain_that_water_washes_out() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.fetches_a_full_can();
    you.is_put_at(MEADOW);
    let spot = you.pees();
    assert!(you.need("bladder") < 0.02 && you.condition("dirty") > 0.02);
    assert_eq!(
        (you.me()["right_hand"]["kind"].take(), you.events("peed")),
        ("watering_can".into(), 1)
    );
    you.cannot("pee", "", "don't need to");

    you.is_put_at(spot);
    assert!(you.underfoot("stain") > 0.5);
    you.empties_the_can_on(spot);
    you.is_put_at(spot);
    assert!(you.underfoot("stain") < 0.05);
}

#[test]
fn a_full_bladder_warns_and_then_does_not_wait() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "needs": {"bladder": 1}}));
    you.step(3);
    assert!(you.look()["notice"].as_str().unwrap().contains("hold it"));
    you.step(120);
    assert!(you.need("bladder") < 0.1 && you.condition("dirty") > 0.2);
    assert!(you.underfoot("stain") > 0.5);
}

#[test]
fn long_hard_rain_makes_mud_of_a_path_which_slows_a_walker_and_slips_a_runner() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let metres_along_the_lane = |you: &mut Drive, gait| {
        you.is_put_at([-150.0, -16.1]);
        you.ask(json!({"do": "command", "command": "walk", "direction": [1, 0], "gait": gait}));
        you.step(8);
        level(&you.me()["at"][0]) + 150.0
    };
    let dry = metres_along_the_lane(&mut you, "walk");
    you.ask(json!({"do": "set", "weather": "storm", "teleport": MEADOW}));
    you.step(150);
    assert_eq!((you.underfoot("wet"), you.underfoot("mud")), (1.0, 0.0));
    assert!(metres_along_the_lane(&mut you, "walk") < 0.8 * dry);
    assert_eq!(you.events("fell") + you.events("tripped"), 0);
    (0..8).for_each(|_| _ = metres_along_the_lane(&mut you, "sprint"));
    assert!(you.events("fell") + you.events("tripped") >= 2);
}

#[test]
fn whoever_stands_in_the_jet_gets_wet_and_clean() {
    let home = Home::new();
    let at = [MEADOW[0] - 2.0, MEADOW[1]];
    let mut you = home.on_the_farm_with(json!([{"who": "kurti", "at": at, "doing": "wait"}]));
    you.goes_and("take", "nozzle");
    you.walks_to(MEADOW);
    you.ask(json!({"do": "set", "who": "kurti", "dirty": 0.3}));
    you.ask(json!({"do": "step", "ticks": 2}));
    for _ in 0..5 {
        let [x, z] = point(&you.inspect("kurti")["body"]["at"]).to_array();
        you.holds_for(1, "spray", "", json!({"at": [x, 1.0, z]}));
    }
    let condition = you.inspect("kurti")["body"]["condition"].take();
    assert!(level(&condition["wet"]) > 0.3 && condition["dirty"] == 0.0, "{condition}");
}
