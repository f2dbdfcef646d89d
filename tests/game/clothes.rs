//! Umbrellas, hats and the pullover, in rain and wind.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};
use crate::story::place_of;

const MEADOW: [f32; 2] = [5.0, -28.0];

impl Drive {
    fn wetness(&mut self, who: &str) -> f64 {
        level(&self.inspect(who)["body"]["condition"]["wet"])
    }

    /// Steps a second at a time until an item passes a test.
    #[track_caller]
    fn waits_for(&mut self, id: &str, seconds: u32, holds: impl Fn(&Value) -> bool) -> Value {
        let mut states = (0..seconds).map(|_| {
            self.step(1);
            self.item(id)
        });
        states.find(holds).unwrap_or_else(|| panic!("{id} does not come to it in {seconds} s"))
    }

    fn dyed(&mut self, dye: &str) -> String {
        let mut garments = self.items("garment").into_iter();
        garments.find(|it| it["cloth"]["dye"] == dye).unwrap()["id"].as_str().unwrap().into()
    }
}

fn is_worn(item: &Value) -> bool {
    !item["place"]["worn"].is_null()
}

/// A dry day whose gusts reach about 14 m/s.
fn blustery(home: &Home) -> Drive {
    home.modify("tuning/weather.json", |it| it["skies"]["dry"]["wind"] = 9.5.into());
    home.drive("--scene day-off --weather dry --inline --config mod")
}

#[test]
fn the_umbrella_opens_in_the_rain_keeps_you_dry_and_folds_indoors() {
    let home = Home::new();
    home.modify("scenes/day-off.json", |it| it["cast"] = json!([]));
    let mut you = home.drive("--scene day-off --weather shower --inline --config mod");
    you.goes_and("take", "umbrella@5,-15");
    let umbrella = you.in_hand();
    assert!(you.item(&umbrella)["open"].is_null());
    you.walks_to([6, -6]);
    you.step(1);
    let before = you.wetness("player");
    you.step(15);
    assert!(you.item(&umbrella)["open"] == 1.0 && you.wetness("player") < before);

    you.does("fold_umbrella", "");
    you.step(15);
    assert!(you.wetness("player") > before + 0.2);
    you.does("open_umbrella", "");
    you.walks_to([6.5, -13.0]);
    you.step(1);
    assert!(you.item(&umbrella)["open"].is_null());
}

#[test]
fn somebody_beside_you_stays_dry_and_does_not_run_for_a_roof() {
    let home = Home::new();
    let stays = json!([{"who": "jana", "at": [5.5, -28], "doing": "wait"}, {"who": "toni", "at": [7, -28]}]);
    home.modify("scenes/day-off.json", |it| (it["cast"], it["lead_in"]) = (stays, 0.into()));
    let mut you = home.drive("--scene day-off --weather dry --inline --config mod");
    you.ask(json!({"do": "set", "teleport": MEADOW, "give": "umbrella"}));
    you.ask(json!({"do": "set", "weather": "shower"}));
    you.step(30);
    assert_eq!((you.wetness("jana"), you.inspect("jana")["activity"].take()), (0.0, json!("wait")));
    assert!(you.wetness("toni") > 0.2);
    let toni = you.inspect("toni")["activity"].take();
    assert!(toni == "shelter" || toni == "fetch_umbrella", "{toni}");
}

#[test]
fn the_third_gust_breaks_the_umbrella_and_another_bowls_away() {
    let home = Home::new();
    let mut you = blustery(&home);
    you.ask(json!({"do": "set", "teleport": MEADOW, "give": "umbrella"}));
    let umbrella = you.in_hand();
    you.does("open_umbrella", "");
    you.waits_for(&umbrella, 200, |it| it["ribs"]["flips"] == 1);
    let ruin = you.waits_for(&umbrella, 400, |it| it["ribs"]["broken"] == true);
    assert_eq!(ruin["ribs"]["flips"], 3);
    you.cannot("fold_umbrella", "", "bent");
    you.does("put", "");

    you.ask(json!({"do": "set", "teleport": MEADOW, "give": "umbrella"}));
    let other = you.in_hand();
    you.does("open_umbrella", "");
    you.does("put", "");
    you.step(5);
    assert!(place_of(&you.item(&other)).distance(glam::vec3(MEADOW[0], 0.0, MEADOW[1])) > 4.0);
}

#[test]
fn toni_runs_after_his_cap_and_pulls_it_down_tighter() {
    let home = Home::new();
    let mut you = blustery(&home);
    let cap = you.dyed("#dc3226");
    you.waits_for(&cap, 200, |it| !is_worn(it));
    you.step(1);
    assert_eq!(you.inspect("toni")["activity"], "chase_hat");
    assert_eq!(you.waits_for(&cap, 60, is_worn)["cloth"]["losses"], 1);
}

#[test]
fn your_pullover_goes_on_over_a_bench_and_away_with_the_storm() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.does("pull_on", "pullover");
    you.does("tie_round_hips", "pullover");
    assert_eq!(you.item("pullover")["cloth"]["tied"], true);

    you.walks_to([9.7, -6.0]);
    you.walks_to([9.7, -4.7]);
    you.does("lay_down", "pullover");
    you.waits_until_all_is_still();
    assert!(place_of(&you.item("pullover")).y > 0.3, "{}", you.item("pullover"));
    you.does("take", "pullover");
    you.does("put_on", "");
    assert!(is_worn(&you.item("pullover")));

    you.walks_to(MEADOW);
    you.does("take_off", "pullover");
    you.ask(json!({"do": "set", "weather": "storm"}));
    let torn = you.waits_for("pullover", 240, |it| it["place"]["loose"].is_object());
    you.waits_for("pullover", 30, |it| place_of(it).distance(place_of(&torn)) > 5.0);
}
