//! Cigarettes, and all the borrowing that goes with them.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, count, level};

/// Far from the fire and any bin.
const MEADOW: [f32; 2] = [1.0, 14.0];

impl Home {
    /// They have the day off, and stand side by side.
    pub fn at_leisure(&self, names: &[&str], at: [f32; 2]) -> Drive {
        self.modify("scenes/day-off.json", |scene| {
            let entry = |(place, who): (usize, &&str)| json!({"who": who, "at": [at[0] + 1.3 * place as f32, at[1]]});
            scene["cast"] = names.iter().enumerate().map(entry).collect();
            scene["player"] = json!([-40, -40]);
        });
        self.drive("--scene day-off --config mod --weather dry --inline")
    }
}

impl Drive {
    /// What somebody has of a kind in their pockets.
    fn pocketed(&mut self, who: &str, kind: &str) -> Option<Value> {
        let pockets = self.inspect(who)["body"]["pockets"].take();
        let found = pockets.as_array()?.iter().find(|it| it["kind"] == kind)?;
        Some(self.item(found["id"].as_str()?))
    }

    fn craves(&mut self, who: &str) {
        self.makes(who, json!({"needs": {"craving": 1}}));
    }

    /// The player keeps by them until they bring a topic up.
    fn is_told_by(&mut self, who: &str, topic: &str, seconds: u32) -> bool {
        (0..seconds / 2).any(|_| {
            let at = crate::harness::point(&self.inspect(who)["body"]["at"]);
            if at.distance(self.spot()) > 2.2 {
                self.stands_by(who);
            }
            count(&self.step(2)["topics"][topic]) > 0
        })
    }
}

#[test]
fn you_roll_light_and_put_out_with_one_key() {
    let home = Home::new();
    let mut you = home.at_leisure(&[], MEADOW);
    you.presses("smoke", "", false);
    assert_eq!(you.events("lit_up"), 1);
    let left = ["tobacco", "papers", "lighter"]
        .map(|it| count(&you.pocketed("player", it).unwrap()["portions"]));
    assert_eq!(left, [74, 49, 59]);
    you.goes_on_alike_when_loaded();
    you.presses("smoke", "", false);
    assert_eq!(you.pocketed("player", "pocket_ashtray").unwrap()["holds"], 1);
    you.goes_and("tip_out_butts", "bin");
    assert_eq!(count(&you.pocketed("player", "pocket_ashtray").unwrap()["holds"]), 0);
}

#[test]
fn only_a_smoker_comes_to_crave_one_and_it_helps() {
    for (smoker, smokes) in [(0.9, true), (0.0, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["kerry"], MEADOW);
        you.makes("kerry", json!({"traits": {"smoker": smoker}, "needs": {"craving": 0.6}}));
        assert_eq!(you.comes_to(("events", "lit_up"), 200), smokes);
        you.step(70);
        assert!(level(&you.inspect("kerry")["needs"]["craving"]) < 0.2);
    }
}

#[test]
fn switched_off_nobody_smokes() {
    let home = Home::new();
    let mut you = home.at_leisure(&["rouven"], MEADOW);
    you.ask(json!({"do": "set", "allow": {"smoking": false}}));
    you.craves("rouven");
    let before = you.events("lit_up");
    you.step(60);
    assert_eq!((you.events("lit_up"), you.items("butt").len()), (before, 6));
    you.cannot("roll_cigarette", "", "");
}

#[test]
fn the_willing_share_their_papers_and_the_unwilling_do_not() {
    for (willing, shares) in [(0.9, true), (0.0, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["toni", "kerry"], MEADOW);
        you.makes(
            "kerry",
            json!({"traits": {"willing": willing, "smoker": 0}, "bonds": {"toni": {"like": 0.2}}}),
        );
        you.craves("toni");
        assert_eq!(you.comes_to(("events", "lit_up"), 70), shares);
        assert_eq!(you.events("refused_to_lend") == 0, shares);
        let left = count(&you.pocketed("kerry", "papers").unwrap()["portions"]);
        assert_eq!(left, if shares { 47 } else { 50 });
    }
}

