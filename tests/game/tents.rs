//! Tents from the bag and back, played with a player's commands.

use glam::Vec3Swizzles;
use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};
use crate::story::place_of;

impl Drive {
    /// Whoever jogs runs into those who have come to help.
    fn ambles_to(&mut self, place: impl Into<Value>) {
        self.ask(json!({"do": "command", "command": "walk_to", "to": place.into()}));
        self.finish();
    }

    /// Carries a packed tent to a spot, and puts it up with one long press. Returns its id.
    fn pitches(&mut self, packed: &str, at: [f32; 2]) -> String {
        self.ambles_to(packed);
        self.does("take_in_hand", packed);
        let tent = self.in_hand();
        self.ambles_to([at[0], at[1] + 1.5]);
        self.ambles_to(at);
        self.presses("use", "", true);
        tent
    }

    fn driven_by_a_click(&mut self, tent: &str) -> f64 {
        let driven = |you: &mut Self| -> f64 {
            you.item(tent)["assembled"]["steps"].as_array().unwrap().iter().map(level).sum()
        };
        let before = driven(self);
        self.presses("use", tent, false);
        driven(self) - before
    }

    fn steps_done(&mut self, tent: &str) -> usize {
        let steps = self.item(tent)["assembled"]["steps"].take();
        steps.as_array().map_or(0, |steps| steps.iter().filter(|it| level(it) >= 1.0).count())
    }
}

/// Of a small tent: with its cover on, and with its pegs in.
const STANDING: usize = 9;
const PEGGED: usize = 15;

#[test]
fn a_tent_is_pitched_slept_in_moved_and_packed() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let tent = you.pitches("packed_small_tent", [10.0, -25.5]);
    assert_eq!((you.steps_done(&tent), you.events("tent_pitched")), (PEGGED, 1));

    you.goes_and("take", "sleeping_bag");
    let bag = you.in_hand();
    you.ambles_to([10.0, -25.5]);
    you.presses("other", "", false);
    assert_eq!(you.item(&tent)["holds"], 1);

    you.presses("sleep", "", false);
    let tired = you.need("sleepiness");
    you.step(20);
    assert_eq!((you.me()["hidden"].as_bool(), you.events("slept")), (Some(true), 1));
    assert!(you.need("sleepiness") < tired);
    you.presses("sleep", "", false);
    you.step(4);
    assert_eq!(you.me()["hidden"], false);

    you.presses("other", &tent, true);
    assert_eq!(you.steps_done(&tent), STANDING, "one press takes out the pegs, and no more");
    let before = place_of(&you.item(&tent));
    you.presses("haul", &tent, false);
    you.ask(json!({"do": "command", "command": "walk", "direction": [-1, 0]}));
    you.step(3);
    you.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
    you.presses("haul", &tent, false);
    you.waits_until_all_is_still();
    assert!(place_of(&you.item(&tent)).distance(before) > 1.5);
    you.presses("use", &tent, true);
    assert_eq!(you.steps_done(&tent), PEGGED);

    you.presses("other", &tent, true);
    you.presses("other", &tent, true);
    you.waits_until_all_is_still();
    assert_eq!(you.item(&tent)["kind"], "packed_small_tent");
    assert_eq!(you.events("tent_packed"), 1);
    assert!(place_of(&you.item(&bag)).distance(place_of(&you.item(&tent))) < 1.5);
}

#[test]
fn an_unpegged_tent_blows_away_and_a_pegged_one_stays() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let pegged = you.pitches("packed_big_tent", [10.0, -25.5]);
    let loose = you.pitches("packed_small_tent", [0.0, -25.5]);
    you.presses("other", &loose, true);
    you.ambles_to([5, -24]);
    let before = [&pegged, &loose].map(|tent| place_of(&you.item(tent)));
    you.step(20);
    assert_eq!(place_of(&you.item(&loose)), before[1], "a breeze leaves it be");

    you.ask(json!({"do": "set", "weather": "storm"}));
    you.step(60);
    assert_eq!(place_of(&you.item(&pegged)), before[0]);
    assert!(place_of(&you.item(&loose)).xz().distance(before[1].xz()) > 2.0);
    assert_eq!(you.events("blew_away"), 1);

    you.ambles_to(loose.as_str());
    you.presses("use", &loose, true);
    let caught = place_of(&you.item(&loose));
    you.step(20);
    assert_eq!((you.steps_done(&loose), place_of(&you.item(&loose))), (PEGGED, caught));
}

#[test]
fn a_stone_drives_pegs_quicker_and_a_stray_click_takes_nothing_down() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let tent = you.pitches("packed_small_tent", [10.0, -25.5]);
    you.presses("other", &tent, false);
    assert_eq!(you.steps_done(&tent), PEGGED - 1);

    you.presses("other", &tent, true);
    let by_hand = you.driven_by_a_click(&tent);
    you.ask(json!({"do": "set", "give": "stone"}));
    assert!((you.driven_by_a_click(&tent) / by_hand - 2.0).abs() < 0.1);
}

#[test]
fn the_crew_comes_to_help_and_the_tent_is_up_sooner() {
    /// The seconds that the stages of a big tent take one person, without a step between them.
    const ALONE: f64 = 66.0;
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ambles_to("packed_big_tent");
    assert!(you.presses("use", "packed_big_tent", true) < ALONE);
    assert_eq!(you.events("tent_pitched"), 1);
}

#[test]
fn a_game_saved_while_a_tent_goes_up_or_blows_away_goes_on_alike() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ambles_to("packed_small_tent");
    you.begin("unpack", "packed_small_tent", json!({"keep_on": true}));
    you.step(14);
    you.goes_on_alike_when_loaded();
    you.ask(json!({"do": "command", "command": "let_go"}));
    you.ask(json!({"do": "set", "weather": "storm"}));
    you.step(3);
    you.goes_on_alike_when_loaded();
    assert_eq!(you.events("tent_pitched"), 0);
}

#[test]
fn a_tent_needs_room_keeps_the_rain_off_and_stands_in_the_way() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "give": "packed_big_tent", "teleport": [15, -13]}));
    you.cannot("unpack_from_hand", "", "room");
    you.does("put", "");

    let tent = you.pitches("packed_small_tent", [10.0, -25.5]);
    you.ambles_to([10.0, -25.0]);
    you.ask(json!({"do": "set", "weather": "shower"}));
    you.presses("sleep", &tent, false);
    you.step(5);
    assert_eq!(you.me()["under_roof"], true);
    you.ambles_to([10.0, -25.0]);
    you.ask(json!({"do": "command", "command": "walk", "direction": [0, -1]}));
    for _ in 0..20 {
        you.ask(json!({"do": "step", "ticks": 5}));
        let me = crate::harness::point(&you.me()["at"]);
        assert!(me.distance(place_of(&you.item(&tent)).xz()) > 0.8);
    }
}
