//! Where the camera goes, and where it never does.

use content::Id;
use content::site::Side;
use model::TICK_SECONDS;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use space::{Motion, Role, Stride};

use super::*;
use crate::testing::{CONTENT, OPEN_GROUND, SPACE, body};

/// Metres from the eye to whatever hides most, negative within it.
fn room_round(eye: Vec3) -> f32 {
    let solids = SPACE.solids.near(eye.xz()).filter(|solid| solid.role != Role::Barrier);
    let gaps = solids.map(|it| it.gap(eye));
    gaps.fold(eye.y - SPACE.ground.height(eye.xz()), f32::min)
}

fn reach(boom: &Boom) -> f32 {
    boom.eye.distance(boom.head)
}

#[test]
fn it_starts_behind_the_player_and_looks_their_way() {
    let (mut boom, player) = (Boom::default(), body(OPEN_GROUND, 3.0));
    boom.follow(&player, &SPACE, 0.0);
    let (camera, ahead) = (boom.camera(), model::direction(player.yaw));
    assert!((player.at() - camera.eye.xz()).dot(ahead) > 3.0);
    assert!((camera.target - camera.eye).xz().normalize().distance(ahead) < 1e-3);
    assert!(!boom.is_too_close());
}

#[test]
fn a_wall_pulls_it_in_at_once_and_it_comes_out_slowly() {
    let wall = CONTENT.site.buildings[Id::new("hall-1")].face(Side::Front);
    let (mut boom, player) = (Boom::default(), body(wall.to_world(Vec2::Y * 0.4), wall.yaw()));
    boom.follow(&player, &SPACE, 0.0);
    assert!(boom.is_too_close());
    boom.turn(Vec2::X * TAU / 2.0);
    boom.follow(&player, &SPACE, 0.1);
    assert!(reach(&boom) < FIRST_LENGTH / 2.0);
    boom.follow(&player, &SPACE, 3.0);
    assert!(reach(&boom) > FIRST_LENGTH * 0.95);
    boom.turn(Vec2::X * TAU / 2.0);
    boom.follow(&player, &SPACE, 0.0);
    assert!(boom.is_too_close());
}

#[test]
fn a_wall_at_the_shoulder_leaves_the_boom_its_length() {
    let wall = CONTENT.site.buildings[Id::new("hall-1")].face(Side::Front);
    let along_it = model::yaw(wall.right());
    for yaw in [along_it, along_it + TAU / 2.0] {
        let mut boom = Boom::default();
        boom.follow(&body(wall.to_world(Vec2::Y * 0.3), yaw), &SPACE, 0.0);
        assert!(reach(&boom) > FIRST_LENGTH * 0.95);
    }
}

#[test]
fn it_glides_past_a_door_jamb() {
    const FRAME: f32 = 1.0 / 60.0;
    let barn = &CONTENT.site.buildings[Id::new("barn")];
    let (door, wall) = (barn.doors[0], barn.face(barn.doors[0].side));
    let by_the_jamb = door.at + door.width / 2.0 - 0.35;
    for speed in [1.8, 4.5] {
        let (mut boom, mut eyes) = (Boom::default(), Vec::new());
        for frame in 0..(11.0 / speed / FRAME) as u16 {
            let at = Vec2::new(by_the_jamb, 5.0 - speed * FRAME * f32::from(frame));
            let mut player = body(wall.to_world(at), model::yaw(-wall.front));
            player.velocity = (-wall.front * speed).extend(0.0).xzy();
            boom.follow(&player, &SPACE, FRAME);
            eyes.push(boom.eye);
        }
        let jumps = eyes.windows(2).map(|pair| pair[0].distance(pair[1]) - speed * FRAME);
        let longest = jumps.fold(0.0, f32::max);
        assert!(longest < 0.06, "{longest} m at {speed} m/s");
    }
}

#[test]
fn a_look_at_the_sky_keeps_it_above_the_grass() {
    let mut boom = Boom::default();
    boom.turn(Vec2::NEG_Y * 2.0);
    boom.follow(&body(OPEN_GROUND, 0.0), &SPACE, 0.0);
    assert!(room_round(boom.eye) > 0.8 && boom.forward().y > 0.7);
}

#[test]
fn a_step_up_is_smoothed() {
    let (mut boom, mut player) = (Boom::default(), body(OPEN_GROUND, 0.0));
    boom.follow(&player, &SPACE, 0.0);
    let before = boom.eye.y;
    player.feet.y += 0.3;
    boom.follow(&player, &SPACE, 1.0 / 60.0);
    assert!((0.0..0.05).contains(&(boom.eye.y - before)));
}

/// Half a second of play: the way walked, the camera's turn and tilt, the wheel, and a jump.
fn whim() -> impl Strategy<Value = (f32, f32, f32, f32, bool)> {
    (0.0..TAU, -0.3..0.3_f32, -0.15..0.15_f32, -1.0..1.0_f32, any::<bool>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_is_never_inside_anything_nor_behind_a_wall(
        building in any::<prop::sample::Index>(),
        shares in (0.0..1.0_f32, 0.0..1.0_f32),
        whims in prop::collection::vec(whim(), 1..20),
    ) {
        let buildings: Vec<_> = CONTENT.site.buildings.values().collect();
        let at = building.get(&buildings).plot.grown(4.0).point(shares.into());
        prop_assume!(SPACE.is_open(at, 0.1));
        let (mut boom, mut player) = (Boom::default(), body(at, 0.0));
        let mut motion = Motion::at_rest(player.feet);
        for (way, turn, tilt, wheel, jumps) in whims.into_iter().flat_map(|whim| [whim; 15]) {
            let velocity = model::direction(way) * 4.0;
            let stride = Stride { velocity, jump: jumps.then_some(4.0), ..Stride::default() };
            motion = SPACE.stride(motion, stride, TICK_SECONDS);
            (player.feet, player.velocity) = (motion.feet, motion.velocity);
            boom.turn(Vec2::new(turn, tilt));
            boom.zoom(wheel);
            boom.follow(&player, &SPACE, TICK_SECONDS);
            prop_assert!(room_round(boom.eye) > 0.1, "{} from {}", boom.eye, boom.head);
            prop_assert!(!SPACE.solids.wall_between(boom.head, boom.eye));
        }
    }
}
