//! What a festival is given, and what comes of that.

use entropie::{Game, Start};
use serde_json::{Value, json};

use crate::harness::{Home, count};
use crate::monkey::soundness;

impl Home {
    /// The report on a scene that does without these provisions.
    fn lacking(&self, lacks: &[&str], start: &str) -> Value {
        self.write("plan.json", json!({"guests": 750, "lacks": lacks}).to_string());
        self.report(&format!("run {start} --plan plan.json --inline"))
    }

    fn usual_plan(&self, guests: u32) -> Value {
        self.report(&format!("plan --guests {guests}"))
    }
}

fn score<'a>(report: &'a Value, aspect: &str) -> &'a Value {
    let mut scores = report["outcome"]["review"].as_array().unwrap().iter();
    scores.find(|it| it["aspect"] == aspect).unwrap()
}

#[test]
fn with_fewer_toilets_the_queues_are_longer_and_more_go_to_the_bushes() {
    let home = Home::new();
    let night = "--scene festival-night --hours 3";
    let enough = home.lacking(&[], night);
    home.modify("site.json", |site| {
        let props = site["props"].as_object_mut().unwrap().values_mut();
        props.filter(|it| it["kind"] == "toilet").for_each(|it| it["count"] = json!(2));
    });
    let few = home.lacking(&["cabins", "more_cabins"], &format!("{night} --config mod"));
    let bushes = [&enough, &few].map(|it| count(&it["activities"]["go_behind_bush"]));
    let [enough, few] = [&enough, &few].map(|it| score(it, "toilets"));
    let waits = [enough, few].map(|it| count(&it["figures"][0]));
    println!("seconds in the queue: {waits:?}; trips to the bushes: {bushes:?}");
    assert!(waits[1] > 2 * waits[0] && bushes[1] > bushes[0] + 5);
    assert!(count(&few["mark"]) < count(&enough["mark"]));
    assert_eq!(few["causes"][0], json!({"lacked": "cabins"}));
}

#[test]
fn if_the_stages_tell_nobody_more_are_caught_in_the_storm() {
    let home = Home::new();
    let [told, untold] =
        [&[][..], &["announcements"]].map(|lacks| home.lacking(lacks, "--scene storm --hours 1.3"));
    let [told, untold] = [&told, &untold].map(|it| &it["outcome"]);
    println!("{}\n{}", told["storm"], untold["storm"]);
    assert!(count(&untold["storm"]["warned"]) < count(&told["storm"]["warned"]));
    assert!(count(&untold["caught_in_storm"]) > count(&told["caught_in_storm"]) + 30);
}

#[test]
fn with_an_awareness_team_more_step_in() {
    let home = Home::new();
    let [with, without] = [&[][..], &["awareness"]].map(|lacks| {
        home.write("plan.json", json!({"guests": 750, "lacks": lacks}).to_string());
        let mut you = home.drive("--scene festival-night --plan plan.json --inline");
        for who in 20..750 {
            you.ask(json!({"do": "set", "who": who, "drunk": 0.8}));
        }
        you.step(300);
        ["harassed", "stepped_in"].map(|kind| you.events(kind))
    });
    println!("harassed and stepped in: {with:?} with a team, {without:?} without");
    assert!(with[1] > without[1] && with[1] * without[0] > without[1] * with[0]);
}

#[test]
fn ballast_keeps_tents_up_and_a_deposit_keeps_cups_off_the_grass() {
    let home = Home::new();
    let [with, without] = [&[][..], &["ballast", "deposit"]]
        .map(|lacks| home.lacking(lacks, "--scene storm --hour 12 --hours 4.5"));
    let [fallen, more_fallen] = [&with, &without].map(|it| count(&it["events"]["blew_over"]));
    assert!(more_fallen > 2 * fallen, "{fallen} and {more_fallen}");
    let [less, more] = [&with, &without].map(|it| count(&score(it, "litter")["figures"][0]));
    assert!(more > less + 50, "{less} and {more}");
}

