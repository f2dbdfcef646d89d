//! One person's errands, and how those who stand behave.

use glam::{Vec2, vec2};

use super::trial::{FREE_SPEED, Trial, layout};
use crate::{Progress, STEP_SECONDS};

fn meadow() -> Trial {
    Trial::new(layout([40.0, 20.0], &[], &[]), 1)
}

fn places(trial: &Trial) -> Vec<Vec2> {
    trial.motions().map(|(at, _)| at).collect()
}

fn is_at_rest(trial: &Trial) -> bool {
    trial.motions().all(|(_, velocity)| velocity == Vec2::ZERO)
}

#[test]
fn a_walker_stops_at_the_goal_without_overshooting() {
    for (within, speed) in [(0.1, FREE_SPEED), (0.25, FREE_SPEED), (0.25, 3.0), (0.8, 0.6)] {
        let (mut trial, goal) = (meadow(), vec2(12.0, 10.0));
        let id = trial.enter(vec2(2.0, 10.0), speed);
        trial.send(id, goal, within);
        assert!(trial.finish(30.0) < 10.0 / speed + 1.5);
        trial.run(2.0);
        let at = trial.sighting(id).at;
        assert!(at.distance(goal) <= within && at.x <= goal.x + 0.02, "{at} at {speed} m/s");
        assert!(is_at_rest(&trial));
    }
}

#[test]
fn a_queue_shuffles_forward_in_its_line() {
    let mut trial = Trial::new(layout([40.0, 20.0], &[[0.0, 9.0, 4.7, 11.0]], &[]), 1);
    let spot = |place: u32| vec2(5.0 + 0.7 * place as f32, 10.0);
    for (place, id) in (0..).zip(trial.group(20, [10.0, 12.0, 30.0, 20.0])) {
        trial.send(id, spot(place), 0.25);
    }
    trial.finish(40.0);
    for served in 0..10 {
        trial.send(served, vec2(6.0 + served as f32, 4.0), 0.4);
        for id in served + 1..20 {
            trial.run(0.3);
            trial.send(id, spot(id - served - 1), 0.25);
        }
        trial.finish(10.0);
        trial.run(2.0);
        for id in served + 1..20 {
            let off = trial.sighting(id).at - spot(id - served - 1);
            assert!(off.length() < 0.25, "{id} is {off} off after {served} were served");
        }
    }
    assert!(trial.roughness().iter().all(|rate| *rate < 0.5));
}

#[test]
fn somebody_whose_spot_is_taken_settles_beside_it() {
    let (mut trial, spot) = (meadow(), vec2(10.0, 10.0));
    let (first, second) = (trial.enter(spot, FREE_SPEED), trial.enter(vec2(6.0, 10.1), FREE_SPEED));
    trial.send(second, spot, 0.1);
    trial.finish(8.0);
    trial.run(2.0);
    assert!(trial.sighting(first).at.distance(spot) < 0.11);
    assert!(trial.sighting(second).at.distance(spot) < 0.6);
    assert!(is_at_rest(&trial));
}

#[test]
fn dancers_let_a_walker_through_and_drift_back() {
    let mut trial = meadow();
    trial.group(800, [10.0, 0.0, 30.0, 20.0]);
    trial.run(3.0);
    let before = places(&trial);
    let id = trial.enter(vec2(5.0, 10.0), FREE_SPEED);
    trial.send(id, vec2(35.0, 10.0), 0.4);
    assert!(trial.finish(60.0) < 1.7 * 30.0 / FREE_SPEED);
    trial.run(10.0);
    assert!(trial.sighting(id).at.x > 34.0);
    assert!(before.iter().zip(places(&trial)).all(|(before, now)| before.distance(now) < 0.4));
    assert!(is_at_rest(&trial));
}

#[test]
fn a_player_parts_a_standing_crowd_and_is_never_moved() {
    let mut trial = meadow();
    trial.group(400, [10.0, 5.0, 30.0, 15.0]);
    let (mut at, velocity) = (vec2(8.0, 10.0), vec2(1.5, 0.0));
    let player = trial.enter(at, 3.0);
    for _ in 0..600 {
        at += velocity * STEP_SECONDS + trial.crowd.shove_on(player);
        trial.crowd.drive(player, at, velocity);
        trial.step();
        assert_eq!(trial.sighting(player).at, at);
    }
    assert!(at.x > 34.0, "held up at {at}");
    trial.check_overlap();
}

