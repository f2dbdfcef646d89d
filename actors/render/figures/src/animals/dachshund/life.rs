//! What moves in a dachshund's pose: her gait, her gaze, her tail, her breath and her antics.

use glam::{Vec3, Vec4, vec3};

use super::poses::Posture;
use crate::animals::cue::Cue;
use crate::animals::gait::Gait;
use crate::mix::{Mix, ramp, wave};

/// The shares of a stride at which her paws come down, in the order of [`Posture::paws`].
const WALK: Vec4 = Vec4::new(0.0, 0.5, 0.75, 1.25);
const TROT: Vec4 = Vec4::new(0.0, 0.5, 0.5, 1.0);
const GALLOP: Vec4 = Vec4::new(0.0, 0.13, 0.5, 0.61);
/// The m/s between which a walk becomes a trot, and a trot a gallop.
const TROTTING: (f32, f32) = (0.5, 0.95);
const GALLOPING: (f32, f32) = (2.4, 3.3);
/// Metres that her short legs can sweep.
const SWEEP: f32 = 0.16;
/// Times a second.
const WAG: f32 = 3.6;
const PANT: f32 = 3.9;
const SHAKE: f32 = 4.6;

pub fn enliven(posture: &mut Posture, cue: &Cue) {
    go(posture, cue);
    bend(posture, cue);
    look(posture, cue);
    wag(posture, cue);
    breathe(posture, cue);
    sniff(posture, cue);
    shake(posture, cue);
    for (paw, late) in posture.paws.iter_mut().zip([0.0, 0.12]) {
        *paw += vec3(0.0, 0.016, 0.006) * posture.begs * cue.beat(2.2, late);
    }
    posture.ribs.z += 2.5 * posture.begs * cue.beat(0.6, 0.0);
}

fn go(posture: &mut Posture, cue: &Cue) {
    let (speed, stride) = (cue.drift.tread, cue.body.stride);
    let (trots, gallops) =
        (ramp(TROTTING.0, TROTTING.1, speed), ramp(GALLOPING.0, GALLOPING.1, speed));
    let gait = Gait::new(cue, SWEEP, 0.024.mix(0.042, trots).mix(0.06, gallops));
    let landings = WALK.lerp(TROT, trots).lerp(GALLOP, gallops).to_array();
    for (paw, lands) in posture.paws.iter_mut().zip(landings) {
        *paw += gait.step(cue, *paw, lands);
    }

    // At a trot she bounces twice a stride and her hips swing. At a gallop she rocks once, and her
    // back rounds as her hind legs come under her.
    let (bounce, swing) = (gait.going * trots * (1.0 - gallops), gait.going * (1.0 - gallops));
    let (rock, round) = (gallops * wave(stride - 0.08), gallops * wave(stride - 0.36));
    posture.hips.y +=
        -0.007 * bounce * wave(2.0 * stride - 0.3) + 0.012 * gallops + 0.03 * rock - 0.012 * round;
    posture.hips.z += 0.02 * round;
    posture.loins += vec3(
        3.5 * swing * wave(stride),
        9.0 * rock - 11.0 * round,
        4.0 * swing * wave(stride - 0.25),
    );
    posture.ribs += vec3(-3.5 * swing * wave(stride), 8.0 * rock + 13.0 * round, 0.0);
    let stretched = ramp(0.6, 4.0, speed) * posture.alert;
    posture.neck.y += 24.0 * stretched + 3.0 * bounce * wave(2.0 * stride - 0.5) - 7.0 * rock;
    posture.tail.y += -28.0 * gallops + 12.0 * rock;
    posture.tail_curl.y += -13.0 * gallops - 10.0 * round;
    posture.wags *= 1.0 - 0.8 * gallops;

    let flop = bounce * wave(2.0 * stride - 0.9) * vec3(0.016, 0.012, 0.0)
        + gallops * wave(stride - 0.2) * vec3(0.02, 0.07, 0.0);
    let blown = vec3(0.015, 0.01, -0.02) * bounce + vec3(0.04, 0.085, -0.07) * gallops;
    posture.ears.iter_mut().for_each(|ear| *ear += flop + blown);
}

/// Her spine follows the curve that she runs, and she leans into it.
fn bend(posture: &mut Posture, cue: &Cue) {
    let curve = 24.0 * (cue.drift.turning / (2.5 + cue.drift.speed)).tanh();
    let lean = -14.0 * (0.12 * cue.drift.turning * cue.drift.speed).tanh();
    posture.hips.x += 0.002 * curve;
    posture.loins += vec3(-curve, 0.0, lean);
    posture.ribs += vec3(curve, 0.0, lean);
    posture.neck.x += 1.7 * curve;
    posture.head.x += 2.0 * curve;
    posture.tail_curl.x -= 0.6 * curve;
}

