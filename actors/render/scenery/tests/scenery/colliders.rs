//! What looks solid blocks, and what blocks is seen, at any size.

use std::collections::BTreeSet;

use content::site::{Building, BuildingStyle, Cellar, Door, Prop, Side, Stage, Stairs, Storey};
use content::{Content, Id, Plot, ThingKind};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use proptest::prelude::*;
use scenery::Scenery;
use space::{BODY_HEIGHT, Role, STEP_HEIGHT, Solid};

use crate::{Built, bare, content, scatter};

/// Metres by which paint may stand out of a collider: less than a body keeps from it.
const PROUD: f32 = 0.3;
/// The side of the cells in which a collider's outline looks for paint, its own and the next.
const CELL: f32 = 0.3;

const STYLES: [BuildingStyle; 12] = {
    use BuildingStyle::*;
    [Farmhouse, Porch, Garages, Barn, Shell, Sheds, House, Hall, SolarHall, Tenement, Pub, Kiosk]
};

/// Paint at the height of a body that no collider stands behind. Cloth gives way.
fn ghosts(built: &Built) -> Vec<Vec3> {
    let is_ghost = |point: &Vec3| {
        let height = point.y - built.space.floor_height(point.xz());
        let stops = |solid: &Solid| solid.role != Role::Roof || solid.bottom < BODY_HEIGHT;
        let backs = |solid: &Solid| stops(solid) && solid.distance(point.xz()) < PROUD;
        (STEP_HEIGHT + 0.2..BODY_HEIGHT - 0.1).contains(&height)
            && !built.space.solids.near(point.xz()).any(backs)
    };
    let rigid = built.corners().filter(|corners| corners.iter().all(|it| it.sway == 0.0));
    let skin = rigid.flat_map(|corners| scatter(corners.map(|it| it.position), 0.3));
    skin.filter(is_ghost).take(5).collect()
}

/// Points on the outline of a collider that have no paint near them.
fn invisible_walls(built: &Built) -> Vec<Vec2> {
    let cell = |point: Vec2| (point / CELL).floor().as_ivec2();
    let low = built.skin(0.2).filter(|it| it.y < built.space.floor_height(it.xz()) + BODY_HEIGHT);
    let leaves = built.scenery.leaves.vertices.iter().flat_map(|card| {
        let reach = [-0.7, -0.35, 0.0, 0.35, 0.7].map(|share| share * card.radius);
        reach.into_iter().flat_map(move |x| reach.map(|z| card.position.xz() + vec2(x, z)))
    });
    let painted: BTreeSet<[i32; 2]> =
        low.map(|it| it.xz()).chain(leaves).map(|point| cell(point).to_array()).collect();
    let is_painted = |point: Vec2| {
        let [x, z] = cell(point).to_array();
        (-1..=1).any(|east| (-1..=1).any(|south| painted.contains(&[x + east, z + south])))
    };
    let outline = |solid: &Solid| {
        let plot = solid.plot.grown(-0.15);
        [(0.5, 0.0), (0.5, 1.0), (0.0, 0.5), (1.0, 0.5), (0.1, 0.1), (0.9, 0.9)]
            .map(|shares| plot.point(shares.into()))
    };
    let blocking = built.space.solids.all().iter().filter(|solid| solid.blocks_walkers());
    let edges = blocking.flat_map(outline);
    edges.filter(|point| !is_painted(*point)).take(5).collect()
}

#[track_caller]
fn assert_paint_and_colliders_agree(what: impl std::fmt::Debug, content: Content) -> Built {
    let built = Built::new(content);
    assert!(built.triangles().flatten().all(|corner| corner.is_finite()), "{what:?}");
    assert_eq!(ghosts(&built), [], "{what:?} can be walked through");
    assert_eq!(invisible_walls(&built), [], "{what:?} blocks unseen");
    built
}

fn with_building(style: BuildingStyle, plot: Plot, floor: f32, wall_height: f32) -> Content {
    let door = |side, open| Door { side, at: 0.2, width: 1.6, height: 2.0, open };
    let (eaves, ceiling) = (floor + wall_height, (plot.size.x > 12.0).then_some(floor + 2.3));
    let building = Building {
        style,
        plot,
        floor,
        ceiling,
        eaves,
        ridge: eaves + 0.3 * plot.size.min_element(),
        gable_in_front: plot.size.y > plot.size.x,
        doors: vec![door(Side::Front, true), door(Side::Left, false)],
        partitions: vec![],
        rooms: vec![],
        cellar: None,
    };
    let mut content = bare();
    content.site.buildings = [(Id::new("it"), building)].into_iter().collect();
    content
}

