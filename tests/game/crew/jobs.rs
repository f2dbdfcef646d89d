//! How work is given out, refused, broken off and taken up again, and the chores themselves.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};
use crate::story::place_of;

const JOBS: [&str; 7] = ["firewood", "felling", "litter", "fire", "tents", "tidying", "cooking"];
const PASTIMES: [&str; 4] = ["stretch", "sit_a_while", "admire_work", "watch_clouds"];

impl Home {
    /// From the first tick on, they like only these jobs, and have these traits.
    pub fn recast(&self, who: &str, likes: Value, traits: Value) {
        self.modify(&format!("cast/{who}.json"), |member| {
            for job in JOBS {
                member["likes"][job] = likes.get(job).cloned().unwrap_or(0.into());
            }
            for (name, level) in traits.as_object().unwrap() {
                member["traits"][name] = level.clone();
            }
        });
    }
}

impl Drive {
    /// What they answer, out of these.
    fn asks_for_job(&mut self, who: &str, job: &str, answer: &str) -> bool {
        let before = self.counts("topics", answer);
        self.stands_by(who);
        self.says(&format!("ask_{job}"), who);
        self.counts("topics", answer) > before
    }

    fn lying_about(&mut self, tag: &str) -> usize {
        self.items(tag).iter().filter(|it| it["place"].get("loose").is_some()).count()
    }

    fn sees_at(&mut self, who: &str, activity: &str, seconds: u32) -> bool {
        (0..seconds).any(|_| {
            self.step(1);
            self.inspect(who)["activity"] == activity
        })
    }
}

#[test]
fn somebody_who_is_asked_bags_the_litter_bins_it_and_says_so() {
    let home = Home::new();
    home.recast("julia", json!({"litter": 0.24}), json!({"care": 0.6}));
    let mut you = home.with_crew(&["julia"]);
    assert!(you.lying_about("litter") >= 10);
    assert!(you.asks_for_job("julia", "litter", "agree"));
    you.step(40);
    you.goes_on_alike_when_loaded();
    assert!(you.comes_to(("topics", "job_done"), 400));
    assert_eq!((you.lying_about("litter"), you.items("rubbish_bag").len()), (0, 0));
    assert!(you.asks_for_job("julia", "litter", "refuse_not_needed"));
}

#[test]
fn likes_and_willingness_decide_who_agrees() {
    for (liking, willing, answer) in
        [(0.2, 0.1, "refuse_dislike"), (0.2, 0.9, "agree"), (0.7, 0.9, "agree_gladly")]
    {
        let home = Home::new();
        home.recast("pascal", json!({"litter": liking}), json!({"willing": willing}));
        assert!(home.with_crew(&["pascal"]).asks_for_job("pascal", "litter", answer), "{answer}");
    }
}

#[test]
fn each_refusal_has_its_reason() {
    for (who, changes, answer) in [
        ("martin", json!({"drunk": 0}), "refuse_host"),
        ("toni", json!({"drunk": 0.7}), "refuse_drunk"),
        ("toni", json!({"needs": {"fatigue": 0.95}}), "refuse_tired"),
        ("toni", json!({"bonds": {"you": {"like": -0.8}}}), "refuse_annoyed"),
        ("rouven", json!({"commitment": 0.05}), "refuse_fed_up"),
    ] {
        let home = Home::new();
        let mut you = home.with_crew(&[who]);
        you.makes(who, changes);
        assert!(you.asks_for_job(who, "litter", answer), "{answer}");
    }
}

#[test]
fn a_loved_job_is_begun_unasked_and_a_liked_one_is_offered() {
    for (liking, said, unsaid) in
        [(0.9, "job_started", "job_offer"), (0.6, "job_offer", "job_started")]
    {
        let home = Home::new();
        home.recast(
            "julia",
            json!({"litter": liking}),
            json!({"willing": 1, "sociable": 1, "care": 0.6}),
        );
        let mut you = home.with_crew(&["julia"]);
        you.comes_to(("topics", said), 120);
        assert!(you.counts("topics", said) > 0 && you.counts("topics", unsaid) == 0, "{said}");
    }
}

