//! How work is given out, refused, broken off and taken up again, and the chores themselves.

use glam::Vec3Swizzles;
use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};
use crate::story::place_of;

const JOBS: [&str; 7] = ["firewood", "felling", "litter", "fire", "tents", "tidying", "cooking"];
pub const OUT_OF_THE_WAY: [f64; 2] = [30.0, 40.0];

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
    pub fn asks_for_job(&mut self, who: &str, job: &str, answer: &str) -> bool {
        let before = self.counts("topics", answer);
        self.stands_by(who);
        self.says(&format!("ask_{job}"), who);
        self.counts("topics", answer) > before
    }

    pub fn lying_about(&mut self, tag: &str) -> usize {
        self.items(tag).iter().filter(|it| it["place"].get("loose").is_some()).count()
    }

    pub fn sees_at(&mut self, who: &str, activity: &str, seconds: u32) -> bool {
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
    assert!(!you.sees_at("julia", "collect_litter", 40));
    assert_eq!(you.inspect("julia")["reason"], "break");
    assert!(you.comes_to(("topics", "job_resumed"), 120));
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
        home.modify("cast/toni.json", |toni| {
            JOBS.into_iter().for_each(|job| toni["likes"][job] = 0.into());
            (toni["traits"]["care"], toni["habits"]["nibble"]) = (care.into(), 2.into());
        });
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
    you.is_put_at(OUT_OF_THE_WAY);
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

#[test]
fn somebody_without_a_lighter_borrows_one_for_the_fire() {
    let home = Home::new();
    home.recast("jana", json!({"fire": 0.95}), json!({"smoker": 0}));
    home.recast("julia", json!({}), json!({}));
    // Nobody asks one who is walking by.
    home.modify("scenes/build-day.json", |scene| {
        let julia = json!({"who": "julia", "at": [6, -4], "doing": "wait"});
        scene["cast"] = json!([{"who": "jana", "at": [5, -3]}, julia]);
    });
    let mut you = home.drive("--scene build-day --config mod --weather dry --inline");
    you.is_put_at(OUT_OF_THE_WAY);
    you.ask(json!({"do": "set", "hour": 20.5}));
    assert!(you.comes_to(("events", "fire_lit"), 200));
    assert_eq!(you.events("lent"), 1);
}

#[test]
fn the_committed_find_the_idle_a_job() {
    Home::often_or_never(true, |home| {
        home.recast("volkram", json!({}), json!({"smoker": 0}));
        home.recast("toni", json!({}), json!({"smoker": 0}));
        let mut you = home.with_crew(&["volkram", "toni"]);
        you.comes_to(("activities", "hand_out_work"), 400) && you.comes_to(("topics", "agree"), 60)
    });
}

#[test]
fn for_a_break_the_orderly_lay_their_tool_down_and_the_others_drop_it() {
    for (care, falls) in [(0.9, false), (0.2, true)] {
        let home = Home::new();
        home.recast("julia", json!({"firewood": 0.9}), json!({"care": care}));
        let mut you = home.with_crew(&["julia"]);
        assert!(you.sees_at("julia", "split_wood", 300));
        while you.inspect("julia")["body"]["right_hand"]["kind"] != "axe" {
            assert!(you.sees_at("julia", "split_wood", 60));
        }
        you.stands_by("julia");
        you.ask(json!({"do": "command", "command": "say", "topic": "take_a_break", "to": "julia"}));
        let was_laid = (0..60).any(|_| {
            you.ask(json!({"do": "step", "ticks": 5}));
            you.inspect("julia")["body"]["task"] == "put_from_hand"
        });
        assert_eq!((was_laid, you.counts("activities", "down_tools")), (!falls, 1));
    }
}

#[test]
fn a_tent_is_pitched_slept_in_and_packed_on_the_last_day() {
    let home = Home::new();
    home.recast("kerry", json!({"tents": 1}), json!({"smoker": 0}));
    home.recast("julia", json!({"tents": 1}), json!({}));
    let mut you = home.with_crew(&["kerry", "julia"]);
    you.is_put_at(OUT_OF_THE_WAY);
    you.step(420);
    assert_eq!(you.events("tent_pitched"), 2);
    you.ask(json!({"do": "set", "time": "Tue 02:00"}));
    you.makes("julia", json!({"needs": {"sleepiness": 0.9}}));
    assert!(you.sees_at("julia", "sleep", 120));
    you.step(70);
    let at = crate::harness::point(&you.inspect("julia")["body"]["at"]);
    assert!(you.items("pitch").iter().any(|it| place_of(it).xz().distance(at) < 1.2));
    you.ask(json!({"do": "set", "time": "Sun 11:00"}));
    for who in ["kerry", "julia"] {
        you.makes(who, json!({"needs": {"sleepiness": 0}}));
    }
    you.step(300);
    assert_eq!(you.events("tent_packed"), 2);
}

#[test]
fn a_tent_that_the_wind_takes_is_put_up_again() {
    let home = Home::new();
    home.recast("kerry", json!({"tents": 1}), json!({"smoker": 0}));
    let mut you = home.with_crew(&["kerry"]);
    assert!((0..300).any(|_| {
        you.step(1);
        you.inspect("kerry")["body"]["task"] == "pull_cover_over"
    }));
    you.ask(json!({"do": "set", "weather": "storm"}));
    assert!(you.comes_to(("events", "blew_away"), 120));
    you.ask(json!({"do": "set", "weather": "dry"}));
    assert!(you.comes_to(("events", "tent_pitched"), 500));
    assert!(you.counts("activities", "rescue_tent") > 0);
}
