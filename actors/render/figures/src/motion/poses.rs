//! One file for each [`Pose`], each with one function from a cue to a posture.

mod akimbo;
mod chat;
mod crouch;
mod huddle;
mod idling;
mod lie;
mod performing;
mod phone;
mod ponder;
mod reach;
mod seats;
pub mod sit;
mod sit_on_ground;
mod stand;
mod stretch;
mod wait;
mod warm_hands;

use content::Pose;

pub use self::lie::Lying;
use super::cue::Cue;
use super::dances;
use crate::mix::Mix;
use crate::posture::Posture;

/// In the order of their declaration.
pub const ALL: [Pose; 21] = [
    Pose::Stand,
    Pose::Wait,
    Pose::Reach,
    Pose::Chat,
    Pose::Dance,
    Pose::Huddle,
    Pose::Sit,
    Pose::SitOnGround,
    Pose::Crouch,
    Pose::WarmHands,
    Pose::Akimbo,
    Pose::Ponder,
    Pose::Stretch,
    Pose::Phone,
    Pose::Lie,
    Pose::Guitar,
    Pose::Sing,
    Pose::Drum,
    Pose::Mix,
    Pose::Recite,
    Pose::Break,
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
        Pose::Lie => lie::posture,
        Pose::Akimbo => akimbo::posture,
        Pose::Ponder => ponder::posture,
        Pose::Stretch => stretch::posture,
        Pose::Phone => phone::posture,
        Pose::Crouch => crouch::posture,
        Pose::WarmHands => warm_hands::posture,
        // A guitar hangs one way round.
        Pose::Guitar => return performing::guitar(cue),
        Pose::Sing => performing::singing,
        Pose::Drum => performing::drumming,
        Pose::Mix => performing::mixing,
        Pose::Recite => performing::reciting,
        Pose::Break => performing::breaking,
    };
    let is_idle = matches!(pose, Pose::Stand | Pose::Wait | Pose::Chat);
    if is_idle && cue.feeling.cold > 0.01 {
        return cue.sided(posture).mix(cue.sided(huddle::posture), cue.feeling.cold);
    }
    cue.sided(posture)
}
