//! The crew's day: meals, drink, washing and beds.

mod relief;

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

const YARD: [f32; 2] = [2.0, 0.0];

impl Drive {
    fn sets_the_clock(&mut self, hour: f32) {
        self.ask(json!({"do": "set", "hour": hour}));
    }

    fn switches_off(&mut self, subject: &str) {
        self.ask(json!({"do": "set", "allow": {subject: false}}));
    }

    fn level_of(&mut self, who: &str, group: &str, name: &str) -> f64 {
        level(&self.inspect(who)[group][name])
    }

    /// What is known of somebody at the first second in which it passes a test.
    fn catches(
        &mut self,
        who: &str,
        seconds: u32,
        holds: impl Fn(&Value) -> bool,
    ) -> Option<Value> {
        (0..seconds).find_map(|_| {
            self.step(1);
            Some(self.inspect(who)).filter(&holds)
        })
    }
}

#[test]
fn whoever_likes_cooking_serves_lunch_and_it_is_eaten_at_the_table() {
    for (liking, serves) in [(0.9, true), (0.1, false)] {
        let home = Home::new();
        home.recast("jana", json!({"cooking": liking}), json!({}));
        home.recast("toni", json!({}), json!({}));
        let mut you = home.at_leisure(&["jana", "toni"], YARD);
        you.sets_the_clock(12.9);
        for who in ["jana", "toni"] {
            you.makes(who, json!({"needs": {"hunger": 0.4}}));
        }
        let eats = |it: &Value| it["activity"] == "sit_at_table" && it["body"]["task"] == "eat";
        assert_eq!(you.catches("toni", 100, eats).is_some(), serves);
        you.step(30);
        assert_eq!(you.events("served_meal"), u64::from(serves));
        assert_eq!(you.level_of("jana", "needs", "hunger") < 0.2, serves);
    }
}

#[test]
fn of_several_who_like_cooking_one_calls_to_lunch() {
    let (home, cooks) = (Home::new(), ["jana", "doro", "stella", "rouven"]);
    let mut you = home.at_leisure(&cooks, YARD);
    you.sets_the_clock(12.9);
    for who in cooks {
        you.makes(who, json!({"needs": {"hunger": 0.4}}));
    }
    you.step(100);
    assert_eq!(you.events("served_meal"), 1);
}

/// Jana has cooked, you have both eaten, and the dishes are still there.
fn the_morning_after_supper(home: &Home, care: f32) -> Drive {
    home.recast("jana", json!({"cooking": 0.9}), json!({"care": care, "smoker": 0}));
    let mut you = home.at_leisure(&["jana"], YARD);
    you.switches_off("drink");
    you.sets_the_clock(20.2);
    you.makes("jana", json!({"needs": {"hunger": 0.4}}));
    assert!(you.comes_to(("topics", "supper_is_ready"), 400));
    assert!(you.catches("jana", 90, |it| level(&it["needs"]["hunger"]) < 0.2).is_some());
    you.goes_and("take_out", "platter");
    assert_eq!(you.me()["right_hand"]["kind"], "sausage");
    you.is_put_at([-40.0, -40.0]);
    you.sets_the_clock(9.0);
    you
}

#[test]
fn supper_is_cooked_and_eaten_and_only_the_tidy_wash_up() {
    for (care, washes) in [(1.0, true), (0.3, false)] {
        let home = Home::new();
        let mut you = the_morning_after_supper(&home, care);
        assert_eq!(you.comes_to(("events", "washed_up"), 300), washes);
    }
}

#[test]
fn whoever_agrees_to_help_leaves_the_dishes() {
    let home = Home::new();
    let mut you = the_morning_after_supper(&home, 1.0);
    assert!(you.catches("jana", 300, |it| it["activity"] == "wash_up").is_some());
    you.stands_by("jana");
    you.says("help_me", "jana");
    assert!(you.catches("jana", 6, |it| it["activity"] == "tag_along").is_some());
    assert_eq!(you.events("washed_up"), 0);
}

#[test]
fn you_can_ask_for_a_hot_meal_at_any_hour() {
    let home = Home::new();
    let mut you = home.at_leisure(&["jana"], YARD);
    you.stands_by("jana");
    you.says("ask_cooking", "jana");
    assert!(you.comes_to(("events", "served_meal"), 240));
}

#[test]
fn a_beer_hits_harder_whoever_cannot_hold_it() {
    let [weak, strong] = [0.1, 0.9].map(|holds| {
        let home = Home::new();
        let mut you = home.at_leisure(&["toni"], YARD);
        you.makes("toni", json!({"traits": {"holds_drink": holds}, "give": "beer_bottle"}));
        you.step(120);
        you.level_of("toni", "feelings", "drunk")
    });
    assert!(strong > 0.03 && weak > 2.0 * strong, "{weak} {strong}");
}

#[test]
fn too_much_makes_sick_and_puts_off_beer() {
    let home = Home::new();
    let mut you = home.at_leisure(&["toni"], YARD);
    you.sets_the_clock(20.0);
    you.makes("toni", json!({"traits": {"holds_drink": 0, "care": 0}, "drunk": 0.75}));
    assert!(you.comes_to(("events", "was_sick"), 180));
    you.makes("toni", json!({"drunk": 0}));
    assert!(!you.comes_to(("activities", "fetch_beer"), 200));
}

