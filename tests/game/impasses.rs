//! Nothing is lost for good, and nobody is shut in.

use glam::Vec2;
use serde_json::json;

use crate::harness::{Drive, Home, count, point};

#[test]
fn what_is_thrown_where_no_ladder_leads_comes_down_again() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let (farmhouse, stage) = (([14.0, -8.0], [22.5, 9.0, -8.0]), ([-11.0, 4.0], [-18.7, 6.5, 4.0]));
    for (from, roof) in [farmhouse, stage] {
        let lighter = you.gets_at("lighter", from);
        you.holds_for(1, "throw", "", json!({"at": roof}));
        you.step(1);
        assert!(you.place(&lighter).y > 4.0);
        you.waits_until_all_is_still();
        assert!(you.place(&lighter).y < 1.5);
    }
}

#[test]
fn a_log_before_the_toilets_keeps_no_guest_in() {
    let home = Home::new();
    let log = json!({"kind": "log", "size": [0.6, 8, 0.6], "whither": {"at": [-65.2, -4]}});
    home.write("mod/stock/log.json", json!({"always": true, "items": [log]}).to_string());
    let report = home.report("run --guests 30 --inline --hours 3 --config mod");
    assert!(count(&report["events"]["peed"]) > 3 && report["stuck"] == 0, "{report}");
}

#[test]
fn somebody_who_is_penned_in_by_logs_climbs_out() {
    let (home, pen) = (Home::new(), Vec2::new(5.0, -28.0));
    let log = |(side, turn, metres): (Vec2, u8, f32)| {
        let whither = json!({"at": pen + 2.0 * side});
        json!({"kind": "log", "size": [0.6, metres, 0.6], "turn": turn, "whither": whither})
    };
    let sides = [(Vec2::X, 0, 4.6), (-Vec2::X, 0, 4.6), (Vec2::Y, 90, 3.3), (-Vec2::Y, 90, 3.3)];
    home.write("mod/stock/pen.json", json!({"always": true, "items": sides.map(log)}).to_string());
    let mut you = home.drive("--scene day-off --weather dry --inline --config mod");
    you.ask(json!({"do": "set", "who": 1, "teleport": pen, "needs": {"thirst": 1}}));
    you.until(1, 90, |them| point(&them["body"]["at"]).distance(pen) > 6.0);
    assert_eq!(you.events("stuck"), 0);
}

#[test]
fn whoever_is_given_things_drinks_the_beer_and_puts_the_axe_down() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    for kind in ["axe", "beer_bottle"] {
        you.ask(json!({"do": "set", "who": "kerry", "give": kind}));
    }
    let given = |you: &mut Drive| ["axe", "beer_bottle"].map(|kind| you.items(kind).pop().unwrap());
    assert!(given(&mut you).iter().all(|it| it["place"]["held"].is_array()));
    you.step(40);
    assert!(
        given(&mut you).iter().all(|it| it["place"]["loose"].is_object() && it["fill"].is_null())
    );
}
