//! A foot rolls from the heel to the toes, leaves the ground, folds up, and reaches out again.

use glam::Vec2;

use super::Gait;
use crate::mix::{Mix, arch, ramp};
use crate::posture::{Leg, SIDES};

/// A foot on its way round the cycle.
struct Footfall {
    /// Metres along their way from the middle of its tread to where it would lie if it were flat.
    along: f32,
    lift: f32,
    /// In degrees; above 0 the heel is up.
    pitch: f32,
}

/// The share of its way that a foot has gone after a share of its time `up` in the air. It is over
/// its place a moment before it comes down on it.
pub fn swung(up: f32, jog: f32) -> f32 {
    ramp(0.02, 0.95.mix(0.975, jog), up)
}

impl Gait<'_> {
    pub(super) fn leg(&self, index: usize) -> Leg {
        let Self { cue, heading, jog, duty, .. } = *self;
        let (manner, side) = (cue.manner, SIDES[index]);
        let phase = self.travel.phase(index);
        let Footfall { along, lift, pitch } = if phase < duty {
            self.bearing(phase / duty)
        } else {
            self.swinging((phase - duty) / (1.0 - duty))
        };
        let behind = (0.065 + 0.055 * jog - 0.03 * self.travel.on_stairs) * self.forwards();
        let offset = heading * along - Vec2::Y * behind;

        // Going sideways, one foot keeps ahead, so that the legs cross instead of meeting.
        let breadth = manner.breadth + 0.6 * manner.age + 0.4 * cue.feeling.pride;
        let track = 0.06 + 0.03 * breadth - 0.016 * jog + 0.07 * heading.x.abs();
        let toe_out = (3.0 + 8.0 * breadth + 2.5 * side * manner.lopsided) * (1.0 - 0.5 * jog);
        let stagger = 0.09 * side * heading.x * (heading.x + heading.y).clamp(-1.0, 1.0);
        let toe_out = toe_out + side * 28.0 * heading.x * heading.y;
        Leg::flat(track + side * offset.x, offset.y + stagger, toe_out)
            .rolled(pitch)
            .shifted(0.0, lift, 0.0)
    }

    fn forwards(&self) -> f32 {
        self.vigour * self.heading.y.max(0.0)
    }

    /// The foot's pitch as it comes down and as it leaves. A sprinter's lands flat, as on stairs.
    fn strike_and_push(&self) -> (f32, f32) {
        let (spring, forwards) = (self.zest.min(1.1), self.forwards());
        let strike = (19.0 * spring).mix(9.0 - 9.0 * self.sprint, self.jog);
        let push = (14.0 + 30.0 * spring).mix(40.0, self.jog);
        (-strike * forwards * (1.0 - self.travel.on_stairs), 8.0 + push * forwards)
    }

    /// `down` is the share of its time on the ground that has gone by.
    fn bearing(&self, down: f32) -> Footfall {
        let (strike, push) = self.strike_and_push();
        let flat_until = 0.46.mix(0.3, self.jog);
        let late = ((down - flat_until) / (1.0 - flat_until)).max(0.0);
        let heel_up = late * late * 1.0.mix(2.0 - late, self.jog);
        let pitch = strike * (1.0 - ramp(0.0, 0.22.mix(0.35, self.jog), down)) + push * heel_up;
        Footfall { along: self.cycle * self.duty * (0.5 - down), lift: 0.0, pitch }
    }

    /// `up` is the share of its time in the air that has gone by.
    fn swinging(&self, up: f32) -> Footfall {
        let Self { cue, cycle, duty, vigour, jog, sprint, zest, .. } = *self;
        let ((strike, push), forwards) = (self.strike_and_push(), self.forwards());
        let tread = cycle * duty;
        let along = cycle * swung(up, jog) - (cycle - tread) * up - 0.5 * tread;

        // A walker's toes only just clear the ground. A runner's heel folds up under the seat, and
        // stays high while the knee drives forward.
        let early = arch(up) * (1.0 - up) * 1.7;
        let walking =
            (0.022 + 0.025 * self.travel.on_stairs) * arch(up) + 0.03 * vigour * zest * early;
        let fold = (0.13 + 0.09 * cue.manner.fitness) * zest.min(1.0) + 0.115 * sprint;
        let running = (0.045 + 0.045 * sprint) * arch(up)
            + fold * forwards * arch(up).powi(2) * (1.4 - 0.9 * up);
        // The toes go on pointing for a moment, as fast as the heel came up.
        let pointing = (17.0 + 3.0 * jog + 14.0 * sprint) * forwards * early * (1.0 - up);
        let pitch = push.mix(strike, ramp(0.1 + 0.15 * jog, 0.93, up)) + 1.3 * pointing;
        Footfall { along, lift: walking.mix(running, jog), pitch }
    }
}
