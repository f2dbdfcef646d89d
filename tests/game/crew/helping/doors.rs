//! A throng each way through one door of the site, with their own minds.

use glam::Vec2;
use serde_json::json;

use crate::harness::{Home, point};

const EACH_WAY: u32 = 50;
const SHELL: Vec2 = Vec2::new(-27.0, -14.0);

/// The unfinished house has one door. It is the only roof in a shower, and those in it want a drink.
#[test]
fn fifty_people_each_way_all_get_through_one_door() {
    let home = Home::new();
    home.modify("site.json", |site| {
        let zones = site["zones"].as_object_mut().unwrap();
        zones.retain(|_, zone| zone["purpose"] != "shelter" && zone["purpose"] != "cover");
        zones.insert(
            "barn".into(),
            json!({"purpose": "shelter", "plot": {"at": SHELL, "size": [5.8, 5.8]}}),
        );
        site["props"].as_object_mut().unwrap().retain(|name, _| !name.starts_with("shell-"));
    });
    home.modify("tuning/minds.json", |tuning| {
        tuning["rain_that_drives_in"] = json!([0.01, 0.01]);
        tuning["people_per_square_metre"] = 5.into();
        tuning["felt_from"] = 0.9.into();
    });
    home.modify("scenes/crowd-study.json", |scene| {
        scene["guests"] = (2 * EACH_WAY).into();
        scene["lead_in"] = 0.into();
        let rows = json!({"rows": {"at": [-19, -8.5], "size": [0.7, 0.7], "turn": 0}});
        scene["gatherings"] =
            json!([{"share": 1, "layout": {"zone": "barn"}}, {"share": 1, "layout": rows}]);
    });
    let mut you = home.drive("--scene crowd-study --config mod --inline");
    let is_inside = |you: &mut crate::harness::Drive, who: u32| {
        (point(&you.inspect(who)["body"]["at"]) - SHELL).abs().max_element() < 3.2
    };
    let mut waiting: Vec<_> =
        (1..=2 * EACH_WAY).map(|who| (who, is_inside(&mut you, who))).collect();
    assert_eq!(waiting.iter().filter(|it| it.1).count(), EACH_WAY as usize);
    you.ask(json!({"do": "set", "weather": "shower"}));
    for (who, _) in waiting.iter().filter(|it| it.1) {
        you.ask(json!({"do": "set", "who": who, "needs": {"bladder": 1, "thirst": 1}}));
    }
    let mut have_met = false;
    for _ in 0..36 {
        you.step(5);
        waiting.retain(|(who, was_inside)| is_inside(&mut you, *who) == *was_inside);
        let is_under_way =
            |way| (1..EACH_WAY as usize).contains(&waiting.iter().filter(|it| it.1 == way).count());
        have_met |= is_under_way(true) && is_under_way(false);
    }
    assert!(have_met && waiting.is_empty(), "{waiting:?}");
    assert_eq!(you.events("stuck"), 0);
}
