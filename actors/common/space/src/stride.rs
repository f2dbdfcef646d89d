//! Going by one's own legs: a pure function over the space.

mod beam;
mod brink;
mod detour;
mod invitation;
mod landing;
mod roofs;
mod walls;

use content::Climb;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

pub use self::beam::Beam;
use crate::Space;
use crate::feat::{Agility, Feat, FeatKind, Next, Prospect, RUNNING};
use crate::solid::{Role, Solid};

pub const BODY_RADIUS: f32 = 0.2;
pub const BODY_HEIGHT: f32 = 1.75;
/// The highest edge that is walked up or down without a jump or a fall.
pub const STEP_HEIGHT: f32 = 0.38;
/// Wider than a body in a crowd, so that shoulders and the camera's pivot stay out of walls.
pub(crate) const ELBOW_ROOM: f32 = 0.28;
/// In m/s².
const GRAVITY: f32 = 12.0;
const GRIP_IN_AIR: f32 = 4.0;
/// The m/s² with which somebody slows down for what they see coming.
pub(crate) const BRAKING: f32 = 4.5;
/// The most m/s that legs can keep up with: beyond any sprint, and after a great deal of drink.
const SOBER_TO_DRUNK: (f32, f32) = (12.0, 2.0);
/// The least room that a body makes do with in a gap.
const SQUEEZED: f32 = 0.17;
/// Less than that, so that no speed carries a body through a wall.
const LONGEST_MOVE: f32 = 0.12;
/// Onto an edge of more metres nobody steps who could not stand up there.
const KERB: f32 = 0.2;
/// The metres above a thing that bears nobody at which a body begins to slip off it.
const SHEDDING: f32 = 0.3;
/// The seconds for which the knees bend before a jump: from a standstill, and at a run.
const GATHERING: (f32, f32) = (0.12, 0.09);
/// The seconds after asking for a jump in which somebody climbs whatever they can.
const EAGER: f32 = 1.2;

/// What somebody wants of their legs for one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    pub velocity: Vec2,
    /// The upward speed to take off with, if on the ground.
    pub jump: Option<f32>,
    pub resolve: Resolve,
    /// They follow a way of the walking map, which leaves no room for elbows.
    pub is_routed: bool,
    /// From 0 up to 1 over two steps, of which the left foot takes the first.
    pub phase: f32,
    /// Metres by which others push them.
    pub shove: Vec2,
    pub agility: Agility,
    /// The seed of this tick's rolls.
    pub luck: u64,
}

/// What somebody makes of things that are in their way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Resolve {
    /// They get over what invites it, and are stopped by the rest.
    #[default]
    Roaming,
    /// Their way leads round everything, so they climb nothing.
    Following,
    /// They get onto all that they can.
    Climbing,
    /// They have so many metres to go, and go round what they cannot get over.
    Crossing(f32),
}

