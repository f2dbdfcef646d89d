//! Ladders and roofs, played with a player's commands.

mod mishaps;

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

/// Before the garages, and a point of their front wall.
const YARD: [f32; 2] = [10.0, -7.8];
const WALL: [f32; 3] = [10.0, 1.5, -10.0];
/// Before the bush on the upper meadow, and a point of it.
const BY_THE_BUSH: [f32; 2] = [21.9, -24.8];
const BUSH: [f32; 3] = [21.9, 1.0, -26.6];
const MEADOW: [f32; 2] = [5.0, -28.0];

impl Drive {
    #[track_caller]
    fn clicks_at(&mut self, at: [f32; 3]) {
        self.ask(json!({"do": "command", "command": "click", "button": "use", "at": at}));
        self.finish();
    }

    /// Holds a key down for some seconds. North is up the ladder at the garages.
    fn holds_key(&mut self, direction: [f32; 2], seconds: u32) {
        self.ask(json!({"do": "command", "command": "walk", "direction": direction}));
        self.step(seconds);
        self.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
        self.finish();
    }

    /// Brings a ladder out of the tool room, and clicks with it.
    pub fn puts_up(&mut self, kind: &str, from: [f32; 2], at: [f32; 3]) -> Value {
        self.goes_and("take", kind);
        self.walks_to(from.to_vec());
        self.clicks_at(at);
        self.item(kind)
    }

    fn gets_onto_the_garages(&mut self) {
        self.puts_up("telescopic_ladder", YARD, WALL);
        self.does("climb_ladder", "telescopic_ladder");
        self.does("climb_up", "");
        assert_eq!(self.me()["on_roof"], true);
    }

    fn height(&mut self) -> f64 {
        level(&self.me()["height"])
    }

    #[track_caller]
    fn cannot_lean_it(&mut self, at: [f32; 3], because: &str) {
        let click = json!({"do": "command", "command": "do", "task": "lean_ladder", "at": at});
        let answer = self.send_line(click.to_string().as_bytes());
        assert!(answer["error"].as_str().is_some_and(|it| it.contains(because)), "{answer}");
    }

    /// Up and down, until they are told something or have had enough.
    fn climbs_until_told(&mut self, words: &str) -> bool {
        let is_told = (0..120).any(|half_second| {
            let north = if half_second % 2 == 0 { -1 } else { 1 };
            self.ask(json!({"do": "command", "command": "walk", "direction": [0, north]}));
            self.ask(json!({"do": "step", "ticks": 12}));
            if self.height() < 1.2 && self.me()["on_ladder"].is_string() {
                self.ask(json!({"do": "command", "command": "walk", "direction": [0, -1]}));
                self.ask(json!({"do": "step", "ticks": 12}));
            }
            self.was_told(words)
        });
        self.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
        is_told
    }
}

#[test]
fn a_ladder_takes_you_onto_a_roof_along_it_and_down_again() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let ladder = you.puts_up("telescopic_ladder", YARD, WALL);
    let (stand, length) = (&ladder["stand"], level(&ladder["size"][1]));
    let over_the_edge = length - level(&stand["exit"]["edge"][1]) / level(&stand["angle"]).sin();
    assert!((over_the_edge - 0.9).abs() < 0.02 && stand["steadiness"] == 1.0, "{ladder}");

    you.does("climb_ladder", "telescopic_ladder");
    you.holds_key([0.0, -1.0], 2);
    let half_way = you.height();
    assert!((1.0..2.5).contains(&half_way));
    you.step(3);
    assert_eq!(you.height(), half_way);
    you.holds_key([0.0, -1.0], 7);
    assert_eq!(you.me()["on_roof"], true);

    let (before, height) = (point(&you.me()["at"]), you.height());
    you.holds_key([1.0, 0.0], 5);
    let along = point(&you.me()["at"]).distance(before);
    assert!((2.0..5.0).contains(&along) && (you.height() - height).abs() < 0.35, "{along} m");
    you.holds_key([-1.0, 0.4], 3);
    you.holds_key([-1.0, 0.0], 1);

    you.does("climb_ladder", "telescopic_ladder");
    you.holds_key([0.0, 1.0], 5);
    assert_eq!((you.height(), &you.me()["on_ladder"]), (0.0, &Value::Null));
    you.does("take_ladder_down", "telescopic_ladder");
    let ladder = you.item("telescopic_ladder");
    assert!(ladder["place"]["held"].is_array() && ladder["size"][1] == 1.5, "{ladder}");
    assert_eq!(you.events("fell"), 0);
}

