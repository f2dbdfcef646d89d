//! A wrong call or a broken file gets one message with its cause and its remedy.

use serde_json::{Value, json};

use crate::harness::{Home, project_file};

#[test]
fn a_wrong_call_ends_with_status_2() {
    let home = Home::new();
    let calls: &[(&str, &[&str])] = &[
        ("run --scene strom --ticks 1", &["`strom`", "did you mean `storm`", "list scenes"]),
        ("play --scene strom", &["did you mean `storm`"]),
        ("bench --profile festivl", &["did you mean `festival`"]),
        ("run --actors world,peple --ticks 1", &["peple", "people"]),
        ("run --tics 1", &["--ticks"]),
        ("run --scene storm", &["--ticks", "--until-end"]),
        ("run --ticks 1 --guests 20001", &["20000"]),
        ("run --ticks 1 --hour 25", &["0 to 24"]),
        ("run --hours nan", &["0 to"]),
        ("run --ticks 1 --threads 0", &["1 to 256"]),
        ("run --ticks 1 --weather hail", &["hail", "shower"]),
        ("run --ticks 1 --load x --seed 2", &["--load", "--seed"]),
        ("run --ticks 1 --save z --events ./z", &["--events and --save", "of its own"]),
        ("shot --load z --out z", &["--out and --load"]),
        ("run --until-end --actors weather", &["never comes", "--actors"]),
        ("shot --out x.png --size 0x0", &["1280x720"]),
        ("shot --out x.png --frames 9999", &["megapixels"]),
        ("shot --out x.png --guests 0 --actors world", &["render"]),
        ("list things", &["scenes"]),
    ];
    calls.iter().for_each(|(words, saying)| home.fails(words, 2, saying));
}

#[test]
fn a_fault_in_a_mod_is_named_by_file_and_field() {
    let faults: &[(&str, &str, Value, &[&str])] = &[
        (
            "uses.json",
            "/sit_on_bench/pose",
            json!("sitt"),
            &["sit_on_bench.pose", "mean `sit`", "line"],
        ),
        ("uses.json", "/sit_on_bench/seconds", json!(-1), &["sit_on_bench.seconds", "between"]),
        ("things.json", "/tap/uses/0", json!("queue_for_watr"), &["tap.uses", "`queue_for_water`"]),
        ("site.json", "/size", json!("large"), &["size", "line"]),
        (
            "site.json",
            "/props/es-bar/kind",
            json!("foodstand"),
            &["props.es-bar.kind", "`food_stand`"],
        ),
        ("site.json", "/buildings/main-left/cellar/stairs/to/0", json!(3), &["cellar.stairs"]),
        ("site.json", "/props/cellar-coal/at/0", json!(0), &["cellar-coal.at", "with a cellar"]),
        ("things.json", "/tent/parts/0/x/1", json!(2), &["tent.parts[0].x", "between 0 and 1"]),
        ("floors.json", "/hidden/timetable/0/0", json!("Sat 25:00"), &["Sat 25:00", "like"]),
        ("programme.json", "/storm/worst", json!("Fri 10:00"), &["storm", "worst"]),
        ("tuning/minds.json", "/dance_seconds", json!([9, 1]), &["dance_seconds", "low to high"]),
        ("scenes/storm.json", "/guests", json!(1_000_000), &["guests", "20000"]),
        ("items/wood.json", "/axe/size/1", json!(0), &["axe.size", "1 mm"]),
        ("items/food.json", "/cool_box/racks/0/slots/0", json!(0), &["cool_box.racks[0].slots"]),
        ("tasks/wood.json", "/fell/with/0", json!("ax"), &["fell.with", "mean `axe`"]),
        ("tasks/water.json", "/spray/verb/pour/litres", json!(0), &["spray.verb.litres"]),
        ("stock/wood.json", "/items/0/kind", json!("ax"), &["items[0].kind", "mean `axe`"]),
        ("liquids.json", "/beer/alcohol", json!(-1), &["beer.alcohol"]),
        ("forestry.json", "/pieces/log", json!("lug"), &["pieces", "`lug`"]),
        ("tuning/hands.json", "/throw_speeds", json!([9, 1]), &["throw_speeds", "low to high"]),
    ];
    for (file, field, value, saying) in faults {
        let home = Home::new();
        home.modify(file, |content| *content.pointer_mut(field).unwrap() = value.clone());
        let saying = [&[*file], *saying].concat();
        home.fails("check --config mod", 1, &saying);
        home.fails("run --ticks 1 --config mod", 1, &saying);
    }
}

