//! Saves survive accidents, and those of every released format still open.

use std::io::Write;

use serde_json::{Value, json};

use crate::harness::{Home, project};

const SMALL: &str = "--scene yard-morning --inline";

pub fn rewrite(home: &Home, name: &str, change: impl FnOnce(&mut Value)) {
    let mut save =
        serde_json::from_slice(&zstd::decode_all(&home.read(name)[..]).unwrap()).unwrap();
    change(&mut save);
    home.write(name, zstd::encode_all(save.to_string().as_bytes(), 1).unwrap());
}

#[test]
fn a_save_of_each_format_opens_whole_and_plays_to_the_end() {
    let home = Home::new();
    for format in 1..=entropie::saves::FORMAT {
        std::fs::copy(
            project().join(format!("tests/saves/format-{format}.save")),
            home.path("old"),
        )
        .unwrap();
        let opened = home.report("run --load old --ticks 0");
        assert_eq!((&opened["people"], &opened["time"]), (&json!(61), &json!("Sat 23:00")));
        let ended = home.report("run --load old --until-end --inline");
        assert_eq!((&ended["outcome"]["left"], &ended["stuck"]), (&json!(60), &json!(0)));
    }
}

#[test]
fn a_save_that_cannot_be_read_names_the_cause_and_is_never_lost() {
    let home = Home::new();
    home.succeeds(&format!("run {SMALL} --ticks 5 --save good"));
    let good = home.read("good");
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    home.write("cut", &good[..good.len() - 9]);
    home.write("flipped", flipped);
    home.write("text", "Dear diary");
    home.write("newer", &good);
    rewrite(&home, "newer", |save| *save = json!({"format": 99, "game": "anything"}));
    home.write("holed", &good);
    rewrite(&home, "holed", |save| save["game"]["clock"]["ratio"] = Value::Null);

    let causes = [
        ("cut", "cut off"),
        ("flipped", "damaged"),
        ("text", "no save"),
        ("newer", "format 99"),
        ("holed", "game.clock.ratio"),
    ];
    for (name, cause) in causes {
        let before = home.read(name);
        home.fails(&format!("run --load {name} --ticks 1 --save {name}"), 1, &[name, cause]);
        assert_eq!(home.read(name), before);

        home.succeeds(&format!("run {SMALL} --ticks 0 --save {name}"));
        assert_eq!(home.read(&format!("{name}.kept-1")), before);
    }
    home.fails("run --load absent --ticks 1", 1, &["absent", "No such file"]);
}

#[test]
fn a_save_that_unpacks_to_a_gigabyte_is_refused_by_the_limit() {
    let home = Home::new();
    let mut packer = zstd::Encoder::new(Vec::new(), 1).unwrap();
    packer.write_all(&vec![b' '; 1 << 24]).unwrap();
    home.write("bomb", packer.finish().unwrap().repeat(64));
    home.fails("run --load bomb --ticks 1", 1, &["limit of 256 MB"]);
}

#[test]
fn a_state_that_would_not_load_leaves_the_previous_save() {
    let home = Home::new();
    let start = entropie::Start { guests: Some(0), ..Default::default() };
    let mut game = entropie::Game::start(&start).unwrap();
    game.save(home.path("quick")).unwrap().wait().unwrap();
    let before = home.read("quick");

    let direction = glam::Vec2::NAN;
    game.command(model::PlayerId(0), model::Command::Walk { direction, gait: Default::default() });
    assert!(game.save(home.path("quick")).unwrap().wait().is_err());
    assert_eq!(home.read("quick"), before);
}

#[test]
fn a_full_disk_is_a_failure() {
    Home::new().fails(
        &format!("run {SMALL} --ticks 1 --save /dev/full"),
        1,
        &["cannot write", "No space"],
    );
}

#[test]
fn a_save_outlives_the_things_that_a_mod_takes_away() {
    let home = Home::new();
    home.succeeds("run --scene festival-night --guests 300 --inline --ticks 2000 --save busy");
    home.modify("site.json", |site| {
        let props = site["props"].as_object_mut().unwrap();
        props.retain(|_, prop| prop["kind"] != "bar" && prop["kind"] != "food_stand");
        props
            .values_mut()
            .filter(|it| it["kind"] == "toilet")
            .for_each(|it| it["count"] = json!(2));
    });
    let report = home.report("run --load busy --config mod --inline --ticks 3000");
    assert_eq!(report["outcome"]["arrived"], 300);
    assert!(crate::harness::count(&report["people"]) >= 315, "and those on the stages: {report}");
    assert!(report["events"]["peed"].is_u64() && report["events"]["ate"].is_null(), "{report}");
}

#[test]
fn saves_are_listed_under_their_names() {
    let home = Home::new();
    assert_eq!(home.succeeds("list saves"), "");
    home.succeeds(&format!("run {SMALL} --ticks 0 --save data/entropie/saves/Grüße🎪.save"));
    assert!(home.succeeds("list saves").starts_with("Grüße🎪  "));
}

#[test]
fn a_save_from_a_subset_of_actors_still_plays_to_the_end() {
    let home = Home::new();
    for actors in ["world,story", "people,story", "world,people"] {
        home.succeeds(&format!("run --guests 20 --actors {actors} --inline --hours 2 --save part"));
        let report = home.report("run --load part --inline --until-end");
        assert_eq!(report["outcome"]["left"], 20, "{actors}");
    }
}

#[test]
fn a_driver_that_stops_reading_still_gets_its_save() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    home.write("requests", "{\"do\":\"step\"}\n");
    let mut drive = home.command(&format!("drive {SMALL} --save kept"));
    drive.stdin(std::fs::File::open(home.path("requests")).unwrap()).stdout(writer);
    assert!(drive.status().unwrap().success());
    home.succeeds("run --load kept --ticks 0");
}
