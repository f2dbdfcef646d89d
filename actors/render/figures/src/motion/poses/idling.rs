//! What the poses at rest share: weight that shifts, breath, and a wandering gaze.

use glam::{Vec2, vec3};

use crate::mix::wave;
use crate::motion::cue::{Cue, Whim};
use crate::posture::{Leg, Posture};

/// On their feet, with the weight on one leg and then the other about every `patience` seconds.
pub fn standing(cue: &Cue, patience: f32) -> Posture {
    let manner = cue.manner;
    let on_left = cue.vary(Whim::Weight, patience, 1.3, |roll| (5.0 * roll - 2.5).clamp(-1.0, 1.0));
    let tilt = on_left * (3.0 + 3.0 * manner.hip_sway);
    let (track, toe_out) = (0.09 + 0.045 * manner.breadth, 9.0 + 10.0 * manner.breadth);
    let slouch = 7.0 * manner.slouch;
    Posture {
        hips: vec3(0.5 * track * on_left, 0.918, 0.005),
        pelvis: vec3(4.0 * on_left, 0.0, tilt),
        chest: vec3(-3.0 * on_left, slouch - 2.0, -0.55 * tilt),
        head: vec3(0.0, 0.5 * slouch, 0.4 * tilt),
        legs: [Leg::flat(track, -0.015, toe_out), Leg::flat(track, 0.04, toe_out + 7.0)],
        ..Posture::UPRIGHT
    }
}

/// Adds breath, glances of up to `curiosity` degrees to either side, and a nod to any music.
pub fn alive(mut posture: Posture, cue: &Cue, curiosity: f32) -> Posture {
    const GLANCE_SECONDS: f32 = 3.4;
    let breath = cue.wave(Whim::Breath, 3.9);
    posture.chest.y -= 0.6 * breath;
    posture.shrug += 0.003 * (1.0 + breath);

    // Mostly ahead. The eyes get there first, and the head and the chest come after.
    let glance = |fade| cue.vary(Whim::Glance, GLANCE_SECONDS, fade, |it| (2.0 * it - 1.0).powi(3));
    let (eyes, head) = (glance(0.12), glance(0.8));
    let nod = cue.drift(Whim::Nod, 4.3, 1.0);
    posture.head += vec3(curiosity * head, 4.0 * nod, -3.0 * head);
    posture.chest.x += 0.18 * curiosity * head;
    let gaze = Vec2::new(1.5 * eyes - head, -0.25 * nod);
    posture.face.gaze = (posture.face.gaze + gaze).clamp(Vec2::splat(-0.9), Vec2::splat(0.9));

    if let Some(beat) = cue.beat {
        posture.head.y += (1.5 + 3.0 * cue.manner.energy) * wave(beat.count.fract() as f32);
    }
    posture
}
