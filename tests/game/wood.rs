//! From the standing tree to the woodpile, played with a player's commands.

mod falling;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde_json::{Value, json};

use crate::harness::{Drive, Home, count, level, point};
use crate::story::place_of;

/// The young pine by the garages, and a spot from which it falls into the yard.
pub const PINE: &str = "pine@-11.6,-11.4";
const FOOT: Vec2 = Vec2::new(-11.6, -11.4);
pub const BEHIND_IT: [f32; 2] = [-11.4, -12.6];

fn size(piece: &Value) -> Vec3 {
    serde_json::from_value(piece["size"].clone()).unwrap()
}

fn id(piece: &Value) -> &str {
    piece["id"].as_str().unwrap()
}

fn kilos(pieces: &[Value]) -> f64 {
    pieces.iter().map(|piece| level(&piece["kilos"])).sum()
}

impl Home {
    fn with_tool_at(&self, tool: &str, place: [f32; 2]) -> Drive {
        let mut you = self.on_the_farm();
        you.ask(json!({"do": "set", "teleport": place}));
        you.ask(json!({"do": "set", "give": tool}));
        you
    }

    fn by_the_felled_pine(&self, tool: &str) -> Drive {
        let mut you = self.with_tool_at("chainsaw", BEHIND_IT);
        you.fells("saw_down", PINE);
        you.does("put", "");
        you.ask(json!({"do": "set", "give": tool}));
        you
    }
}

impl Drive {
    /// Those with a tag that were not there at the start.
    fn fresh(&mut self, tag: &str) -> Vec<Value> {
        let is_fresh = |it: &Value| it["timber"]["tree"]["height"].as_f64() > Some(0.0);
        self.items(tag).into_iter().filter(is_fresh).collect()
    }

    fn booked(&mut self, flow: &str) -> f64 {
        self.ask(json!({"do": "items", "tag": "axe"}))["ledger"][flow].as_f64().unwrap_or(0.0)
    }

    #[track_caller]
    fn has_lost_no_wood(&mut self) {
        let (grown, left) = (self.booked("grown"), kilos(&self.fresh("item")));
        let chips = self.booked("chipped");
        assert!(
            grown > 0.0 && (grown - left - chips).abs() < 1e-4 * grown,
            "{grown} {left} {chips}"
        );
    }

    /// Returns the seconds that it took.
    #[track_caller]
    fn works_at(&mut self, task: &str, on: &str) -> u64 {
        let before = count(&self.ask(json!({"do": "report"}))["ticks"]);
        self.keeps_at(task, on);
        (count(&self.ask(json!({"do": "report"}))["ticks"]) - before) / 30
    }

    #[track_caller]
    fn fells(&mut self, task: &str, tree: &str) -> u64 {
        let seconds = self.works_at(task, tree);
        self.waits_until_all_is_still();
        seconds
    }

    #[track_caller]
    fn strikes(&mut self, task: &str, on: &str, at: Vec3) {
        self.begin(task, on, json!({"at": at}));
        self.finish();
    }

    /// What the hint says of the nearest plant.
    fn is_told(&mut self) -> String {
        self.look()["plants"][0]["about"].to_string()
    }

    /// The height of the notch, and how far through it is.
    fn notch(&mut self) -> (f64, f64) {
        let tree = self.item("notched_tree");
        let cut = &tree["timber"]["cut"];
        (level(&cut["along"]) + f64::from(size(&tree).y) / 2.0, level(&cut["done"]))
    }

    fn stacks_new_pieces(&mut self, pieces: u32) -> Vec<Value> {
        let stack = |_| {
            self.ask(json!({"do": "set", "give": "quarter"}));
            let piece = self.in_hand();
            self.does("stack", "woodpile");
            self.item(&piece)["place"]["racked"].take()
        };
        (0..pieces).map(stack).collect()
    }
}

