//! The crew at the wood: from the tree to the pile, with their tools and their traits.

use glam::{Vec2, Vec3Swizzles};
use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};
use crate::story::place_of;

const TOOL_ROOM: Vec2 = Vec2::new(14.0, -15.5);
const YOUNG_PINE: Vec2 = Vec2::new(-11.6, -11.4);

impl Home {
    /// With one of the crew, who cares for nothing but a job, and has so much skill.
    pub fn with_a_worker(&self, who: &str, job: &str, skill: f32, others: &[&str]) -> Drive {
        self.modify(&format!("cast/{who}.json"), |member| {
            member["skills"] = json!({"woodwork": skill});
            member["likes"] = json!({"firewood": 0, "felling": 0, "litter": 0, "fire": 0, "tents": 0, "tidying": 0, "cooking": 0});
            member["likes"][job] = 1.into();
            member["commitment"] = 1.into();
        });
        let mut you = self.with_crew(&[&[who], others].concat());
        let needs = json!({"hunger": 0, "thirst": 0, "bladder": 0, "fatigue": 0});
        you.makes(who, json!({"needs": needs, "traits": {"smoker": 0, "sociable": 0}}));
        you
    }

    /// Nothing lies about but these, and there are no tools but the farm's own.
    fn with_wood(&self, items: Value) {
        self.modify("stock/wood_yard.json", |lot| lot["items"] = items);
        self.modify("stock/wood.json", |lot| {
            lot["items"].as_array_mut().unwrap().retain(|it| it["kind"] != "round");
        });
    }
}

fn rounds(count: u32) -> Value {
    json!({"kind": "round", "whither": {"at": [-8, -3]}, "count": count, "strewn": 2.5})
}

impl Drive {
    /// Returns what is known of them by then.
    #[track_caller]
    pub fn sees_them_at(&mut self, who: &str, activity: &str, seconds: u32) -> Value {
        for _ in 0..seconds {
            let person = self.inspect(who);
            if person["activity"] == activity {
                return person;
            }
            self.step(1);
        }
        panic!("{who} does not come to {activity}: {}", self.inspect(who));
    }

    fn holder_of(&mut self, kind: &str) -> Option<Value> {
        self.items(kind).into_iter().find_map(|it| it["place"].get("held").cloned())
    }

    fn pieces_on(&mut self, pile: &str) -> usize {
        let id = self.item(pile)["id"].as_str().unwrap()[1..].parse::<u64>().unwrap();
        self.items("firewood").iter().filter(|it| it["place"]["racked"]["holder"] == id).count()
    }
}

#[test]
fn between_them_they_turn_a_tree_into_a_stack_and_leave_the_rest_standing() {
    let home = Home::new();
    let mut you = home.with_crew(&["kerry", "enrico", "volkram", "julia"]);
    for _ in 0..6 {
        you.step(95);
        you.goes_on_alike_when_loaded();
    }
    let mut you = home.with_crew(&["kerry", "enrico", "volkram", "julia"]);
    let report = you.step(900);
    assert!((1..=2).contains(&you.events("tree_felled")), "{report}");
    assert!(you.events("log_cut") >= 8 && you.events("firewood_stacked") >= 25, "{report}");
    assert_eq!((you.events("forbidden_tree_felled"), &report["stuck"]), (0, &json!(0)));
    for activity in ["trim_tree", "split_wood", "heap_branches", "grub_stump"] {
        assert!(you.counts("activities", activity) > 0, "{activity}: {report}");
    }
}

#[test]
fn no_tree_falls_while_the_woodpile_is_full() {
    let home = Home::new();
    home.with_wood(
        json!([{"kind": "quarter", "whither": {"in": ["woodpile", "woodpile"]}, "count": 115}]),
    );
    let mut you = home.with_a_worker("kerry", "felling", 0.9, &[]);
    assert!(!you.comes_to(("activities", "fell_tree"), 90));
}

#[test]
fn a_feller_waits_for_you_and_sends_the_others_out_of_the_way() {
    let home = Home::new();
    home.recast("rouven", json!({}), json!({"smoker": 0}));
    let mut you = home.with_a_worker("kerry", "felling", 0.9, &["rouven"]);
    assert!((0..120).any(|_| you.step(1)["topics"]["timber"].is_number()));
    let way = (YOUNG_PINE - point(&you.inspect("kerry")["body"]["at"])).normalize();
    you.makes("player", json!({"teleport": YOUNG_PINE + 4.5 * way}));
    assert!(you.comes_to(("topics", "timber_move"), 15));
    you.makes("rouven", json!({"teleport": YOUNG_PINE + 3.0 * way}));
    you.sees_them_at("rouven", "step_clear", 15);
    assert_eq!(you.events("tree_felled"), 0);
    you.is_put_at([0.0, 0.0]);
    assert!(you.comes_to(("events", "tree_felled"), 30));
    you.step(6);
    assert_eq!(you.events("fell"), 0);
}

