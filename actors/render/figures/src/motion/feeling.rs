//! How somebody feels and what they are in the middle of, eased so that a body can show it.

use bytemuck::{Pod, Zeroable};
use content::Held;
use model::Attention;

use super::cue::{Cue, Whim};
use super::manner::Manner;
use super::subject::Subject;
use crate::mix::{Mix, ramp};

/// Each from 0 to 1, but for `pride` and `mood`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Feeling {
    /// Sober up to a drink or two, and 1 when they can barely stand.
    pub reeling: f32,
    pub tired: f32,
    pub asleep: f32,
    pub annoyed: f32,
    pub cold: f32,
    pub restless: f32,
    /// From -1, shy, to 1.
    pub pride: f32,
    /// From -1, miserable, to 1.
    pub mood: f32,
    pub winded: f32,
    /// They have stopped to catch their breath.
    pub spent: f32,
    pub speaking: f32,
    pub listening: f32,
    pub laughing: f32,
    /// Their right hand is taken.
    pub holding: f32,
}

impl Feeling {
    pub const NONE: Self = Self::all(0.0);
    /// The seconds by which each lags, twice over.
    const LAGS: Self = Self {
        speaking: 0.2,
        listening: 0.2,
        laughing: 0.12,
        spent: 0.25,
        holding: 0.15,
        ..Self::all(0.6)
    };

    const fn all(value: f32) -> Self {
        Self {
            reeling: value,
            tired: value,
            asleep: value,
            annoyed: value,
            cold: value,
            restless: value,
            pride: value,
            mood: value,
            winded: value,
            spent: value,
            speaking: value,
            listening: value,
            laughing: value,
            holding: value,
        }
    }

    fn of(subject: &Subject, cue: &Cue) -> Self {
        /// The m/s from which somebody is on their way.
        const UNDER_WAY: f32 = 0.35;
        /// How winded they must be to stop for breath.
        const SPENT: f32 = 0.25;
        let Subject { body, demeanour, .. } = subject;
        let speaker = match demeanour.attention {
            Some(Attention::Person(other)) if !demeanour.speaks => Some(other.0),
            _ => None,
        };
        let rests = body.speed() < UNDER_WAY && subject.feat.is_none();
        let humour = 0.6 + 0.3 * subject.mood + 0.5 * demeanour.drunk - demeanour.annoyed;
        Self {
            reeling: ramp(0.15, 0.9, demeanour.drunk),
            tired: ramp(0.3, 1.0, demeanour.tired),
            asleep: demeanour.asleep.into(),
            annoyed: demeanour.annoyed,
            cold: ramp(0.15, 0.45, demeanour.cold),
            restless: demeanour.restless,
            pride: demeanour.pride,
            mood: subject.mood.clamp(-1.0, 1.0),
            winded: body.condition.winded,
            spent: f32::from(rests && body.condition.winded > SPENT),
            speaking: demeanour.speaks.into(),
            listening: speaker.is_some().into(),
            laughing: speaker.map_or(0.0, |speaker| laughter(speaker, humour, cue)),
            holding: matches!(body.held, Some(Held::Bottle | Held::Food)).into(),
        }
    }

    pub fn proud(&self) -> f32 {
        self.pride.max(0.0)
    }

    pub fn shy(&self) -> f32 {
        (-self.pride).max(0.0)
    }

    fn ease(&mut self, aim: &Self, elapsed: f32) {
        const COUNT: usize = size_of::<Feeling>() / size_of::<f32>();
        let numbers = |feeling: Self| bytemuck::cast::<_, [f32; COUNT]>(feeling);
        let (shown, aim, lags) = (numbers(*self), numbers(*aim), numbers(Self::LAGS));
        let eased = |it: usize| shown[it].mix(aim[it], elapsed / (elapsed + lags[it]));
        *self = bytemuck::cast::<[f32; COUNT], _>(std::array::from_fn(eased));
    }
}

/// A joke is the speaker's, so all who listen laugh at once, each as hard as their `humour` is.
fn laughter(speaker: u32, humour: f32, cue: &Cue) -> f32 {
    /// In seconds, and the share of such spells that hold a joke.
    const SPELL: f64 = 4.5;
    const WIT: f32 = 0.2;
    let spell = cue.seconds / SPELL + 0.37 * f64::from(speaker);
    let (joke, since) = (spell as u32, (spell.fract() * SPELL) as f32);
    let own = cue.manner.roll(Whim::Face, joke);
    let is_funny = Manner::AVERAGE.roll(Whim::Speech, joke ^ speaker << 20) < WIT;
    let laughs = is_funny && (0.4 * own..2.4 - own).contains(&since);
    f32::from(laughs) * (2.0 * (humour - own) + 0.3).clamp(0.0, 1.0)
}

/// A feeling that sets in and wears off gently.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feelings {
    leading: Feeling,
    pub shown: Feeling,
}

impl Feelings {
    pub fn follow(&mut self, subject: &Subject, cue: &Cue, elapsed: Option<f32>) {
        let aim = Feeling::of(subject, cue);
        match elapsed {
            Some(elapsed) => {
                self.leading.ease(&aim, elapsed);
                self.shown.ease(&self.leading, elapsed);
            }
            None => (self.leading, self.shown) = (aim, aim),
        }
    }
}
