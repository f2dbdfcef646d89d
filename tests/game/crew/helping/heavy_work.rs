//! What the crew take on in twos, of their own accord.

use glam::{Vec2, Vec3Swizzles};
use serde_json::{Value, json};

use crate::harness::{Drive, Home};
use crate::story::place_of;

/// Volkram thinks of one behaviour all the time, and the others wait until he is well under way.
fn bent_on(
    home: &Home,
    behaviour: &str,
    others: &[&str],
    change: impl FnOnce(&mut Value),
) -> Drive {
    home.modify("tuning/heavy_work.json", |tuning| {
        for name in ["move_load", "fetch_from_roof", "pick_apples"] {
            tuning[name] = u8::from(name == behaviour).into();
        }
        change(tuning);
    });
    let names = [&["volkram"], others].concat();
    for who in &names {
        home.modify(&format!("cast/{who}.json"), |member| {
            let keen = u8::from(*who == "volkram");
            member["likes"] = json!({"firewood": 0, "felling": 0, "litter": 0, "fire": 0, "tents": 0, "tidying": keen, "cooking": keen});
        });
    }
    home.modify("scenes/build-day.json", |scene| {
        let cast = scene["cast"].as_array_mut().unwrap();
        cast.retain(|it| names.iter().any(|name| it["who"] == *name));
        for other in cast.iter_mut().filter(|it| it["who"] != "volkram") {
            (other["doing"], other["until"]) = ("wait".into(), "Mon 09:10".into());
        }
    });
    home.drive("--scene build-day --config mod --weather dry --inline")
}

fn only_seat_logs(tuning: &mut Value) {
    tuning["destinations"].as_array_mut().unwrap().truncate(1);
}

#[test]
fn two_carry_a_log_round_the_garages_to_the_fire() {
    let home = Home::new();
    let mut you = bent_on(&home, "move_load", &["jana"], only_seat_logs);
    assert!(you.comes_to(("events", "lifted_together"), 400));
    you.goes_on_alike_when_loaded();
    let garages = content::Plot::new(Vec2::new(6.0, -13.5), Vec2::new(28.0, 7.0), 0.0);
    let logs =
        |you: &mut Drive| Vec::from_iter(you.items("seat_log").iter().map(|it| place_of(it).xz()));
    let is_there = (0..120).any(|_| {
        assert!(logs(&mut you).into_iter().all(|at| !garages.contains(at)));
        you.step(1)["events"]["carried_together"] == 1
    });
    assert!(
        is_there && logs(&mut you).into_iter().any(|at| at.distance(Vec2::new(4.7, 1.3)) < 0.4)
    );
    assert_eq!(you.events("stuck"), 0);
}

#[test]
fn with_nobody_else_about_you_are_asked_to_take_the_other_end() {
    let home = Home::new();
    let mut you = bent_on(&home, "move_load", &[], only_seat_logs);
    you.is_put_at([-3.0, -23.5]);
    assert!(you.comes_to(("topics", "hand_from_you"), 400));
    let his = you.finds("volkram");
    let nearness = |it: &Value| (1e2 * place_of(it).xz().distance(his)) as u32;
    let log = you.items("seat_log").into_iter().min_by_key(nearness).unwrap();
    let other_end = 2.0 * place_of(&log).xz() - his;
    you.is_put_at(other_end.as_dvec2().into());
    you.does("haul", log["id"].as_str().unwrap());
    assert!(you.comes_to(("events", "carried_together"), 120));
    assert!(you.spot().distance(Vec2::new(4.7, 1.3)) < 2.5);
}

/// Until the activity is over, somebody has held the ladder, and it is back where it lay.
fn borrows_the(ladder: &str, behaviour: &str, you: &mut Drive) {
    let home = you.place(ladder);
    assert!(you.finds_that("volkram", 600, |it| {
        it["body"]["on_ladder"].as_bool().unwrap_or(!it["body"]["on_ladder"].is_null())
    }));
    assert_eq!(you.inspect("jana")["activity"], "hold_ladder");
    you.goes_on_alike_when_loaded();
    assert!(you.finds_that("volkram", 300, |it| it["activity"] != behaviour
        && it["activity"] != "return_ladder"));
    assert!(you.place(ladder).distance(home) < 2.5, "{}", you.item(ladder));
}

#[test]
fn what_lies_on_a_roof_is_fetched_down_by_a_ladder_that_is_held() {
    let home = Home::new();
    let mut you = bent_on(&home, "fetch_from_roof", &["jana"], |_| ());
    let highest =
        |you: &mut Drive| you.items("pullover").iter().map(|it| place_of(it).y).fold(0.0, f32::max);
    assert!(highest(&mut you) > 3.5);
    borrows_the("telescopic_ladder", "fetch_from_roof", &mut you);
    assert!(highest(&mut you) < 2.0);
}

#[test]
fn apples_are_picked_from_the_step_ladder() {
    let home = Home::new();
    let mut you = bent_on(&home, "pick_apples", &["jana"], |_| ());
    let stood = you.place("apple_basket");
    borrows_the("step_ladder", "pick_apples", &mut you);
    let apples = you.items("apple").into_iter().filter(|it| place_of(it).distance(stood) < 1.5);
    assert!(apples.count() >= 8);
}
