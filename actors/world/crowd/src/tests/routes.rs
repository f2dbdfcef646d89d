//! The ways that searches and fields find.

use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use runtime::Pool;

use super::trial::{FREE_SPEED, RADIUS, Trial, layout, shape};
use crate::{Shape, Ways};

fn length(from: Vec2, corners: &[Vec2]) -> f32 {
    [&[from], corners].concat().windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

#[test]
fn a_path_round_a_wall_is_short_and_has_few_corners() {
    let ways = Ways::new(layout([60.0, 60.0], &[[29.0, 10.0, 31.0, 60.0]], &[]), &Pool::inline());
    let (from, to) = (vec2(10.0, 30.0), vec2(50.0, 30.0));
    let corners = ways.path(from, to).unwrap();
    assert_eq!(corners.last(), Some(&to));
    assert!(corners.len() <= 5, "{corners:?}");
    let shortest = length(from, &[vec2(28.8, 9.8), vec2(31.2, 9.8), to]);
    assert!(length(from, &corners) < 1.04 * shortest, "{corners:?}");
}

#[test]
fn an_end_at_a_wall_is_moved_clear_of_it() {
    let ways = Ways::new(layout([20.0, 20.0], &[[9.0, 5.0, 11.0, 15.0]], &[]), &Pool::inline());
    let corners = ways.path(vec2(8.95, 10.0), vec2(10.9, 10.0)).unwrap();
    assert!(corners.last().unwrap().distance(vec2(11.0 + RADIUS, 10.0)) < 1e-3);
}

#[test]
fn there_is_no_path_into_a_closed_place_or_off_the_site() {
    let ways = Ways::new(layout([20.0, 20.0], &[[9.0, 0.0, 9.1, 20.0]], &[]), &Pool::inline());
    for to in [vec2(9.4, 10.0), vec2(-500.0, 3.0), Vec2::NAN, Vec2::INFINITY] {
        assert_eq!(ways.path(vec2(8.7, 10.0), to), None, "to {to}");
        assert!(!ways.connects(vec2(8.7, 10.0), to), "to {to}");
    }
    assert!(ways.connects(vec2(8.7, 10.0), vec2(1.0, 1.0)));
}

#[test]
fn an_errand_to_just_inside_a_closed_place_ends_outside_it() {
    let mut trial = Trial::new(layout([20.0, 20.0], &[[9.0, 0.0, 9.3, 20.0]], &[]), 1);
    let id = trial.enter(vec2(2.0, 3.0), FREE_SPEED);
    trial.send(id, vec2(10.5, 10.0), 0.3);
    trial.finish(10.0);
    assert!(trial.sighting(id).at.distance(vec2(8.7, 10.0)) < 0.5);
}

#[test]
fn a_field_leads_straight_across_open_ground() {
    let hub = [[4.0, 4.0, 6.0, 6.0]];
    for degrees in [5.0_f32, 15.0, 25.0, 45.0, 70.0] {
        let mut trial = Trial::new(layout([60.0, 60.0], &[], &[&hub]), 1);
        let (corner, outwards) = (vec2(6.0, 6.0), Vec2::from_angle(degrees.to_radians()));
        let id = trial.enter(corner + outwards * 50.0, FREE_SPEED);
        trial.send_out(id, 0);
        for _ in 0..100 {
            trial.run(0.2);
            let off = trial.sighting(id).velocity.angle_to(-outwards).to_degrees();
            assert!(off.abs() < 2.5, "{off}° off a course of {degrees}°");
        }
    }
}

#[test]
fn nobody_weaves_along_a_wall() {
    let site = || layout([60.0, 20.0], &[[10.0, 5.0, 50.0, 15.0]], &[&[[57.0, 10.0, 60.0, 13.0]]]);
    for others in 0..8 {
        let mut trial = Trial::new(site(), 1);
        // Each id keeps another distance from walls.
        trial.group(others, [0.0, 0.0, 50.0, 4.0]);
        let id = trial.enter(vec2(3.0, 12.0), 1.0 + 0.1 * others as f32);
        trial.send_out(id, 0);
        let mut sway: f32 = 0.0;
        trial.finish_watching(70.0, |trial| {
            let along =
                trial.motions().filter(|(at, _)| at.y > 15.0 && (20.0..45.0).contains(&at.x));
            sway = along.map(|(_, velocity)| velocity.y.abs()).fold(sway, f32::max);
        });
        assert!(sway < 0.08, "{id} sways at {sway} m/s");
    }
}

#[test]
fn a_slot_too_narrow_for_the_map_can_be_left_and_entered() {
    let walls = [[5.0, 8.0, 15.0, 9.7], [5.0, 10.3, 15.0, 12.0]];
    let (mut trial, slot) = (Trial::new(layout([20.0, 20.0], &walls, &[]), 1), vec2(10.0, 10.0));
    let id = trial.enter(slot, FREE_SPEED);
    for to in [vec2(10.0, 16.0), slot] {
        trial.send(id, to, 0.3);
        trial.finish(20.0);
    }
}

#[test]
fn a_walk_may_begin_and_end_beyond_the_grounds() {
    let mut site =
        layout([120.0, 30.0], &[[58.0, 5.0, 62.0, 25.0]], &[&[[70.0, 10.0, 78.0, 20.0]]]);
    site.grounds = (vec2(40.0, 0.0), vec2(80.0, 30.0));
    let mut trial = Trial::new(site, 1);
    let id = trial.enter(vec2(5.0, 15.0), FREE_SPEED);
    for to in [vec2(75.0, 15.0), vec2(45.0, 15.0), vec2(90.0, 15.0), vec2(5.0, 15.0)] {
        let beeline = trial.sighting(id).at.distance(to);
        trial.send(id, to, 0.4);
        trial.finish((beeline + 12.0) / FREE_SPEED);
    }
}

#[test]
fn a_wall_across_a_hub_is_rounded_from_inside_it() {
    let site = layout([60.0, 40.0], &[[40.0, 5.0, 40.3, 35.0]], &[&[[30.0, 15.0, 50.0, 25.0]]]);
    let mut trial = Trial::new(site, 1);
    let id = trial.enter(vec2(5.0, 20.0), FREE_SPEED);
    trial.send(id, vec2(40.6, 20.0), 0.8);
    trial.finish(50.0);
    assert!(trial.sighting(id).at.x > 40.3);
}

#[test]
fn people_take_a_path_that_is_a_little_longer() {
    let mut site = layout([100.0, 20.0], &[], &[&[[95.0, 0.0, 100.0, 20.0]]]);
    let path = shape([0.0, 11.0, 100.0, 14.0]);
    site.paths.push(path);
    let mut trial = Trial::new(site, 1);
    let id = trial.enter(vec2(2.0, 8.0), FREE_SPEED);
    trial.send(id, vec2(97.0, 8.0), 0.4);
    trial.run(30.0);
    assert!(path.distance(trial.sighting(id).at) < 0.2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_body_fits_along_every_path_and_gets_there(
        sticks in prop::collection::vec([4.0..26.0_f32, 0.0..20.0, 0.0..2.5, 0.0..7.0], 40),
    ) {
        let obstacles: Vec<Shape> = sticks
            .into_iter()
            .map(|[x, y, half, turn]| Shape {
                centre: vec2(x, y),
                half: vec2(half, 0.0),
                along: Vec2::from_angle(turn),
                round: 0.05,
            })
            .collect();
        let mut site = layout([30.0, 20.0], &[], &[]);
        site.obstacles.clone_from(&obstacles);
        let (mut trial, from, to) = (Trial::new(site, 1), vec2(1.0, 10.0), vec2(29.0, 10.0));
        let corners = trial.ways.path(from, to);
        prop_assume!(corners.is_some());
        let points = [vec![from], corners.unwrap()].concat();
        for leg in points.windows(2) {
            for at in (0..200).map(|pace| leg[0].lerp(leg[1], pace as f32 / 200.0)) {
                prop_assert!(obstacles.iter().all(|it| it.distance(at) > RADIUS - 0.01), "{at}");
            }
        }
        let id = trial.enter(from, FREE_SPEED);
        trial.send(id, to, 0.3);
        trial.finish(1.2 * length(from, &points) / FREE_SPEED + 2.0);
    }
}
