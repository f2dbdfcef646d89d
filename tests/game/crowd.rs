//! `entropie crowd`: its track, its report and the plans that it refuses. The crowd's realism is
//! tested in its own crate.

use serde_json::{Value, json};

use crate::harness::Home;

/// Two people round a wall, to a goal along the far side.
fn plan() -> Value {
    json!({
        "size": [20, 10], "walls": [[9, 0, 10, 6]], "radius": 0.2, "steps": 900,
        "leave_on_arrival": true, "goals": [[[18, 0, 20, 10]]],
        "agents": [{"at": [1, 5], "goal": 0, "speed": 1.34}, {"at": [2, 1], "goal": 0, "speed": 1}]
    })
}

fn home_with(changes: Value) -> Home {
    let (home, mut plan) = (Home::new(), plan());
    for (field, value) in changes.as_object().unwrap() {
        plan[field] = value.clone();
    }
    home.write("plan.json", plan.to_string());
    home
}

/// `step`, `id`, `x` and `y` of each row.
fn track(home: &Home) -> Vec<[f32; 4]> {
    let text = String::from_utf8(home.read("track.csv")).unwrap();
    assert_eq!(text.lines().next(), Some("step,id,x,y"));
    text.lines().skip(1).map(|row| serde_json::from_str(&format!("[{row}]")).unwrap()).collect()
}

#[test]
fn the_track_follows_people_from_their_start_until_they_leave() {
    let home = home_with(json!({}));
    let report = home.report("crowd plan.json --track track.csv --every 5");
    assert_eq!((&report["arrived"], &report["stuck"]), (&json!(2), &json!(0)));
    let rows = track(&home);
    assert_eq!(rows[..2], [[0.0, 0.0, 1.0, 5.0], [0.0, 1.0, 2.0, 1.0]]);
    for id in [0.0, 1.0] {
        let own: Vec<_> = rows.iter().filter(|row| row[1] == id).collect();
        assert!((0..).zip(&own).all(|(frame, row)| row[0] == 5.0 * frame as f32));
        assert!(own.iter().all(|[.., x, y]| !(9.0..10.0).contains(x) || *y > 6.15));
        assert!((17.7..18.0).contains(&own.last().unwrap()[2]));
    }
}

#[test]
fn people_who_do_not_leave_stand_in_their_goal() {
    let home = home_with(json!({"leave_on_arrival": false, "steps": 1200}));
    let report = home.report("crowd plan.json --track track.csv --every 100 --threads 2");
    assert_eq!(report, json!({"steps": 1200, "people": 2, "arrived": 2, "stuck": 0}));
    let rows = track(&home);
    assert_eq!(rows.len(), 2 * 13);
    assert!((22..24).all(|row| rows[row][1..] == rows[row + 2][1..]));
}

#[test]
fn a_goal_that_is_walled_off_leaves_people_stuck() {
    let report = home_with(json!({"walls": [[9, -5, 10, 15]]})).report("crowd plan.json");
    assert_eq!(report, json!({"steps": 900, "people": 2, "arrived": 0, "stuck": 2}));
}

#[test]
fn a_plan_may_have_no_steps_or_no_people() {
    for (changes, rows) in [(json!({"steps": 0}), 2), (json!({"agents": [], "goals": []}), 0)] {
        let home = home_with(changes);
        assert_eq!(home.report("crowd plan.json --track track.csv")["steps"], 0);
        assert_eq!(track(&home).len(), rows);
    }
}

#[test]
fn a_bad_plan_is_refused_with_its_field_and_a_remedy_and_overwrites_nothing() {
    let person =
        |at: [f32; 2], goal: u32, speed: f32| json!({"at": at, "goal": goal, "speed": speed});
    let cases = [
        (json!({"wals": []}), ["wals", "did you mean `walls`"]),
        (json!({"size": [20, 1e9]}), ["size[1]", "between 1 and 1000"]),
        (json!({"radius": 0}), ["radius", "between 0.1 and 0.3"]),
        (json!({"steps": -1}), ["steps", "expected"]),
        (json!({"steps": 2_000_000}), ["steps", "at most 1000000"]),
        (json!({"walls": [[10, 0, 9, 6]]}), ["walls[0]", "x0 below x1"]),
        (json!({"goals": [[]]}), ["goals[0]", "at least one rectangle"]),
        (json!({"goals": [[[30, 0, 31, 1]]]}), ["goals[0][0]", "on the site"]),
        (json!({"size": [1000, 1000], "goals": vec![[[1, 1, 2, 2]]; 17]}), ["goals", "at most 16"]),
        (json!({"size": [999, 999], "walls": vec![[3, 0, 999, 999]; 20]}), ["walls", "overlap"]),
        (json!({"agents": [person([1.0, 5.0], 1, 1.0)]}), ["agents[0].goal", "below 1"]),
        (json!({"agents": [person([1.0, 5.0], 0, 0.0)]}), ["agents[0].speed", "between"]),
        (json!({"agents": [person([21.0, 5.0], 0, 1.0)]}), ["agents[0].at", "inside the site"]),
        (json!({"agents": [person([9.5, 5.0], 0, 1.0)]}), ["walls[0]", "open ground"]),
        (json!({"agents": vec![person([1.0, 5.0], 0, 1.0); 17]}), ["agents[0].at", "spread them"]),
    ];
    for (changes, saying) in cases {
        let home = home_with(changes);
        home.write("track.csv", "kept");
        home.fails("crowd plan.json --track track.csv", 1, &["plan.json", saying[0], saying[1]]);
        assert_eq!(home.read("track.csv"), b"kept");
    }
}

#[test]
fn a_wrong_call_or_file_is_refused() {
    let home = home_with(json!({}));
    home.write("cut.json", &plan().to_string()[..40]);
    home.fails("crowd cut.json", 1, &["cut.json", "line 1"]);
    home.fails("crowd missing.json", 1, &["missing.json", "cannot be read"]);
    home.fails("crowd plan.json --track .", 1, &["cannot write"]);
    home.fails("crowd plan.json --track plan.json", 1, &["plan itself"]);
    home.fails("crowd plan.json --track track.csv --every 0", 2, &["--every"]);
    home.fails("crowd plan.json --threads 0", 2, &["--threads"]);
    home.fails("crowd", 2, &["PLAN.json"]);
}
