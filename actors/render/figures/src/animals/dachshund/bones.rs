//! A dachshund's bones in the world, fitted to a posture and to where her paws are.

use glam::{Vec3, vec3};

use super::poses::Posture;
use crate::animals::paw::Paw;
use crate::bone::Bone;
use crate::mix::ramp;
use crate::posture::SIDES;
use crate::skeleton::two_bones;

/// In metres, like all lengths below: each half of the back.
const BACK: f32 = 0.172;
const NECK: f32 = 0.14;
const FORELEG: [f32; 2] = [0.075, 0.07];
const HIND_LEG: [f32; 2] = [0.085, 0.07];
const TAIL_PIECE: f32 = 0.066;
const EAR: f32 = 0.085;
/// Her head is drawn a little larger than life.
const HEAD_SIZE: f32 = 1.17;
/// The share of a paw's swing that her shoulders and hips go along with.
const GIVE: f32 = 0.35;
/// How far the middle of an ear or a tail keeps above the ground.
const CLEARANCE: f32 = 0.014;

pub struct Bones {
    pub hips: Bone,
    pub waist: Bone,
    pub chest: Bone,
    /// At its root, pointing along it.
    pub neck: Bone,
    pub head: Bone,
    /// In the order of [`Posture::paws`].
    pub legs: [Leg; 4],
    pub tail: [Vec3; 4],
    /// The root and the tip of each.
    pub ears: [[Vec3; 2]; 2],
    pub posture: Posture,
}

pub struct Leg {
    pub root: Vec3,
    /// An elbow and a wrist, or a knee and a hock.
    pub joints: [Vec3; 2],
    /// In the middle of the paw, pointing along its toes.
    pub paw: Bone,
}

impl Bones {
    /// `swing` moves the tips of her ears.
    pub fn fit(posture: &Posture, paws: &[Paw; 4], swing: Vec3, ground: &Bone) -> Self {
        let hips = ground.child(ground.point(posture.hips), posture.loins);
        let waist = ground.child(hips.at(0.0, 0.0, BACK), posture.ribs);
        let chest = waist.moved_to(waist.at(0.0, 0.0, BACK));
        let neck = ground.child(chest.at(0.0, 0.022, 0.04), posture.neck);
        let head = ground.child(neck.at(0.0, 0.0, NECK), posture.head);
        let head = head.moved_to(head.at(0.0, 0.008, 0.014)).scaled(HEAD_SIZE);

        let [left, right] = [0, 1].map(|side| foreleg(&chest, &paws[side], SIDES[side], ground));
        let [left_hind, right_hind] = [0, 1]
            .map(|side| hind_leg(&hips, &paws[2 + side], SIDES[side], posture.haunches, ground));
        let ears = [0, 1].map(|side| ear(&head, SIDES[side], posture.ears[side], swing, ground));
        let (legs, tail) = ([left, right, left_hind, right_hind], tail(&hips, posture, ground));
        Self { hips, waist, chest, neck, head, legs, tail, ears, posture: *posture }
    }
}

/// A lifted paw hangs from the wrist.
fn paw_bone(paw: &Paw, splay: f32, ground: &Bone) -> Bone {
    let hang = 60.0 * ramp(0.0, 0.06, paw.lift);
    ground.child(paw.at + Vec3::Y * 0.016 * ground.scale, vec3(splay, hang, 0.0))
}

/// Moves the root of a leg some of the way after its paw.
fn giving(root: Vec3, paw: &Paw, ground: &Bone) -> Vec3 {
    let ahead = ground.axes.z_axis;
    root + ahead * (GIVE * ahead.dot(paw.at - root)).clamp(-0.04, 0.04)
}

/// Bowed round her chest, with the wrists close and the paws turned out.
fn foreleg(chest: &Bone, paw: &Paw, side: f32, ground: &Bone) -> Leg {
    let root = giving(chest.at(side * 0.052, -0.026, 0.005), paw, ground);
    let paw = paw_bone(paw, side * 20.0, ground);
    let wrist = paw.at(side * -0.004, 0.016, -0.012);
    let pole = chest.axes * vec3(side * 0.2, -0.2, -1.0);
    let [elbow, _] = two_bones(root, wrist, pole, FORELEG, ground.scale);
    Leg { root, joints: [elbow.origin, wrist], paw }
}

fn hind_leg(hips: &Bone, paw: &Paw, side: f32, haunches: f32, ground: &Bone) -> Leg {
    let root = giving(hips.at(side * 0.036, -0.008, 0.0), paw, ground);
    let paw = paw_bone(paw, side * 12.0 * haunches, ground);
    let heel = vec3(0.0, 0.045, -0.026).lerp(vec3(0.0, 0.003, -0.06), haunches);
    let hock = paw.origin + ground.axes * heel * ground.scale;
    let pole = ground.axes * vec3(side * (0.2 + 0.4 * haunches), 0.5 * haunches, 1.0);
    let [knee, _] = two_bones(root, hock, pole, HIND_LEG, ground.scale);
    Leg { root, joints: [knee.origin, hock], paw }
}

fn above(ground: &Bone, point: Vec3) -> Vec3 {
    let up = ground.axes.y_axis;
    point + up * (CLEARANCE * ground.scale - up.dot(point - ground.origin)).max(0.0)
}

fn tail(hips: &Bone, posture: &Posture, ground: &Bone) -> [Vec3; 4] {
    let mut points = [hips.at(0.0, 0.026, -0.04); 4];
    for piece in 0..3 {
        let turn = posture.tail + posture.tail_curl * piece as f32;
        // It wags about the line of her back when it is up, and about the vertical when it is not.
        let (left, up) = (turn.x.to_radians(), turn.y.to_radians());
        let along = vec3(-left.sin(), left.cos().abs() * up.sin(), -left.cos() * up.cos());
        points[piece + 1] =
            above(ground, points[piece] + ground.axes * along * TAIL_PIECE * ground.scale);
    }
    points
}

/// It hangs by its weight, but never into her cheek.
fn ear(head: &Bone, side: f32, flung: Vec3, swing: Vec3, ground: &Bone) -> [Vec3; 2] {
    let (root, outwards) = (head.at(side * 0.042, 0.017, -0.012), head.axes.x_axis * side);
    let hanging = (Vec3::NEG_Y * 0.7 - head.axes.y_axis * 0.3) * EAR + swing;
    let hanging = hanging + head.axes * (vec3(side, 1.0, 1.0) * flung + Vec3::Z * 0.008);
    let clear = hanging + outwards * (0.02 - outwards.dot(hanging)).max(0.0);
    [root, above(ground, root + clear.normalize() * EAR * ground.scale)]
}