#[test]
fn every_thing_fills_its_collider_whatever_its_size() {
    let mut faults = Vec::new();
    let all = content();
    // A real woodpile is painted as an item, with the wood that is on it.
    let is_an_item =
        |id| all.items.values().any(|it| it.shape.is_some() && it.fitted_to.contains_key(&id));
    // What has neither a shape nor a collider only marks a place, such as a door of the house.
    let must_show = |id, it: &ThingKind| it.shape.is_some() || (it.solid && !is_an_item(id));
    for (id, kind) in all.things.iter().filter(|(id, it)| must_show(*id, it)) {
        for stretch in [1.0, 1.2] {
            let mut content = bare();
            let size = kind.size * vec3(stretch, 1.0, 1.0 / stretch);
            let prop = Prop {
                kind: id,
                at: Vec2::ZERO,
                turn: 30.0,
                count: 1,
                queue: vec![],
                storey: Storey::Ground,
                when: Default::default(),
            };
            content.things = [(id, ThingKind { size, ..kind.clone() })].into_iter().collect();
            content.site.props = [(Id::new("it"), prop)].into_iter().collect();
            let built = Built::new(content);
            let Scenery { solids, leaves, tufts, .. } = &built.scenery;
            let drawn = [&solids.indices, &leaves.indices, &tufts.indices];
            assert!(drawn.iter().any(|it| !it.is_empty()), "{id} is not drawn");
            faults
                .extend(ghosts(&built).first().map(|at| format!("{id} is walked through at {at}")));
            faults.extend(
                invisible_walls(&built).first().map(|at| format!("{id} blocks unseen at {at}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn any_building_can_have_a_cellar_whose_steps_and_floor_are_painted_where_they_bear() {
    let plot = Plot::new(vec2(3.0, -2.0), vec2(9.0, 7.0), 0.6);
    let mut content = with_building(BuildingStyle::Garages, plot, 0.0, 3.0);
    let stairs = Stairs { from: vec2(2.0, -2.0), to: vec2(-2.0, -2.0), width: 1.0 };
    let cellar = Some(Cellar { height: 2.4, stairs, partitions: vec![] });
    let building = Building { cellar, ..content.site.buildings[Id::new("it")].clone() };
    content.site.buildings = [(Id::new("it"), building)].into_iter().collect();
    let built = Built::new(content);
    let mut feet = 0.0;
    for pace in 0..50_u8 {
        let at = plot.to_world(vec2(2.45 - 0.1 * f32::from(pace), -2.0));
        let next = built.space.floor_under(vec3(at.x, feet, at.y));
        assert!((0.0..0.2).contains(&(feet - next + 1e-4)), "from {feet} to {next} m");
        assert!(built.heights_over(at).any(|paint| (paint - next).abs() < 0.03), "at {next} m");
        feet = next;
    }
    assert!((feet + 2.6).abs() < 1e-3);
}

#[test]
fn a_longer_barn_moves_its_paint_and_its_wall_alike() {
    for length in [12.0, 30.0] {
        let plot = Plot::new(Vec2::ZERO, vec2(length, 8.0), 0.0);
        let built = Built::new(with_building(BuildingStyle::Barn, plot, 0.0, 5.0));
        let paint = built.skin(0.5).filter(|it| it.y < 2.0).map(|it| it.x).fold(0.0, f32::max);
        let (outside, inside) = (vec3(40.0, 1.0, 0.0), vec3(0.0, 1.0, 0.0));
        let wall = outside.x - built.space.sweep(outside, inside, 0.0);
        assert!((wall - length / 2.0).abs() < 0.01, "the wall is at {wall}");
        assert!((paint - wall).abs() < 0.2, "the paint is at {paint}, the wall at {wall}");
    }
}

#[test]
fn the_sites_own_stages_and_buildings_agree_with_their_colliders() {
    let (mut content, site) = (bare(), content().site);
    (content.site.size, content.site.stages) = (site.size, site.stages);
    (content.site.buildings, content.site.lines) = (site.buildings, site.lines);
    assert_paint_and_colliders_agree("the site", content);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_style_of_building_works_at_any_size(
        size in (2.5..30.0_f32, 2.5..16.0_f32),
        yaw in -3.0..3.0_f32,
        floor in 0.0..0.9_f32,
        wall_height in 2.4..7.0_f32,
    ) {
        for style in STYLES {
            let plot = Plot::new(Vec2::ZERO, size.into(), yaw);
            assert_paint_and_colliders_agree(style, with_building(style, plot, floor, wall_height));
        }
    }

    #[test]
    fn every_design_of_stage_works_at_any_size(
        size in (4.0..14.0_f32, 3.0..8.0_f32),
        deck in 0.4..1.2_f32,
        eaves in 3.4..6.0_f32,
    ) {
        for (floor, _) in content().floors.iter() {
            let (mut content, plot) = (bare(), Plot::new(Vec2::ZERO, size.into(), 1.0));
            content.site.stages = vec![Stage { floor, plot, deck, eaves, dome: None, when: Default::default(), dome_when: Default::default() }];
            let lamps = assert_paint_and_colliders_agree(floor, content).scenery.lamps;
            prop_assert!(lamps.iter().any(|lamp| lamp.switch == scenery::Switch::Playing(floor)));
        }
    }
}
