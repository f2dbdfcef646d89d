//! The measured behaviour of real crowds. `docs/crowd.md` names the sources of the limits.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::trial::{Area, FREE_SPEED, Trial, layout, shape};

const SEEDS: RangeInclusive<u64> = 1..=3;
const DOOR_WIDTH: f32 = 1.2;

#[track_caller]
fn holds(what: &str, value: f32, limits: RangeInclusive<f32>) {
    println!("{what}: {value:.2}");
    assert!(limits.contains(&value), "{what} is {value}, outside {limits:?}");
}

/// A wall across a site 10 m wide, with a door that each seed puts elsewhere.
fn wall_with_door(x0: f32, x1: f32, seed: u64) -> [Area; 2] {
    let low = 4.1 + 0.13 * seed as f32;
    [[x0, 0.0, x1, low], [x0, low + DOOR_WIDTH, x1, 10.0]]
}

fn queue_at_a_door(seed: u64) -> Trial {
    let walls = wall_with_door(10.0, 11.0, seed);
    let mut trial = Trial::new(layout([17.0, 10.0], &walls, &[&[[16.0, 0.0, 17.0, 10.0]]]), seed);
    trial.stream(150, [1.0, 0.0, 8.5, 10.0], 0);
    trial
}

/// Two groups at the ends of a site, each bound for the far one.
fn opposed(size: [f32; 2], walls: &[Area], count: usize, start: Area, seed: u64) -> Trial {
    let ([length, width], [x0, y0, x1, y1]) = (size, start);
    let ends: [&[Area]; 2] = [&[[length - 1.0, 0.0, length, width]], &[[0.0, 0.0, 1.0, width]]];
    let mut trial = Trial::new(layout(size, walls, &ends), seed);
    trial.stream(count, start, 0);
    trial.stream(count, [length - x1, y0, length - x0, y1], 1);
    trial
}

#[track_caller]
fn is_smooth(trial: &Trial) {
    let [reversals, jolts] = trial.roughness();
    holds("reversals a minute", reversals, 0.0..=1.0);
    holds("jolts a minute", jolts, 0.0..=2.0);
}

#[test]
fn one_person_walks_a_corridor_at_their_speed() {
    let mut trial = Trial::new(layout([43.0, 2.0], &[], &[&[[41.0, 0.0, 43.0, 2.0]]]), 1);
    let id = trial.enter(Vec2::new(1.0, 0.8), 1.33);
    trial.send_out(id, 0);
    holds("seconds for 40 m", trial.finish(60.0), 26.0..=34.0);
}

#[test]
fn twenty_people_round_a_corner() {
    for seed in SEEDS {
        let site = layout([12.0, 13.0], &[[0.0, 2.0, 10.0, 13.0]], &[&[[10.0, 12.0, 12.0, 13.0]]]);
        let mut trial = Trial::new(site, seed);
        trial.stream(20, [0.0, 0.0, 6.0, 2.0], 0);
        holds("seconds round the corner", trial.finish(60.0), 0.0..=40.0);
    }
}

#[test]
fn a_maze_takes_little_longer_than_its_shortest_way() {
    let u_shape = |[x0, y0, x1, y1]: Area, closed: f32| {
        let side = |y: f32| [x0 - 0.2, y - 0.2, x1 + 0.2, y + 0.2];
        [side(y0), side(y1), [closed - 0.2, y0, closed + 0.2, y1]]
    };
    let walls = [
        u_shape([5.0, 8.0, 13.0, 18.0], 13.0),
        u_shape([17.0, 5.0, 25.0, 21.0], 25.0),
        u_shape([30.0, 8.0, 38.0, 18.0], 30.0),
    ];
    // The corners of the southern way; the northern is its mirror image about y = 13.
    let corners =
        [[4.6, 8.4], [4.6, 7.6], [16.6, 4.6], [25.4, 4.6], [38.4, 7.6], [38.4, 8.4], [33.5, 11.0]];
    let corners = corners.map(Vec2::from);
    let onwards: f32 = corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    for seed in SEEDS {
        let site = layout([42.0, 26.0], &walls.concat(), &[&[[31.5, 11.0, 33.5, 15.0]]]);
        let mut trial = Trial::new(site, seed);
        trial.stream(30, [7.0, 9.0, 12.0, 17.0], 0);
        let way = |at: Vec2| at.with_y(at.y.min(26.0 - at.y)).distance(corners[0]) + onwards;
        let unhindered: Vec<f32> =
            trial.crowd.sightings().map(|seen| way(seen.at) / trial.speed(seen.id)).collect();
        trial.finish(120.0);
        let delays =
            trial.leaving_times().into_iter().zip(unhindered).map(|(took, least)| took / least);
        holds("time over the shortest way's", delays.sum::<f32>() / 30.0, 1.0..=1.3);
    }
}

