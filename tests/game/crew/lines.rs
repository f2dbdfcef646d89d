//! The code, the topics and the texts name the same things, and nobody repeats a line.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use content::{Content, Id};
use serde_json::Value;

use crate::harness::{Home, project};

/// Of all files with an ending under a folder, but for tests.
fn text_under(folder: &Path, ending: &str) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let texts = paths.filter(|it| it.file_stem().is_some_and(|it| it != "tests")).map(|path| {
        if path.is_dir() {
            text_under(&path, ending)
        } else if path.extension().is_some_and(|it| it == ending) {
            std::fs::read_to_string(path).unwrap()
        } else {
            String::new()
        }
    });
    texts.collect()
}

fn code() -> String {
    text_under(&project().join("actors"), "rs")
}

/// The names in quotes among the arguments of each call that begins so, but not in calls within them.
fn arguments<'a>(code: &'a str, call: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(call).skip(1) {
        let mut depth = 0;
        for (place, piece) in rest.split('"').enumerate() {
            let has_ended = place % 2 == 0
                && piece.chars().any(|letter| {
                    depth += i32::from(letter == '(') - i32::from(letter == ')');
                    depth < 0
                });
            if has_ended {
                break;
            }
            names.extend((place % 2 == 1 && depth == 0).then_some(piece));
        }
    }
    names
}

#[test]
fn every_topic_that_the_code_names_exists() {
    let (code, content) = (code(), Content::load(None).unwrap());
    let calls = [".say(", "::hearing(", "::to_choice(", "Utterance::new("];
    let named: BTreeSet<_> = calls.iter().flat_map(|call| arguments(&code, call)).collect();
    assert!(named.contains("praised") && named.contains("and_you_sorry"));
    let missing: Vec<_> =
        named.iter().filter(|it| content.talk.get(Id::new(it)).is_none()).collect();
    assert!(missing.is_empty(), "{missing:?}");
    let chosen = arguments(&code, "::to_choice(").into_iter();
    let rowless: Vec<_> = chosen.filter(|it| !content.texts.has(&format!("choice.{it}"))).collect();
    assert!(rowless.is_empty(), "{rowless:?} have no `choice`");
}

#[test]
fn every_topic_is_used() {
    let code = code() + &text_under(&project().join("config/tuning"), "json");
    let content = Content::load(None).unwrap();
    let led_to = content.talk.values().flat_map(|it| it.replies.iter().chain(&it.answers));
    let led_to: BTreeSet<_> = led_to.map(|it| it.name()).collect();
    let names = content.talk.iter().filter(|it| !it.1.is_scripted).map(|(id, _)| id.name());
    let unused: Vec<_> =
        names.filter(|it| !led_to.contains(it) && !code.contains(&format!("\"{it}\""))).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_behaviour_and_reason_has_its_text() {
    let (code, content) = (code(), Content::load(None).unwrap());
    let list = Home::new().succeeds("list behaviours");
    let behaviours = list.lines().filter_map(|line| line.split_whitespace().next());
    // That one goes by the names of its uses.
    let behaviours = behaviours.filter(|it| *it != "use_thing");
    let activities = behaviours.chain(content.uses.iter().map(|(id, _)| id.name()));
    let reasons = ["Reason::of(", "Offer::new("].into_iter().flat_map(|it| arguments(&code, it));
    let keys = activities.map(|it| format!("activity.{it}"));
    let keys: BTreeSet<_> = keys.chain(reasons.map(|it| format!("reason.{it}"))).collect();
    assert!(keys.contains("activity.attend") && keys.contains("reason.mess"));
    let missing: Vec<_> = keys.iter().filter(|key| !content.texts.has(key)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn there_are_600_lines_or_more() {
    let content = Content::load(None).unwrap();
    let lines = content.talk.values().flat_map(|topic| &topic.lines.0);
    let distinct: BTreeSet<_> = lines.map(|line| content.texts.get(line.key.name())).collect();
    assert!(distinct.len() >= 600, "{}", distinct.len());
}

#[test]
fn no_line_is_said_twice_in_ten_minutes_of_a_working_day() {
    const TEN_MINUTES: u64 = 18_000;
    let home = Home::new();
    home.succeeds("run --scene build-day --ticks 27000 --inline --events events.jsonl");
    let (events, content) = (home.read("events.jsonl"), Content::load(None).unwrap());
    let mut said = BTreeMap::new();
    for line in String::from_utf8(events).unwrap().lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        let tick = event["tick"].as_u64().unwrap();
        if let Some(text) = event["text"].as_str() {
            assert!(!text.contains('{'), "{event}");
            let before = said.insert(text.to_owned(), tick);
            assert!(before.is_none_or(|it| tick - it >= TEN_MINUTES), "{event}");
        }
        let why = event["why"].as_str();
        assert!(why.is_none_or(|why| content.texts.has(&format!("reason.{why}"))), "{event}");
    }
    assert!(said.len() > 50, "{said:?}");
}
