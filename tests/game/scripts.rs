//! A mod's own scripts: their checks, and saves that outlive a change to them.

use serde_json::{Value, json};

use crate::harness::Home;

impl Home {
    /// The scene `side-jobs` is to play these scripts, `own` first.
    fn tells(&self, scripts: Value) {
        self.write("mod/story/own.json", scripts.to_string());
        self.modify("scenes/side-jobs.json", |scene| {
            (scene["story"], scene["lead_in"]) = (json!({"script": "own"}), 0.into());
        });
    }
}

fn earns(euros: u32) -> Value {
    json!({"do": [{"earn": [euros, "paid_in"]}]})
}

#[test]
fn a_save_goes_on_from_its_beat_when_others_have_come_before_it() {
    let home = Home::new();
    let pause = json!({"beats": {"pause": {"wait": "0", "within": 2}}});
    let mut beats = json!({"c": earns(1), "d": {"play": "pause"}, "e": earns(10)});
    home.tells(json!({"own": {"beats": beats}, "pause": pause}));
    home.report("run --scene side-jobs --config mod --inline --ticks 40 --save paused");
    beats = json!({"a": earns(100), "b": earns(100), "c": beats["c"], "d": beats["d"], "e": beats["e"]});
    home.tells(json!({"own": {"beats": beats}, "pause": pause}));
    let report = home.report("run --load paused --config mod --inline --ticks 200");
    assert_eq!(report["outcome"]["cash"], 11);
    home.fails("run --load paused --ticks 1", 1, &["`own`", "--config"]);
}

#[test]
fn a_mod_has_words_and_wares_of_its_own() {
    let home = Home::new();
    let word = json!({"do": [{"set": ["soup", 0]}], "lines": ["toni: It is {word:soup} today."]});
    home.tells(json!({"own": {"beats": {"word": word}}}));
    home.modify("car.json", |car| car["wares"]["leeks"] = json!({"euros": 2, "most": 3}));
    home.write(
        "mod/languages/en.json",
        json!({"word.soup.0": "leek", "ware.leeks": "Leeks"}).to_string(),
    );
    home.succeeds("check --config mod");
}

#[test]
fn a_situation_is_a_named_condition_that_cannot_name_another() {
    let home = Home::new();
    let pays_if = |it: &str, euros: u32| json!({"if": it, "do": [{"earn": [euros, "paid_in"]}]});
    let beats = json!({"a": pays_if("so:poor", 7), "b": pays_if("so:poor", 100)});
    home.tells(json!({"own": {"beats": beats}}));
    home.write("mod/situations.json", json!({"poor": "cash < 5 or cash > 50"}).to_string());
    let report = home.report("run --scene side-jobs --config mod --inline --ticks 60");
    assert_eq!(report["outcome"]["cash"], 7);
    home.write("mod/situations.json", json!({"poor": "so:poor"}).to_string());
    home.fails("check --config mod", 1, &["situations.json", "poor", "without `so`"]);
}

#[test]
fn a_goal_to_fill_something_is_met_by_what_is_full_already() {
    let home = Home::new();
    let goal = json!({"hint": "Fill it.", "until": "filled > 0.8"});
    home.tells(json!({"own": {"beats": {"fill": {"goal": goal, "within": 60}}}}));
    let mut you = home.drive("--scene side-jobs --config mod --inline");
    you.gets("mug");
    you.step(1);
    assert_eq!(you.events("goal_met"), 0);
    you.gets("water_bottle");
    you.step(1);
    assert_eq!(you.events("goal_met"), 1);
}

#[test]
fn somebody_who_has_had_their_word_goes_back_to_where_the_story_wants_them() {
    let stays = json!({"do": [{"call": ["toni", "at:yard"]}]});
    let pause = json!({"wait": "0", "within": 200});
    let word = json!({"meet": "toni", "lines": ["toni: A word."]});
    let dismissed = json!({"meet": "toni", "then": [{"dismiss": "toni"}]});
    for beats in [json!({"word": word}), json!({"a": dismissed, "b": pause})] {
        let home = Home::new();
        let is_back = "not free:toni and gathered:toni and not near:toni";
        let paid = json!({"if": is_back, "do": earns(5)["do"]});
        let meanwhile = json!({"do": [{"start": "aside"}]});
        let later = json!({"wait": "0", "within": 150});
        home.tells(json!({
            "own": {"beats": {"a": stays, "b": meanwhile, "c": later, "d": paid}},
            "aside": {"beats": beats}
        }));
        let report = home.report("run --scene side-jobs --config mod --inline --ticks 4600");
        assert_eq!(report["outcome"]["cash"], 5);
    }
}