#[test]
fn a_friend_brings_water_to_the_drunk() {
    for (like, brings) in [(0.9, true), (0.1, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["toni", "jana"], YARD);
        you.makes("jana", json!({"traits": {"care": 1}, "bonds": {"toni": {"like": like}}}));
        you.makes("toni", json!({"drunk": 0.66}));
        assert_eq!(you.comes_to(("topics", "thanks_for_water"), 90), brings);
    }
}

#[test]
fn whoever_has_passed_out_is_woken_and_goes_to_bed() {
    let home = Home::new();
    let mut you = home.at_leisure(&["toni", "jana"], YARD);
    you.makes("jana", json!({"traits": {"willing": 1}, "bonds": {"toni": {"like": 1}}}));
    you.makes("toni", json!({"drunk": 1}));
    assert!(you.catches("toni", 150, |it| it["body"]["hidden"] == true).is_some());
    assert!(you.events("passed_out") == 1 && you.counts("topics", "rouse") > 0);
}

#[test]
fn only_a_heavy_night_leaves_a_hangover() {
    for (drunk, is_sore) in [(0.65, true), (0.2, false)] {
        let home = Home::new();
        home.modify("cast/toni.json", |it| it["habits"]["have_coffee"] = 0.into());
        let mut you = home.at_leisure(&["toni"], YARD);
        you.sets_the_clock(1.0);
        you.makes("toni", json!({"drunk": drunk}));
        assert!(you.comes_to(("events", "slept"), 90));
        you.step(5);
        you.sets_the_clock(11.0);
        you.makes("toni", json!({"drunk": 0, "needs": {"sleepiness": 0, "hunger": 0}}));
        assert_eq!(you.comes_to(("topics", "sore_head"), 200), is_sore);
    }
}

#[test]
fn the_tidy_wash_off_what_the_careless_put_up_with() {
    for (care, washes) in [(1.0, true), (0.1, false)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["jana"], YARD);
        you.makes("jana", json!({"traits": {"care": care}, "dirty": 0.6}));
        assert_eq!(you.comes_to(("events", "washed"), 80), washes);
    }
}

#[test]
fn at_night_the_hosts_are_in_the_house_and_couples_in_one_tent() {
    let (home, content) = (Home::new(), content::Content::load(None).unwrap());
    let mut you = home.drive("--scene build-day --weather dry --hour 1.5 --inline");
    you.step(150);
    for (who, member) in content.cast.iter().filter(|it| !it.1.played && !it.1.visitor) {
        let sleeper = you.inspect(who.name());
        assert!(
            sleeper["demeanour"]["asleep"] == true && sleeper["body"]["hidden"] == true,
            "{who}"
        );
        let bed = &sleeper["body"]["claim"]["fixture"];
        assert_eq!(bed == "house-hosts-door", member.host, "{who}");
        for (partner, _) in member.bonds.iter().filter(|it| it.1.is_love()) {
            let theirs = point(&you.inspect(partner.name())["body"]["at"]);
            assert!(theirs.distance(point(&sleeper["body"]["at"])) < 1.0, "{who}");
        }
    }
}

#[test]
fn each_switch_takes_its_subject_away_and_nobody_suffers() {
    const CREW: [&str; 3] = ["toni", "rouven", "jana"];
    for (subject, signs) in [
        ("drink", [("activities", "fetch_beer"), ("events", "passed_out")]),
        ("smoking", [("events", "lit_up"), ("activities", "cadge")]),
        ("bodily_functions", [("events", "peed"), ("events", "was_sick")]),
    ] {
        let home = Home::new();
        let mut you = home.at_leisure(&CREW, YARD);
        you.switches_off(subject);
        let before = signs.map(|(table, name)| you.counts(table, name));
        you.sets_the_clock(20.0);
        for (who, drunk) in CREW.into_iter().zip([0.8, 0.0, 0.0]) {
            you.makes(who, json!({"drunk": drunk, "needs": {"bladder": 0.8, "craving": 0.9}}));
        }
        you.step(200);
        assert_eq!(signs.map(|(table, name)| you.counts(table, name)), before, "{subject}");
        let shows = [
            ("drink", "feelings", "drunk"),
            ("smoking", "needs", "craving"),
            ("bodily_functions", "needs", "bladder"),
        ];
        for (_, group, name) in shows.into_iter().filter(|it| it.0 == subject) {
            assert_eq!(CREW.map(|who| you.level_of(who, group, name)), [0.0; 3], "{subject}");
        }
        let others = [
            ("drink", "activities", "fetch_beer"),
            ("smoking", "events", "lit_up"),
            ("bodily_functions", "events", "peed"),
        ];
        for (other, table, name) in others {
            assert!(other == subject || you.counts(table, name) > 0, "{other} without {subject}");
        }
    }
}

#[test]
fn the_switches_hold_for_you_too() {
    let home = Home::new();
    let mut you = home.at_leisure(&[], YARD);
    you.switches_off("drink");
    you.gets("beer_bottle");
    you.cannot("drink", "", "");
    you.switches_off("bodily_functions");
    you.does("drink", "");
    you.makes("player", json!({"needs": {"bladder": 1}}));
    you.step(90);
    you.cannot("pee", "", "");
    assert_eq!((you.events("peed"), you.need("bladder")), (0, 0.0));
}
