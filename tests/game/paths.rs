//! Paths that feet wear into the grass.

use serde_json::json;

use crate::harness::{Drive, Home, level};

const ENDS: [[f32; 2]; 2] = [[-46.0, 4.0], [-46.0, 10.0]];

/// In seconds, on a quickened clock.
const GAME_HOUR: u32 = 8;

fn wear_between_the_ends(game: &mut Drive) -> f64 {
    game.ask(json!({"do": "set", "teleport": [-46, 7]}));
    game.step(1);
    level(&game.inspect(0)["body"]["wear_underfoot"])
}

fn go_to_and_fro(game: &mut Drive, times: usize) {
    for end in ENDS.into_iter().cycle().take(times) {
        game.ask(json!({"do": "command", "command": "walk_to", "point": end}));
        game.step(4);
    }
}

#[test]
fn grass_lies_down_then_wears_bare_and_grows_back_in_about_two_days() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --weather dry --inline");
    assert_eq!(wear_between_the_ends(&mut game), 0.0);
    go_to_and_fro(&mut game, 3);
    let trodden = wear_between_the_ends(&mut game);
    go_to_and_fro(&mut game, 120);
    let worn = wear_between_the_ends(&mut game);
    assert!((0.08..0.35).contains(&trodden) && worn > 0.65, "{trodden}, then {worn}");

    game.ask(json!({"do": "save", "path": "worn.save"}));
    home.modify("programme.json", |programme| programme["clock_ratio"] = json!(3600 / GAME_HOUR));
    let mut game = home.drive("--load worn.save --config mod --inline");
    game.ask(json!({"do": "set", "time": "Mon 12:00"}));
    game.step(6 * GAME_HOUR);
    assert!(wear_between_the_ends(&mut game) > 0.55);
    game.step(42 * GAME_HOUR);
    assert!(wear_between_the_ends(&mut game) < 0.1);
}
