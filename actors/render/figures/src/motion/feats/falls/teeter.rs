//! Mishaps in which the feet get under the body again just in time.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::{FLUNG, Falling, REACHING, STARTLED, trailing};
use crate::expression::Expression;
use crate::posture::{Arm, LEFT, RIGHT};

pub fn stumble(it: &mut Falling) {
    it.snag();
    catch_steps(it, &[0.55, 0.81, 1.07]);
    let leans = [(0.24, 0.84, 42.0), (0.52, 0.77, 68.0), (0.78, 0.8, 50.0), (1.1, 0.86, 16.0)];
    lean(it, Vec3::Z, &leans);

    it.at(0.2).arm(LEFT, FLUNG).arm(RIGHT, REACHING);
    windmill(it, 0.36, 4, 1.0);
    recover(it);
}

pub fn stagger(it: &mut Falling) {
    it.catch(RIGHT, 0.28, 0.16);
    it.at(0.26).foot(LEFT, trailing(0.12, 0.16, -0.08, 10.0));
    catch_steps(it, &[0.5, 0.76, 1.02]);
    let leans = [(0.24, 0.86, 14.0), (0.46, 0.83, 22.0), (0.72, 0.8, -12.0), (1.15, 0.88, -6.0)];
    lean(it, Vec3::NEG_Z, &leans);
    windmill(it, 0.4, 4, -1.0);
    recover(it);
}

pub fn reel(it: &mut Falling) {
    let side = it.place(it.tumble.fall.rests()).x.signum();
    let (near, far) = if side > 0.0 { (LEFT, RIGHT) } else { (RIGHT, LEFT) };
    it.script.take_over(0.35, it.tumble.velocities[0].length());
    it.first_step(0.2);
    it.script.take_foot(LEFT, 0.0, 0.38);

    it.at(0.3).foot(LEFT, trailing(0.12, 0.18, -0.15, 30.0));
    catch_steps(it, &[0.56, 0.84, 1.12, 1.4]);
    let leans = [(0.3, 0.86, 14.0), (0.7, 0.8, 30.0), (1.15, 0.82, -10.0), (1.5, 0.87, 4.0)];
    lean(it, vec3(0.9 * side, 0.0, 0.45), &leans);
    it.at(0.35).arm(near, Arm::SWINGING).arm(far, FLUNG.shifted(0.0, -0.2, 0.0));
    it.at(0.75)
        .arm(near, FLUNG.shifted(0.0, -0.15, 0.1))
        .arm(far, FLUNG.shifted(0.07, 0.16, -0.04));
    it.at(1.15).arm(near, FLUNG.shifted(0.05, -0.08, 0.0)).arm(far, Arm::SWINGING);
    recover(it);
}

/// The feet come down in turn, the left one first.
fn catch_steps(it: &mut Falling, times: &[f32]) {
    for (step, lands) in times.iter().enumerate() {
        it.catch([LEFT, RIGHT][step % 2], *lands, 0.26);
    }
}

/// Each of `leans` is a time, the height of the hips, and the degrees by which the chest tips a `way`.
fn lean(it: &mut Falling, way: Vec3, leans: &[(f32, f32, f32)]) {
    for (index, (seconds, height, degrees)) in leans.iter().copied().enumerate() {
        let (pitch, roll) = (degrees * way.z, -degrees * way.x);
        let wrench = if index % 2 == 0 { 9.0 } else { -9.0 };
        it.at(seconds)
            .hips(0.0, height, 0.0012 * pitch)
            .pelvis(-0.5 * wrench, 0.7 * pitch, 0.4 * roll)
            .chest(wrench, pitch, roll)
            .head(0.0, 0.35 * pitch + 6.0, 0.4 * roll);
    }
}

/// The arms go round, one half a turn after the other, forwards for a `sense` of 1.
fn windmill(it: &mut Falling, from: f32, quarters: u8, sense: f32) {
    const QUARTER: f32 = 0.15;
    for quarter in 0..quarters {
        let dying = 1.0 - 0.12 * f32::from(quarter);
        for (side, start) in [(LEFT, 0.0), (RIGHT, 0.45)] {
            let (sin, cos) = (TAU * (start + sense * f32::from(quarter) / 4.0)).sin_cos();
            let arm = FLUNG.shifted(-0.08, 0.33 * dying * cos, 0.24 * dying * sin);
            it.at(from + QUARTER * f32::from(quarter)).arm(side, arm);
        }
    }
}

fn recover(it: &mut Falling) {
    let (end, speed) = (it.tumble.seconds(), it.tumble.velocities[1].length());
    it.at(end - 0.3).face(STARTLED);
    it.at(end + 0.1).arms(Arm::SWINGING).face(Expression::WORRIED);
    it.script.hand_back(end - 0.25, end + 0.15, speed);
    it.script.linger(end - 0.1, end + 0.5);
}
