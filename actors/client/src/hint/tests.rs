//! What the hint line says, and when.

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use content::Access;
use glam::Vec2;
use model::{Demand, Doing, Phase, StoryView};

use super::*;
use crate::testing::{CONTENT, OPEN_GROUND, PLAYER, SPACE, body, snapshot};

fn story(snapshot: &mut Snapshot) -> &mut StoryView {
    Arc::make_mut(&mut snapshot.story)
}

fn zone(name: &str) -> Vec2 {
    CONTENT.site.zones[Id::new(name)].plot.at
}

/// Puts a happy dancer at an offset from the player.
fn add_dancer(snapshot: &mut Snapshot, id: u32, offset: Vec2) {
    let world = Arc::get_mut(&mut snapshot.world).unwrap();
    let at = world.bodies.values()[0].at() + offset;
    world.bodies.insert(PersonId(id), body(at, 0.0));
    let doing = Doing {
        activity: Id::new("dance"),
        zone: None,
        mood: 0.9,
        demeanour: Default::default(),
        circle: None,
    };
    Arc::get_mut(&mut snapshot.people).unwrap().doings.insert(PersonId(id), doing);
}

#[track_caller]
fn assert_says(snapshot: &Snapshot, words: &[&str]) {
    let hint = hint(snapshot, PLAYER);
    assert!(words.iter().all(|word| hint.contains(word)) && !hint.contains('{'), "{hint}");
}

#[test]
fn the_weekend_is_told_from_the_gates_to_the_end() {
    let now = &mut snapshot(OPEN_GROUND, 0.0);
    story(now).phase = Phase::BeforeGates;
    assert_says(now, &["gates", "18:00", "750"]);
    (story(now).phase, story(now).arrived) = (Phase::Open, 40);
    assert_says(now, &["40 of 750", "Hofbühne", "19:00", " m "]);
    (story(now).phase, story(now).left) = (Phase::GoingHome, 12);
    assert_says(now, &["12 of 40"]);
    story(now).phase = Phase::Ended;
    assert_says(now, &["next year"]);
}

#[test]
fn a_floor_that_plays_is_told_with_its_way_and_distance() {
    let north_of_it = zone("kartoffelacker") - Vec2::Y * 60.0;
    let ways = [(0.0, "straight ahead"), (FRAC_PI_2, "to your right"), (PI, "behind you")];
    for (yaw, way) in ways {
        let now = &mut snapshot(north_of_it, yaw);
        Arc::get_mut(&mut now.world).unwrap().space = Arc::new(space::Space::new(&CONTENT, 0));
        story(now).playing = vec![Id::new("hidden"), Id::new("kartoffelacker")];
        assert_says(now, &["Kartoffelacker", &format!("60 m {way}")]);
    }
}

#[test]
fn on_one_floor_it_points_to_the_next() {
    let now = &mut snapshot(zone("hofbuehne"), 0.0);
    story(now).playing = vec![Id::new("hofbuehne"), Id::new("obstwiese")];
    assert_says(now, &["Rock at the Hofbühne", "psytrance", "straight ahead"]);
}

#[test]
fn the_person_in_front_is_told_of_to_a_player_who_has_stopped() {
    let now = &mut snapshot(OPEN_GROUND, 0.0);
    add_dancer(now, 1, Vec2::NEG_Y);
    assert_says(now, &["19:00"]);
    add_dancer(now, 2, Vec2::Y);
    assert_says(now, &["dancing", "in good spirits"]);
    let world = Arc::get_mut(&mut now.world).unwrap();
    world.bodies.get_mut(PersonId(0)).unwrap().velocity.z = 1.8;
    assert_says(now, &["19:00"]);
}

#[test]
fn a_counter_tells_its_queue() {
    let (id, bar) = SPACE.fixtures.iter().find(|(_, it)| it.kind == Id::new("bar")).unwrap();
    let now = &mut snapshot(bar.stations[0].approach, bar.stations[0].yaw);
    assert_says(now, &["The bar", "No queue"]);
    Arc::get_mut(&mut now.world).unwrap().demand.insert(id, Demand { served: 4, waiting: 9 });
    assert_says(now, &["The bar", "9"]);
}

#[test]
fn the_storm_comes_before_all_else_until_one_is_inside() {
    for (at, words) in [(zone("barn-meadow"), ["barn", " m "]), (zone("barn"), ["safe", "Wait"])] {
        let now = &mut snapshot(at, 0.0);
        add_dancer(now, 1, Vec2::Y);
        story(now).phase = Phase::StormWarning;
        assert_says(now, &words);
    }
}

#[test]
fn a_topic_stays_long_enough_to_be_read() {
    let (mut line, alone) = (HintLine::default(), snapshot(OPEN_GROUND, 0.0));
    let met = &mut snapshot(OPEN_GROUND, 0.0);
    add_dancer(met, 1, Vec2::Y);
    let topics = [(&*met, 0.0), (&alone, 0.5), (&alone, 2.0)].map(|(snapshot, seconds)| {
        line.update(snapshot, PLAYER, 0.0, seconds);
        line.shown().unwrap().topic
    });
    assert_eq!(topics, [Topic::Person(PersonId(1)), Topic::Person(PersonId(1)), Topic::Programme]);
}

#[test]
fn all_that_a_hint_can_name_has_a_name() {
    let counters = CONTENT.things.iter().filter(|(_, kind)| kind.access == Access::Queue);
    let names = (counters.map(|(id, _)| id.name()))
        .chain(CONTENT.floors.iter().map(|(id, _)| id.name()))
        .chain(CONTENT.site.zones.iter().map(|(id, _)| id.name()));
    let unnamed: Vec<_> = names.filter(|id| !CONTENT.texts.has(&format!("name.{id}"))).collect();
    assert!(unnamed.is_empty(), "{unnamed:?}");
}

#[test]
fn the_course_the_house_and_the_cellar_say_what_they_are() {
    assert_says(&snapshot(CONTENT.site.lanes[0].from, 0.0), &["obstacle course"]);
    let kitchen = SPACE.fixtures[Id::new("house-kitchen")].plot;
    let at = kitchen.at + kitchen.front;
    let now = &mut snapshot(at, model::yaw(-kitchen.front));
    assert_says(now, &["The kitchen"]);
    assert_says(&snapshot(at, kitchen.yaw()), &["The house", "cellar"]);
    let player = Arc::get_mut(&mut now.world).unwrap().bodies.get_mut(PersonId(0)).unwrap();
    player.feet.y = SPACE.ground.height(at);
    assert!(!hint(now, PLAYER).contains("kitchen"), "it is upstairs");
    story(now).phase = Phase::StormWarning;
    assert_says(now, &["safe"]);
}

#[test]
fn a_tip_waits_its_turn_and_is_told_once() {
    let (mut line, now) = (HintLine::default(), &mut snapshot(OPEN_GROUND, 0.0));
    let player = Arc::get_mut(&mut now.world).unwrap().bodies.get_mut(PersonId(0)).unwrap();
    (player.condition.wet, player.condition.dirty) = (1.0, 1.0);
    let mut topics: Vec<Topic> = (0..60)
        .map(|second| {
            line.update(now, PLAYER, 0.0, f64::from(second));
            line.shown().unwrap().topic
        })
        .collect();
    topics.dedup();
    let [wet, dirty] = [Tip::Wet, Tip::Dirty].map(Topic::Tip);
    assert_eq!(topics, [Topic::Programme, wet, Topic::Programme, dirty, Topic::Programme]);
}
