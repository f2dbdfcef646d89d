//! Wind, rain, thunder and the crowd.

use content::site::Surface;
use glam::Vec2;
use model::{Lightning, Tick};

use crate::setting::{SPACE, Setting};

fn meadow() -> Setting {
    Setting::on(Surface::Grass)
}

/// A flash now, this far off.
fn flash(setting: &mut Setting, metres: f32) {
    let at = setting.player().at() + Vec2::Y * metres;
    setting.weather.lightning = Some(Lightning { tick: setting.tick, at });
}

#[test]
fn still_air_on_an_empty_site_is_silent() {
    assert!(meadow().record(2.0).is_silent());
}

#[test]
fn a_stronger_wind_is_louder_and_brighter() {
    let [breeze, gale] = [3.0, 16.0].map(|speed| {
        let mut setting = meadow();
        setting.weather.wind = Vec2::X * speed;
        setting.settled(3.0)
    });
    assert!(gale.level() > 4.0 * breeze.level() && breeze.level() > 0.001);
    assert!(gale.brightness() > breeze.brightness());
}

#[test]
fn rain_is_duller_under_a_roof() {
    let [open, covered] = [meadow(), Setting::find(|feet| SPACE.is_covered(feet))].map(|mut it| {
        it.weather.rain = 0.8;
        it.settled(2.0)
    });
    assert!(covered.level() > 0.005 && covered.brightness() < 0.7 * open.brightness());
}

#[test]
fn thunder_comes_once_at_the_speed_of_sound() {
    let [near, far] = [343.0, 2058.0].map(|metres| {
        let mut setting = meadow();
        flash(&mut setting, metres);
        assert!(setting.record(metres / 343.0 - 0.05).is_silent());
        assert!(!setting.record(0.15).is_silent());
        let thunder = setting.record(13.0);
        assert!(setting.record(8.0).is_silent());
        thunder
    });
    assert!(near.level() > 2.0 * far.level() && near.brightness() > far.brightness());
}

#[test]
fn a_loaded_save_brings_no_thunder_from_either_past() {
    let mut setting = meadow();
    setting.tick = Tick(9000);
    flash(&mut setting, 700.0);
    setting.record(1.0);
    setting.tick = Tick(100);
    flash(&mut setting, 700.0);
    setting.tick = Tick(5000);
    assert!(setting.record(4.0).is_silent());
}

#[test]
fn the_murmur_grows_with_the_crowd() {
    let [few, many] = [3, 200].map(|people| {
        let mut setting = meadow();
        setting.add_crowd(people, 0.0);
        setting.settled(6.0).level()
    });
    assert!(few > 0.002 && many > 2.0 * few, "{few} {many}");
}
