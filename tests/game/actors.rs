//! Actors have threads of their own, run in any subset, and fail without a hang.

use entropie::{Game, Start};
use serde_json::{Value, json};

use crate::harness::{Home, thread_names};

fn threads_of(start: &str) -> Vec<String> {
    let home = Home::new();
    let mut game = home.drive(&format!("--guests 0 {start}"));
    game.step(1);
    thread_names(game.child.id())
}

#[test]
fn each_running_actor_has_a_thread_that_bears_its_name() {
    assert_eq!(threads_of("--threads 1"), ["entropie", "people", "story", "weather", "world"]);
    assert_eq!(threads_of("--actors weather"), ["entropie", "weather"]);
    assert_eq!(
        threads_of("--actors people --threads 2"),
        ["entropie", "people", "worker-0", "worker-1"]
    );
    assert_eq!(threads_of("--inline"), ["entropie"]);
}

#[test]
fn every_subset_runs_and_only_the_world_moves_bodies() {
    let (home, all) = (Home::new(), ["people", "story", "weather", "world"]);
    for subset in 1..16 {
        let names: Vec<&str> =
            (0..4).filter(|bit| subset >> bit & 1 == 1).map(|bit| all[bit]).collect();
        let start = format!("--scene storm --guests 60 --actors {}", names.join(","));
        let report = home.report(&format!("run {start} --ticks 300 --track track --every 300"));
        assert!(report["actors"].as_object().unwrap().keys().eq(&names), "{report}");
        assert_ne!(report["time"], "Sat 14:00", "time passes in any subset");

        let track = String::from_utf8(home.read("track")).unwrap();
        let rows =
            |step| track.lines().filter_map(|row| row.strip_prefix(step)).collect::<Vec<_>>();
        assert_eq!(rows("0,").len(), 1 + 60 + 6, "the player, the guests and two acts");
        assert_eq!(rows("0,") != rows("300,"), names.contains(&"world"), "{names:?}");
    }
}

#[test]
fn bench_times_the_client_and_the_mixer_with_the_tick() {
    let report = Home::new().report("bench --scene festival-night --guests 50 --ticks 30");
    let timed = report["actors"].as_object().unwrap().keys();
    assert!(timed.eq(["audio", "client", "people", "story", "weather", "world"]), "{report}");
}

#[test]
fn a_panic_in_an_actor_ends_the_game_with_a_record() {
    // The record goes to the user's data folder, so this test runs again in a home of its own.
    if std::env::var_os("ENTROPIE_TEST_AT_HOME").is_none() {
        let home = Home::new();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.args(["--exact", "actors::a_panic_in_an_actor_ends_the_game_with_a_record"]);
        let output = again
            .env("ENTROPIE_TEST_AT_HOME", "")
            .env("XDG_DATA_HOME", home.path(""))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));

        let file = home.path("entropie/crashes").read_dir().unwrap().next().unwrap().unwrap();
        let record: Value = serde_json::from_slice(&std::fs::read(file.path()).unwrap()).unwrap();
        assert_eq!((&record["actor"], &record["seed"]), (&json!("people"), &json!(7)));
        assert_eq!(record["commands"][0]["tick"], 1);
        return assert!(record["commands"].to_string().contains("jump"));
    }
    let mut game =
        Game::start(&Start { seed: Some(7), guests: Some(4), ..Start::default() }).unwrap();
    game.tick().unwrap();
    game.command(model::PlayerId(0), model::Command::Jump);
    game.tick().unwrap();

    let message = game.ask_people::<()>(|_| panic!("lost its mind")).unwrap_err().to_string();
    assert!(
        message.contains("the people actor failed: lost its mind") && message.contains("crash-")
    );
    assert!(game.tick().is_err());
    assert!(game.save(entropie::saves::quick_save_path().unwrap()).is_err());
}
