//! What the poses at rest share: weight that shifts, bearing, breath, talk, and the gaze.

use glam::{Vec2, Vec3, vec3};

use crate::mix::{ramp, wave};
use crate::motion::cue::{Cue, Whim};
use crate::motion::{bearing, talk};
use crate::posture::{Arm, Leg, Posture, SIDES};

/// On their feet, with the weight on one leg and then the other about every `patience` seconds.
pub fn standing(cue: &Cue, patience: f32) -> Posture {
    let (manner, feeling) = (cue.manner, &cue.feeling);
    // The weight, and how far the right foot is set out while the left bears it.
    let [on_left, set_out] = cue.vary(Whim::Weight, patience, 1.3, |roll| {
        [(5.0 * roll - 2.5).clamp(-1.0, 1.0), f32::from(roll > 0.75)]
    });
    let tilt = on_left * (3.0 + 3.5 * manner.hip_sway + 1.5 * feeling.tired);
    let breadth = manner.breadth + 0.6 * feeling.pride;
    let (track, toe_out) = (0.09 + 0.045 * breadth, 9.0 + 10.0 * breadth);
    let sway = 0.005 * cue.wave(Whim::Seat, 5.3);
    let arm = |side: f32| {
        // An arm makes way for the hip that juts out, and no two hang alike.
        let (out, ahead) =
            (0.012 * side * on_left + 0.015 * feeling.pride, 0.02 * side * manner.lopsided);
        Arm {
            curl: 0.33 + 0.55 * feeling.annoyed,
            ..Arm::HANGING.shifted(out, 0.0, ahead + 0.02 * feeling.shy())
        }
    };
    Posture {
        hips: vec3(0.55 * track * on_left, 0.921 - 0.018 * manner.age, 0.012 + sway),
        pelvis: vec3(4.0 * on_left, 0.0, tilt),
        chest: vec3(-3.0 * on_left, 80.0 * sway - 2.0, -0.5 * tilt),
        head: Vec3::Z * 0.4 * tilt,
        spring: 0.001,
        arms: SIDES.map(arm),
        legs: [
            Leg::flat(track, -0.015, toe_out),
            Leg::flat(track + 0.04 * set_out, 0.04 + 0.09 * set_out, toe_out + 7.0 + 9.0 * set_out),
        ],
        ..Posture::UPRIGHT
    }
}

/// The same with nothing to do, so that they fidget and talk with their hands.
pub fn at_ease(cue: &Cue, patience: f32) -> Posture {
    Posture { free_hands: 1.0, free_legs: 1.0, ..standing(cue, patience) }
}

/// Adds their bearing and breath, a look at what has their attention or else glances of up to
/// `curiosity` degrees to either side, their part in a talk, and a nod to any music.
pub fn alive(mut posture: Posture, cue: &Cue, curiosity: f32) -> Posture {
    const GLANCE_SECONDS: f32 = 3.4;
    bearing::lay_over(&mut posture, cue);

    // Mostly ahead. The eyes get there first, and the head and the chest come after.
    let free = 1.0 - cue.gaze.attention();
    let glance = |fade| cue.vary(Whim::Glance, GLANCE_SECONDS, fade, |it| (2.0 * it - 1.0).powi(3));
    let (eyes, head) = (free * glance(0.12), free * glance(0.7));
    let nod = free * cue.drift(Whim::Nod, 4.3, 1.0);
    posture.head += vec3(curiosity * head, 4.0 * nod, -3.0 * head);
    posture.chest.x += 0.18 * curiosity * head;
    posture.face.gaze += Vec2::new(1.5 * eyes - head, -0.25 * nod);
    cue.gaze.lay_over(&mut posture, ramp(0.0, 50.0, curiosity));
    posture.face.gaze = posture.face.gaze.clamp(Vec2::splat(-0.9), Vec2::splat(0.9));
    talk::converse(&mut posture, cue);

    if let Some(beat) = cue.beat {
        posture.head.y += (1.5 + 3.0 * cue.manner.energy) * wave(beat.count.fract() as f32);
    }
    posture
}
