//! What becomes of the items of a save that is damaged, or is loaded with other content.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};
use crate::saves::rewrite;
use crate::story::place_of;

const FARM: &str = "--scene day-off --weather dry --inline";

impl Drive {
    fn weighs_what_is_booked(&mut self) {
        let all = self.ask(json!({"do": "items"}));
        let weight =
            |it: &Value| level(&it["kilos"]) + it["fill"]["litres"].as_f64().unwrap_or(0.0);
        let there: f64 = all["items"].as_array().unwrap().iter().map(weight).sum();
        let sign = |flow: &str| if ["brought", "grown"].contains(&flow) { 1.0 } else { -1.0 };
        let flows = all["ledger"].as_object().unwrap().iter();
        let booked: f64 = flows.map(|(flow, kilos)| sign(flow) * level(kilos)).sum();
        assert!((there - booked).abs() < 0.05, "{there} kg are there, and {booked} kg should be");
    }

    fn count_loose(&mut self, tag: &str) -> usize {
        self.items(tag).iter().filter(|it| it["place"]["loose"].is_object()).count()
    }
}

#[test]
fn items_and_fires_that_no_game_could_have_made_are_refused() {
    let home = Home::new();
    home.succeeds(&format!("run {FARM} --ticks 0 --save good"));
    let at = |at: f32, turn: f32| json!({"at": [at, 0, 0], "turn": [0, 0, 0, turn]});
    let inside = |holder: u32| json!({"racked": {"holder": holder, "rack": 0, "slot": 0, "placement": at(0.0, 1.0)}});
    let pine = json!({"species": "pine", "at": [0, 0], "height": 1e9});
    let faults = [
        ("place", inside(7), "inside itself"),
        ("place", inside(4_000_000), "missing"),
        ("place", json!({"fixed": at(1e30, 1.0)}), "on the site"),
        ("place", json!({"fixed": at(0.0, 1e4)}), "on the site"),
        ("size", json!([1e9, 1, 1e9]), "100 m"),
        ("kilos", json!(-1), "kilos"),
        ("timber", json!({"tree": pine, "from": 0, "taper": 0, "boughs": 1, "cut": null}), "tree"),
    ];
    for (field, value, cause) in faults {
        home.write("bad", home.read("good"));
        rewrite(&home, "bad", |save| {
            save["game"]["world"]["things"]["items"]["all"]["7"][field] = value;
        });
        home.fails("run --load bad --ticks 1", 1, &["damaged", "#7", cause]);
    }
    rewrite(&home, "good", |save| {
        let fires = save["game"]["world"]["things"]["fires"].as_object_mut().unwrap();
        fires.values_mut().for_each(|fire| fire["size"] = json!(1e9));
    });
    home.fails("run --load good --ticks 1", 1, &["damaged", "things.fires"]);
}

#[test]
fn without_its_mod_a_save_loses_the_unknown_and_keeps_what_was_in_it() {
    let home = Home::new();
    let rack = json!({"takes": ["bottle"], "slots": [3, 1, 1], "meant_for": "flask"});
    let kinds = json!({
        "hamper": {"size": [0.4, 0.3, 0.3], "kilos": 1, "material": "wood", "racks": [rack]},
        "flask": {"size": [0.1, 0.2, 0.1], "kilos": 0.2, "material": "metal", "tags": ["bottle"],
                  "vessel": {"litres": 0.5, "comes_with": "tea"}},
    });
    home.write("mod/items/picnic.json", kinds.to_string());
    home.write("mod/liquids.json", r#"{"tea": {}}"#);
    let mut you = home.drive(&format!("{FARM} --config mod"));
    you.gets_at("hamper", [5.0, -22.0]);
    you.ask(json!({"do": "save", "path": "picnic"}));

    let mut flask = kinds["flask"].clone();
    flask["vessel"]["comes_with"].take();
    home.write("less/items/picnic.json", json!({"flask": flask}).to_string());
    let said = home.command("run --load picnic --ticks 1 --config less").output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("left out (hamper)"));
    let mut you = home.drive("--load picnic --config less --inline");
    you.waits_until_all_is_still();
    assert_eq!(you.count_loose("flask"), 3);
    let feet = you.spot().extend(0.0);
    let is_by_them =
        |it: &Value| place_of(it).with_y(place_of(it).z).with_z(0.0).distance(feet) < 3.0;
    assert!(you.items("flask").iter().all(|it| it["fill"].is_null() && is_by_them(it)));
    you.weighs_what_is_booked();
}

#[test]
fn what_a_rack_has_no_more_room_for_falls_out() {
    let home = Home::new();
    home.succeeds(&format!("run {FARM} --ticks 0 --save full"));
    home.modify("items/food.json", |kinds| {
        kinds["cool_box"]["racks"][0]["slots"] = json!([5, 4, 1])
    });
    let [mut before, mut after] =
        ["", "--config mod"].map(|it| home.drive(&format!("--load full --inline {it}")));
    after.waits_until_all_is_still();
    assert_eq!(after.items("sausage").len(), before.items("sausage").len());
    assert_eq!(after.count_loose("sausage"), 4 * after.items("cool_box").len());
}

#[test]
fn fires_taps_and_piles_follow_the_things_of_another_site() {
    let home = Home::new();
    let mut before = home.on_the_farm();
    before.ask(json!({"do": "save", "path": "farm"}));
    home.modify("site.json", |site| {
        let props = site["props"].as_object_mut().unwrap();
        props.remove("fire-wood");
        props["door-tap"]["at"][1] = json!(11.5);
        props.insert("second-fire".into(), json!({"kind": "campfire", "at": [5, -28]}));
    });
    let mut you = home.drive("--load farm --config mod --inline");
    you.waits_until_all_is_still();
    assert!(you.items("small_woodpile").is_empty());
    for tag in ["firewood", "door", "garden_tap"] {
        assert_eq!(you.items(tag).len(), before.items(tag).len(), "{tag}");
    }
    let fires = you.items("fire");
    assert!(fires.len() == 2 && fires.iter().all(|it| it["fire"].is_object()));
    let tap = |you: &mut Drive| level(&you.item("nozzle")["hose"]["bits"][0]["at"][2]);
    assert!((tap(&mut you) - tap(&mut before) - 0.7).abs() < 0.01);
    you.weighs_what_is_booked();
    you.goes_on_alike_when_loaded();
}

#[test]
fn a_save_from_before_there_were_items_gets_them() {
    let home = Home::new();
    home.write("old", crate::harness::project_file("tests/saves/format-1.save"));
    let mut you = home.drive("--load old --inline");
    assert!(you.is_lit() && !you.items("axe").is_empty() && you.me()["pockets"][0].is_object());
    you.goes_on_alike_when_loaded();
}
