//! A map that follows obstacles as they come and go.

use glam::Vec2;
use runtime::Pool;

use crate::{Crowd, Errand, Layout, Progress, Shape, Ways};

const SITE: (Vec2, Vec2) = (Vec2::splat(-20.0), Vec2::splat(20.0));

fn ways(obstacles: &[Shape], hubs: Vec<Vec<Shape>>) -> Ways {
    let paths = vec![Shape::between(Vec2::new(-20.0, -1.0), Vec2::new(20.0, 1.0))];
    let layout =
        Layout { site: SITE, grounds: SITE, radius: 0.2, obstacles: obstacles.into(), hubs, paths };
    Ways::new(layout, &Pool::inline())
}

#[test]
fn after_any_changes_it_equals_one_that_is_built_anew() {
    let mut luck = fastrand::Rng::with_seed(1);
    let (mut there, mut repaired) = (Vec::new(), ways(&[], Vec::new()));
    let mut was_cut = false;
    for step in 0..400 {
        let centre = Vec2::new(luck.f32(), luck.f32()) * 38.0 - 19.0;
        let half = Vec2::new(12.0 * luck.f32().powi(2), 0.4 * luck.f32());
        let come = Shape {
            centre,
            half,
            along: Vec2::from_angle(7.0 * luck.f32()),
            round: 0.2 * luck.f32(),
        };
        let gone =
            (there.len() > luck.usize(..60)).then(|| there.swap_remove(luck.usize(..there.len())));
        let come = (step % 5 != 0).then_some(come);
        there.extend(come);
        repaired.repair(gone.as_slice(), come.as_slice());
        assert!(repaired.has_the_map_of(&ways(&there, Vec::new())), "at step {step}");
        was_cut |= !repaired.connects(Vec2::splat(-10.0), Vec2::splat(10.0));
    }
    assert!(was_cut, "some of them must cut ways");
}

#[test]
fn somebody_on_a_field_goes_round_a_tree_that_has_fallen_across_it() {
    let hub = Shape::between(Vec2::new(16.0, -2.0), Vec2::new(19.0, 2.0));
    let (mut ways, mut crowd) = (ways(&[], vec![vec![hub]]), Crowd::new());
    ways.repair(&[], &[Shape::between(Vec2::new(-5.0, -6.0), Vec2::new(-4.6, 6.0))]);
    crowd.enter(0, Vec2::new(-15.0, 0.0));
    crowd.send(0, Errand { to: hub.centre, within: 0.5, speed: 1.4 });
    (0..33 * 30).for_each(|_| crowd.step(&ways, &Pool::inline()));
    let seen = crowd.sightings().next().unwrap();
    assert!(seen.progress == Progress::Standing && seen.at.distance(hub.centre) < 1.0, "{seen:?}");
}
