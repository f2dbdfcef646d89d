//! A task as a body goes through it.

use content::{Id, Movement, Task};
use glam::{Quat, Vec3, vec3};
use model::{Hand, Placement, Stage, TICK_SECONDS, Tick, Work};

use super::load::{Load, place_of};
use crate::mix::{Mix, gently};

#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub task: Id<Task>,
    /// When its present stage began, until it has taken effect.
    pub began: Option<Tick>,
    pub movement: Movement,
    pub purpose: Purpose,
    pub hand: Hand,
    /// Where the hand or the tool goes.
    pub point: Vec3,
    /// What is in that hand by now.
    pub tool: Option<Load>,
    /// What it is about to take, or has just let go of.
    pub object: Option<(Load, Placement)>,
    /// What was in it at the start took both hands.
    pub took_both: bool,
    /// What is worked on stands, like a tree.
    pub is_upright: bool,
    pub power: f32,
    /// See [`Work::gape`].
    pub gape: f32,
    pub time: Timing,
}

/// It decides which part of what is in the hand goes to the point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Take,
    Put,
    /// Into a rack that has it so turned.
    Stow(Quat),
    Give,
    Receive,
    /// It is held upright under the point.
    Fill,
    /// Both hands take hold of something.
    Seize,
    Use,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub stage: Stage,
    /// Since the stage or the stroke began, and from there to the impact and to the end.
    pub seconds: f32,
    pub impact: f32,
    pub lasts: f32,
    /// From 0 to 1: up to the impact, and from there to the end. A steady task never gets past it.
    pub approach: f32,
    pub after: f32,
}

impl Timing {
    /// The hand rests at the point for the whole of the tick in which the task takes effect.
    pub fn of(work: &Work, seconds: f32, impact: f32, is_steady: bool) -> Self {
        let impact = (impact * work.seconds / TICK_SECONDS - 1e-3).ceil().max(1.0) * TICK_SECONDS;
        let moves = matches!(work.stage, Stage::Reaching | Stage::FollowingThrough);
        let (gone, leaves) = (if moves { seconds } else { 0.0 }, impact + TICK_SECONDS);
        let after = (gone - leaves) / (work.seconds - leaves).max(TICK_SECONDS);
        Self {
            stage: work.stage,
            seconds,
            impact,
            lasts: work.seconds,
            approach: (gone / impact).clamp(0.0, 1.0),
            after: if is_steady { 0.0 } else { after.clamp(0.0, 1.0) },
        }
    }

    /// From 0 to 1 over a whole stroke.
    pub fn through(&self) -> f32 {
        let moves = matches!(self.stage, Stage::Reaching | Stage::FollowingThrough);
        if moves { (self.seconds / self.lasts).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// 0 at either end, and 1 at the impact. However long the task, the way takes at most a second.
    pub fn there_and_back(&self) -> f32 {
        gently(self.approach * self.impact.max(1.0)) * (1.0 - gently(self.after))
    }

    /// How far each part of a blow is drawn back: by `ready` at either end, by 1 before it falls,
    /// and by 0 at the impact.
    pub fn drawn_back(&self, ready: f32) -> Blow {
        /// The share of the approach at which the blow starts, and of the rest for which it sticks.
        const TOP: f32 = 0.53;
        const STUCK: f32 = 0.22;
        let freed = ready * gently((self.after - STUCK) / (1.0 - STUCK));
        let part = |top: f32, fall: fn(f32) -> f32| {
            let falling = ((self.approach - top) / (1.0 - top)).max(0.0);
            ready.mix(1.0, gently(self.approach / top)) * (1.0 - fall(falling)) + freed
        };
        Blow {
            body: part(TOP - 0.08, gently),
            hands: part(TOP, |share| share * share * (2.85 - 1.85 * share)),
            head: part(TOP, |share| share * share * (1.15 - 0.15 * share)),
        }
    }
}

/// Like a whip: the body leads and comes to rest by itself, the hands are slowing down by the
/// impact, and the head of the tool meets it at full speed.
#[derive(Clone, Copy)]
pub struct Blow {
    pub body: f32,
    pub hands: f32,
    pub head: f32,
}

impl Job {
    /// The sign of x on the side of the hand that does it, and that hand's and the other's places.
    pub fn side(&self) -> f32 {
        self.hand.side()
    }

    pub fn own(&self) -> usize {
        place_of(self.hand)
    }

    pub fn other(&self) -> usize {
        place_of(self.hand.other())
    }

    /// Whether a blow is falling, which ends with a jolt.
    pub fn is_striking(&self) -> bool {
        use Movement::{Hammer, SwingDown, SwingSideways};
        let is_falling = (0.7..1.0).contains(&self.time.approach);
        is_falling && matches!(self.movement, SwingSideways | SwingDown | Hammer)
    }

    /// A point or a turn that is written for the left hand.
    pub fn sided(&self, x: f32, y: f32, z: f32) -> Vec3 {
        vec3(self.side() * x, y, z)
    }

    /// Turns a tool so that its head points some degrees outwards and up. Without a `roll` its
    /// front is down, and at 90° it faces inwards.
    pub fn aimed(&self, outwards: f32, up: f32, roll: f32) -> Quat {
        Quat::from_rotation_y(self.side() * outwards.to_radians())
            * Quat::from_rotation_x((90.0 - up).to_radians())
            * Quat::from_rotation_y(-self.side() * roll.to_radians())
    }

    /// The degrees outwards at which the point lies.
    pub fn bearing(&self) -> f32 {
        self.side() * self.point.x.atan2(self.point.z.max(0.15)).to_degrees()
    }
}