/// `STORM_GUESTS=20000` tries another crowd.
#[test]
fn the_grounds_grow_with_the_crowd_and_nine_in_ten_of_the_warned_get_inside() {
    let guests = std::env::var("STORM_GUESTS").map_or(5000, |it| it.parse().unwrap());
    let start = Start {
        scene: Some("storm".into()),
        guests: Some(guests),
        inline: true,
        ..Start::default()
    };
    let mut game = Game::start(&start).unwrap();
    while game.snapshot().clock.time.hour() < 16.55 {
        (0..30).for_each(|_| game.tick().unwrap());
        soundness::check(game.snapshot()).unwrap();
    }
    let report = game.report().unwrap();
    let storm = report.outcome.storm.unwrap();
    println!("stuck {}, {storm:?}", report.stuck);
    assert_eq!(report.stuck, 0);
    assert!(10 * storm.warned > 9 * guests && 10 * storm.warned_and_inside >= 9 * storm.warned);
}

#[test]
fn a_thirsty_floor_spreads_over_the_bars_and_taps() {
    let home = Home::new();
    let mut you = home.drive("--scene festival-night --guests 5000 --inline");
    for who in 20..5000 {
        you.ask(json!({"do": "set", "who": who, "needs": {"thirst": 1}}));
    }
    let report = you.step(300);
    println!("{} drank, {} stuck", report["events"]["drank"], report["stuck"]);
    assert!(count(&report["events"]["drank"]) > 4400 && report["stuck"] == 0);
}

#[test]
fn a_save_opens_without_the_rows_that_no_longer_fit() {
    let home = Home::new();
    home.succeeds("run --scene festival-night --guests 1500 --ticks 300 --inline --save night");
    home.modify("grounds.json", |it| it["facilities"]["toilets"]["units"] = json!(14));
    let output =
        home.command("run --load night --config mod --ticks 600 --inline").output().unwrap();
    let warning = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && warning.contains("no longer fit"), "{warning}");
}

#[test]
fn walking_about_with_a_bag_clears_no_litter() {
    let home = Home::new();
    home.modify("scenes/festival-night.json", |scene| scene["strewn"] = json!(8));
    let mut you = home.drive("--scene festival-night --guests 100 --config mod --inline");
    you.gets("rubbish_bag");
    let gone = [[-12, 4], [-4, -2], [-10, 8], [-58, -81]].map(|to| {
        you.ask(json!({"do": "set", "teleport": to}));
        let report = you.step(10);
        let figures = &score(&report, "litter")["figures"];
        count(&figures[0]) - count(&figures[1])
    });
    assert!(gone[0] > 0 && gone[3] == 0, "{gone:?}");
}

#[test]
fn a_save_keeps_its_plan_and_goes_on_alike() {
    let home = Home::new();
    let mut plan = home.usual_plan(1500);
    plan["rows"].as_array_mut().unwrap().pop();
    plan["lacks"] = json!(["signs"]);
    home.write("plan.json", plan.to_string());
    let start = "run --scene storm --plan plan.json --inline";
    home.succeeds(&format!("{start} --ticks 900 --save half"));
    let whole = home.report(&format!("{start} --ticks 1800"));
    assert_eq!(home.report("run --load half --ticks 900")["hash"], whole["hash"]);
}

#[test]
fn a_plan_that_cannot_be_is_refused_with_the_reason() {
    let home = Home::new();
    let refused = |plan: Value, status, saying: &[&str]| {
        home.write("plan.json", plan.to_string());
        home.fails("run --scene festival-weekend --plan plan.json --ticks 1", status, saying);
    };
    let with = |of: &str, at: [i32; 2]| json!({"guests": 750, "rows": [{"of": of, "at": at}]});
    refused(json!({"guests": 20001}), 1, &["guests", "20000"]);
    refused(json!({"guests": 750, "lacks": ["singns"]}), 2, &["singns", "signs"]);
    refused(with("toilet", [0, 0]), 1, &["rows[0]", "toilets"]);
    refused(with("taps", [900, 0]), 1, &["rows[0]", "within the grounds"]);
    refused(with("taps", [-8, 5]), 1, &["rows[0]", "dance floors"]);
    refused(with("coaches", [-100, 0]), 2, &["budget"]);
    home.fails("plan --guests 20001", 2, &["20000"]);
}

#[test]
fn the_clean_up_leads_to_the_last_kitchen_table_whether_or_not_the_player_helps() {
    let report = Home::new().report("run --scene clean-up --autoplay idle --until-end --inline");
    assert_eq!((&report["outcome"]["ended"], &report["stuck"]), (&true.into(), &0.into()));
    let events = &report["events"];
    assert!(count(&events["travelled"]) > 0 && count(&report["activities"]["glean"]) > 20);
    assert!(count(&report["outcome"]["built"]["hofbuehne"]) < 100, "{report}");
}