#[test]
fn a_walker_gets_past_a_player_who_stands_in_their_line() {
    let (mut trial, at) = (meadow(), vec2(10.0, 10.0));
    let (player, walker) = (trial.enter(at, 3.0), trial.enter(vec2(5.0, 10.0), FREE_SPEED));
    trial.crowd.drive(player, at, Vec2::ZERO);
    trial.send(walker, vec2(15.0, 10.0), 0.3);
    trial.finish_watching(10.0, |trial| assert_eq!(trial.crowd.shove_on(player), Vec2::ZERO));
}

#[test]
fn a_player_is_shoved_out_of_somebody() {
    let mut trial = meadow();
    let [player, _] = [vec2(10.0, 10.0), vec2(10.25, 10.0)].map(|at| trial.enter(at, FREE_SPEED));
    trial.crowd.drive(player, vec2(10.0, 10.0), Vec2::ZERO);
    trial.step();
    assert!(trial.crowd.shove_on(player).x < -0.01);
}

#[test]
fn two_who_meet_head_on_pass_without_stopping() {
    let (mut trial, ends) = (meadow(), [vec2(5.0, 10.0), vec2(15.0, 10.0)]);
    for [from, to] in [ends, [ends[1], ends[0]]] {
        let id = trial.enter(from, FREE_SPEED);
        trial.send(id, to, 0.3);
    }
    trial.finish(9.0);
}

#[test]
fn people_who_enter_on_one_spot_part_and_come_to_rest() {
    let mut trial = Trial::new(layout([40.0, 20.0], &[[0.0, 0.0, 9.7, 20.0]], &[]), 1);
    for _ in 0..6 {
        trial.enter(vec2(10.0, 10.0), FREE_SPEED);
        trial.run(2.0);
    }
    trial.run(20.0);
    let places = places(&trial);
    for (index, at) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|other| other.distance(*at) > 0.4), "{places:?}");
    }
    assert!(is_at_rest(&trial));
}

#[test]
fn no_way_means_stuck_until_the_next_order() {
    let walls = [[20.0, 0.0, 20.3, 9.8], [20.0, 10.15, 20.3, 20.0]];
    let mut trial = Trial::new(layout([40.0, 20.0], &walls, &[&[[30.0, 5.0, 35.0, 15.0]]]), 1);
    let id = trial.enter(vec2(15.0, 10.0), FREE_SPEED);
    trial.send(id, vec2(32.0, 10.0), 0.4);
    for _ in 0..3 {
        trial.run(1.0);
        assert_eq!(trial.sighting(id).progress, Progress::Stuck);
    }
    trial.crowd.halt(id);
    assert_eq!(trial.sighting(id).progress, Progress::Standing);
}

#[test]
fn a_passage_that_stays_plugged_means_stuck_after_25_seconds() {
    let walls = [[10.0, 0.0, 14.0, 9.6], [10.0, 10.4, 14.0, 20.0]];
    let (mut trial, plug) = (Trial::new(layout([40.0, 20.0], &walls, &[]), 1), vec2(12.0, 10.0));
    let (player, id) = (trial.enter(plug, 3.0), trial.enter(vec2(9.0, 10.0), FREE_SPEED));
    trial.crowd.drive(player, plug, Vec2::ZERO);
    trial.send(id, vec2(30.0, 10.0), 0.4);
    trial.run(24.0);
    assert_eq!(trial.sighting(id).progress, Progress::Going);
    trial.run(10.0);
    assert_eq!(trial.sighting(id).progress, Progress::Stuck);
}

#[test]
fn a_walker_goes_round_the_head_of_somebody_who_lies_until_they_are_up() {
    let (mut trial, head) = (meadow(), vec2(10.0, 10.0));
    let [lying, walker] = [vec2(10.0, 11.0), vec2(5.0, 10.0)].map(|at| trial.enter(at, FREE_SPEED));
    let nearest_on_the_way = |trial: &mut Trial, to| {
        let mut nearest = f32::INFINITY;
        trial.send(walker, to, 0.25);
        trial.finish_watching(20.0, |it| {
            nearest = nearest.min(it.sighting(walker).at.distance(head))
        });
        nearest
    };
    trial.crowd.ground(lying);
    trial.crowd.stretch_out(lying, head);
    assert!(nearest_on_the_way(&mut trial, vec2(15.0, 10.0)) > 0.38);
    trial.crowd.halt(lying);
    trial.run(4.0);
    assert!(nearest_on_the_way(&mut trial, vec2(5.0, 10.0)) < 0.2);
}
