//! Barks and clucks.

use content::site::Surface;
use content::{AnimalPose, Id};
use glam::Vec3;
use model::AnimalBody;

use crate::recording::Recording;
use crate::setting::Setting;

fn cry_of(animal: &str, metres: f32) -> Recording {
    let mut setting = Setting::on(Surface::Tar);
    let feet = setting.player().feet + Vec3::Z * metres;
    setting.animals.push(AnimalBody::new(Id::new(animal), feet, 0.0, AnimalPose::Stand));
    assert!(setting.record(0.5).onsets().is_empty());
    // The world stamps a cry with the tick that it is working from.
    setting.animals[0].cried = Some(model::Tick(setting.tick.0 - 1));
    setting.record(2.0)
}

#[test]
fn a_bark_is_heard_once_and_is_louder_than_a_cluck() {
    let (bark, cluck) = (cry_of("alice", 2.0), cry_of("barn-hen", 2.0));
    assert_eq!(bark.onsets().len(), 1);
    assert!(!cluck.onsets().is_empty() && bark.level() > cluck.level());
    assert!(cry_of("alice", 80.0).onsets().is_empty());
}