#[test]
fn the_cash_box_can_be_set() {
    let home = Home::new();
    let mut you = home.drive("--scene side-jobs --inline");
    you.ask(json!({"do": "set", "cash": -40}));
    assert_eq!(you.step(1)["outcome"]["cash"], -40);
}

#[test]
fn a_mod_replaces_the_main_line_and_is_held_to_its_end() {
    let home = Home::new();
    let story = |beat: Value| json!({"the_story": {"beats": {"all": beat}}}).to_string();
    home.write("mod/story/own.json", story(earns(5)));
    home.succeeds("check --config mod");
    home.write("mod/story/own.json", story(json!({"wait": "rain"})));
    home.fails("check --config mod", 1, &["story/own.json", "all.wait", "`within`"]);
}

#[test]
fn a_visitor_takes_along_only_what_they_came_with() {
    let home = Home::new();
    let step = |effect: Value| json!({"wait": "0", "within": 1, "do": [effect]});
    home.tells(json!({"own": {"beats": {
        "comes": step(json!({"visit": ["official", "yard"]})),
        "gets": step(json!({"give": ["official", "hammer"]})),
        "goes": {"do": [{"see_off": "official"}]}
    }}}));
    let mut you = home.drive("--scene side-jobs --config mod --inline");
    let hammers = you.items("hammer").len();
    you.step(4);
    assert_eq!((you.items("hammer").len(), you.items("clipboard").len()), (hammers + 1, 0));
}

#[test]
fn files_from_before_the_story_still_load() {
    let home = Home::new();
    home.modify("tuning/weather.json", |it| {
        _ = it["skies"].as_object_mut().unwrap().remove("gusty")
    });
    home.write("mod/languages/en.json", json!({"key.m": "M"}).to_string());
    home.report("run --scene day-off --config mod --weather gusty --inline --ticks 1");
}

#[test]
fn check_names_the_file_and_field_of_a_fault_in_a_script() {
    let faults = [
        (json!({"lines": ["janna: Hello."]}), ["beats.word.lines[0]", "`jana`"]),
        (json!({"play": "nowhere"}), ["beats.word.play", "nowhere"]),
        (json!({"wait": "weekened > 1"}), ["beats.word.wait", "`weekend`"]),
        (json!({"if": "so:quite"}), ["beats.word.if", "`quiet`"]),
        (json!({"if": "weekend = 9"}), ["beats.word.if", "no effect gives"]),
        (json!({"goal": {"hint": " ", "until": "1"}}), ["beats.word.goal.hint", "characters"]),
        (json!({"do": [{"pay": [5, "sweets"]}]}), ["beats.word.do[0]", "ledger.sweets"]),
        (json!({"do": [{"set": ["cash", 5]}]}), ["beats.word.do[0]", "no measure"]),
        (json!({"do": [{"add": ["my fact", 1]}]}), ["beats.word.do[0]", "one word"]),
        (json!({"do": [{"visit": ["official", "kitchen"]}]}), ["beats.word.do[0]", "of the farm"]),
    ];
    for (beat, words) in faults {
        let home = Home::new();
        let script = json!({"trial": {"opens": "rain", "beats": {"word": beat}}});
        home.write("mod/story/trial.json", script.to_string());
        home.fails("check --config mod", 1, &["story/trial.json", words[0], words[1]]);
    }
    let home = Home::new();
    home.write("mod/story/trial.json", json!({"trial": {"beats": {"word": {}}}}).to_string());
    home.fails("check --config mod", 1, &["story/trial.json", "trial", "reached"]);
}
