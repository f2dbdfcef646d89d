//! Down fast and stretched out, and from side to side until the flames are smothered.

use glam::vec3;
use space::Tumble;

use super::{Falling, REACHING, STARTLED, WINCING, trailing};
use crate::motion::feats::rising::{PUSH_UP, prone};
use crate::posture::{Arm, LEFT, Leg, RIGHT};

/// Over the head, out of the way.
const STRETCHED: Arm = Arm::to(0.17, 0.9, 0.04, 20.0).hand(10.0, 0.0, 0.4);
/// The degrees that they have turned from the belly at each key. They rock onto the back and over.
const TURNS: [f32; 9] = [70.0, 135.0, 70.0, 0.0, -70.0, -135.0, -70.0, 0.0, 45.0];
/// The metres that a body gets in a radian of rolling, and between its ankles and its middle.
const GIRTH: f32 = 0.14;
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
    rolled(it, from + 0.05, 0.0);
    for (number, degrees) in (1..).zip(TURNS) {
        rolled(it, from + 0.05 + Tumble::ROLLING * number as f32 / TURNS.len() as f32, degrees);
    }
    it.script.at(from + 0.6).face(STARTLED);
    it.script.at(from + 1.4).face(WINCING);
    prone(it.down(until)).hands(PUSH_UP).head(0.0, 78.0, 0.0);
    it.rising().off_the_belly();
}

fn rolled(it: &mut Falling, seconds: f32, degrees: f32) {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (x, y) = (-GIRTH * degrees.to_radians(), 0.12 + 0.055 * sin.abs());
    // A foot is written for the left side, and goes round the body's long axis with it.
    let foot = |side: f32| Leg {
        foot: vec3(
            side * degrees,
            125.0 * cos.max(0.0) + 30.0 * (1.0 - cos.max(0.0)),
            side * 80.0 * sin,
        ),
        ..trailing(side * x + ANKLES * cos, 0.14 + side * ANKLES * sin, -0.86, 0.0)
    };
    let key = it.down(seconds).hips(x, y, 0.0).twisted(degrees).bow(90.0, 88.0, 88.0);
    key.arms(STRETCHED).foot(LEFT, foot(1.0)).foot(RIGHT, foot(-1.0));
}
