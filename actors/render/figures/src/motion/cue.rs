//! All that a pose is made from, and the whims that keep a body alive without any memory.

use content::MusicStyle;

use super::feeling::Feeling;
use super::gaze::Gaze;
use super::manner::Manner;
use crate::mix::{Mix, ramp, wave};
use crate::posture::Posture;

/// The height of a bench, in metres.
pub const USUAL_SEAT: f32 = 0.44;

#[derive(Clone, Copy)]
pub struct Cue<'a> {
    pub manner: &'a Manner,
    pub seconds: f64,
    /// The height of their seat, in the model's metres.
    pub seat: f32,
    pub beat: Option<Beat>,
    pub feeling: Feeling,
    pub gaze: Gaze,
}

#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub count: f64,
    pub style: MusicStyle,
}

/// Each has rolls and a clock of its own, so no two keep time, in one person or between people.
#[derive(Clone, Copy)]
pub enum Whim {
    Blink,
    Breath,
    Weight,
    Glance,
    Nod,
    Hands,
    Gesture,
    Speech,
    Face,
    Seat,
    Sip,
    Dance,
    Timing,
    Habit,
    Choice,
}

/// Time cut into spells of one length, each of which begins by leaving the last one behind.
pub struct Spell {
    /// The rolls of the last spell and of this one.
    pub rolls: [f32; 2],
    /// From 0 to 1, as the last one fades.
    pub share: f32,
}

impl Spell {
    /// The spell at `time`, where `fade` is the share of a spell that the change takes.
    pub fn at(manner: &Manner, whim: Whim, time: f64, fade: f32) -> Self {
        let number = time as u32;
        let rolls = [number, number.wrapping_add(1)].map(|number| manner.roll(whim, number));
        Self { rolls, share: ramp(0.0, fade, (time - f64::from(number)) as f32) }
    }

    pub fn of<T: Mix>(&self, choose: impl Fn(f32) -> T) -> T {
        let [former, present] = self.rolls;
        if self.share < 1.0 {
            choose(former).mix(choose(present), self.share)
        } else {
            choose(present)
        }
    }
}

impl<'a> Cue<'a> {
    pub fn new(manner: &'a Manner, seconds: f64) -> Self {
        Self {
            manner,
            seconds,
            seat: USUAL_SEAT,
            beat: None,
            feeling: Feeling::NONE,
            gaze: Gaze::default(),
        }
    }

    /// A lopsided posture, the way round that this person takes it. They look where they would.
    pub fn sided(&self, posture: impl FnOnce(&Self) -> Posture) -> Posture {
        if self.manner.mirrors {
            posture(&Self { gaze: self.gaze.mirrored(), ..*self }).mirrored()
        } else {
            posture(self)
        }
    }

    /// Something that they choose anew by a roll about every `period` seconds, and change over to
    /// within `fade` seconds.
    pub fn vary<T: Mix>(&self, whim: Whim, period: f32, fade: f32, choose: impl Fn(f32) -> T) -> T {
        Spell::at(self.manner, whim, self.turns(whim, period), fade / period).of(choose)
    }

    /// A number between -1 and 1 that moves now and then, and rests in between.
    pub fn drift(&self, whim: Whim, period: f32, fade: f32) -> f32 {
        self.vary(whim, period, fade, |roll| 2.0 * roll - 1.0)
    }

    /// A steady wave between -1 and 1.
    pub fn wave(&self, whim: Whim, period: f32) -> f32 {
        wave(self.turns(whim, period).fract() as f32)
    }

    /// Seconds since they began something that takes `duration` seconds and comes once in about
    /// every `period`. It is negative while that is yet to come.
    pub fn since_urge(&self, whim: Whim, period: f32, duration: f32) -> f32 {
        let turns = self.turns(whim, period);
        let start = self.manner.roll(whim, turns as u32) * (period - duration);
        turns.fract() as f32 * period - start
    }

    /// Which of the periods of a whim it is.
    pub fn occasion(&self, whim: Whim, period: f32) -> u32 {
        self.turns(whim, period) as u32
    }

    /// Periods gone by on a clock whose pace and start are this person's own.
    fn turns(&self, whim: Whim, period: f32) -> f64 {
        let own = self.manner.roll(whim, u32::MAX);
        self.seconds * f64::from((0.85 + 0.3 * own) / period) + f64::from(97.0 * own)
    }
}