#[test]
fn somebody_who_lies_in_the_grass_sits_up_to_lend() {
    Home::often_or_never(true, |home| {
        home.modify("cast/julia.json", |it| it["habits"] = json!({"watch_clouds": 2}));
        let mut you = home.at_leisure(&["julia"], MEADOW);
        you.makes("julia", json!({"traits": {"tempo": 0, "nerves": 0}}));
        you.until(1, 240, |it| it["body"]["pose"] == "lie");
        you.stands_by("julia");
        you.says("borrow_lighter", "julia");
        you.step(8);
        you.events("lent") == 1
    });
}

#[test]
fn you_are_asked_and_hand_it_over_by_saying_yes() {
    let home = Home::new();
    let mut you = home.at_leisure(&["toni"], MEADOW);
    you.craves("toni");
    assert!(you.is_told_by("toni", "cadge", 40));
    you.says("lend_yes", "toni");
    assert!(you.comes_to(("events", "lit_up"), 30));
    assert_eq!(you.pocketed("player", "papers").unwrap()["portions"], 47);
}

#[test]
fn a_lighter_comes_back_from_the_careful_but_not_from_the_forgetful() {
    for (forgetful, returns) in [(0.0, true), (1.0, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["jana"], MEADOW);
        you.makes("jana", json!({"traits": {"forgetful": forgetful}}));
        you.stands_by("jana");
        you.does("pass_lighter", "jana");
        assert_eq!(you.events("lent"), 1);
        assert_eq!(you.is_told_by("jana", "giving_back", 60), returns);
        you.step(4);
        assert_eq!(you.pocketed("player", "lighter").is_some(), returns);
    }
}

#[test]
fn asked_for_it_the_sober_give_it_back_and_the_drunk_deny_it() {
    for (drunk, returns) in [(0.0, true), (0.7, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["jonas"], MEADOW);
        you.makes("jonas", json!({"traits": {"forgetful": 1}, "drunk": drunk}));
        you.stands_by("jonas");
        you.does("pass_lighter", "jonas");
        you.stands_by("jonas");
        you.says("have_mine_back", "jonas");
        assert_eq!(you.is_told_by("jonas", "deny_having", 10), !returns);
        assert_eq!(you.pocketed("player", "lighter").is_some(), returns);
    }
}

#[test]
fn an_owner_comes_for_the_lighter_that_you_have_kept() {
    let home = Home::new();
    let mut you = home.at_leisure(&["julia"], MEADOW);
    you.makes("julia", json!({"traits": {"forgetful": 0, "care": 1}}));
    you.stands_by("julia");
    you.says("borrow_lighter", "julia");
    assert!(you.is_told_by("julia", "want_it_back", 240));
    assert!(you.pocketed("julia", "lighter").is_none());
    you.says("return_yes", "julia");
    you.step(6);
    assert!(you.pocketed("julia", "lighter").is_some());
}

#[test]
fn only_the_careless_flick_their_butts() {
    for (care, flicks) in [(0.1, true), (0.6, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["rouven"], MEADOW);
        you.makes("rouven", json!({"traits": {"care": care}, "needs": {"craving": 1}}));
        you.step(140);
        assert!(you.events("lit_up") > 0);
        assert_eq!(you.events("butt_flicked") > 0, flicks);
    }
}

#[test]
fn the_tidy_empty_the_tin_and_put_it_back() {
    for (care, empties) in [(1.0, true), (0.4, false)] {
        let home = Home::new();
        home.modify("stock/smoking.json", |lot| lot["items"][1]["count"] = 12.into());
        home.modify("cast/jana.json", |it| it["traits"]["care"] = 0.into());
        let mut you = home.at_leisure(&["jana"], [11.0, -5.5]);
        let stood = you.place("ashtray");
        you.makes("jana", json!({"traits": {"care": care}}));
        assert_eq!(you.comes_to(("events", "ashtray_emptied"), 120), empties);
        you.step(40);
        assert_eq!(count(&you.item("ashtray")["holds"]) == 0, empties);
        assert!(you.place("ashtray").distance(stood) < 0.8);
    }
}