#[test]
fn files_that_are_no_config_are_refused() {
    let cases: &[(&str, Vec<u8>, &str)] = &[
        ("floors.json", b"{\"hidden\": ".to_vec(), "line 1"),
        ("floors.json", Vec::new(), "EOF"),
        ("floors.json", b"// mine\n{}".to_vec(), "does not allow \"// mine\""),
        ("floors.json", b"{\"B\xfchne\": 1}".to_vec(), "UTF-8"),
        ("floors.json", vec![b' '; 17 << 20], "limit of 16 MB"),
        (
            "programme.json",
            [&b"{\"gates_open\": "[..], &[b'['; 100_000]].concat(),
            "recursion limit",
        ),
        ("flors.json", b"{}".to_vec(), "did you mean `floors.json`"),
    ];
    for (file, bytes, saying) in cases {
        let home = Home::new();
        home.write(&format!("mod/{file}"), bytes);
        home.fails("check --config mod", 1, &[file, saying]);
    }
    Home::new().fails("check --config nowhere", 1, &["nowhere", "config folder"]);
}

#[test]
fn a_mod_reads_the_same_however_notepad_saves_it() {
    let text = String::from_utf8(project_file("config/scenes/yard-morning.json")).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide =
        |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let hashes = [
        text.into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        windows.clone().into_bytes(),
    ]
    .map(|bytes| {
        let home = Home::new();
        home.write("mod/scenes/mine.json", bytes);
        home.report("run --config mod --scene mine --ticks 10 --inline")["hash"].clone()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]));
}

#[test]
fn a_run_that_fails_overwrites_nothing() {
    let home = Home::new();
    ["events", "track", "save"].iter().for_each(|name| home.write(name, "precious"));
    let outputs = "--events events --track track --save save";
    home.fails(&format!("run --scene strom --ticks 1 {outputs}"), 2, &["strom"]);
    home.fails(
        &format!("shot --guests 0 --out save/x.png {outputs}"),
        1,
        &["cannot write save/x.png"],
    );
    ["events", "track", "save"].iter().for_each(|name| assert_eq!(home.read(name), b"precious"));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 3);
}

#[test]
fn the_built_in_content_is_sound() {
    assert!(Home::new().succeeds("check").starts_with("ok"));
}

#[test]
fn a_site_on_which_guests_would_get_stuck_is_refused() {
    let home = Home::new();
    home.modify("site.json", |site| {
        let mut twin = site["props"]["es-bar"].clone();
        twin["turn"] = json!(twin["turn"].as_f64().unwrap_or(0.0) - 90.0);
        site["props"]["in-the-way"] = twin;
    });
    for command in ["check", "run --ticks 1"] {
        home.fails(&format!("{command} --config mod"), 1, &["site.json", "props.es-bar", "way"]);
    }
}

#[test]
fn a_users_table_and_site_need_not_hold_what_only_the_built_in_content_uses() {
    let home = Home::new();
    home.write(
        "mod/things.json",
        r#"{"barrel": {"shape": "barrel", "size": [0.7, 1.2, 0.7], "solid": true}}"#,
    );
    let course: Value = serde_json::from_slice(&project_file("config/scenes/course.json")).unwrap();
    home.modify("site.json", |site| {
        site.as_object_mut().unwrap().remove("lanes");
        site["props"]["in-the-way"] = json!({"kind": "barrel", "at": course["player"]});
    });
    home.succeeds("check --config mod");
    home.report("run --scene yard-morning --config mod --ticks 10");
    home.fails("run --scene course --config mod --ticks 10", 1, &["course.json", "player"]);
}
