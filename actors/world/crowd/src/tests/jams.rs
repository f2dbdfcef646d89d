//! Crowds in the tight places of a festival, where nobody may get stuck.

use glam::{Vec2, vec2};

use super::trial::{Area, Trial, layout, shape};
use crate::{Layout, Shape};

/// The walls of a room, with a door of some width in the middle of its west side.
fn room([x0, y0, x1, y1]: Area, door: f32) -> Vec<Area> {
    let (low, high) = ((y0 + y1 - door) / 2.0, (y0 + y1 + door) / 2.0);
    vec![
        [x0 - 0.3, y0 - 0.3, x1 + 0.3, y0],
        [x0 - 0.3, y1, x1 + 0.3, y1 + 0.3],
        [x1, y0, x1 + 0.3, y1],
        [x0 - 0.3, y0, x0, low],
        [x0 - 0.3, high, x0, y1],
    ]
}

/// As many hubs as the farm has on as much ground, which makes the map its coarsest.
fn coarse(mut layout: Layout) -> Layout {
    let area = layout.site.1.element_product();
    layout.hubs.resize((1e6 / area) as usize, Vec::new());
    layout
}

/// Sends everybody to the places. Some whose place lies in a stream are carried off it.
fn send_all(trial: &mut Trial, places: &[Vec2], within: f32, most_seconds: f32) {
    (0..).zip(places).for_each(|(id, to)| trial.send(id, *to, within));
    println!("{:.0} s", trial.finish(most_seconds));
    trial.run(5.0);
    let misses: Vec<f32> =
        trial.motions().zip(places).map(|((at, _), to)| at.distance(*to)).collect();
    let far = misses.iter().filter(|miss| **miss > within + 1.0).count();
    assert!(far * 10 <= places.len(), "{far} are far from their goals");
}

fn shelter_and_disperse(inside: Area, door: f32, people: usize, most_seconds: f32) {
    let fields = [[2.0, 2.0, 22.0, 22.0], [2.0, 38.0, 22.0, 58.0], [60.0, 44.0, 80.0, 58.0]];
    let hubs: [&[Area]; 4] = [&[inside], &fields[..1], &fields[1..2], &fields[2..]];
    let mut trial = Trial::new(coarse(layout([90.0, 60.0], &room(inside, door), &hubs)), 1);
    trial.group(people, [0.0, 0.0, 35.0, 60.0]);
    let spots = trial.scatter(people, inside);
    send_all(&mut trial, &spots, 0.8, most_seconds);
    let mut spots = fields.map(|field| trial.scatter(people / 3, field)).concat();
    trial.rng.shuffle(&mut spots);
    send_all(&mut trial, &spots, 0.8, most_seconds);
}

#[test]
fn a_barn_fills_and_empties() {
    shelter_and_disperse([40.0, 23.5, 70.0, 36.0], 4.0, 750, 260.0);
}

#[test]
fn a_house_fills_and_empties_through_one_narrow_door() {
    shelter_and_disperse([40.0, 25.0, 56.0, 34.4], 1.3, 300, 260.0);
}

#[test]
fn a_full_house_swaps_places_with_those_outside() {
    let (inside, outside) = ([30.0, 10.0, 42.0, 20.0], [2.0, 2.0, 14.0, 28.0]);
    for seed in 1..=3 {
        let site = layout([50.0, 30.0], &room(inside, 1.3), &[&[inside], &[outside]]);
        let mut trial = Trial::new(site, seed);
        trial.group(150, inside);
        trial.group(150, outside);
        let spots = [trial.scatter(150, outside), trial.scatter(150, inside)].concat();
        send_all(&mut trial, &spots, 0.8, 300.0);
    }
}

#[test]
fn a_crowd_that_cannot_all_reach_their_spots_settles_and_does_not_tremble() {
    let mut trial = Trial::new(layout([12.0, 30.0], &[], &[]), 1);
    for id in trial.group(450, [0.0, 10.0, 12.0, 30.0]) {
        let to = vec2(0.5 + 11.0 * trial.rng.f32(), 0.5 + 6.0 * trial.rng.f32());
        trial.send(id, to, 0.6);
    }
    trial.finish(150.0);
    trial.run(60.0);
    let speeds: Vec<f32> = trial.motions().map(|(_, velocity)| velocity.length()).collect();
    let mean = speeds.iter().sum::<f32>() / speeds.len() as f32;
    assert!(mean < 0.001 && speeds.iter().all(|speed| *speed < 0.05), "{mean} m/s on average");
}

