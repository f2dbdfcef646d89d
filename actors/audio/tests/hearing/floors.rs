//! The floors' music: its time, its pitch and its place.

use std::f32::consts::FRAC_PI_2;

use content::Id;
use glam::{Vec3, Vec3Swizzles};

use crate::recording::Recording;
use crate::setting::{CONTENT, EAR_HEIGHT, SPACE, Setting, floors, stage};

/// How suddenly the music gets louder in a beat of this tempo, and at what share of that beat.
fn pulse(recording: &Recording, beats_per_minute: f32) -> (f32, f32) {
    const PARTS: usize = 32;
    let powers = recording.folded(60.0 / f64::from(beats_per_minute), PARTS);
    let rises = (0..PARTS).map(|part| (powers[part] - powers[(part + PARTS - 1) % PARTS], part));
    let (rise, part) = rises.max_by(|one, other| one.0.total_cmp(&other.0)).expect("some parts");
    (rise, part as f32 / PARTS as f32)
}

#[test]
fn each_floor_strikes_on_the_dancers_beat_at_every_rate_and_game_speed() {
    for floor in floors() {
        let tempo = CONTENT.floors[Id::new(floor)].beats_per_minute;
        for (rate, speed) in [(44_100, 0), (48_000, 1), (96_000, 16)] {
            let mut setting = Setting::before(floor, 8.0).with_rate(rate);
            (setting.speed, setting.seconds) = (speed, 36_000.3);
            let recording = setting.settled(10.0);
            let (rise, at) = pulse(&recording, tempo);
            assert_eq!(at, 0.0, "{floor} at {rate} Hz");
            for off in [-2.0, 2.0] {
                assert!(rise > 2.0 * pulse(&recording, tempo + off).0, "{floor} at {rate} Hz");
            }
        }
    }
}

#[test]
fn pitch_and_level_are_the_same_at_every_rate() {
    let measure = |rate| {
        let recording = Setting::before("hofbuehne", 8.0).with_rate(rate).record(0.9);
        let pitches = (70_i32..100).map(|hertz| (recording.amplitude_at(f64::from(hertz)), hertz));
        let strongest = pitches.max_by(|one, other| one.0.total_cmp(&other.0));
        (strongest.expect("some pitches").1, recording.level())
    };
    let (pitch, level) = measure(48_000);
    for (other_pitch, other_level) in [44_100, 96_000].map(measure) {
        assert!((other_pitch - pitch).abs() <= 1, "{other_pitch} and {pitch}");
        assert!((other_level / level - 1.0).abs() < 0.1, "{other_level} and {level}");
    }
}

#[test]
fn a_stage_is_heard_from_its_side() {
    let rightness = |turn: f32| {
        let mut setting = Setting::before("obstwiese", 15.0);
        setting.cue.listener.yaw += turn;
        setting.settled(2.0).rightness()
    };
    // A growing yaw turns to the left, which leaves the stage on the right.
    assert!(rightness(FRAC_PI_2) > 2.0);
    assert!(rightness(-FRAC_PI_2) < 0.5);
    assert!((rightness(0.0) - 1.0).abs() < 0.05);
}

#[test]
fn further_off_it_is_quieter_and_duller_until_only_the_bass_is_left() {
    for floor in floors() {
        let [near, far, distant] = [5.0, 50.0, 150.0].map(|metres| {
            let mut setting = Setting::before(floor, 0.0);
            setting.cue.listener.at.y += metres;
            setting.settled(3.0)
        });
        assert!(near.level() > 2.0 * far.level() && far.level() > 2.0 * distant.level(), "{floor}");
        assert!(near.brightness() > 2.0 * far.brightness(), "{floor}");
        assert!(distant.level() > 0.002 && distant.brightness() < 150.0, "{floor}");
    }
}

#[test]
fn a_wall_muffles() {
    let stage = SPACE.on_floor(stage("hofbuehne").plot.at) + Vec3::Y * 2.0;
    let [open, walled] = [false, true].map(|walled| {
        let mut setting = Setting::find(|feet| {
            let ears = feet + Vec3::Y * EAR_HEIGHT;
            let ends = [Vec3::Z * 6.0, Vec3::ZERO, Vec3::Z * -6.0].map(|side| stage + side);
            (feet.xz().distance(stage.xz()) - 28.0).abs() < 1.0
                && ends.iter().all(|end| SPACE.solids.wall_between(ears, *end) == walled)
        });
        setting.playing.push("hofbuehne");
        setting.settled(3.0)
    });
    assert!(walled.level() < 0.75 * open.level());
    assert!(walled.brightness() < 0.5 * open.brightness());
}

#[test]
fn the_music_changes_from_part_to_part_but_never_much_in_level() {
    for floor in floors() {
        let eight_bars = 32.0 * 60.0 / CONTENT.floors[Id::new(floor)].beats_per_minute;
        let mut setting = Setting::before(floor, 8.0);
        let parts = [(); 4].map(|()| setting.record(eight_bars));
        let spread = |measure: fn(&Recording) -> f32| {
            let values = parts.iter().map(measure);
            values.clone().fold(0.0, f32::max) / values.fold(f32::INFINITY, f32::min)
        };
        assert!(spread(Recording::brightness) > 1.1, "{floor}");
        assert!(spread(Recording::level) < 1.5, "{floor}");
    }
}

#[test]
fn a_floor_that_stops_rings_out_into_silence() {
    let mut setting = Setting::before("hidden", 8.0);
    assert!(setting.settled(1.0).level() > 0.05);
    setting.playing.clear();
    setting.record(2.0);
    assert!(setting.settled(1.0).is_silent());
}
