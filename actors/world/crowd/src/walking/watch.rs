//! The watchdog: whether a walker, or the jam that they are in, still gets on.

use serde::{Deserialize, Serialize};

use super::beats;

/// Metres that count as getting on.
const HEADWAY: f32 = 0.15;
/// Seconds until somebody whom standing people keep from their goal stays where they are; the more
/// for each metre that is left, up to a limit.
const SETTLING: f32 = 2.0;
const SETTLING_PER_METRE: f32 = 1.5;
const LONGEST_SETTLING: f32 = 20.0;
/// Beyond this many metres from the goal, it takes a throng of this many to keep them from it.
const AT_HAND: f32 = 2.0;
const THRONG: u8 = 5;
/// A walker who does not get on looks for another way this often, and at last gives up.
const RETHINK: u16 = beats(7.0);
const GIVE_UP: u16 = beats(25.0);
/// In a large throng somebody always gets on a little, which excuses standing still only so long.
/// The last of 500 at a narrow door may gain nothing for over a minute and a half.
const GIVE_UP_IN_A_THRONG: u16 = beats(300.0);

pub enum Verdict {
    CarryOn,
    Rethink,
    GiveUp,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Watch {
    /// The least that was left of this route so far; `None` on a new one.
    best: Option<f32>,
    /// Beats since the walker got on.
    stalled: u16,
    /// Beats since they did, or anybody in the jam round them.
    pub jammed: u16,
    /// The other ways that they have looked for since they last got on.
    rethinks: u16,
    /// The people who stand close by.
    standers: u8,
}

impl Watch {
    /// Takes the least `jammed` of those close by.
    pub fn hear(&mut self, jammed: u16, standers: u8) {
        self.jammed = self.jammed.min(jammed.saturating_add(1));
        self.standers = standers;
    }

    /// Its metres cannot be compared with the last route's.
    pub fn change_route(&mut self) {
        self.best = None;
    }

    pub fn has_route(&self) -> bool {
        self.best.is_some()
    }

    /// Whether standing people have kept the walker long enough from a goal this far off.
    pub fn is_barred(&self, distance: f32) -> bool {
        let patience = (SETTLING + SETTLING_PER_METRE * distance).min(LONGEST_SETTLING);
        let barrier = if distance < AT_HAND { 1 } else { THRONG };
        self.standers >= barrier && self.stalled > beats(patience)
    }

    /// Whether the next verdict may be [`Verdict::Rethink`].
    pub fn may_rethink(&self) -> bool {
        self.jammed >= RETHINK - 1
    }

    /// Takes the metres that are left, once a beat.
    pub fn judge(&mut self, remaining: f32) -> Verdict {
        let best = self.best.unwrap_or(remaining);
        if remaining < best - HEADWAY {
            *self = Self { best: Some(remaining), ..Self::default() };
        } else {
            self.best = Some(best);
            self.stalled = self.stalled.saturating_add(1);
            self.jammed = self.jammed.saturating_add(1);
        }
        if self.jammed >= GIVE_UP || self.stalled >= GIVE_UP_IN_A_THRONG {
            Verdict::GiveUp
        } else if self.jammed / RETHINK > self.rethinks {
            self.rethinks += 1;
            Verdict::Rethink
        } else {
            Verdict::CarryOn
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_progress_of_others_excuses_standing_still_only_so_long() {
        let beats_until_giving_up = |others_get_on: bool| {
            let mut watch = Watch::default();
            (1..u16::MAX).find(|_| {
                watch.hear(if others_get_on { 0 } else { u16::MAX }, 0);
                matches!(watch.judge(10.0), Verdict::GiveUp)
            })
        };
        assert_eq!(beats_until_giving_up(false), Some(beats(25.0)));
        assert_eq!(beats_until_giving_up(true), Some(beats(300.0)));
    }
}