#[test]
fn two_streams_that_round_one_corner_part_again() {
    let ends = [[0.0, 0.0, 15.0, 3.0], [45.0, 0.0, 60.0, 3.0]];
    for seed in 1..=3 {
        let site = layout([60.0, 45.0], &[[29.0, 0.0, 31.0, 25.0]], &[&ends[..1], &ends[1..]]);
        let mut trial = Trial::new(site, seed);
        trial.stream(150, [35.0, 4.0, 60.0, 30.0], 0);
        trial.stream(150, [0.0, 4.0, 25.0, 30.0], 1);
        println!("{:.0} s", trial.finish(180.0));
    }
}

#[test]
fn campers_find_their_tent_doors_and_swap_them() {
    let camp = [20.0, 5.0, 85.0, 65.0];
    let mut site = coarse(layout([100.0, 70.0], &[], &[&[camp]]));
    let along = Vec2::from_angle(0.2);
    let tents = (0..144).map(|tent| {
        let offset = vec2((tent % 12) as f32 * 3.7, (tent / 12) as f32 * 3.9);
        Shape {
            centre: vec2(35.0, 10.0) + along.rotate(offset),
            half: vec2(1.1, 1.2),
            along,
            round: 0.0,
        }
    });
    site.obstacles.extend(tents);
    let door = |tent: &Shape, side: f32| tent.centre + along.rotate(vec2(side, 1.6));
    let mut doors: Vec<Vec2> =
        site.obstacles.iter().flat_map(|tent| [-0.4, 0.4].map(|side| door(tent, side))).collect();
    let mut trial = Trial::new(site, 1);
    trial.group(doors.len(), [0.0, 20.0, 15.0, 50.0]);
    for _ in 0..3 {
        trial.rng.shuffle(&mut doors);
        send_all(&mut trial, &doors, 0.4, 150.0);
    }
}

#[test]
fn nobody_is_trapped_in_a_thicket() {
    for seed in 1..=4 {
        let glades = [[1.0, 1.0, 13.0, 39.0], [47.0, 1.0, 59.0, 39.0]];
        let mut site = layout([60.0, 40.0], &[], &[&glades[..1], &glades[1..]]);
        let mut rng = fastrand::Rng::with_seed(seed);
        site.obstacles.extend((0..160).map(|_| Shape {
            centre: shape([15.0, 0.0, 45.0, 40.0]).point_at(vec2(rng.f32(), rng.f32()) * 2.0 - 1.0),
            half: vec2(rng.f32() * rng.f32() * 1.5, 0.0),
            along: Vec2::from_angle(rng.f32() * 7.0),
            round: 0.05 + 0.3 * rng.f32(),
        }));
        let mut trial = Trial::new(if seed % 2 == 0 { coarse(site) } else { site }, seed);
        for glade in glades {
            trial.group(150, glade);
        }
        let spots = [trial.scatter(150, glades[1]), trial.scatter(150, glades[0])].concat();
        send_all(&mut trial, &spots, 0.8, 250.0);
    }
}

#[test]
fn a_stream_that_jams_at_one_gap_spreads_to_the_next() {
    let wall = [[40.0, 0.0, 41.0, 29.0], [40.0, 31.0, 41.0, 43.0], [40.0, 47.0, 41.0, 60.0]];
    let mut trial = Trial::new(layout([80.0, 60.0], &wall, &[&[[78.0, 24.0, 80.0, 36.0]]]), 1);
    trial.stream(600, [0.0, 18.0, 30.0, 34.0], 0);
    let mut in_the_far_gap = 0;
    let seconds = trial.finish_watching(240.0, |trial| {
        let there = trial.motions().filter(|(at, _)| at.y > 42.0 && (40.0..41.0).contains(&at.x));
        in_the_far_gap += there.count();
    });
    println!("{seconds:.0} s, with {in_the_far_gap} steps in the far gap");
    // At the door's own rate, the near gap alone takes 170 s after the first have got there.
    assert!(seconds < 160.0 && in_the_far_gap > 2000);
}
