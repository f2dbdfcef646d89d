//! Fires and what is cooked on them, played with a player's commands.

mod people;

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level, point};

const FIRE: [f32; 2] = [9.5, -1.0];

impl Drive {
    pub fn fire(&mut self) -> Value {
        self.item("fire")["fire"].take()
    }

    pub fn is_lit(&mut self) -> bool {
        self.fire()["lit"] == true
    }

    fn clicks(&mut self, button: &str, on: &str) {
        self.presses(button, on, false);
    }

    /// What the hint says of the fire.
    fn sees(&mut self) -> String {
        let items = self.look()["items"].take();
        let mut items = items.as_array().unwrap().iter();
        items.find(|it| it["name"] == "fire").unwrap()["about"].to_string()
    }

    pub fn makes_a_fire(&mut self, pieces: u32) {
        self.walks_to("fire");
        for _ in 0..pieces {
            self.gets("quarter");
            self.clicks("use", "fire");
        }
        self.keeps_at("light_fire", "fire");
        assert!(self.is_lit());
    }

    fn is_ablaze(&mut self) -> bool {
        !self.me()["ablaze"].is_null()
    }

    pub fn walks_into_the_fire(&mut self) {
        let way = (glam::Vec2::from(FIRE) - point(&self.me()["at"])).normalize();
        self.ask(json!({"do": "command", "command": "walk", "direction": way}));
        self.ask(json!({"do": "step", "ticks": 36}));
        self.ask(json!({"do": "command", "command": "walk", "direction": [0, 0]}));
        assert!(self.is_ablaze());
    }

    /// By how much eating what is in the hand stills the hunger.
    fn is_fed(&mut self) -> f64 {
        self.ask(json!({"do": "set", "needs": {"hunger": 0.9}}));
        self.keeps_at("eat", "");
        0.9 - self.need("hunger")
    }

    fn sets_weather(&mut self, weather: &str) {
        self.ask(json!({"do": "set", "weather": weather}));
        self.step(20);
    }
}

#[test]
fn wood_is_fetched_and_lit_and_a_sausage_is_grilled_over_it() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to("fire");
    you.cannot("light_fire", "fire", "no wood");
    for _ in 0..2 {
        you.goes_and("take", "firewood");
        you.goes_and("stoke", "fire");
    }
    assert!(you.sees().contains("ready to light"));
    you.clicks("use", "fire");
    assert!(you.is_lit() && you.events("fire_lit") == 1);
    let lighter = you.me()["pockets"][0]["id"].take();
    assert_eq!(you.item(lighter.as_str().unwrap())["portions"], 59);

    you.goes_and("take_out", "cool_box");
    you.walks_to("fire");
    you.clicks("use", "fire");
    you.step(20);
    assert!(you.sees().contains("% done"), "{}", you.sees());
    you.step(50);
    assert!(you.sees().contains("sausage: done"), "{}", you.sees());
    you.clicks("use", "fire");
    assert!(you.is_fed() > 0.45 && you.events("caught_fire") == 0);
}

#[test]
fn raw_and_burnt_sausages_are_hardly_worth_eating_and_the_most_done_comes_off_first() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.gets("sausage");
    let raw = you.is_fed();
    you.makes_a_fire(3);
    let forgotten = you.gets("sausage");
    you.does("grill", "fire");
    you.step(100);
    you.gets("sausage");
    you.does("grill", "fire");
    assert!(you.sees().contains("burnt"));
    you.does("take_off_grill", "fire");
    assert_eq!(you.in_hand(), forgotten);
    assert!(you.is_fed() < raw && raw < 0.16);
}

#[test]
fn food_cooks_in_the_hand_and_on_the_stove() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    let apple = you.gets("apple");
    you.walks_to("fire");
    you.cannot("roast", "fire", "the fire is out");
    you.walks_to("stove");
    you.holds_for(19, "roast_on_stove", "stove", json!({}));
    assert!((1.0..1.5).contains(&level(&you.item(&apple)["heated"]["cooked"])));
    you.clicks("use", "stove");
    you.step(40);
    assert_eq!(you.item(&apple)["heated"]["cooked"], 2.0);
    you.clicks("use", "stove");
    you.step(1);
    assert_eq!(you.item("stove")["fire"]["lit"], false);
}