#[test]
fn the_practised_cut_even_pieces_and_beginners_cut_by_eye() {
    let spread = |skill| {
        let home = Home::new();
        home.with_wood(json!([{"kind": "log", "whither": {"at": [0, -3]}, "size": [0.1, 4, 0.1]}]));
        let mut you = home.with_a_worker("julia", "firewood", skill, &[]);
        assert!(you.comes_to(("activities", "stack_firewood"), 200));
        let pieces =
            you.items("billet").into_iter().filter(|it| it["place"].get("loose").is_some());
        let lengths: Vec<f64> = pieces.map(|it| level(&it["size"][1])).collect();
        assert!(lengths.len() >= 5, "{lengths:?}");
        lengths.iter().copied().fold(0.0, f64::max) - lengths.iter().copied().fold(9.0, f64::min)
    };
    let (practised, beginner) = (spread(0.9), spread(0.12));
    assert!(practised < 0.05 && beginner > 0.1, "{practised} {beginner}");
}

#[test]
fn a_beginner_asks_to_be_shown_and_then_splits_wood() {
    let home = Home::new();
    home.with_wood(json!([rounds(12), {"kind": "axe", "whither": {"at": [-3, -3]}}]));
    home.recast("kerry", json!({}), json!({}));
    let mut you = home.with_a_worker("toni", "firewood", 0.0, &["kerry"]);
    you.makes("kerry", json!({"teleport": [-4, 0], "traits": {"willing": 1}}));
    you.makes("player", json!({"teleport": [30, 40]}));
    assert!(you.comes_to(("events", "learnt"), 200));
    assert!(you.counts("topics", "show_me") > 0 && you.counts("topics", "wood_tip") > 0);
    you.sees_them_at("toni", "split_wood", 200);
}

#[test]
fn the_timid_do_not_ask_but_learn_by_watching_you() {
    let home = Home::new();
    home.with_wood(
        json!([{"kind": "log", "whither": {"at": [0, -3]}, "size": [0.3, 4, 0.3]}, rounds(2)]),
    );
    let mut you = home.with_a_worker("toni", "firewood", 0.0, &[]);
    you.makes("toni", json!({"traits": {"courage": 0.1}}));
    you.gets_at("axe", [1.2, -3.0]);
    you.step(20);
    you.begin("chop", "log@0,-3", json!({"keep_on": true}));
    assert!(you.comes_to(("events", "learnt"), 90));
    assert_eq!(you.counts("topics", "show_me"), 0);
}

#[test]
fn only_the_careful_take_the_axe_back() {
    for (care, does) in [(0.9, true), (0.2, false)] {
        Home::often_or_never(does, |home| {
            home.with_wood(json!([rounds(1)]));
            let mut you = home.with_a_worker("julia", "firewood", 0.6, &[]);
            you.makes("julia", json!({"traits": {"care": care}}));
            assert!(you.comes_to(("events", "firewood_split"), 120));
            you.step(150);
            place_of(&you.item("axe")).xz().distance(TOOL_ROOM) < 2.5
        });
    }
}

#[test]
fn rash_work_has_close_calls() {
    for (drunk, has) in [(0.7, true), (0.0, false)] {
        let home = Home::new();
        home.with_wood(json!([rounds(14), {"kind": "axe", "whither": {"at": [-3, -3]}}]));
        let mut you = home.with_a_worker("julia", "firewood", 0.6, &[]);
        you.sees_them_at("julia", "split_wood", 60);
        you.makes("julia", json!({"drunk": drunk, "traits": {"clumsiness": 1}}));
        assert_eq!(you.comes_to(("events", "close_call"), 120), has);
        assert_eq!(you.counts("topics", "tool_drunk") > 0, has);
    }
}

