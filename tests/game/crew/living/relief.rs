//! The toilet, the bushes and the Urinella.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

const BY_THE_HOUSE: [f32; 2] = [15.0, -6.0];
const FAR_OFF: [f32; 2] = [-30.0, -30.0];

impl Drive {
    fn must_go(&mut self, who: &str) {
        self.makes(who, json!({"needs": {"bladder": 0.85}}));
    }

    /// In the middle of it, if they do it out of doors.
    fn catches_outside(&mut self, who: &str) -> Option<Value> {
        self.catches(who, 60, |it| {
            it["body"]["task"] == "pee" && level(&it["needs"]["bladder"]) < 0.7
        })
    }
}

#[test]
fn the_toilet_is_used_when_it_is_near_and_a_bush_when_it_is_far() {
    for (at, goes_outside) in [(BY_THE_HOUSE, false), (FAR_OFF, true)] {
        let home = Home::new();
        let mut you = home.at_leisure(&["toni"], at);
        you.must_go("toni");
        assert_eq!(you.catches_outside("toni").is_some(), goes_outside);
        you.step(15);
        assert!(you.level_of("toni", "needs", "bladder") < 0.1);
        assert_eq!(you.counts("activities", "go_to_toilet") == 0, goes_outside);
    }
}

#[test]
fn of_three_one_has_the_toilet_and_one_does_not_wait() {
    let (home, three) = (Home::new(), ["jana", "doro", "stella"]);
    let mut you = home.at_leisure(&three, [14.0, -7.0]);
    three.iter().for_each(|who| you.must_go(who));
    you.step(90);
    assert!(
        you.counts("activities", "go_to_toilet") > 0 && you.counts("activities", "pee_outside") > 0
    );
    assert!(three.iter().all(|who| you.level_of(who, "needs", "bladder") < 0.2));
}

#[test]
fn the_spot_is_away_from_the_others() {
    let home = Home::new();
    let mut you = home.on_the_farm_with(json!([
        {"who": "toni", "at": FAR_OFF},
        {"who": "kerry", "at": [-32.0, -24.0], "doing": "wait"}
    ]));
    you.makes("toni", json!({"traits": {"pride": -1}}));
    you.must_go("toni");
    let at = point(&you.catches_outside("toni").unwrap()["body"]["at"]);
    assert!(at.distance(point(&you.inspect("kerry")["body"]["at"])) > 8.0, "{at}");
}

#[test]
fn a_woman_uses_a_urinella_once_and_only_the_tidy_bin_it() {
    for (carries, care) in [(true, 1.0), (true, 0.1), (false, 1.0)] {
        let home = Home::new();
        home.modify("cast/jana.json", |jana| {
            jana["carries"] = if carries { json!(["urinella"]) } else { json!([]) };
            (jana["traits"]["care"], jana["traits"]["smoker"]) = (care.into(), 0.into());
        });
        let mut you = home.at_leisure(&["jana"], FAR_OFF);
        you.must_go("jana");
        let jana = you.catches_outside("jana").unwrap();
        assert_eq!(jana["body"]["right_hand"]["kind"] == "used_urinella", carries);
        you.step(60);
        assert_eq!(you.inspect("jana")["constitution"]["likes_funnels"].is_boolean(), carries);
        assert_eq!(you.items("used_urinella").len(), usize::from(carries && care < 0.5));
    }
}
