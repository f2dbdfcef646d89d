//! Projects are built of material, with tools, by the player and by the crew.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};

/// Beside the plot that these tests give the bar.
const AT_THE_BAR: [f64; 2] = [-4.0, 4.2];

impl Home {
    /// The bar stands in the yard with these steps. It alone is open, and the first of the `crew` leads it.
    fn builds(&self, steps: Value, crew: &[&str]) -> Drive {
        self.builds_with_beats(steps, crew, json!({}))
    }

    /// The story goes on with the `beats`.
    pub fn builds_with_beats(&self, steps: Value, crew: &[&str], beats: Value) -> Drive {
        self.modify("projects.json", |all| {
            all["bar"]["plot"] = json!({"at": [-4, 6], "size": [4, 2]});
            all["bar"]["stack"] = json!([-4, 3]);
            let own = all["bar"]["steps"].as_object_mut().unwrap();
            own.values_mut().for_each(|it| *it = steps.clone());
        });
        let lead = crew.first().unwrap_or(&"player");
        let open = json!({"do": [{"open": "bar"}, {"lead": ["bar", lead]}], "play": "later"});
        let scripts =
            json!({"building_morning": {"beats": {"open": open}}, "later": {"beats": beats}});
        self.write("mod/story/own.json", scripts.to_string());
        self.modify("scenes/building.json", |scene| {
            let file = format!("config/scenes/{}.json", scene["cast_of"].take().as_str().unwrap());
            let other: Value =
                serde_json::from_slice(&crate::harness::project_file(&file)).unwrap();
            let cast = other["cast"].as_array().unwrap().iter();
            scene["cast"] =
                cast.filter(|it| crew.iter().any(|name| it["who"] == *name)).cloned().collect();
        });
        let mut you = self.drive("--scene building --config mod --weather dry --inline");
        you.step(1);
        you
    }

    pub fn goes_without(&self, kind: &str) {
        for lot in ["stock/building.json", "stock/first_material.json"] {
            self.modify(lot, |it| {
                it["items"].as_array_mut().unwrap().retain(|it| it["kind"] != kind)
            });
        }
    }
}

pub fn step(needs: Value, seconds: u32) -> Value {
    json!({"needs": needs, "seconds": seconds, "task": "build", "height": 1})
}

fn hint(you: &mut Drive) -> String {
    you.look()["hint"].as_str().unwrap().into()
}

#[test]
fn a_step_takes_its_material_and_its_tool_and_uses_the_material_up() {
    let home = Home::new();
    let mut you = home.builds(step(json!({"nails": 1}), 20), &[]);
    you.is_put_at(AT_THE_BAR);
    assert!(hint(&mut you).contains("Bring nails"));
    you.gets("nails");
    you.does("deliver", "");
    assert!(hint(&mut you).contains("takes the hammer"));
    let boxes = you.items("nails").len();
    you.gets("hammer");
    you.holds_for(5, "build", "", json!({}));
    you.goes_on_alike_when_loaded();
    assert!(!hint(&mut you).contains(" 0%") && you.events("stage_step_done") == 0);
    you.keeps_at("build", "");
    assert_eq!((you.events("stage_step_done"), you.items("nails").len()), (1, boxes - 1));
    you.cannot("build", "", "material");
}

#[test]
fn a_log_at_the_trestle_becomes_a_beam_or_three_bundles_of_boards() {
    let home = Home::new();
    let mut you = home.builds(step(json!({}), 20), &[]);
    you.is_put_at([-9.5, -7.1]);
    you.gets("hand_saw");
    for (task, kind, more) in [("saw_beam", "beam", 1), ("saw_boards", "boards", 3)] {
        let (logs, before) = (you.items("log").len(), you.items(kind).len());
        you.begin(task, "trestle", json!({"keep_on": true}));
        let is_sawn = (0..60).any(|_| you.step(1).is_object() && you.items("log").len() < logs);
        assert!(is_sawn && you.items(kind).len() == before + more, "{task}");
    }
}

#[test]
fn the_crew_fell_saw_carry_and_build_by_themselves() {
    let home = Home::new();
    home.goes_without("log");
    let mut you =
        home.builds(step(json!({"beam": 1, "nails": 1}), 40), &["julia", "kerry", "volkram"]);
    assert!(you.comes_to(("events", "stage_step_done"), 1200));
    for activity in ["make_timber", "saw_timber", "fetch_material"] {
        assert!(you.counts("activities", activity) > 0, "{activity}");
    }
    you.goes_on_alike_when_loaded();
}

#[test]
fn without_any_hammer_the_crew_still_gets_there() {
    let home = Home::new();
    home.goes_without("hammer");
    let mut you = home.builds(step(json!({"boards": 1}), 20), &["julia"]);
    assert!(you.comes_to(("events", "stage_step_done"), 400));
}

#[test]
fn high_work_is_done_from_a_ladder() {
    let home = Home::new();
    let mut you = home.builds(json!({"seconds": 400, "task": "build", "height": 3}), &["julia"]);
    let is_at_it =
        |it: &Value| level(&it["height"]) > 0.6 && it["task"].to_string().contains("build");
    assert!((0..200).any(|_| you.step(1).is_object() && is_at_it(&you.inspect("julia")["body"])));
}

#[test]
fn a_lead_who_waits_too_long_for_the_shopping_quits() {
    let home = Home::new();
    home.goes_without("paint");
    let mut you = home.builds(step(json!({"paint": 1}), 20), &["julia"]);
    you.makes("julia", json!({"commitment": 0.26}));
    assert!(you.comes_to(("events", "lead_quit"), 600));
    you.step(60);
    assert_eq!(you.events("lead_quit"), 1);
}

#[test]
fn only_a_lead_who_is_not_too_proud_lets_the_player_take_over() {
    for (pride, does) in [(0.9, false), (-0.5, true)] {
        let home = Home::new();
        let mut you = home.builds(step(json!({"beam": 9}), 20), &["pascal"]);
        you.makes("pascal", json!({"traits": {"pride": pride}}));
        you.step(3);
        you.stands_by("pascal");
        you.says(content::story::Script::row_of(content::Id::new("take_it_over")).name(), "pascal");
        you.step(15);
        you.says("hello", "pascal");
        assert_eq!(you.inspect("pascal")["choices"].to_string().contains("help_with_mine"), does);
    }
}

#[test]
fn a_step_with_an_unknown_material_or_a_wrong_task_is_refused() {
    for (field, value, words) in
        [("needs", json!({"nials": 1}), "nails"), ("task", json!("take"), "build")]
    {
        let home = Home::new();
        home.modify("projects.json", |all| all["bar"]["steps"]["frame"][field] = value);
        home.fails("check --config mod", 1, &["projects.json", "bar.steps.frame", words]);
    }
}