#[test]
fn a_tree_becomes_a_stacked_woodpile_and_then_a_grilled_sausage() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.goes_and("take", "axe");
    you.walks_to(BEHIND_IT);
    assert!((15..35).contains(&you.fells("fell", PINE)));
    you.walks_to([-11.0, -10.0]);
    assert!(you.works_at("limb", "felled_tree") < 90);
    assert!(["felled_tree", "log", "round"].iter().all(|kind| you.fresh(kind).is_empty()));
    you.does("put", "");
    you.waits_until_all_is_still();
    let firewood = you.fresh("firewood");
    assert!(firewood.len() >= 12 && firewood.iter().all(|it| size(it).y <= 0.75));

    you.goes_and("take", "log_basket");
    let lies_about = |it: &Value| it["place"]["loose"].is_object();
    while let Some(piece) = you.fresh("firewood").into_iter().find(lies_about) {
        you.walks_to(id(&piece));
        you.keeps_at("gather_firewood", id(&piece));
        you.walks_to([-19.5, -4.4]);
        you.keeps_at("stack", "woodpile");
    }
    you.does("put", "");
    let pile = you.item("woodpile")["id"].as_str().unwrap()[1..].parse::<u64>().unwrap();
    assert!(you.fresh("firewood").iter().all(|it| it["place"]["racked"]["holder"] == pile));
    assert_eq!(you.events("firewood_stacked"), firewood.len() as u64);
    assert!(you.events("tree_felled") == 1 && you.events("log_cut") >= 8);
    assert!(you.events("firewood_split") >= 4 && you.events("forbidden_tree_felled") == 0);
    you.has_lost_no_wood();

    (0..2).for_each(|_| you.does("take_firewood", "woodpile"));
    you.walks_to("fire");
    (0..2).for_each(|_| you.does("stoke", "fire"));
    you.keeps_at("light_fire", "fire");
    you.goes_and("take_out", "cool_box");
    let sausage = you.in_hand();
    you.goes_and("grill", "fire");
    let cooked = |you: &mut Drive| you.item(&sausage)["heated"]["cooked"].as_f64();
    assert!((0..40).any(|_| you.step(5).is_object() && cooked(&mut you) >= Some(1.0)));
    you.does("take_off_grill", "fire");
    assert_eq!(you.in_hand(), sausage);
    let gone = you.booked("grown") - you.booked("chipped") - kilos(&you.fresh("item"));
    assert!(gone > 0.1 && (gone - you.booked("burnt")).abs() < 0.02, "{gone}");
}

#[test]
fn a_notch_is_hit_again_but_a_stroke_elsewhere_starts_anew_and_the_stump_is_that_high() {
    let home = Home::new();
    let mut you = home.with_tool_at("axe", BEHIND_IT);
    let at = |height: f32| FOOT.extend(height).xzy();
    you.strikes("fell", PINE, at(1.2));
    let (height, one_stroke) = you.notch();
    you.strikes("fell", "notched_tree", at(1.05));
    assert!((height - 1.2).abs() < 0.02 && you.notch().0 == height);
    assert!(you.notch().1 > 1.9 * one_stroke);

    you.strikes("fell", "notched_tree", at(0.0));
    assert!((you.notch().0 - 0.45).abs() < 0.02 && you.notch().1 < 1.1 * one_stroke);
    you.begin("fell", "notched_tree", json!({"at": at(1.6), "keep_on": true}));
    you.finish();
    you.waits_until_all_is_still();
    assert!((size(&you.item("tree_stump")).y - 0.45).abs() < 0.05);

    you.keeps_at("grub", "tree_stump");
    assert!(you.items("tree_stump").is_empty() && you.fresh("firewood").len() >= 2);
    you.has_lost_no_wood();
}

#[test]
fn some_trees_cost_money_and_one_that_carries_the_lanterns_stays() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", [-52.0, -5.0]);
    assert!(you.is_told().contains("300 euros"));
    you.fells("saw_down", "apple_tree");
    assert_eq!(you.events("forbidden_tree_felled"), 1);
    you.ask(json!({"do": "set", "teleport": [-14.5, -32.0]}));
    assert!(you.is_told().contains("1000 euros"));
    you.ask(json!({"do": "set", "teleport": [8.5, 18.7]}));
    you.cannot("saw_down", "linden", "holding something up");
}

#[test]
fn the_limbs_of_an_apple_tree_are_too_thick_for_the_shears() {
    let home = Home::new();
    let mut you = home.with_tool_at("chainsaw", [-52.0, -5.0]);
    you.fells("saw_down", "apple_tree");
    you.does("put", "");
    you.ask(json!({"do": "set", "give": "shears"}));
    you.cannot("snip_bough", "felled_tree", "too thick");
}

#[test]
fn drink_and_tiredness_take_more_strokes_and_practice_fewer() {
    let home = Home::new();
    let first_stroke = |state: Value| {
        let mut you = home.with_tool_at("axe", BEHIND_IT);
        you.ask(state);
        you.step(2);
        you.does("fell", PINE);
        let first = you.notch().1;
        (you, first)
    };
    let (mut you, fresh) = first_stroke(json!({"do": "set", "needs": {"fatigue": 0}}));
    assert!(first_stroke(json!({"do": "set", "drunk": 0.6})).1 < 0.85 * fresh);
    assert!(first_stroke(json!({"do": "set", "needs": {"fatigue": 1}})).1 < 0.85 * fresh);

    (0..8).for_each(|_| you.does("fell", "notched_tree"));
    assert!(you.need("fatigue") > 0.01);
    you.ask(json!({"do": "set", "needs": {"fatigue": 0}}));
    let before = you.notch().1;
    you.does("fell", "notched_tree");
    assert!(you.notch().1 - before > 1.003 * fresh);
}

