//! Where hands, feet and legs meet a thing, its paint and its collider are the same.

use content::site::{Prop, Storey};
use content::{Id, ThingKind};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use space::Role;

use crate::{Built, FARM, bare};

/// One thing by itself, facing south.
fn alone(kind: Id<ThingKind>) -> Built {
    let mut content = bare();
    let prop = Prop {
        kind,
        at: Vec2::ZERO,
        turn: 0.0,
        count: 1,
        queue: vec![],
        storey: Storey::Ground,
        when: Default::default(),
    };
    content.site.props = [(Id::new("it"), prop)].into_iter().collect();
    Built::new(content)
}

#[test]
fn the_courses_obstacles_are_painted_within_two_centimetres_of_their_tops_and_faces() {
    let lanes = &FARM.content.site.lanes;
    let on_a_lane = |at: Vec2| {
        lanes.iter().any(|lane| content::Plot::between(lane.from, lane.to, 0.5).contains(at))
    };
    let things = &FARM.content.things;
    let obstacles = FARM.space.fixtures.values().filter(|it| on_a_lane(it.plot.at));
    let kinds: Vec<_> = obstacles.map(|it| it.kind).filter(|kind| things[*kind].solid).collect();
    assert!(kinds.len() > 12);
    for kind in kinds {
        let (built, size) = (alone(kind), things[kind].size);
        for share in [vec2(0.1, 0.13), vec2(-0.33, 0.3), vec2(0.33, -0.3)] {
            let top = built.heights_over(share * size.xz()).fold(0.0, f32::max);
            assert!((top - size.y).abs() < 0.02, "{kind} is painted {top} m high");
        }
        let upper = built.skin(0.05).filter(|point| point.y > 0.7 * size.y);
        let reach = upper.map(|point| point.z.abs()).filter(|z| *z < size.z / 2.0 + 0.03);
        assert!((reach.fold(0.0, f32::max) - size.z / 2.0).abs() < 0.03, "{kind}");
    }
}

#[test]
fn legs_fit_under_a_beer_table_that_walkers_go_round() {
    let space = alone(Id::new("beer_table")).space;
    let is_solid = |point: Vec3| {
        let mut things = space.solids.near(point.xz()).filter(|it| it.role == Role::Thing);
        things.any(|it| it.distance(point.xz()) < 0.0 && (it.bottom..it.top).contains(&point.y))
    };
    let [top, bench] = [vec3(0.0, 0.74, 0.0), vec3(0.0, 0.45, 0.62)];
    let [knee, foot] = [vec3(0.0, 0.5, 0.2), vec3(0.0, 0.05, 0.2)];
    assert_eq!([top, bench, knee, foot].map(is_solid), [true, true, false, false]);
    assert!(!space.is_open(foot.xz(), 0.0));
}

#[test]
fn cabins_tents_and_the_bus_shelter_are_hollow_dry_and_open_to_the_front() {
    for kind in ["toilet", "tent", "bus_stop"] {
        let (space, middle) = (alone(Id::new(kind)).space, Vec3::Y * 0.8);
        let is_free = |way: Vec3| space.sweep(middle, middle + 3.0 * way, 0.2) > 2.9;
        let ways = [Vec3::Z, Vec3::NEG_Z, Vec3::X, Vec3::NEG_X, Vec3::Y];
        assert_eq!(ways.map(is_free), [true, false, false, false, false], "{kind}");
        assert!(space.is_covered(middle) && !space.is_open(Vec2::ZERO, 0.0), "{kind}");
    }
}
