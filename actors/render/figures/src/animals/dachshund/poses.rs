//! What a dachshund's poses are, in metres from the ground under her middle. She faces +z.

use bytemuck::{Pod, Zeroable};
use content::AnimalPose;
use glam::{Vec3, vec3};

/// Angles are in degrees; turns are a yaw to the left, a pitch downwards and a roll to the right.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Posture {
    pub hips: Vec3,
    /// The turns of the two halves of her back, of her neck and of her head, against the ground.
    pub loins: Vec3,
    pub ribs: Vec3,
    pub neck: Vec3,
    pub head: Vec3,
    /// Left and right in front, then behind.
    pub paws: [Vec3; 4],
    /// 1 when her hocks lie on the ground.
    pub haunches: f32,
    /// The turn of her tail's root, and what each further piece adds to it.
    pub tail: Vec3,
    pub tail_curl: Vec3,
    /// Metres by which the tip of the left ear is moved outwards, up and forwards; then the right.
    pub ears: [Vec3; 2],
    /// From 0 to 1, like all below.
    pub lids: f32,
    pub gape: f32,
    pub tongue: f32,
    pub breath: f32,
    /// How freely her head looks about, and her tail wags.
    pub alert: f32,
    pub wags: f32,
    pub sniffs: f32,
    pub shakes: f32,
    pub begs: f32,
}

/// Front and hind paws, given for the left.
const fn pairs(front: Vec3, hind: Vec3) -> [Vec3; 4] {
    [front, vec3(-front.x, front.y, front.z), hind, vec3(-hind.x, hind.y, hind.z)]
}

const fn pitched(degrees: f32) -> Vec3 {
    vec3(0.0, degrees, 0.0)
}

pub const STAND: Posture = Posture {
    hips: vec3(0.0, 0.192, -0.2),
    loins: pitched(0.0),
    ribs: pitched(2.5),
    neck: pitched(-52.0),
    head: pitched(6.0),
    paws: pairs(vec3(0.05, 0.0, 0.15), vec3(0.052, 0.0, -0.225)),
    haunches: 0.0,
    tail: pitched(8.0),
    tail_curl: pitched(23.0),
    ears: [Vec3::ZERO; 2],
    lids: 0.0,
    gape: 0.0,
    tongue: 0.0,
    breath: 0.0,
    alert: 1.0,
    wags: 1.0,
    sniffs: 0.0,
    shakes: 0.0,
    begs: 0.0,
};

const SIT: Posture = Posture {
    hips: vec3(0.0, 0.06, -0.16),
    loins: pitched(-35.0),
    ribs: pitched(-17.0),
    neck: pitched(-70.0),
    head: pitched(4.0),
    paws: pairs(vec3(0.046, 0.0, 0.15), vec3(0.082, 0.0, -0.055)),
    haunches: 1.0,
    tail: pitched(-30.0),
    tail_curl: vec3(12.0, 28.0, 0.0),
    ..STAND
};

const BEG: Posture = Posture {
    hips: vec3(0.0, 0.068, -0.13),
    loins: pitched(-76.0),
    ribs: pitched(-86.0),
    neck: pitched(-84.0),
    head: vec3(0.0, -4.0, 12.0),
    paws: pairs(vec3(0.036, 0.335, 0.075), vec3(0.078, 0.0, -0.04)),
    alert: 0.6,
    begs: 1.0,
    ..SIT
};

const LIE: Posture = Posture {
    hips: vec3(0.0, 0.064, -0.2),
    loins: vec3(-6.0, -2.0, 14.0),
    ribs: vec3(6.0, -4.0, 0.0),
    neck: pitched(-56.0),
    head: pitched(10.0),
    paws: pairs(vec3(0.048, 0.0, 0.285), vec3(0.092, 0.0, -0.12)),
    haunches: 1.0,
    tail: pitched(-48.0),
    tail_curl: vec3(-22.0, 27.0, 0.0),
    wags: 0.6,
    ..STAND
};

/// Curled round to her left, with her chin on her paws.
const SLEEP: Posture = Posture {
    hips: vec3(0.04, 0.062, -0.19),
    loins: vec3(-24.0, -1.0, 24.0),
    ribs: vec3(14.0, -3.0, 8.0),
    neck: vec3(48.0, 14.0, 0.0),
    head: vec3(76.0, 10.0, -10.0),
    paws: [
        vec3(0.14, 0.0, 0.19),
        vec3(0.06, 0.0, 0.28),
        vec3(0.13, 0.0, -0.09),
        vec3(0.09, 0.0, -0.05),
    ],
    tail: vec3(-35.0, -45.0, 0.0),
    tail_curl: vec3(-26.0, 20.0, 0.0),
    lids: 1.0,
    alert: 0.0,
    wags: 0.0,
    ..LIE
};

const SNIFF: Posture = Posture {
    loins: pitched(2.0),
    ribs: pitched(11.0),
    neck: pitched(13.0),
    head: pitched(44.0),
    tail: pitched(38.0),
    tail_curl: pitched(16.0),
    lids: 0.25,
    alert: 0.0,
    wags: 0.8,
    sniffs: 1.0,
    ..STAND
};

const SHAKE: Posture = Posture {
    hips: vec3(0.0, 0.185, -0.2),
    neck: pitched(-18.0),
    head: pitched(14.0),
    paws: pairs(vec3(0.07, 0.0, 0.155), vec3(0.07, 0.0, -0.225)),
    lids: 1.0,
    alert: 0.0,
    wags: 0.0,
    shakes: 1.0,
    ..STAND
};

pub fn of(pose: AnimalPose) -> Posture {
    match pose {
        AnimalPose::Stand | AnimalPose::Flap => STAND,
        AnimalPose::Sit => SIT,
        AnimalPose::Beg => BEG,
        AnimalPose::Lie => LIE,
        AnimalPose::Sleep => SLEEP,
        AnimalPose::Shake => SHAKE,
        AnimalPose::Sniff | AnimalPose::Peck | AnimalPose::Scratch => SNIFF,
    }
}
