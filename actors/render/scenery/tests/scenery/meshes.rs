//! The meshes are sound, cheap enough, and the same every time.

use bytemuck::Pod;
use content::site::Surface;
use content::{Id, ThingKind};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, vec3};
use scenery::{MEADOW_TILE, Mesh, OUTSKIRTS, Piece, Scenery, Tenure};

use crate::{Built, FARM, bare, content};

/// Every layout starts with the position.
#[track_caller]
fn assert_sound<V: Pod>(mesh: &Mesh<V>) {
    let floats: &[f32] = bytemuck::cast_slice(&mesh.vertices);
    assert!(floats.iter().all(|value| value.is_finite()));
    let mut next = 0;
    for piece in &mesh.pieces {
        assert_eq!((piece.indices.start, piece.indices.len() % 3), (next, 0));
        next = piece.indices.end;
        for index in piece.indices.clone().map(|place| mesh.indices[place as usize] as usize) {
            let position = Vec3::from_slice(bytemuck::cast_slice(&mesh.vertices[index..=index]));
            assert!(position.distance(piece.centre) <= piece.radius + 1e-3);
        }
    }
    assert_eq!(next as usize, mesh.indices.len());
    assert!((1..4000).contains(&mesh.pieces.len()), "{} pieces", mesh.pieces.len());
}

#[test]
fn all_meshes_are_finite_and_lie_within_their_spheres() {
    let Scenery { solids, strokes, leaves, tufts, smoke, beams, glows, lamps, .. } = &FARM.scenery;
    assert_sound(solids);
    assert_sound(strokes);
    assert_sound(glows);
    [leaves, tufts].into_iter().for_each(assert_sound);
    [smoke, beams].into_iter().for_each(assert_sound);
    assert!(solids.vertices.iter().all(|vertex| vertex.normal.is_normalized()));
    assert!(lamps.iter().all(|lamp| lamp.position.is_finite() && lamp.aim.is_normalized()));
}

#[test]
fn one_site_gives_one_scenery() {
    assert!(scenery::build(&FARM.content, &FARM.space) == FARM.scenery);
}

#[test]
fn far_things_are_drawn_with_fewer_triangles() {
    fn count<V>(mesh: &Mesh<V>, eye: Vec3, detail: f32) -> usize {
        let shown = mesh.pieces.iter().filter(|piece| piece.shows_from(eye, detail));
        let wrecks = |piece: &Piece| -> usize {
            let is_down = |it: &&(Tenure, std::ops::Range<u32>)| {
                matches!(it.0, Tenure::Frail { is_down: true, .. })
            };
            piece.tenures.iter().filter(is_down).map(|it| it.1.len()).sum()
        };
        shown.map(|piece| (piece.indices.len() - wrecks(piece)) / 3).sum()
    }
    let Scenery { solids, strokes, leaves, .. } = &FARM.scenery;
    let all_round = |eye, detail| {
        count(solids, eye, detail) + count(strokes, eye, detail) + count(leaves, eye, detail)
    };
    for eye in [vec3(0.0, 2.0, 5.0), vec3(-100.0, 2.0, -20.0), vec3(120.0, 2.0, -60.0)] {
        let (usual, finest) = (all_round(eye, 1.0), all_round(eye, 100.0));
        assert!(usual < 200_000 && 3 * usual < finest, "{usual} of {finest} from {eye}");
    }
}

#[test]
fn every_seat_has_a_surface_under_it() {
    let stations = FARM.space.fixtures.values().flat_map(|fixture| &fixture.stations);
    let seats =
        stations.filter(|it| it.seat > 0.0).filter_map(|it| Some(it.berth? + Vec3::Y * it.seat));
    let seats: Vec<Vec3> = seats.collect();
    assert!(!seats.is_empty());
    for seat in seats {
        assert!(FARM.heights_over(seat.xz()).any(|top| (top - seat.y).abs() < 0.1), "{seat}");
    }
}

#[test]
fn an_unknown_shape_names_the_nearest_one() {
    let mut content = content();
    assert!(scenery::check(&content).is_ok());
    let tent = content.things[Id::new("tent")].clone();
    let typo = ThingKind { shape: Some("pavillon".into()), ..tent };
    content.things = [(Id::new("marquee"), typo)].into_iter().collect();
    let message = scenery::check(&content).unwrap_err().to_string();
    let expected = "things.json: marquee.shape: unknown shape `pavillon`; did you mean `pavilion`?";
    assert!(message.ends_with(expected), "{message}");
}

#[test]
fn the_meadow_grows_on_the_ground_and_not_on_roads_floors_or_water() {
    let (space, site) = (&FARM.space, &FARM.content.site);
    let tiles = (-10..14).flat_map(|x| (-3..4).map(move |z| IVec2::new(x, z)));
    let mut count = 0;
    for tile in tiles {
        for foot in
            scenery::meadow(space, tile, &|_| None).vertices.iter().map(|vertex| vertex.position)
        {
            let at = foot.xz();
            count += 1;
            assert!((at / MEADOW_TILE - tile.as_vec2() - 0.5).abs().max_element() < 0.52);
            assert!((foot.y - space.ground.height(at)).abs() < 0.1, "{foot} floats");
            assert!(site.buildings.values().all(|it| it.plot.distance(at) > -0.1), "{foot}");
            assert!(site.ponds.iter().all(|it| it.at.distance(at) > it.radius - 0.1), "{foot}");
            let round = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            assert!(round.iter().any(|step| space.ground.surface(at + 0.1 * step) != Surface::Tar));
        }
    }
    assert!(count > 10_000, "only {count} vertices");
}

#[test]
fn an_empty_site_has_no_scenery() {
    assert_eq!(Built::new(bare()).scenery, Scenery::default());
}

#[test]
fn trees_go_on_beyond_the_fence_and_leave_the_roads_free() {
    let (ground, half) = (&FARM.space.ground, FARM.content.site.size / 2.0);
    let points = FARM.scenery.solids.vertices.iter().map(|vertex| vertex.position);
    let stems = points.filter(|it| !ground.contains(it.xz()) && it.y < ground.land(it.xz()) + 1.0);
    let stems: Vec<Vec2> = stems.map(|it| it.xz()).collect();
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        assert!(stems.iter().any(|at| at.dot(side) > half + OUTSKIRTS / 2.0), "none at {side}");
    }
    for at in stems {
        assert!(at.abs().max_element() < half + OUTSKIRTS + 1.0, "{at} is on sinking ground");
        assert_ne!(ground.surface(at), Surface::Tar, "at {at}");
    }
}
