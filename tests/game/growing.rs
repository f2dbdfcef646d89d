//! What stands on the site follows the projects and the festival.

use serde_json::{Value, json};

use crate::harness::{Drive, Home};

/// The middles of the Hofbühne, of the way through the wood, and of a toilet.
const STAGE: [f64; 2] = [-18.0, 4.0];
const WAY: [f64; 2] = [-89.6, 20.6];
const TOILET: [f64; 2] = [-43.9, 24.5];

impl Home {
    fn on_the_plain_farm(&self) -> Drive {
        self.modify("scenes/building-site.json", |scene| scene["built"] = json!({}));
        self.drive("--scene building-site --config mod --inline")
    }
}

impl Drive {
    fn has_built(&mut self, shares: Value) {
        self.ask(json!({"do": "set", "built": shares}));
    }

    /// Whether somebody can be put there, as the player then is.
    fn finds_room_at(&mut self, place: impl Into<Value>) -> bool {
        let request = json!({"do": "set", "teleport": place.into()}).to_string();
        self.send_line(request.as_bytes())["ok"] == true
    }

    fn knows_of(&mut self, thing: &str) -> bool {
        let request = json!({"do": "command", "command": "walk_to", "to": thing}).to_string();
        self.send_line(request.as_bytes())["ok"] == true
    }
}

#[test]
fn solids_come_and_go_with_the_steps() {
    let home = Home::new();
    let mut you = home.on_the_plain_farm();
    let room = |you: &mut Drive| [WAY, TOILET, STAGE].map(|it| you.finds_room_at(it));
    assert_eq!(room(&mut you), [false, true, true]);
    you.has_built(json!({"hofbuehne": 0.14, "way": 0.2, "toilets": 0.25}));
    assert_eq!(room(&mut you), [false, true, true], "cleared ground and pits are walked over");
    you.has_built(json!({"hofbuehne": 0.3, "way": 0.5, "toilets": 0.5}));
    assert_eq!(room(&mut you), [true, false, false]);
}

#[test]
fn the_way_through_the_wood_is_the_short_one_once_it_is_cut() {
    let home = Home::new();
    let mut you = home.on_the_plain_farm();
    let is_through_in_time = |you: &mut Drive| {
        you.is_put_at([-90.0, 28.0]);
        you.ask(json!({"do": "command", "command": "walk_to", "to": [-90, 13], "gait": "jog"}));
        you.step(8);
        you.spot().distance([-90.0, 13.0].into()) < 1.0
    };
    assert!(!is_through_in_time(&mut you));
    you.has_built(json!({"way": 0.5}));
    assert!(is_through_in_time(&mut you));
}

#[test]
fn seats_toilets_and_the_bar_serve_only_when_they_are_finished() {
    let home = Home::new();
    let mut you = home.on_the_plain_farm();
    let things = ["field-log-bench-2", "yard-toilets", "yard-bar"];
    let counters = you.items("counter").len();
    you.has_built(json!({"seats": 0.95, "toilets": 0.95, "bar": 0.95}));
    assert_eq!(things.map(|it| you.knows_of(it)), [false; 3]);
    you.has_built(json!({"seats": 1, "toilets": 1, "bar": 1}));
    assert_eq!(things.map(|it| you.knows_of(it)), [true; 3]);
    assert_eq!(you.items("counter").len(), counters + 1);
    assert!(!you.knows_of("camp-toilets"), "those go up for the festival");
}

#[test]
fn nobody_and_nothing_is_built_in() {
    let home = Home::new();
    let mut you = home.on_the_plain_farm();
    let apple = you.gets_at("apple", [-18.0, 4.0]);
    you.does("put", "");
    you.has_built(json!({"hofbuehne": 1}));
    you.step(3);
    let deck = content::Plot::new([-18.7, 4.0].into(), [5.0, 8.4].into(), 0.0);
    let lies = you.place(&apple);
    assert!(!deck.contains([lies.x, lies.z].into()) && !deck.contains(you.spot()), "{lies}");
    you.walks_to([0, 5]);

    // Between the back wall and the dome, which the loudspeakers close off.
    you.is_put_at([-115.5, 48.0]);
    you.has_built(json!({"kartoffelacker": 1, "dome": 1}));
    you.walks_to([-100, 48]);
    assert!(you.spot().distance([-100.0, 48.0].into()) < 1.0);
}

#[test]
fn the_festival_brings_its_gate_and_tents_and_finishes_nothing() {
    let home = Home::new();
    let beats = json!({"week": {"wait": "clock >= Thu 11:00", "within": 4}, "friday": {"do": [{"sell": 40}, "festival_week"]}});
    home.modify("story/chapters.json", |scripts| scripts["short"] = json!({"beats": beats}));
    home.modify("scenes/building-site.json", |scene| scene["story"] = json!({"script": "short"}));
    let mut you = home.drive("--scene building-site --config mod --inline");
    let things = ["entrance", "es-bar", "tent-19", "yard-bar"];
    assert_eq!(things.map(|it| you.knows_of(it)), [false; 4]);
    you.step(8);
    assert_eq!(things.map(|it| you.knows_of(it)), [true, true, true, false]);
    you.goes_on_alike_when_loaded();
}

#[test]
fn a_floor_keeps_its_timetable_only_once_its_lights_are_up() {
    let home = Home::new();
    let mut you = home.drive("--scene festival-night --guests 20 --inline");
    let mut plays_at = |share: f64| {
        you.has_built(json!({"hofbuehne": share}));
        you.step(1);
        let playing = you.ask(json!({"do": "look"}))["playing"].to_string();
        ["hofbuehne", "obstwiese"].map(|it| playing.contains(it))
    };
    assert_eq!([0.95, 1.0].map(&mut plays_at), [[false, true], [true, true]]);
}

#[test]
fn a_half_built_site_goes_on_alike_when_loaded() {
    let home = Home::new();
    let mut you = home.with_crew(&["toni", "julia"]);
    for share in [0.9, 0.1, 0.55] {
        you.has_built(json!({"hofbuehne": share, "bar": share, "decoration": share}));
        you.step(2);
    }
    you.ask(json!({"do": "command", "command": "walk_to", "to": [-21, -20]}));
    you.goes_on_alike_when_loaded();
}

#[test]
fn check_names_a_step_that_the_project_lacks() {
    let home = Home::new();
    home.modify("site.json", |site| site["props"]["yard-bar"]["when"] = "bar.rof".into());
    home.fails("check --config mod", 1, &["props.yard-bar.when", "did you mean `roof`"]);
}