#[test]
fn a_break_is_taken_and_the_job_resumed_until_they_call_it_a_day() {
    let home = Home::new();
    home.recast("julia", json!({"litter": 0.9}), json!({"care": 0.6}));
    let mut you = home.with_crew(&["julia"]);
    assert!(you.sees_at("julia", "collect_litter", 90));
    you.stands_by("julia");
    you.says("take_a_break", "julia");
    assert!(!you.sees_at("julia", "collect_litter", 60));
    assert!(PASTIMES.iter().any(|it| you.counts("activities", it) > 0));
    assert!(you.comes_to(("topics", "job_resumed"), 90));
    you.stands_by("julia");
    you.says("call_it_a_day", "julia");
    assert!(!you.sees_at("julia", "collect_litter", 200));
    assert!(you.lying_about("litter") > 0);
}

#[test]
fn the_half_hearted_slip_away() {
    for (commitment, does) in [(0.1, true), (0.9, false)] {
        let home = Home::new();
        home.recast("stella", json!({"litter": 0.5}), json!({}));
        let mut you = home.with_crew(&["stella"]);
        you.makes("stella", json!({"commitment": commitment}));
        assert_eq!(you.comes_to(("events", "skived"), 200), does);
    }
}

#[test]
fn work_on_tired_legs_costs_commitment() {
    let after = |fatigue: f32| {
        let home = Home::new();
        home.recast("julia", json!({"litter": 0.9}), json!({}));
        let mut you = home.with_crew(&["julia"]);
        assert!(you.asks_for_job("julia", "litter", "agree_gladly"));
        you.makes("julia", json!({"needs": {"fatigue": fatigue}}));
        you.step(40);
        level(&you.inspect("julia")["commitment"])
    };
    assert!(after(0.73) < after(0.1) - 0.01);
}

#[test]
fn thinkers_size_a_tent_up_and_it_goes_up_with_bedding_in_it() {
    for (ponders, does) in [(0.9, true), (0.1, false)] {
        let home = Home::new();
        home.recast("kerry", json!({"tents": 0.9}), json!({"ponders": ponders}));
        let mut you = home.with_crew(&["kerry"]);
        assert!(you.comes_to(("events", "tent_pitched"), 300));
        assert_eq!(you.counts("topics", "size_up") > 0, does);
        let bedding = you.lying_about("bedding");
        you.step(100);
        assert_eq!(you.lying_about("bedding"), bedding - 2);
    }
}

#[test]
fn the_careless_drop_a_wrapper_that_the_careful_bin() {
    for (care, does) in [(0.1, true), (0.6, false)] {
        let home = Home::new();
        home.recast("toni", json!({}), json!({"care": care}));
        home.modify("cast/toni.json", |toni| toni["habits"]["nibble"] = 2.into());
        let mut you = home.with_crew(&["toni"]);
        let before = you.lying_about("wrapper");
        you.step(120);
        assert!(you.counts("activities", "nibble") > 0);
        assert_eq!(you.lying_about("wrapper") > before, does);
    }
}

#[test]
fn bottles_and_a_stray_axe_are_put_back() {
    let home = Home::new();
    home.recast("pascal", json!({"tidying": 0.9}), json!({"care": 0.6}));
    let mut you = home.with_crew(&["pascal"]);
    let place = place_of(&you.item("axe"));
    you.goes_and("take", "axe");
    you.is_put_at([0.0, -4.0]);
    you.does("put", "");
    you.is_put_at([-30.0, -14.0]);
    you.step(400);
    assert!(place_of(&you.item("axe")).distance(place) < 1.5);
    assert_eq!(you.lying_about("mate_bottle"), 0);
}

#[test]
fn the_fire_is_laid_by_day_and_lit_at_dusk_once_the_rain_allows() {
    let home = Home::new();
    home.recast("kilian", json!({"fire": 0.75}), json!({}));
    let mut you = home.with_crew(&["kilian"]);
    assert!(you.asks_for_job("kilian", "fire", "agree_gladly"));
    assert!(you.comes_to(("events", "job_done"), 200));
    assert_eq!(you.events("fire_lit"), 0);
    you.ask(json!({"do": "set", "hour": 20.5, "weather": "storm"}));
    assert!(!you.comes_to(("events", "fire_lit"), 60));
    you.ask(json!({"do": "set", "weather": "dry"}));
    assert!(you.comes_to(("events", "fire_lit"), 200));
}
