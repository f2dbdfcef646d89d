//! Getting over, onto and off things: what such a move is, and where it takes the body.

mod choice;
mod leap;
mod ledge;
mod plan;

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

pub(crate) use self::choice::{Next, Prospect, RUNNING};
pub use self::leap::{FOOTFALL, Flight};
use crate::curve::hermite;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    StepOver,
    StepOnto,
    StepDown,
    Hurdle,
    /// Up and down again at a run, with one foot on the top.
    Bound,
    LeapOnto,
    LeapDown,
    /// Over a thin wall, on one hand.
    Vault,
    KneeUp,
    /// They sit on the edge and swing their legs up.
    SitUp,
    BellyFirst,
    RollOn,
    PullUp,
    JumpForEdge,
    HopDown,
    SitDown,
    /// They turn round, hang from the edge and let go.
    LowerDown,
    /// Over a shoulder, after a landing.
    Roll,
}

/// A lead-in brings the body `from` where it was to its `stance`, and the move itself takes it on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clamber {
    pub way: Way,
    pub from: Vec3,
    pub stance: Vec3,
    pub to: Vec3,
    /// Where its line meets the first edge, and the way in which that line runs.
    pub edge: Vec3,
    pub ahead: Vec2,
    /// Metres from that edge to the next one.
    pub depth: f32,
    /// How many like steps follow one another.
    pub treads: u8,
    /// In m/s: at the start, in the stance and at the end.
    pub speeds: [f32; 3],
    /// In seconds, like the move itself.
    pub lead_in: f32,
    pub lasts: f32,
    pub flights: [Option<Flight>; 2],
    /// The right foot takes the last step before it, and not the left one.
    pub mirrored: bool,
}

impl Clamber {
    pub fn seconds(&self) -> f32 {
        self.lead_in + self.lasts
    }

    pub fn is_airborne(&self, elapsed: f32) -> bool {
        self.flights.iter().flatten().any(|flight| (flight.begins..flight.ends).contains(&elapsed))
    }

    /// How far through their stride somebody is as it ends: the foot that came down last is under
    /// them, and the other one is passing it.
    pub fn last_phase(&self) -> f32 {
        let changes_feet = self.way == Way::Bound || self.treads.is_multiple_of(2);
        let since_footfall = match self.way {
            _ if self.speeds[2] > RUNNING => 0.12,
            Way::StepDown | Way::StepOver => 0.21,
            _ => 0.27,
        };
        since_footfall + if self.mirrored == changes_feet { 0.5 } else { 0.0 }
    }

    /// After its end the body goes straight on.
    pub fn feet(&self, elapsed: f32) -> Vec3 {
        let [entry, pace, exit] = self.speeds.map(|speed| speed * self.ahead);
        let [from, stance, to] = [self.from, self.stance, self.to].map(Vec3Swizzles::xz);
        let (form, share) = (self.way.form(), (elapsed - self.lead_in) / self.lasts);
        let (at, height) = if share < 0.0 {
            let share = elapsed / self.lead_in;
            let at = hermite([from, stance], [entry, pace].map(|it| it * self.lead_in), share);
            (at, self.from.y.lerp(self.stance.y, share))
        } else {
            let crossed = within(form.crossing, share);
            let at = hermite([stance, to], [pace, exit].map(|it| it * self.lasts), crossed);
            (at + exit * (elapsed - self.seconds()).max(0.0), self.height(elapsed))
        };
        at.extend(height).xzy()
    }

    fn height(&self, elapsed: f32) -> f32 {
        let mut flights = self.flights.iter().flatten();
        if self.flights[0].is_some() {
            let latest = flights.rfind(|flight| flight.begins <= elapsed);
            return latest.map_or(self.stance.y, |flight| flight.height(elapsed));
        }
        let risen = within(self.way.form().rising, (elapsed - self.lead_in) / self.lasts);
        let eased = if self.treads > 1 { risen } else { risen * risen * (3.0 - 2.0 * risen) };
        self.stance.y.lerp(self.to.y, eased)
    }
}

/// How far a share of the move is through a span of such shares, from 0 to 1.
fn within((from, to): (f32, f32), share: f32) -> f32 {
    f32::inverse_lerp(from, to, share).clamp(0.0, 1.0)
}