#[test]
fn wherever_it_is_leant_round_a_building_it_leads_up_and_down_or_says_why_not() {
    let home = Home::new();
    let mut you = home.drive("--scene day-off --weather dry --inline --actors world");
    you.goes_and("take", "telescopic_ladder");
    let (middle, mut roofs) = (glam::Vec2::new(-27.0, -14.0), 0);
    for turn in 0..24_u8 {
        let way = glam::Vec2::from_angle(f32::from(turn) * std::f32::consts::TAU / 24.0);
        let wall = way * 3.3 / way.abs().max_element();
        let (at, from) = (middle + wall, middle + wall + 2.2 * way);
        let goes = json!({"do": "set", "teleport": from});
        let leans =
            json!({"do": "command", "command": "click", "button": "use", "at": [at.x, 1.5, at.y]});
        if [goes, leans].iter().any(|it| you.send_line(it.to_string().as_bytes())["ok"] != true) {
            continue;
        }
        you.finish();
        let stand = you.item("telescopic_ladder")["stand"].take();
        if level(&stand["steadiness"]) > 0.8 {
            you.does("climb_ladder", "telescopic_ladder");
            you.does("climb_up", "");
            assert_eq!(you.me()["on_ladder"].is_null(), stand["exit"].is_object(), "{stand}");
            roofs += u32::from(you.me()["on_roof"] == true);
            you.walks_to(vec![
                level(&stand["foot"][0]) + f64::from(way.x),
                level(&stand["foot"][2]) + f64::from(way.y),
            ]);
        }
        you.does("take_ladder_down", "telescopic_ladder");
    }
    assert!(roofs >= 10 && you.events("fell") == 0, "{roofs}");
}

#[test]
fn a_walk_from_a_roof_leads_down_the_ladder() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.gets_onto_the_garages();
    you.holds_key([0.5, -1.0], 7);
    assert!(point(&you.me()["at"]).y < -13.5, "they are beyond the ridge");
    you.walks_to([4, -4]);
    assert!(you.height() < 0.1 && point(&you.me()["at"]).distance([4.0, -4.0].into()) < 0.5);
    assert_eq!(you.events("fell"), 0);
}

#[test]
fn off_the_eaves_of_the_barn_there_is_only_the_drop() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.puts_up("telescopic_ladder", [-19.5, 20.0], [-22.0, 1.5, 20.0]);
    you.does("climb_ladder", "telescopic_ladder");
    you.does("climb_up", "");
    you.holds_key([0.0, 1.0], 2);
    assert!(you.height() > 5.0, "nobody drifts off it");
    you.holds_key([1.0, 0.0], 3);
    assert_eq!((you.height(), you.events("fell")), (0.0, 1));
}

#[test]
fn what_is_thrown_onto_a_roof_rolls_off_its_eaves() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "teleport": [5, -7.5], "give": "apple"}));
    let apple = you.in_hand();
    you.holds_for(1, "throw", "", json!({"at": [5, 4.4, -11.5]}));
    you.waits_until_all_is_still();
    let at = crate::story::place_of(&you.item(&apple));
    assert!(at.y < 2.0 && !(-17.0..-10.0).contains(&at.z), "{at}");
}

#[test]
fn space_jumps_off_and_a_save_keeps_you_on_it() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.puts_up("folding_ladder", YARD, WALL);
    assert_eq!(you.item("folding_ladder")["size"][1], 5.0);
    you.does("climb_ladder", "folding_ladder");
    you.ask(json!({"do": "command", "command": "walk", "direction": [0, -1]}));
    you.ask(json!({"do": "step", "ticks": 47}));
    you.ask(json!({"do": "save", "path": "up.save"}));
    you.holds_key([0.0, -1.0], 1);
    let saver = you.me();

    let mut loader = home.drive("--load up.save --inline");
    assert!(loader.me()["on_ladder"].is_string());
    loader.holds_key([0.0, -1.0], 1);
    assert_eq!(loader.me(), saver);
    loader.ask(json!({"do": "command", "command": "jump"}));
    loader.step(3);
    assert_eq!((loader.height(), &loader.me()["on_ladder"]), (0.0, &Value::Null));
}

