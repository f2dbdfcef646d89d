//! The whole crew, left alone on the farm for three days. `CREW_SEEDS="1 2 3"` plays other seeds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use content::Id;
use entropie::{Autoplay, Game, Start};
use model::{Activity, PersonId, Role, Snapshot, Tick};
use serde_json::Value;

use crate::harness::{Home, count};

const DAYS: u32 = 3;
/// In ticks, like all that follow.
const DAY: u32 = 30 * 3600;
/// For a mind's last word to reach the world, and to show there.
const ROUND_TRIP: u32 = 4;
const BETWEEN_INSPECTIONS: u32 = 150;
const TEN_MINUTES: u64 = 30 * 600;

/// For which activity each has a place at a thing or hold of a load, and when that was last so.
#[derive(Default)]
struct Tenures(BTreeMap<PersonId, (Id<Activity>, Tick)>);

impl Tenures {
    fn check(&mut self, now: &Snapshot) {
        for (who, body) in now.world.bodies.iter().filter(|it| it.1.role == Role::Crew) {
            if body.claim.is_none() && now.world.things.hold_of(who).is_none() {
                self.0.remove(&who);
                continue;
            }
            let (activity, tick) = (now.people.doings.get(who).unwrap().activity, now.clock.tick);
            let (purpose, last) = self.0.entry(who).or_insert((activity, tick));
            *last = if *purpose == activity { tick } else { *last };
            assert!(
                tick.0 <= last.0 + ROUND_TRIP,
                "{purpose} into {activity}: {body:?} at {tick:?}"
            );
        }
    }
}

fn check_claims_among_minds(game: &mut Game) {
    let now = Arc::clone(game.snapshot());
    let minds = game.ask_people(move |people| {
        let all = now.world.bodies.ids().iter();
        Vec::from_iter(all.filter_map(|who| people.around(*who)?.inspect(*who, &now)))
    });
    for mind in minds.unwrap() {
        let in_use = Vec::from_iter(mind.activities.iter().flat_map(|it| it.claims.clone()));
        assert_eq!(mind.claims, in_use, "{}", mind.activity);
    }
}

/// The report, and the events.
fn live(seed: u64) -> (Value, Vec<Value>) {
    let home = Home::new();
    let start = Start {
        scene: Some("build-day".into()),
        seed: Some(seed),
        autoplay: Some(Autoplay::Idle),
        events: Some(home.path("events")),
        inline: true,
        ..Start::default()
    };
    let (mut game, mut tenures) = (Game::start(&start).unwrap(), Tenures::default());
    for tick in 0..DAYS * DAY {
        game.tick().unwrap();
        tenures.check(game.snapshot());
        if tick % BETWEEN_INSPECTIONS == 0 {
            check_claims_among_minds(&mut game);
        }
    }
    let report = serde_json::to_value(game.report().unwrap()).unwrap();
    game.finish().unwrap();
    let log = home.read("events");
    let events = serde_json::Deserializer::from_slice(&log).into_iter().map(Result::unwrap);
    (report, events.collect())
}

fn check_day(day: u32, events: &[Value]) {
    let of_the_day = |kind: &'static str| {
        let is_today = move |it: &&Value| count(&it["tick"]) / u64::from(DAY) == u64::from(day);
        events.iter().filter(move |it| it["kind"] == kind).filter(is_today)
    };
    let doers = |kind| BTreeSet::from_iter(of_the_day(kind).filter_map(|it| it["who"].as_str()));
    let crew = doers("began");
    assert_eq!(crew.len(), 14);
    for kind in ["ate", "drank", "peed", "slept"] {
        let left_out = Vec::from_iter(crew.difference(&doers(kind)).copied());
        assert!(left_out.is_empty(), "{left_out:?} never {kind} on day {day}");
    }
    let is_evening = |it: &Value| it["time"].as_str().unwrap()[4..] >= *"18:00";
    assert!(of_the_day("fire_lit").any(is_evening), "no fire on day {day}");
}

fn check_lines(events: &[Value]) {
    let mut last_heard = BTreeMap::new();
    for (text, tick) in
        events.iter().filter_map(|it| Some((it["text"].as_str()?, count(&it["tick"]))))
    {
        let before = last_heard.insert(text, tick);
        assert!(before.is_none_or(|it| tick >= it + TEN_MINUTES), "`{text}` again at {tick}");
    }
    assert!(last_heard.len() >= 600, "only {} different lines", last_heard.len());
}

#[test]
fn left_alone_they_work_live_and_light_a_fire_each_evening() {
    let seeds = std::env::var("CREW_SEEDS").unwrap_or_else(|_| "1".into());
    for seed in seeds.split_whitespace() {
        let (report, events) = live(seed.parse().unwrap());
        let activities = report["activities"].as_object().unwrap().len();
        let [trees, pieces] =
            ["tree_felled", "firewood_stacked"].map(|it| count(&report["events"][it]));
        println!("seed {seed}: {activities} activities, {trees} trees, {pieces} pieces stacked");
        let stuck = Vec::from_iter(events.iter().filter(|it| it["kind"] == "stuck"));
        assert!(stuck.is_empty(), "{stuck:?}");
        assert!(activities >= 50 && trees >= 2 && pieces >= 50);
        (0..DAYS).for_each(|day| check_day(day, &events));
        check_lines(&events);
    }
}
