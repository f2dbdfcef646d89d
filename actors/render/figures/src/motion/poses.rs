//! One file for each [`Pose`], each with one function from a cue to a posture.

mod chat;
mod crouch;
mod huddle;
mod idling;
mod reach;
mod sit;
mod sit_on_ground;
mod stand;
mod wait;

use content::Pose;

use super::cue::Cue;
use super::dances;
use crate::posture::Posture;

/// In the order of their declaration.
pub const ALL: [Pose; 9] = [
    Pose::Stand,
    Pose::Wait,
    Pose::Reach,
    Pose::Chat,
    Pose::Dance,
    Pose::Huddle,
    Pose::Sit,
    Pose::SitOnGround,
    Pose::Crouch,
];

pub fn posture(pose: Pose, cue: &Cue) -> Posture {
    let posture = match pose {
        Pose::Stand => stand::posture,
        Pose::Wait => wait::posture,
        Pose::Reach => reach::posture,
        Pose::Chat => chat::posture,
        Pose::Dance => dances::posture,
        Pose::Huddle => huddle::posture,
        Pose::Sit => sit::posture,
        Pose::SitOnGround => sit_on_ground::posture,
        Pose::Crouch => crouch::posture,
    };
    cue.manner.sided(posture(cue))
}