#[test]
fn the_willing_leave_the_chainsaw_when_told_and_the_proud_do_not() {
    for (traits, obeys) in
        [(json!({"pride": -0.5, "willing": 1}), true), (json!({"pride": 1, "willing": 0}), false)]
    {
        let home = Home::new();
        let mut you = home.with_a_worker("toni", "felling", 0.2, &[]);
        assert!(you.comes_to(("topics", "tool_unpractised"), 90));
        you.makes("toni", json!({"traits": traits, "drunk": if obeys { 0.0 } else { 0.5 }}));
        you.stands_by("toni");
        you.says("leave_tool_alone", "toni");
        you.step(10);
        assert_eq!(you.holder_of("chainsaw").is_none(), obeys);
        let choices = you.inspect("toni")["choices"].take();
        assert_eq!(choices.as_array().unwrap().contains(&json!("use_tool_again")), obeys);
        if obeys {
            you.stands_by("toni");
            you.says("use_tool_again", "toni");
            assert!(!you.inspect("toni")["notes"].to_string().contains("banned_tool"));
        }
    }
}

#[test]
fn the_bold_ask_for_your_axe_and_the_timid_wait_for_it() {
    for (courage, activity) in [(0.9, "ask_for_tool"), (0.2, "wait_for_tool")] {
        let home = Home::new();
        home.with_wood(json!([rounds(3)]));
        let mut you = home.with_a_worker("julia", "firewood", 0.6, &[]);
        you.makes("julia", json!({"traits": {"courage": courage}}));
        you.is_put_at([13.5, -15.0]);
        you.does("take", "axe");
        you.is_put_at([2.0, -4.0]);
        you.sees_them_at("julia", activity, 60);
        if courage > 0.5 {
            assert!(you.comes_to(("topics", "need_your_tool"), 30));
            you.says("have_the_tool", "julia");
            you.does("give", "julia");
        } else {
            you.step(10);
            you.does("put", "");
        }
        assert!(you.comes_to(("events", "firewood_split"), 60));
        assert_eq!(you.counts("topics", "need_your_tool") > 0, courage > 0.5);
    }
}

#[test]
fn only_the_tidy_clear_the_work_place_first() {
    for (care, does) in [(0.9, true), (0.3, false)] {
        let home = Home::new();
        let at = |x: f32| json!({"at": [x, -3]});
        home.with_wood(
            json!([{"kind": "round", "whither": at(0.0)}, {"kind": "watering_can", "whither": at(0.7)}]),
        );
        let mut you = home.with_a_worker("julia", "firewood", 0.6, &[]);
        you.makes("julia", json!({"traits": {"care": care}}));
        assert!(you.comes_to(("events", "firewood_split"), 120));
        let mut cans = you.items("watering_can").into_iter().map(|it| place_of(&it).xz());
        assert_eq!(!cans.any(|at| at.distance(Vec2::new(0.0, -3.0)) < 1.4), does);
    }
}

#[test]
fn a_round_by_the_wall_is_split_where_there_is_room() {
    let home = Home::new();
    home.with_wood(json!([{"kind": "round", "whither": {"at": [-21.6, 0.5]}}]));
    let mut you = home.with_a_worker("julia", "firewood", 0.6, &[]);
    assert!(you.comes_to(("events", "firewood_split"), 150));
    assert_eq!(you.counts("activities", "make_room_to_swing"), 1);
}

#[test]
fn the_firewood_goes_where_you_show_them() {
    let home = Home::new();
    let mut you = home.with_a_worker("volkram", "firewood", 0.6, &[]);
    you.sees_them_at("volkram", "split_wood", 60);
    you.stands_by("volkram");
    you.cannot("put_woodpile_here", "", "");
    you.says("firewood_elsewhere", "volkram");
    you.sees_them_at("volkram", "see_pile_place", 10);
    you.says("call_it_off", "");
    you.step(2);
    you.cannot("put_woodpile_here", "", "");

    you.sees_them_at("volkram", "split_wood", 60);
    you.stands_by("volkram");
    you.says("firewood_elsewhere", "volkram");
    you.walks_to([-12.0, -3.0]);
    you.step(8);
    assert!(point(&you.inspect("volkram")["body"]["at"]).distance(you.spot()) < 3.0);
    you.begin("put_woodpile_here", "", json!({"at": [-9, 0, -3]}));
    you.step(300);
    assert!(place_of(&you.item("wood_stack")).xz().distance(Vec2::new(-9.6, -3.0)) < 0.6);
    assert!(you.pieces_on("wood_stack") >= 25 && you.pieces_on("woodpile") < 55);
}
