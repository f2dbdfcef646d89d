//! Down fast and stretched out, and from side to side until the flames are smothered.

use glam::vec3;
use space::Tumble;

use super::{Falling, REACHING, STARTLED, WINCING, trailing};
use crate::motion::feats::rising::{PUSH_UP, prone};
use crate::posture::{Arm, LEFT, Leg, RIGHT};

/// Over the head, out of the way.
const STRETCHED: Arm = Arm::to(0.17, 0.9, 0.04, 20.0).hand(10.0, 0.0, 0.4);
/// On the way there from the ground.
const BENT: Arm = Arm::to(0.36, 0.62, 0.07, 20.0).hand(20.0, 10.0, 0.3);
/// For the rolling.
const KEYS: u8 = 12;
/// Metres between an ankle and the body's middle.
const ANKLES: f32 = 0.09;

pub fn write(it: &mut Falling) {
    it.snag();
    it.at(0.22).hips(0.0, 0.78, 0.0).bow(26.0, 38.0, 16.0).arms(REACHING);
    it.at(0.42).hips(0.0, 0.56, 0.0).bow(54.0, 62.0, 30.0).arms(REACHING);
    it.at(0.45).foot(LEFT, trailing(0.12, 0.24, -0.66, 100.0));
    it.at(0.57).hips(0.0, 0.3, 0.0).bow(76.0, 74.0, 48.0);
    it.at(0.63).foot(RIGHT, trailing(0.13, 0.22, -0.74, 95.0));
    it.down(0.6).hands(PUSH_UP);
    it.at(0.68).hips(0.0, 0.125, 0.0).bow(88.0, 84.0, 64.0).knee(LEFT, 6.0).knee(RIGHT, 6.0);
    it.hit();
    let (from, until) = (it.tumble.fall.rests(), it.tumble.rises());
    for key in 0..=KEYS {
        let arms = if key == 0 || key == KEYS { BENT } else { STRETCHED };
        rolled(it, from + Tumble::ROLLING * f32::from(key) / f32::from(KEYS), arms);
    }
    it.script.at(from + 0.6).face(STARTLED);
    it.script.at(from + 1.4).face(WINCING);
    prone(it.down(until)).arms(BENT).head(0.0, 78.0, 0.0);
    it.rising().off_the_belly();
}

fn rolled(it: &mut Falling, seconds: f32, arms: Arm) {
    // The flames on them know nothing of the mirror.
    let hand = if it.script.who.mirrored { -1.0 } else { 1.0 };
    let (turn, left) = it.tumble.rolled(seconds);
    let (degrees, (sin, cos)) = (hand * turn.to_degrees(), (hand * turn).sin_cos());
    let (x, y) = (hand * left, 0.13 + 0.055 * sin.abs());
    // A foot is written for the left side, and goes round the body's long axis with it.
    let foot = |side: f32| Leg {
        foot: vec3(
            side * degrees,
            125.0 * cos.max(0.0) + 30.0 * (1.0 - cos.max(0.0)),
            side * 80.0 * sin,
        ),
        ..trailing(side * x + ANKLES * cos, 0.2 + side * ANKLES * sin, -0.86, 0.0)
    };
    let key = it.down(seconds).hips(x, y, 0.0).twisted(degrees).bow(90.0, 88.0, 88.0);
    key.arms(arms).foot(LEFT, foot(1.0)).foot(RIGHT, foot(-1.0));
}