impl Resolve {
    /// The m/s² with which they change their velocity, and gather speed from a standstill. Each m/s
    /// takes a tenth off the second. A player's legs are quicker than real ones.
    fn legs(self) -> (f32, f32) {
        if matches!(self, Self::Crossing(_)) { (7.5, 5.0) } else { (14.0, 10.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub airborne: bool,
    #[serde(default)]
    pub feat: Option<Feat>,
    #[serde(default)]
    pub spring: Option<Spring>,
}

/// A jump that was asked for a moment ago.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spring {
    seconds_ago: f32,
    /// The upward m/s, until they have taken off or begun to climb instead.
    speed: Option<f32>,
}

impl Motion {
    pub fn at_rest(feet: Vec3) -> Self {
        Self { feet, velocity: Vec3::ZERO, airborne: false, feat: None, spring: None }
    }

    /// Whether a jump is about to leave the ground.
    pub fn is_gathering(&self) -> bool {
        self.spring.is_some_and(|spring| spring.speed.is_some())
    }
}

impl Space {
    pub fn stride(&self, before: Motion, stride: Stride, seconds: f32) -> Motion {
        let feat = before.feat.filter(|feat| feat.elapsed < feat.seconds());
        if let Some(feat) = self.sequel(&before, &stride).or(feat) {
            return self.in_feat(&before, feat, seconds);
        }
        let asked = stride.jump.filter(|_| !before.airborne && !before.is_gathering());
        let aged = before.spring.map(|it| Spring { seconds_ago: it.seconds_ago + seconds, ..it });
        let mut spring = (asked.map(|speed| Spring { seconds_ago: 0.0, speed: Some(speed) }))
            .or(aged.filter(|spring| spring.seconds_ago < EAGER));
        let resolve = if spring.is_some() { Resolve::Climbing } else { stride.resolve };

        let fastest = SOBER_TO_DRUNK.0.lerp(SOBER_TO_DRUNK.1, stride.agility.drunk.sqrt());
        let velocity = self.balanced(before.feet, &stride).clamp_length_max(fastest);
        let is_on_a_roof = self.roof_under(before.feet).is_some();
        let velocity =
            if is_on_a_roof { stride.agility.warily(&before, velocity, seconds) } else { velocity };
        // Every way past an edge needs a level top, so off a roof there is only the drop.
        let prospect = self
            .prospect(&before, &Stride { velocity, resolve, ..stride })
            .filter(|_| !is_on_a_roof);
        if let Some(spring) = spring.as_mut().filter(|_| prospect.is_some_and(Prospect::is_jump)) {
            spring.speed = None;
        }
        let velocity = match (prospect.map(|prospect| prospect.next), resolve) {
            _ if spring.is_some_and(|spring| spring.speed.is_some()) => velocity,
            (Some(Next::Begin(clamber)), _) => {
                return self.in_feat(&before, Feat::begin(FeatKind::Clamber(clamber)), seconds);
            }
            (Some(Next::Approach(fastest)), _) => velocity.clamp_length_max(fastest),
            (None, Resolve::Crossing(metres)) => {
                let stoppable = (BRAKING * metres).sqrt();
                let round = self.round(&before, velocity.clamp_length_max(stoppable), metres);
                self.pulling_up(&before, &stride, round)
            }
            (None, Resolve::Following) => velocity,
            (None, _) => self.pulling_up(&before, &stride, velocity),
        };
        let gathering = if before.velocity.length() < RUNNING { GATHERING.0 } else { GATHERING.1 };
        let gathered = spring.as_mut().filter(|spring| spring.seconds_ago >= gathering);
        let jump = gathered.and_then(|spring| spring.speed.take());
        let after = self.freely(&before, &Stride { velocity, jump, ..stride }, seconds);
        Motion { feat: self.upshot(&before, &after, &stride), spring, ..after }
    }

    fn in_feat(&self, before: &Motion, mut feat: Feat, seconds: f32) -> Motion {
        feat.elapsed += seconds;
        let feet = feat.feet();
        let feet = feet.with_y(feet.y.max(self.ground.height(feet.xz())));
        let (velocity, airborne) = ((feet - before.feet) / seconds, feat.is_airborne());
        Motion { feet, velocity, airborne, feat: Some(feat), spring: None }
    }

    /// Walking, running and falling.
    fn freely(&self, before: &Motion, stride: &Stride, seconds: f32) -> Motion {
        let (grip, drive) = stride.resolve.legs();
        let grip = if before.airborne { GRIP_IN_AIR } else { grip };
        let level = before.velocity.xz().move_towards(stride.velocity, grip * seconds);
        let speed = before.velocity.xz().length();
        let level = level.clamp_length_max(speed + drive * (1.0 - 0.1 * speed).max(0.3) * seconds);
        let airborne = before.airborne || stride.jump.is_some();

        let (mut at, way) = (before.feet.xz(), level * seconds + stride.shove);
        let moves = (way.length() / LONGEST_MOVE).ceil().max(1.0);
        let room = if stride.is_routed { BODY_RADIUS } else { ELBOW_ROOM };
        for _ in 0..moves as u32 {
            at = self.slide(at.extend(before.feet.y).xzy(), way / moves, room);
        }
        // What a wall has taken from the way is gone from the speed too.
        let level =
            level.clamp_length_max(at.distance(before.feet.xz()) / seconds + grip * seconds);

        let (support, ceiling) = self.room_at(at, before.feet.y);
        let mut rising = stride.jump.unwrap_or(before.velocity.y) - GRAVITY * seconds;
        let mut height = before.feet.y + rising * seconds;
        if height + BODY_HEIGHT > ceiling && rising > 0.0 {
            (height, rising) = (before.feet.y, 0.0);
        }
        let landed = height <= support || (!airborne && before.feet.y - support <= STEP_HEIGHT);
        if landed {
            (height, rising) = (support, 0.0);
        }
        let (feet, velocity) = (Vec3::new(at.x, height, at.y), Vec3::new(level.x, rising, level.y));
        Motion { velocity, airborne: !landed, ..Motion::at_rest(feet) }
    }

    /// Moves a body some way, clear of all that is too high to step on and too low to pass under.
    fn slide(&self, feet: Vec3, way: Vec2, room: f32) -> Vec2 {
        let (from, floor) = (feet.xz(), self.floor_under(feet));
        let in_the_way = |solid: &&Solid| {
            let is_forbidden = solid.role == Role::Thing && solid.climb == Climb::Never;
            let sheds =
                (solid.role == Role::Barrier || is_forbidden) && solid.top > feet.y - SHEDDING;
            solid.bottom < feet.y + BODY_HEIGHT
                && solid.top_at(from) > if sheds { floor } else { feet.y } + STEP_HEIGHT
                && solid.bottom_at(from) < feet.y + BODY_HEIGHT
        };
        let solids = self.solids.near(from).filter(in_the_way);
        // Twice over, since leaving one solid in a corner may lead into the other.
        let pushed = solids.clone().chain(solids.clone()).fold(from + way, |at, solid| {
            at + solid.outwards(at) * (room - solid.distance(at)).max(0.0)
        });
        // Not the feet's own height, or a jump would end on a thing with the head in a ceiling.
        let (bearing, _) = self.room_at(from, feet.y);
        // In a gap that is too narrow, one side would push the body through the other.
        let is_no_worse = |at: &Vec2| {
            let keeps = |it: &Solid| it.distance(*at) + 1e-4 >= it.distance(from).min(SQUEEZED);
            let (support, _) = self.room_at(*at, feet.y);
            let has_headroom =
                || self.has_room(at.extend(support).xzy(), SQUEEZED, 2.0 * STEP_HEIGHT);
            solids.clone().all(keeps) && (support <= bearing + KERB || has_headroom())
        };
        let tries = [from.move_towards(pushed, SQUEEZED), from + way];
        self.ground.confine(tries.into_iter().find(is_no_worse).unwrap_or(from), 1.0)
    }

    /// The heights of what the feet would stand on and of what the head would meet.
    fn room_at(&self, at: Vec2, feet: f32) -> (f32, f32) {
        let (mut support, mut ceiling) = (self.ground.height(at), f32::INFINITY);
        for solid in self.solids.near(at).filter(|solid| solid.distance(at) < BODY_RADIUS / 2.0) {
            let top = solid.top_at(at);
            if top > feet + STEP_HEIGHT {
                ceiling = ceiling.min(solid.bottom_at(at).max(feet + BODY_HEIGHT));
            } else if solid.role != Role::Barrier {
                support = support.max(top);
            }
        }
        (support, ceiling)
    }
}
