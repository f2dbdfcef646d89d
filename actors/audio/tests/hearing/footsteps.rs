//! Steps, jumps, landings, climbs and falls.

use content::site::Surface;
use glam::{Vec2, Vec3};
use model::{Body, TICK_SECONDS};
use space::{Agility, Mishap, Motion, Stride};

use crate::recording::Recording;
use crate::setting::{CONTENT, EAR_HEIGHT, PLAYER, SPACE, Setting};

const WALK: f32 = 1.4;

fn walking_on(surface: Surface) -> Setting {
    let mut setting = Setting::on(surface);
    setting.player().velocity = Vec3::Z * WALK;
    setting
}

#[test]
fn a_step_sounds_at_each_heel_strike() {
    let onsets = walking_on(Surface::Tar).record(5.0).onsets();
    let between = f64::from(Body::step_length(WALK) / WALK);
    assert_eq!(onsets.len(), (5.0 / between) as usize);
    for (step, onset) in (1..).zip(onsets) {
        let late = onset - f64::from(step) * between;
        assert!((0.0..0.045).contains(&late), "step {step} is {late} s late");
    }
}

#[test]
fn what_is_underfoot_can_be_heard() {
    let heard = |surface, wetness| {
        let mut setting = walking_on(surface);
        setting.wetness = wetness;
        setting.record(5.0)
    };
    let brighter = |one: Recording, other: Recording| one.brightness() > 1.25 * other.brightness();
    assert!(brighter(heard(Surface::Gravel, 0.0), heard(Surface::Earth, 0.0)));
    assert!(brighter(heard(Surface::Tar, 1.0), heard(Surface::Tar, 0.0)));
}

#[test]
fn a_jump_and_its_landing_sound_and_the_flight_between_does_not() {
    let mut setting = Setting::on(Surface::Tar);
    assert!(setting.record(0.5).is_silent());
    let mut then = |airborne, velocity| {
        (setting.player().airborne, setting.player().velocity) = (airborne, velocity);
        setting.record(0.7).peak()
    };
    let jump = then(true, Vec3::new(0.0, 4.0, 3.0));
    let flight = then(true, Vec3::new(0.0, -4.0, 3.0));
    let landing = then(false, Vec3::ZERO);
    assert!(landing > jump && jump > 0.02 && flight < 0.002, "{jump} {flight} {landing}");
}

#[test]
fn others_are_heard_from_their_side_while_they_are_near() {
    let passing = |offset| {
        let mut setting = Setting::on(Surface::Grass);
        setting.add_person(offset, WALK);
        setting.record(3.0)
    };
    // Facing +z, the left hand points to +x.
    assert!(passing(Vec2::X * 6.0).rightness() < 0.6);
    assert!(passing(Vec2::X * 60.0).is_silent());
}

#[test]
fn steps_stop_in_a_pause_and_do_not_rattle_in_fast_forward() {
    let mut setting = walking_on(Surface::Tar);
    let walk = setting.record(4.0).level();
    setting.speed = 8;
    assert!(setting.record(4.0).level() < 2.0 * walk);
    setting.speed = 0;
    setting.record(1.0);
    assert!(setting.settled(1.0).is_silent());
}

#[test]
fn a_fall_sounds_as_the_body_meets_the_ground_and_louder_than_a_step() {
    let mut setting = Setting::at(Vec2::new(-60.0, -45.0));
    let (feet, clumsy) = (setting.player().feet, Agility { clumsiness: 1.0, ..Agility::default() });
    let mut trips =
        (0..100).filter_map(|luck| SPACE.mishap(Mishap::Trip, feet, 4.0 * Vec2::Y, &clumsy, luck));
    let fall = trips.find(|it| it.kind.tumble().unwrap().fall.goes_down()).unwrap();
    setting.feats.insert(PLAYER, fall);
    assert!(setting.record(fall.kind.tumble().unwrap().fall.strikes() - 0.05).is_silent());
    let (blow, step) = (setting.record(0.4).peak(), walking_on(Surface::Tar).record(2.0).peak());
    assert!(blow > 1.5 * step, "{blow} and {step}");
}

#[test]
fn a_climb_is_heard() {
    let mut setting = Setting::at(Vec2::new(-25.5, -111.0));
    let stride = Stride { velocity: Vec2::X, ..Stride::default() };
    let onwards = |motion: &Motion| Some(SPACE.stride(*motion, stride, TICK_SECONDS));
    let way = std::iter::successors(Some(Motion::at_rest(setting.player().feet)), onwards);
    let climb = way.take(300).find_map(|motion| motion.feat).unwrap();
    setting.feats.insert(PLAYER, climb);
    assert!(setting.record(climb.seconds()).peak() > 0.02);
}

#[test]
fn mud_squelches_and_roof_tiles_clack() {
    let [dry, wet, muddy] = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)].map(|(wetness, sodden)| {
        let mut setting = walking_on(Surface::Earth);
        (setting.wetness, setting.things.water.sodden) = (wetness, sodden);
        let recording = setting.record(3.0);
        recording.keep(&format!("steps-{wetness}-{sodden}"));
        recording
    });
    assert!(muddy.level() > 1.1 * wet.level());

    let mut roofs = CONTENT.site.buildings.values().flat_map(|it| {
        let at = it.plot.at;
        let roof = SPACE.solids.near(at).filter(|solid| solid.pitch.is_some());
        roof.map(move |solid| Vec3::new(at.x, solid.top_at(at), at.y))
    });
    let mut setting = walking_on(Surface::Earth);
    setting.player().feet = roofs.next().expect("a roof");
    setting.cue.listener.at = setting.player().feet + Vec3::Y * EAR_HEIGHT;
    let tiles = setting.record(3.0);
    tiles.keep("steps-tiles");
    assert!(tiles.peak() > 0.03 && tiles.brightness() > dry.brightness());
}