fn look(posture: &mut Posture, cue: &Cue) {
    let (drift, alert) = (cue.drift, posture.alert);
    let at_rest = 1.0 - ramp(0.1, 1.0, drift.speed);
    let idle = (1.0 - drift.attends) * at_rest;
    let left = drift.gaze.x.clamp(-85.0, 85.0) * 0.4.mix(1.0, at_rest)
        + 40.0 * idle * cue.whim("left", 2.3, 0.35);
    let up = 0.4.mix(0.7, at_rest) * drift.gaze.y.clamp(-20.0, 50.0)
        + 8.0 * idle * cue.whim("up", 3.1, 0.4);
    // Whoever she looks at gets a tilt of the head now and then.
    let tilt = 24.0 * drift.attends * at_rest * cue.whim("tilt", 1.9, 0.3).powi(3);
    posture.neck.y += 0.6 * cue.slope;
    posture.head.y += 0.8 * cue.slope;
    let cowed = (-drift.joy).max(0.0);
    posture.neck += vec3(0.6 * left, 26.0 * cowed - 0.25 * up - 10.0 * cue.cry, 0.0) * alert;
    posture.head += vec3(left, 8.0 * cowed - up - 14.0 * cue.cry, tilt) * alert;
    let pricked = vec3(0.012, 0.006, 0.014) * (drift.attends * alert + 1.5 * cue.cry - cowed);
    posture.ears.iter_mut().for_each(|ear| *ear += pricked);
    posture.lids = posture.lids.max(cue.blink());
}

/// The happier she is, the more of her it takes along.
fn wag(posture: &mut Posture, cue: &Cue) {
    let (joy, on_her_feet) = (cue.drift.joy, 1.0 - posture.haunches);
    let vigour = posture.wags * ramp(0.0, 0.9, joy + 0.2 * cue.whim("wag", 2.7, 0.6));
    posture.tail.x += 30.0 * vigour * cue.beat(WAG, 0.0);
    posture.tail_curl.x += 17.0 * vigour * cue.beat(WAG, 0.17);
    posture.tail.y += on_her_feet * if joy > 0.0 { 22.0 * joy } else { 60.0 * joy };
    posture.tail_curl.y -= on_her_feet * 30.0 * (-joy).max(0.0);
    let wiggle = vigour * vigour * on_her_feet * cue.beat(WAG, -0.1);
    posture.hips.x -= 0.008 * wiggle;
    posture.loins.x += 2.7 * wiggle;
}

fn breathe(posture: &mut Posture, cue: &Cue) {
    let eager = 0.7 * ramp(0.6, 1.0, cue.drift.joy).max(ramp(1.0, 2.5, cue.drift.speed));
    let pants = ramp(0.03, 0.3, cue.body.winded).max(eager) * ramp(0.0, 0.5, posture.alert);
    posture.breath = cue.beat(0.33, 0.0).mix(0.7 * cue.beat(PANT, 0.0), pants);
    posture.gape = (pants * (0.6 + 0.1 * cue.beat(PANT, 0.1))).max(cue.cry);
    posture.tongue = pants * (0.9 + 0.1 * cue.beat(PANT, 0.25)) * (1.0 - cue.cry);
}

fn sniff(posture: &mut Posture, cue: &Cue) {
    let cast = 20.0 * cue.whim("scent", 0.8, 0.45);
    let snuffle = 2.5 * cue.beat(6.5, 0.0) * ramp(-0.3, 0.3, cue.beat(0.9, 0.0));
    posture.neck.x += cast * posture.sniffs;
    posture.head += vec3(1.3 * cast, snuffle, 0.0) * posture.sniffs;
}

/// It runs through her from nose to tail.
fn shake(posture: &mut Posture, cue: &Cue) {
    let twist = |late: f32| posture.shakes * cue.beat(SHAKE, late);
    let (head, ears, ribs, loins, tail) =
        (twist(0.0), twist(0.18), twist(0.12), twist(0.3), twist(0.5));
    posture.head += vec3(12.0, 0.0, 58.0) * head;
    posture.ribs += vec3(4.0, 0.0, 24.0) * ribs;
    posture.loins += vec3(-3.0, 0.0, 18.0) * loins;
    posture.tail.x += 35.0 * tail;
    for (ear, side) in posture.ears.iter_mut().zip([1.0, -1.0]) {
        *ear += vec3(0.09, 0.08, 0.0) * posture.shakes + Vec3::Y * 0.09 * side * ears;
    }
}
