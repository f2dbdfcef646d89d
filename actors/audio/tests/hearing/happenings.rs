//! What happens to things is heard once, from its place, and never twice alike.

use content::site::Surface;
use content::{Cue, Material};
use glam::Vec3;
use model::Tick;

use crate::recording::Recording;
use crate::setting::Setting;

const WOOD: Cue = Cue::Knock(Material::Wood);
const AHEAD: Vec3 = Vec3::new(0.0, -0.7, 1.0);

fn cues() -> impl Iterator<Item = Cue> {
    use Cue::*;
    use Material::*;
    let of_wood = [Whoosh, Chop, Split, Sawing, Snip, Snap, Creak, Crash];
    let of_fire_and_water = [Spark, Flare, Hiss, Splash, Flush];
    let others = [Shatter, Rustle, Sip, Crunch, Rip, Rattle, Tap, Zip, Hinge];
    let knocks = [Wood, Glass, Metal, Plastic, Stone, Cloth, Paper, Food].map(Knock);
    knocks.into_iter().chain(of_wood).chain(of_fire_and_water).chain(others)
}

fn yard() -> Setting {
    let mut setting = Setting::on(Surface::Tar);
    setting.record(0.1);
    setting
}

fn heard(cue: Cue, offset: Vec3, force: f32) -> Recording {
    let mut setting = yard();
    setting.show(cue, offset, force);
    setting.record(1.0)
}

#[test]
fn every_cue_sounds_at_once_ends_in_silence_and_differs_the_next_time() {
    for cue in cues() {
        let mut setting = yard();
        let [first, second] = [(); 2].map(|()| {
            setting.show(cue, AHEAD, 1.0);
            let recording = setting.record(9.0);
            assert!(setting.record(0.5).is_silent(), "{cue:?} goes on");
            recording
        });
        first.keep(&format!("cue-{cue:?}"));
        assert!((0.02..0.8).contains(&first.peak()), "{cue:?} peaks at {}", first.peak());
        assert!(first.onsets()[0] - first.from < 0.15, "{cue:?} is late");
        assert!(first.frames != second.frames, "{cue:?} is the same again");
    }
}

#[test]
fn a_knock_tells_its_material_its_force_its_side_and_its_distance() {
    let [glass, wood] = [Cue::Knock(Material::Glass), WOOD].map(|it| heard(it, AHEAD, 1.0));
    assert!(glass.brightness() > 2.0 * wood.brightness());
    let gentle = heard(WOOD, AHEAD, 0.15);
    assert!(gentle.peak() < 0.6 * wood.peak() && gentle.brightness() < wood.brightness());
    assert!(heard(WOOD, Vec3::X * 5.0, 1.0).rightness() < 0.6);

    let far = heard(Cue::Chop, Vec3::Y * 68.6, 1.0);
    assert!((far.onsets()[0] - far.from - 0.2).abs() < 0.02, "sound takes its time");
    assert!(heard(WOOD, Vec3::Y * 100.0, 1.0).is_silent());
}

#[test]
fn a_blow_is_heard_once_however_many_snapshots_are_skipped_or_repeated() {
    for speed in [0, 1, 4, 12] {
        let mut setting = yard();
        setting.show(WOOD, AHEAD, 1.0);
        (setting.tick, setting.speed) = (setting.tick.plus(speed), speed);
        assert_eq!(setting.record(2.0).onsets().len(), 1, "at speed {speed}");
    }
}

#[test]
fn what_happened_before_a_load_or_while_muted_is_not_heard_afterwards() {
    let mut setting = yard();
    setting.tick = Tick(5000);
    setting.show(Cue::Crash, AHEAD, 1.0);
    assert!(setting.record(0.5).is_silent());
    setting.cue.muted = true;
    setting.show(Cue::Crash, AHEAD, 1.0);
    setting.record(0.2);
    setting.cue.muted = false;
    assert!(setting.record(0.5).is_silent());
}

#[test]
fn hundreds_at_once_do_not_reach_the_limiter_or_keep_out_a_falling_tree() {
    let pour = |setting: &mut Setting| {
        for number in 0..200_u8 {
            let aside = glam::Vec2::from_angle(2.4 * f32::from(number)) * f32::from(number).sqrt();
            setting.show(Cue::Knock(Material::Glass), aside.extend(3.0) / 3.0, 1.0);
        }
    };
    let [clatter, with_a_tree] = [false, true].map(|falls| {
        let mut setting = yard();
        let mut recording = setting.record(0.0);
        for tick in 0..30 {
            setting.things.happenings.clear();
            pour(&mut setting);
            if falls && tick == 10 {
                setting.show(Cue::Crash, Vec3::Z * 8.0, 1.0);
            }
            recording.frames.extend(setting.record(0.034).frames);
        }
        recording
    });
    clatter.keep("flood");
    assert!((0.1..0.85).contains(&clatter.peak()), "{}", clatter.peak());
    assert!(with_a_tree.amplitude_at(50.0) > 5.0 * clatter.amplitude_at(50.0));
}