#[test]
fn in_the_open_a_click_slides_it_out_and_the_next_lets_it_fall() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let at_the_feet = [MEADOW[0], 1.5, MEADOW[1] - 1.0];
    assert_eq!(you.puts_up("telescopic_ladder", MEADOW, at_the_feet)["size"][1], 6.0);
    you.clicks_at(at_the_feet);
    assert_eq!(you.item("telescopic_ladder")["size"][1], 1.5);
    you.clicks_at(at_the_feet);
    you.clicks_at([MEADOW[0], 1.5, MEADOW[1] - 8.0]);
    assert!(you.was_told("Nothing to lean on"));
    you.waits_until_all_is_still();
    let ladder = you.item("telescopic_ladder");
    assert!(ladder["stand"].is_null() && level(&ladder["at"][1]) < 2.0, "{ladder}");
}

#[test]
fn an_open_ladder_is_tipped_down_through_a_doorway_and_goes_up_again_outside() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "folding_ladder");
    you.walks_to([15, -6]);
    you.does("open_ladder", "");
    let middle = |you: &mut Drive| level(&you.item("folding_ladder")["at"][1]);
    assert!(middle(&mut you) > 2.5);
    you.holds_key([0.0, -1.0], 3);
    assert!(you.me()["under_roof"] == true && middle(&mut you) < 1.0);
    you.walks_to([15, -6]);
    assert!(middle(&mut you) > 2.5);
}

#[test]
fn it_says_why_it_cannot_be_leant_or_climbed() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "folding_ladder");
    you.walks_to([14, -13]);
    you.cannot_lean_it([11.1, 1.5, -13.4], "no room for it overhead");
    you.walks_to(YARD.to_vec());
    you.clicks_at(WALL);
    you.goes_and("take", "beer_crate");
    you.walks_to(YARD.to_vec());
    you.cannot("climb_ladder", "folding_ladder", "one hand free");
}

#[test]
fn under_a_ceiling_it_is_slid_out_less_and_nobody_bumps_their_head() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let ladder = you.puts_up("telescopic_ladder", [14.0, -13.0], [11.1, 1.5, -13.4]);
    assert!((3.0..3.5).contains(&level(&ladder["size"][1])), "{ladder}");
    you.does("climb_ladder", "telescopic_ladder");
    you.does("climb_up", "");
    assert!((1.0..1.6).contains(&you.height()));
}

#[test]
fn the_step_ladder_stands_free_or_with_its_back_to_a_container() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.puts_up("step_ladder", MEADOW, [5.0, 1.5, -30.0]);
    let ground = you.height();
    you.does("climb_ladder", "step_ladder");
    you.does("climb_up", "");
    assert!((you.height() - ground - 1.2).abs() < 0.15 && you.me()["on_ladder"].is_string());
    you.does("climb_down", "");
    you.does("take_ladder_down", "step_ladder");

    you.ask(json!({"do": "set", "teleport": [-47, -113.6]}));
    you.clicks_at([-47.0, 1.2, -115.5]);
    you.does("climb_ladder", "step_ladder");
    you.does("climb_up", "");
    assert!(you.height() > 1.7 && you.me()["on_ladder"].is_null());
}

#[test]
fn up_over_the_edge_and_down_again_no_joint_jumps_and_no_foot_slides() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.puts_up("telescopic_ladder", YARD, WALL);
    you.does("climb_ladder", "telescopic_ladder");
    you.ask(json!({"do": "command", "command": "walk", "direction": [-0.3, -1]}));
    you.ask(json!({"do": "save", "path": "up.save"}));
    you.step(9);
    you.ask(json!({"do": "command", "command": "walk_to", "to": [10, -5]}));
    you.ask(json!({"do": "save", "path": "down.save"}));
    for (save, fps) in [("up", 30), ("up", 144), ("down", 60)] {
        let view = "--follow player --eye 0,0,0.01 --target 0,1,1 --nearest 1";
        let report =
            home.report(&format!("audit --load {save}.save --ticks 420 --fps {fps} {view}"));
        for (fault, most) in [("jump", 6.0), ("slide", 2.0), ("inside", 5.0)] {
            assert!(level(&report[format!("worst_{fault}_cm")]) <= most, "{save}: {report}");
        }
    }
}