#[test]
fn a_door_lets_through_as_many_as_real_ones_do() {
    for seed in SEEDS {
        let (mut trial, mut passed_after) = (queue_at_a_door(seed), Vec::new());
        trial.finish_watching(150.0, |trial| {
            let passed = 150 - trial.motions().filter(|(at, _)| at.x <= 11.0).count();
            passed_after.resize(passed.max(passed_after.len()), trial.seconds());
        });
        let steady = &passed_after[15..135];
        holds("persons/m/s", 119.0 / (steady[119] - steady[0]) / DOOR_WIDTH, 1.3..=2.1);
        is_smooth(&trial);
    }
}

#[test]
fn half_the_exits_take_twice_the_time() {
    let with_doors = |y0, y1| vec![[0.0, y0, 7.0, y1], [8.0, y0, 22.0, y1], [23.0, y0, 30.0, y1]];
    let [four, two] = [with_doors(23.0, 23.4), vec![[0.0, 23.0, 30.0, 23.4]]].map(|north| {
        let (walls, outside) = (
            [with_doors(2.6, 3.0), north].concat(),
            [[0.0, 0.0, 30.0, 1.0], [0.0, 25.0, 30.0, 26.0]],
        );
        let mut trial = Trial::new(layout([30.0, 26.0], &walls, &[&outside]), 1);
        trial.stream(1000, [2.0, 5.0, 28.0, 21.0], 0);
        trial.finish(600.0)
    });
    holds("time by two doors over four", two / four, 1.6..=2.4);
}

#[test]
fn speed_falls_with_density_along_weidmanns_curve() {
    let speeds = [0.5, 1.0, 2.0, 3.0, 4.0].map(|density: f32| {
        let mut trial = Trial::new(layout([102.0, 5.0], &[], &[&[[101.0, 0.0, 102.0, 5.0]]]), 1);
        trial.stream((density * 500.0) as usize, [0.0, 0.0, 100.0, 5.0], 0);
        trial.run(10.0);
        let mut watched = Vec::new();
        for _ in 0..30 {
            trial.run(1.0 / 3.0);
            let middle = trial.motions().filter(|(at, _)| (35.0..70.0).contains(&at.x));
            watched.extend(middle.map(|(_, velocity)| velocity.x));
        }
        trial.check_overlap();
        let found = watched.len() as f32 / 30.0 / (35.0 * 5.0);
        holds("persons/m²", found, 0.7 * density..=1.3 * density);
        let weidmann = FREE_SPEED * (1.0 - (-1.913 * (1.0 / found - 1.0 / 5.4)).exp());
        let speed = watched.iter().sum::<f32>() / watched.len() as f32;
        holds("m/s off the curve", speed - weidmann, -0.2..=0.2);
        speed
    });
    assert!(
        speeds.windows(2).all(|pair| pair[1] < pair[0] - 0.02) && speeds[4] > 0.05,
        "{speeds:?}"
    );
}

#[test]
fn two_streams_pass_in_a_corridor() {
    for seed in SEEDS {
        let mut trial = opposed([50.0, 4.0], &[], 100, [2.0, 0.0, 22.0, 4.0], seed);
        holds("seconds of counterflow", trial.finish(300.0), 0.0..=150.0);
    }
}

#[test]
fn two_streams_pass_through_one_door() {
    for seed in SEEDS {
        let walls = wall_with_door(11.8, 12.2, seed);
        let mut trial = opposed([24.0, 10.0], &walls, 50, [4.0, 1.0, 10.0, 9.0], seed);
        holds("seconds of counterflow in a door", trial.finish(300.0), 0.0..=180.0);
        is_smooth(&trial);
    }
}

#[test]
fn crossing_streams_come_to_rest_on_their_floors() {
    let floors = [[23.0, 11.0, 31.0, 19.0], [11.0, 23.0, 19.0, 31.0]];
    for seed in SEEDS {
        let mut trial = Trial::new(layout([34.0, 34.0], &[], &[&floors[..1], &floors[1..]]), seed);
        for (hub, start) in [[0.0, 9.0, 10.0, 21.0], [9.0, 0.0, 21.0, 9.0]].into_iter().enumerate()
        {
            trial.group(128, start).into_iter().for_each(|id| trial.send_into(id, hub));
        }
        let seconds = trial.finish(75.0);
        trial.run(85.0 - seconds);
        is_smooth(&trial);
        for (id, (at, velocity)) in trial.motions().enumerate() {
            assert!(shape(floors[id / 128]).distance(at) <= 0.5, "{id} is off their floor");
            assert_eq!(velocity, Vec2::ZERO, "{id} still moves");
        }
    }
}
