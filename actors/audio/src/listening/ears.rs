//! How a sound's place shapes it: further is quieter and duller, and walls muffle.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::{Listener, WorldView, direction};

use super::camp::is_in_a_tent;
use crate::soundscape::{Placement, Shelter};

/// In hertz: what is heard from close by, and the bass that always carries.
const CLEAR: f32 = 18_000.0;
const BASS: f32 = 100.0;
/// The share of its reach at which a sound has lost its top octave.
const HALF_CLEAR: f32 = 0.85;
/// The far ear always hears something.
const WIDEST_PAN: f32 = 0.75;
/// A source's size as a share of its reach. From within that, it has hardly any side.
const GIRTH: f32 = 0.25;
/// What the head takes from the cutoff of a sound straight behind it.
const HEAD_SHADOW: f32 = 0.3;
/// The gain and the cutoff behind a wall. Out of doors, more finds its way round.
const ROUND_A_WALL: (f32, f32) = (0.6, 700.0);
const THROUGH_A_WALL: (f32, f32) = (0.45, 260.0);

pub struct Ears {
    pub at: Vec3,
    pub shelter: Shelter,
    ahead: Vec2,
}

impl Ears {
    pub fn new(Listener { at, yaw }: Listener, shelter: Shelter) -> Self {
        Self { at, shelter, ahead: direction(yaw) }
    }

    /// How far to the right a way on the ground leads.
    pub fn rightwards(&self, way: Vec2) -> f32 {
        way.dot(self.ahead.perp())
    }

    /// `reach` is the distance at which the sound is half as loud, and `hidden` how far walls stand
    /// in its way, from 0 to 1.
    pub fn place(&self, source: Vec3, reach: f32, hidden: f32) -> Placement {
        let way = source - self.at;
        let (metres, far) = (way.length(), way.length() / reach);
        let bearing = way.xz() / (metres + GIRTH * reach);
        let behind = (-bearing.dot(self.ahead)).max(0.0);
        let cutoff =
            BASS + CLEAR / (1.0 + (far / HALF_CLEAR).powi(3)) * (1.0 - HEAD_SHADOW * behind);
        let (walled_gain, walled_cutoff) =
            if self.shelter == Shelter::Indoors { THROUGH_A_WALL } else { ROUND_A_WALL };
        Placement {
            gain: 1.0.lerp(walled_gain, hidden) / (1.0 + far * far.sqrt()),
            pan: WIDEST_PAN * self.rightwards(bearing),
            cutoff: cutoff * (walled_cutoff / cutoff).min(1.0).powf(hidden),
        }
    }
}

/// Indoors is under a roof, with walls on most sides.
pub fn shelter(at: Vec3, world: &WorldView) -> Shelter {
    const WIDEST_ROOM: f32 = 25.0;
    /// The metres from a player in a tent to its door, where their ears are said to be.
    const DOOR: f32 = 3.5;
    let mut players = world.players.iter().filter_map(|who| world.bodies.get(*who));
    let player = players.find(|it| it.feet.distance(at) < DOOR);
    if player.is_some_and(is_in_a_tent) {
        return Shelter::Tent;
    }
    let space = &world.space;
    if !space.is_covered(at) {
        let is_dry = player.is_some_and(|it| world.things.is_under_an_umbrella(it.feet));
        return if is_dry { Shelter::Umbrella } else { Shelter::Open };
    }
    let ways = [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z].into_iter();
    let walls = ways.filter(|way| space.solids.wall_between(at, at + *way * WIDEST_ROOM));
    if walls.count() >= 3 { Shelter::Indoors } else { Shelter::Roof }
}