#[test]
fn wood_shrinks_to_embers_on_which_the_next_piece_catches_and_no_kilo_is_lost() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.makes_a_fire(2);
    let laid = level(&you.fire()["fuel"]);
    you.step(120);
    let all = you.ask(json!({"do": "items", "tag": "fire"}));
    let (left, burnt) = (level(&all["items"][0]["fire"]["fuel"]), level(&all["ledger"]["burnt"]));
    assert!(burnt > 0.15 * laid && (left + burnt - laid).abs() < 0.1, "{laid} {left} {burnt}");
    while you.is_lit() {
        you.step(10);
    }
    assert!(you.sees().contains("embers") && you.events("fire_out") == 1);
    you.gets("paper");
    you.does("stoke", "fire");
    assert!(you.is_lit());
}

#[test]
fn what_is_thrown_in_lands_in_it() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to([7.2, -1.0]);
    let wood = you.gets("quarter");
    let ground = level(&you.me()["height"]);
    you.holds_for(1, "throw", "", json!({"at": [FIRE[0], ground + 0.2, FIRE[1]]}));
    you.waits_until_all_is_still();
    assert!(you.item(&wood)["place"]["racked"].is_object());
}

#[test]
fn a_drink_puts_out_a_small_fire_but_not_a_big_one_and_vodka_flares() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.walks_to("fire");
    you.gets("paper");
    you.does("stoke", "fire");
    you.keeps_at("light_fire", "fire");
    you.gets("beer_bottle");
    you.keeps_at("pour_on_fire", "fire");
    assert!(!you.is_lit() && you.events("fire_out") == 1);
    you.does("put", "");
    you.cannot("light_fire", "fire", "wet through");

    you.makes_a_fire(3);
    you.gets("water_bottle");
    you.keeps_at("pour_on_fire", "fire");
    assert!(you.sees().contains("hissing"));
    you.does("put", "");
    you.gets("vodka_bottle");
    you.keeps_at("pour_on_fire", "fire");
    let fire = you.fire();
    assert!(level(&fire["flare"]) > 0.5 && fire["water"] == 0.0 && !you.is_ablaze());
}

#[test]
fn pee_puts_out_a_small_fire() {
    let home = Home::new();
    let mut you = home.on_the_farm();
    you.ask(json!({"do": "set", "needs": {"bladder": 1}}));
    you.gets("branch");
    you.goes_and("stoke", "fire");
    you.keeps_at("light_fire", "fire");
    let bed = you.fire()["at"].take();
    you.begin("pee", "", json!({"at": bed, "keep_on": true}));
    you.finish();
    assert!(!you.is_lit() && you.events("fire_out") == 1);
}

#[test]
fn rain_burns_a_fire_down_faster_and_none_is_lit_in_a_storm() {
    let left_in = |weather: &str| {
        let home = Home::new();
        let mut you = home.on_the_farm();
        you.makes_a_fire(2);
        you.sets_weather(weather);
        you.step(60);
        level(&you.fire()["fuel"])
    };
    assert!(left_in("shower") < 0.92 * left_in("dry"));

    let home = Home::new();
    let mut you = home.drive("--scene day-off --weather storm --inline");
    you.gets("quarter");
    you.goes_and("stoke", "fire");
    you.cannot("light_fire", "fire", "rain");
}

#[test]
fn it_takes_a_lighter_with_a_flame_left() {
    let home = Home::new();
    home.modify("items/litter.json", |items| items["lighter"]["portions"] = 0.into());
    let mut you = home.drive("--scene day-off --weather dry --inline --config mod");
    you.gets("quarter");
    you.goes_and("stoke", "fire");
    you.cannot("light_fire", "fire", "empty");
    let lighter = you.me()["pockets"][0]["id"].take();
    you.does("unpocket", lighter.as_str().unwrap());
    you.does("put", "");
    you.cannot("light_fire", "fire", "no lighter");
}

#[test]
fn a_night_begins_with_a_good_fire_and_a_morning_with_cold_ash() {
    let home = Home::new();
    assert!(level(&home.drive("--scene fire-dusk --inline").fire()["size"]) > 0.9);
    assert!(!home.on_the_farm().is_lit());
}