#[test]
fn the_saw_cuts_where_it_is_put_and_cannot_split() {
    let home = Home::new();
    let mut you = home.by_the_felled_pine("shears");
    you.walks_to([-11.0, -10.0]);
    you.keeps_at("snip_bough", "felled_tree");
    assert_eq!(you.fresh("branch").len(), 12);
    you.does("put", "");
    you.goes_and("take", "chainsaw");

    let log = you.item("log");
    let turn: Quat =
        serde_json::from_value(log["place"]["loose"]["placement"]["turn"].clone()).unwrap();
    let mark = place_of(&log) + turn * Vec3::Y * (1.5 - size(&log).y / 2.0);
    you.walks_to([-11.0, -10.0]);
    while you.events("log_cut") == 0 {
        you.strikes("saw", id(&log), mark);
        assert!(you.events("log_cut") == 1 || you.item(id(&log))["timber"]["cut"].is_object());
    }
    assert!(you.items("log").iter().any(|it| (size(it).y - 1.5).abs() < 0.05));

    you.walks_to("round");
    you.cannot("split", "round", "does nothing");
    you.has_lost_no_wood();
}

#[test]
fn a_round_falls_into_halves_and_those_into_quarters() {
    let home = Home::new();
    let mut you = home.with_tool_at("axe", [-18.0, -3.0]);
    let (before, rounds) = (kilos(&you.items("fuel")), you.items("round").len());
    let quarters = you.items("quarter").len();
    you.keeps_at("split", "round@-19.2,-3.4");
    assert!(you.items("round").len() < rounds && you.items("quarter").len() >= quarters + 4);
    assert!((kilos(&you.items("fuel")) - before).abs() < 1e-3);
}

#[test]
fn a_bush_is_cleared_down_to_a_heap_of_branches() {
    let home = Home::new();
    let mut you = home.with_tool_at("shears", [-52.0, -8.5]);
    you.keeps_at("snip_bush", "lilac");
    assert!(you.items("cut_bush").is_empty() && you.fresh("branch").len() == 6);
    you.walks_to([-52.0, -10.5]);
    assert!(point(&you.me()["at"]).distance(Vec2::new(-52.0, -10.5)) < 0.5);
    you.has_lost_no_wood();
}

#[test]
fn nobody_sprints_with_the_chainsaw() {
    let home = Home::new();
    let sprints = |tool: &str| {
        let mut you = home.with_tool_at(tool, [-10.0, 0.0]);
        you.ask(json!({"do": "command", "command": "walk", "direction": [0, 1], "gait": "sprint"}));
        you.step(3);
        point(&you.me()["at"]).y
    };
    assert!(sprints("chainsaw") < 0.85 * sprints("axe"));
}

#[test]
fn a_pile_slips_into_the_gap_of_a_piece_and_the_hint_counts_the_pieces() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "teleport": [-19.6, -4.4]}));
    let pile = you.item("woodpile");
    let is_low = |it: &Value| it["place"]["racked"]["slot"] == 27 && place_of(it).x < -20.0;
    let piece = you.items("firewood").into_iter().find(is_low).unwrap();
    you.does("take", id(&piece));
    let pieces = format!("pieces: {}", count(&pile["holds"]) - 1);
    assert!(you.look()["items"].to_string().contains(&pieces));
    let slipped = you.items("firewood").into_iter().find(is_low).unwrap();
    assert!((place_of(&slipped).y - place_of(&piece).y).abs() < 0.01);
    you.does("stack", "woodpile");
    assert!(place_of(&you.item(id(&piece))).y > place_of(&piece).y + 0.2);
}

#[test]
fn the_sober_stack_in_line_and_a_drunk_pile_comes_down() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "teleport": [-19.6, -4.4]}));
    let unevenness = |places: Vec<Value>| {
        let depths = places.iter().filter_map(|it| it["placement"]["at"][2].as_f64());
        depths.clone().fold(f64::MIN, f64::max) - depths.fold(f64::MAX, f64::min)
    };
    let lying_about = |you: &mut Drive| {
        you.items("firewood").iter().filter(|it| it["place"]["loose"].is_object()).count()
    };
    assert!(unevenness(you.stacks_new_pieces(12)) < 0.03);
    assert_eq!(lying_about(&mut you), 0);

    you.ask(json!({"do": "set", "drunk": 0.9}));
    assert!(unevenness(you.stacks_new_pieces(20)) > 0.08);
    assert!(lying_about(&mut you) >= 3);
}
