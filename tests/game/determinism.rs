//! One seed, one result: whatever the threads, and across a save.

use entropie::{Game, Start};
use serde_json::json;
use space::FeatKind;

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
        saver.ask(json!({"do": "step", "ticks": half}));
        saver.ask(json!({"do": "save", "path": "half"}));
        let went_on = saver.ask(json!({"do": "step", "ticks": half}));

        assert_eq!(went_on["hash"], unbroken, "{start}");
        assert_eq!(hash(&home, &format!("--load half --ticks {half}")), unbroken, "{start}");
    }
}

#[test]
fn a_save_in_the_middle_of_any_feat_shows_the_same_and_goes_on_alike() {
    type Moment = fn(&FeatKind) -> bool;
    let moments: [(&str, Moment); 3] = [
        ("course", |kind| matches!(kind, FeatKind::Clamber(_))),
        ("course", |kind| matches!(kind, FeatKind::Tumble(_))),
        ("overview", |kind| matches!(kind, FeatKind::Settle(_))),
    ];
    let home = Home::new();
    for (scene, is_wanted) in moments {
        let start = Start { scene: Some(scene.into()), inline: true, ..Start::default() };
        let mut saver = Game::start(&start).unwrap();
        let comes = (0..9000).any(|_| {
            saver.tick().unwrap();
            let feats = saver.snapshot().world.feats.values();
            feats.iter().any(|feat| is_wanted(&feat.kind) && feat.elapsed > 0.4 * feat.seconds())
        });
        assert!(comes, "{scene}");
        saver.save(home.path("half")).unwrap().wait().unwrap();
        let mut loader = Game::start(&start).unwrap();
        loader.load(&home.path("half")).unwrap();

        // Minds read the views, so those must follow from the save as well.
        let [saved, loaded] = [saver, loader].map(|mut game| {
            let world = &game.snapshot().world;
            let shown = json!([world.bodies, world.feats, world.animals, world.wear]);
            (0..300).for_each(|_| game.tick().unwrap());
            (shown, json!(game.report().unwrap())["hash"].take())
        });
        assert!(saved == loaded, "{scene}");
    }
}

#[test]
fn presenting_a_game_does_not_change_it() {
    let home = Home::new();
    let start = "--scene festival-night --guests 200 --ticks 200";
    assert_eq!(home.report(&format!("bench {start}"))["hash"], hash(&home, start));
}
