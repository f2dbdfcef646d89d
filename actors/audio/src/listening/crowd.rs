//! How many people are within earshot, and on which side.

use content::Pose;
use glam::{Vec2, Vec3Swizzles};
use model::WorldView;

use super::ears::Ears;
use crate::soundscape::{Crowd, Shelter};

/// Metres at which somebody counts for a half, and beyond which for nothing.
const REACH: f32 = 6.0;
const EARSHOT: f32 = 50.0;
/// Indoors, most of those around are outside: the share that is heard of anybody out of reach.
const THROUGH_WALLS: f32 = 0.15;
/// What a dancer says, as a share of what others do.
const DANCING: f32 = 0.1;

pub fn listen(world: &WorldView, ears: &Ears) -> Crowd {
    let at = ears.at.xz();
    let afar = if ears.shelter == Shelter::Indoors { THROUGH_WALLS } else { 1.0 };
    let weigh = |way: Vec2| {
        let squared = way.length_squared() / (REACH * REACH);
        let weight = (1.0 / (1.0 + squared) - (REACH / EARSHOT).powi(2)).max(0.0);
        weight * if squared > 1.0 { afar } else { 1.0 }
    };
    let (mut voices, mut ways) = (0.0, Vec2::ZERO);
    for (id, body) in world.bodies.iter() {
        if !body.hidden && !world.players.contains(&id) {
            let way = body.at() - at;
            let weight = weigh(way) * if body.stance.pose == Pose::Dance { DANCING } else { 1.0 };
            voices += weight;
            ways += way * weight;
        }
    }
    let middle = ways / f32::max(voices, f32::EPSILON);
    Crowd { voices, pan: ears.rightwards(middle) / (middle.length() + REACH) }
}
