//! The named points of a skeleton that are measured.

use glam::Vec3;

use crate::posture::{ANKLE_HEIGHT, BALL, HEEL, LEFT, RIGHT};
use crate::skeleton::{Limb, Skeleton};

pub const COUNT: usize = 18;

#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub name: &'static str,
    pub at: Vec3,
}

pub fn of(bones: &Skeleton) -> [Joint; COUNT] {
    let head = Joint { name: "head", at: bones.head.origin };
    let hips = bones.legs[LEFT].root.midpoint(bones.legs[RIGHT].root);
    let mut joints = [head; COUNT];
    joints[1] = Joint { name: "pelvis", at: hips };
    joints[2..14].copy_from_slice(limbs(bones).as_flattened());
    joints[14..].copy_from_slice(soles(bones).as_flattened());
    joints
}

/// The root, the middle and the tip of both arms and then both legs.
pub fn limbs(bones: &Skeleton) -> [[Joint; 3]; 4] {
    let named = |limb: &Limb, names: [&'static str; 3]| {
        let points = [limb.root, limb.joint(), limb.tip.origin];
        [0, 1, 2].map(|index| Joint { name: names[index], at: points[index] })
    };
    [
        named(&bones.arms[LEFT], ["left_shoulder", "left_elbow", "left_wrist"]),
        named(&bones.arms[RIGHT], ["right_shoulder", "right_elbow", "right_wrist"]),
        named(&bones.legs[LEFT], ["left_hip", "left_knee", "left_ankle"]),
        named(&bones.legs[RIGHT], ["right_hip", "right_knee", "right_ankle"]),
    ]
}

/// The two points on which each foot can stand.
pub fn soles(bones: &Skeleton) -> [[Joint; 2]; 2] {
    [(LEFT, "left_heel", "left_ball"), (RIGHT, "right_heel", "right_ball")].map(
        |(side, heel, ball)| {
            let foot = &bones.legs[side].tip;
            [(heel, -HEEL), (ball, BALL)]
                .map(|(name, ahead)| Joint { name, at: foot.at(0.0, -ANKLE_HEIGHT, ahead) })
        },
    )
}

/// The greatest of some readings, or none of the first joint's if there is none above 0.
pub fn greatest(first: Joint, readings: impl Iterator<Item = (f32, Joint)>) -> (f32, Joint) {
    readings.fold((0.0, first), |most, reading| if reading.0 > most.0 { reading } else { most })
}
