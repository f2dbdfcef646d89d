//! Saving, threads and misuse change nothing that they should not.

use std::num::NonZeroUsize;

use glam::{Vec2, vec2};
use runtime::Pool;

use super::trial::{Area, Trial, layout};
use crate::{Crowd, Errand, Ways};

/// Buildings between six floors, with a person to every 3 m².
fn yard(people: usize) -> Trial {
    let height = (people as f32 * 2.0).sqrt().round();
    let (width, side) = (1.5 * height, height / 6.0);
    let corners = [0.0, (width - side) / 2.0, width - side].map(|x| [(x, 0.0), (x, height - side)]);
    let floors: Vec<Area> =
        corners.concat().into_iter().map(|(x, y)| [x, y, x + side, y + side]).collect();
    let plots = (1..5).flat_map(|column| (1..3).map(move |row| (column as f32, row as f32)));
    let buildings: Vec<Area> = plots
        .map(|(column, row)| (column * width / 5.0, row * height / 3.0))
        .map(|(x, y)| [x - side / 3.0, y - side / 4.0, x + side / 3.0, y + side / 4.0])
        .collect();
    let hubs: Vec<&[Area]> = floors.chunks(1).collect();
    let mut trial = Trial::new(layout([width, height], &buildings, &hubs), 1);
    trial.group(people, [0.0, 0.0, width, height]);
    trial
}

fn saved(crowd: &Crowd) -> String {
    serde_json::to_string(crowd).unwrap()
}

/// A tick's orders of every kind, which depend on the tick alone.
fn meddle(crowd: &mut Crowd, tick: u32) {
    let mut rng = fastrand::Rng::with_seed(tick.into());
    let (id, to) = (rng.u32(1..220), vec2(30.0 * rng.f32(), 20.0 * rng.f32()));
    match rng.u32(..8) {
        0 => crowd.enter(id, to),
        1 => crowd.leave(id),
        2 => crowd.halt(id),
        3 => crowd.send_into(id, rng.usize(..7), 1.2),
        _ => crowd.send(id, Errand { to, within: 0.3, speed: 1.4 }),
    }
    crowd.drive(0, vec2(1.0 + 0.04 * tick as f32, 10.0), vec2(1.2, 0.0));
}

#[test]
fn a_yard_empties_alike_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let mut trial = yard(2500);
        trial.pool = Pool::new("crowd", NonZeroUsize::new(threads)).unwrap();
        (0..2500).for_each(|id| trial.send_out(id, id as usize % 6));
        trial.run(20.0);
        let under_way = saved(&trial.crowd);
        trial.finish(160.0);
        (under_way, trial.leaving_times())
    });
    assert!(one == three);
}

#[test]
fn a_crowd_that_is_saved_and_loaded_at_any_tick_goes_on_alike() {
    let Trial { ways, pool, crowd: mut original, .. } = yard(200);
    let mut copy = original.clone();
    for tick in 0..700 {
        if tick % 7 == 0 {
            copy = serde_json::from_str(&saved(&copy)).unwrap();
        }
        assert_eq!(copy.shove_on(0), original.shove_on(0));
        for crowd in [&mut original, &mut copy] {
            meddle(crowd, tick);
            crowd.step(&ways, &pool);
        }
    }
    assert!(saved(&original) == saved(&copy));
}

#[test]
fn a_loaded_crowd_copes_with_a_changed_site() {
    let Trial { ways, pool, mut crowd, .. } = yard(200);
    for tick in 0..301 {
        meddle(&mut crowd, tick);
        crowd.step(&ways, &pool);
    }
    crowd.leave(0);
    let smaller = Ways::new(layout([15.0, 12.0], &[[5.0, 3.0, 9.0, 9.0]], &[]), &pool);
    let mut crowd: Crowd = serde_json::from_str(&saved(&crowd)).unwrap();
    (0..900).for_each(|_| crowd.step(&smaller, &pool));
    for seen in crowd.sightings() {
        assert!(smaller.obstacles.around(seen.at, 0.0).clearance > 0.15, "{seen:?}");
    }
}

#[test]
fn unknown_ids_and_senseless_numbers_leave_a_crowd_that_saves() {
    let Trial { ways, pool, mut crowd, .. } = yard(200);
    for (id, wild) in (0..).zip([f32::NAN, f32::INFINITY, -1.0, 0.0, 1e30]) {
        crowd.enter(u32::MAX, Vec2::ONE);
        crowd.halt(900);
        crowd.leave(900);
        crowd.send(id, Errand { to: vec2(15.0, 10.0), within: wild, speed: wild });
        crowd.send(10 + id, Errand { to: Vec2::splat(wild), within: 0.3, speed: 1.0 });
        crowd.drive(20 + id, Vec2::splat(wild), Vec2::splat(wild));
        (0..40).for_each(|_| crowd.step(&ways, &pool));
    }
    assert_eq!(crowd.shove_on(900), Vec2::ZERO);
    let loaded: Crowd = serde_json::from_str(&saved(&crowd)).unwrap();
    assert_eq!(loaded.sightings().filter(|seen| seen.at.is_finite()).count(), 200);
}
