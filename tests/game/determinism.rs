//! One seed, one result: whatever the threads, and across a save.

use crate::harness::Home;

fn hash(home: &Home, words: &str) -> String {
    home.report(&format!("run {words}"))["hash"].as_str().unwrap().to_owned()
}

#[test]
fn threads_change_nothing_and_the_seed_does() {
    let home = Home::new();
    // The second has enough people for several batches of minds and of walkers.
    for start in
        ["--scene festival-weekend --ticks 4000", "--scene crowd-study --guests 9000 --ticks 90"]
    {
        let inline = hash(&home, &format!("{start} --seed 5 --inline"));
        assert_eq!(hash(&home, &format!("{start} --seed 5 --threads 1")), inline);
        assert_eq!(hash(&home, &format!("{start} --seed 5 --threads 4")), inline);
        assert_ne!(hash(&home, &format!("{start} --seed 6 --inline")), inline);
    }
}

#[test]
fn a_game_that_is_loaded_goes_on_like_the_one_that_saved() {
    let home = Home::new();
    for (start, half) in [
        ("--scene festival-weekend", 2501),
        ("--scene festival-night", 1000),
        ("--scene storm", 1203),
    ] {
        let unbroken = hash(&home, &format!("{start} --inline --ticks {}", 2 * half));

        let mut saver = home.drive(&format!("{start} --inline"));
        saver.ask(serde_json::json!({"do": "step", "ticks": half}));
        saver.ask(serde_json::json!({"do": "save", "path": "half"}));
        let went_on = saver.ask(serde_json::json!({"do": "step", "ticks": half}));

        assert_eq!(went_on["hash"], unbroken, "{start}");
        assert_eq!(hash(&home, &format!("--load half --ticks {half}")), unbroken, "{start}");
    }
}

#[test]
fn presenting_a_game_does_not_change_it() {
    let home = Home::new();
    let start = "--scene festival-night --guests 200 --ticks 200";
    assert_eq!(home.report(&format!("bench {start}"))["hash"], hash(&home, start));
}
