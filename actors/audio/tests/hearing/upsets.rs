//! Whatever jumps, nothing clicks, clips or stops being a number.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use model::{Lightning, Tick};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::setting::{Setting, floors};

#[test]
fn muting_is_silence_and_the_sound_comes_back() {
    let mut setting = Setting::before("obstwiese", 5.0);
    setting.weather.rain = 1.0;
    setting.add_crowd(50, 1.0);
    setting.record(1.0);
    setting.cue.muted = true;
    setting.record(0.3);
    assert!(setting.record(1.0).is_silent());
    setting.cue.muted = false;
    assert!(setting.record(1.0).level() > 0.05);
}

#[test]
fn nothing_that_jumps_makes_a_click() {
    type Upset = fn(&mut Setting);
    let upsets: [(&str, Upset); 6] = [
        ("mute", |it| it.cue.muted ^= true),
        ("turn", |it| it.cue.listener.yaw += PI / 2.0),
        ("leap", |it| it.cue.listener.at.y = 400.0 - it.cue.listener.at.y),
        ("load", |it| it.tick = Tick(0)),
        ("clock", |it| it.seconds += 100.1),
        ("swap", |it| {
            it.playing = vec![if it.playing == ["hidden"] { "obstwiese" } else { "hidden" }]
        }),
    ];
    for (name, upset) in upsets {
        // From afar there is only bass, in which any click stands out.
        let mut setting = Setting::before("hidden", 0.0);
        setting.cue.listener.at.y = 150.0;
        let mut recording = setting.record(4.0);
        let usual = recording.sharpest_corner();
        for _ in 0..12 {
            upset(&mut setting);
            recording.frames.extend(setting.record(0.4).frames);
        }
        assert!(
            recording.sharpest_corner() < 4.0 * usual,
            "{name}: {} for {usual}",
            recording.sharpest_corner()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn everything_at_once_stays_within_full_scale(
        rate in prop::sample::select(vec![8000, 22_050, 44_100, 48_000, 192_000]),
        floor in prop::sample::select(floors().collect::<Vec<_>>()),
        seconds in 0.0..1e6,
        leaps in prop::array::uniform3(prop::array::uniform3(-200f32..200.0)),
    ) {
        let mut setting = Setting::before(floor, 0.0).with_rate(rate);
        (setting.seconds, setting.wetness, setting.playing) = (seconds, 1.0, floors().collect());
        (setting.weather.rain, setting.weather.wind) = (1.0, Vec2::splat(40.0));
        setting.add_crowd(300, 5.0);
        for leap in leaps {
            let at = setting.player().at();
            setting.weather.lightning = Some(Lightning { tick: setting.tick, at });
            let peak = setting.record(0.7).peak();
            prop_assert!(peak > 0.0 && peak < 0.9, "{peak}");
            setting.cue.listener.at += Vec3::from(leap);
        }
    }
}
