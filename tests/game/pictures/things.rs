//! How items, felled trees and the mark show.

use content::Content;
use serde_json::{Value, json};
use space::Space;

use super::{HEIGHT, Picture, WIDTH};
use crate::harness::{Drive, Home, count};

/// In the grass of the upper meadow.
const SPOT: [f32; 2] = [0.0, -29.0];

fn stock(home: &Home, items: Vec<Value>) {
    home.write("mod/stock/more.json", json!({"always": true, "items": items}).to_string());
}

/// The player's view, or with `eye` and `target` another.
fn view(home: &Home, game: &mut Drive, mut request: Value) -> Picture {
    request["do"] = json!("shot");
    request["path"] = json!("shot.png");
    request["size"] = json!(format!("{WIDTH}x{HEIGHT}"));
    game.ask(request);
    Picture::read(home)
}

#[test]
fn an_unknown_shape_is_named() {
    let home = Home::new();
    home.modify("items/drinks.json", |file| file["beer_bottle"]["shape"] = json!("botle"));
    home.fails("check --config mod", 1, &["drinks.json", "beer_bottle.shape", "`bottle`"]);
}

#[test]
fn an_apple_shows_in_the_grass() {
    let home = Home::new();
    stock(&home, vec![json!({"kind": "apple", "whither": {"at": SPOT}})]);
    let [x, z] = SPOT;
    let y = Space::new(&Content::load(None).unwrap(), 0).ground.height(SPOT.into());
    let camera = format!("--eye {x},{},{} --target {x},{y},{z}", y + 0.6, z + 1.0);
    let [bare, apple] = ["", "--config mod"].map(|config| {
        let picture = Picture::shot(&home, &format!("--scene day-off {camera} {config}"));
        picture.share(|[red, green, _]| red > 150 && red - 50 > green)
    });
    assert!(apple > bare + 0.001, "{bare} of the picture is red without it, {apple} with it");
}

#[test]
fn a_felled_tree_leaves_the_picture_and_is_back_in_an_older_save() {
    let home = Home::new();
    let mut game = home.on_the_farm();
    game.ask(json!({"do": "set", "teleport": [-11.4, -12.6]}));
    game.ask(json!({"do": "set", "give": "chainsaw"}));
    game.ask(json!({"do": "save", "path": "standing.save"}));
    let crown = json!({"eye": [-6, 3, 6], "target": [0, 6, 1]});
    let standing = view(&home, &mut game, crown.clone());

    game.keeps_at("saw_down", "pine@-11.6,-11.4");
    game.waits_until_all_is_still();
    let felled = view(&home, &mut game, crown.clone()).change_to(&standing);
    game.ask(json!({"do": "load", "path": "standing.save"}));
    let loaded = view(&home, &mut game, crown).change_to(&standing);
    assert!(felled > 0.15 && loaded < 0.01, "{felled} once felled, {loaded} once loaded");
}

#[test]
fn what_a_click_would_take_is_marked_in_the_dark_too() {
    let home = Home::new();
    let mut game = home.on_the_farm();
    game.ask(json!({"do": "set", "teleport": SPOT}));
    game.ask(json!({"do": "set", "hour": 1}));
    // Without the corners, where the HUD is.
    let gold = |picture: Picture| {
        let rows = picture.pixels.chunks(WIDTH).skip(HEIGHT / 3).take(HEIGHT / 2);
        let middle = rows.flat_map(|row| &row[WIDTH / 3..2 * WIDTH / 3]);
        middle.filter(|[red, green, blue]| *red > 235 && *green > 200 && *blue < 190).count()
    };
    let bare = gold(view(&home, &mut game, json!({})));
    game.ask(json!({"do": "set", "give": "beer_crate"}));
    game.does("put", "");
    game.step(1);
    let marked = gold(view(&home, &mut game, json!({})));
    assert!(marked > bare + 20, "{bare} golden pixels without the crate, {marked} with it");
}

#[test]
fn two_thousand_things_in_view_take_few_draws_and_few_triangles_each() {
    let home = Home::new();
    let strewn =
        |kind| json!({"kind": kind, "whither": {"at": [-5, 5]}, "count": 500, "strewn": 25});
    stock(&home, ["beer_bottle", "paper", "tin", "apple"].map(strewn).to_vec());
    let [tidy, littered] = ["", "--config mod"].map(|config| {
        let report = home.report(&format!("bench --scene yard-morning --frames 1 {config}"));
        ["draws", "triangles"].map(|figure| count(&report["frame"][figure]))
    });
    assert!(littered[0] <= tidy[0] + 6, "{tidy:?}, {littered:?}");
    assert!((tidy[1] + 2_000..tidy[1] + 40_000).contains(&littered[1]), "{tidy:?}, {littered:?}");
}
