//! A worker drops out in the middle of a job. Their claims go, and somebody else finishes it.

use serde_json::{Value, json};

use super::jobs::OUT_OF_THE_WAY;
use crate::harness::{Drive, Home, level};

const FELLERS: [&str; 2] = ["kerry", "enrico"];
/// No way leads from here to the farm.
const CUT_OFF: [f32; 2] = [76.0, 66.0];

/// Of two fellers, the one who is chopping at a tree and the other.
fn in_the_middle_of_felling(home: &Home) -> (Drive, [&'static str; 2]) {
    for who in FELLERS {
        home.recast(who, json!({"felling": 1}), json!({"smoker": 0, "sociable": 0, "ponders": 0}));
    }
    home.modify("stock/wood.json", |lot| {
        lot["items"].as_array_mut().unwrap().retain(|it| it["kind"] != "chainsaw");
    });
    let mut you = home.with_crew(&FELLERS);
    you.is_put_at(OUT_OF_THE_WAY);
    FELLERS.into_iter().for_each(|who| you.makes(who, json!({"skills": {"woodwork": 0.15}})));
    let is_notched = (0..120).any(|_| {
        you.step(1);
        !you.items("notched_tree").is_empty()
    });
    assert!(is_notched);
    let mut pair = FELLERS;
    pair.sort_by_key(|who| !you.has_claimed_a_tree(who));
    assert_eq!(pair.map(|who| you.has_claimed_a_tree(who)), [true, false]);
    (you, pair)
}

impl Drive {
    fn has_claimed_a_tree(&mut self, who: &str) -> bool {
        self.inspect(who)["activities"].to_string().contains(r#"{"plant":"#)
    }

    /// Returns what is known of the first once the tree is down.
    #[track_caller]
    fn sees_it_taken_over(&mut self, [first, second]: [&str; 2], trouble: Value) -> Value {
        let practice = |you: &mut Self| level(&you.inspect(second)["body"]["skills"]["woodwork"]);
        let before = practice(self);
        self.makes(first, trouble);
        self.step(4);
        assert!(!self.has_claimed_a_tree(first) && self.events("tree_felled") == 0);
        self.sees_them_at(second, "fell_tree", 240);
        assert!(self.has_claimed_a_tree(second));
        assert!(self.comes_to(("events", "tree_felled"), 240));
        assert!(self.items("notched_tree").is_empty() && practice(self) > before);
        self.inspect(first)
    }
}

#[test]
fn somebody_finishes_the_tree_of_a_worker_who_is_hurt() {
    let home = Home::new();
    let (mut you, pair) = in_the_middle_of_felling(&home);
    let first = you.sees_it_taken_over(pair, json!({"hurt": "broken_leg"}));
    assert!(first["job"].is_null() && you.events("badly_hurt") == 1, "{first}");
}

#[test]
fn somebody_finishes_the_tree_of_a_worker_who_goes_to_sleep() {
    let home = Home::new();
    let (mut you, pair) = in_the_middle_of_felling(&home);
    let first = you.sees_it_taken_over(pair, json!({"needs": {"sleepiness": 1}}));
    assert_eq!(first["activity"], "sleep", "{first}");
    assert!(first["body"]["right_hand"].is_null(), "{first}");
}

#[test]
fn somebody_finishes_the_tree_of_a_worker_who_is_shut_in_with_the_axe() {
    let home = Home::new();
    let (mut you, pair) = in_the_middle_of_felling(&home);
    let first = you.sees_it_taken_over(pair, json!({"teleport": CUT_OFF}));
    assert!(crate::harness::point(&first["body"]["at"]).distance(CUT_OFF.into()) < 20.0, "{first}");
}
