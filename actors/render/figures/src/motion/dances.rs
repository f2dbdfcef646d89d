//! Dancing: one file for each move, and each person's programme of them for a style of music.
//!
//! A move is a function from a [`Groove`] to a posture, which repeats after a bar.

mod air_guitar;
mod bounce;
mod clap;
mod fist_pump;
mod groove;
mod hands_up;
mod head_bang;
mod hip_circle;
mod march;
mod pogo;
mod step_touch;
mod stomp;
mod weave;

use content::MusicStyle;
use glam::vec3;

pub use self::groove::{BAR, Groove};
use super::cue::{Beat, Cue, Spell, Whim};
use super::manner::{Manner, choose};
use crate::expression::Expression;
use crate::posture::Posture;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    AirGuitar,
    Bounce,
    Clap,
    FistPump,
    HandsUp,
    HeadBang,
    HipCircle,
    March,
    Pogo,
    StepTouch,
    Stomp,
    Weave,
}

use Move::*;

impl Move {
    /// In the order of their declaration.
    pub const ALL: [Self; 12] = [
        AirGuitar, Bounce, Clap, FistPump, HandsUp, HeadBang, HipCircle, March, Pogo, StepTouch,
        Stomp, Weave,
    ];

    pub fn posture(self, groove: &Groove) -> Posture {
        let posture = match self {
            AirGuitar => air_guitar::posture,
            Bounce => bounce::posture,
            Clap => clap::posture,
            FistPump => fist_pump::posture,
            HandsUp => hands_up::posture,
            HeadBang => head_bang::posture,
            HipCircle => hip_circle::posture,
            March => march::posture,
            Pogo => pogo::posture,
            StepTouch => step_touch::posture,
            Stomp => stomp::posture,
            Weave => weave::posture,
        };
        posture(groove)
    }

    /// What suits a style, from the calmest move to the wildest.
    fn repertoire(style: MusicStyle) -> &'static [Self] {
        match style {
            MusicStyle::Rock => {
                &[Bounce, StepTouch, Bounce, Clap, HandsUp, FistPump, HeadBang, AirGuitar, Pogo]
            }
            MusicStyle::Psytrance => {
                &[Bounce, Weave, March, Stomp, Weave, HandsUp, Stomp, FistPump]
            }
            MusicStyle::HandDrums => &[Bounce, StepTouch, HipCircle, Clap, Weave, HandsUp, Stomp],
            MusicStyle::Techno => &[Bounce, StepTouch, March, March, HipCircle, FistPump, HandsUp],
        }
    }
}

/// Where somebody is in their programme.
pub struct Programme<'a> {
    pub groove: Groove<'a>,
    /// Lasts for one move.
    pub spell: Spell,
    style: MusicStyle,
}

impl<'a> Programme<'a> {
    pub fn at(cue: &Cue<'a>) -> Self {
        /// The beats that a change of move takes.
        const CHANGE: f32 = 2.0;
        /// For those who dance to the music in their heads.
        const BEATS_A_SECOND: f64 = 1.8;
        let Beat { count, style } = cue
            .beat
            .unwrap_or(Beat { count: cue.seconds * BEATS_A_SECOND, style: MusicStyle::HandDrums });
        // Everybody counts from a beat of their own, and comes a shade early or late.
        let own = |what| cue.manner.roll(Whim::Timing, what);
        let count = count + f64::from((1.0 + 48.0 * own(0)).floor() + 0.14 * (own(1) - 0.5));
        let phrase = BAR * choose(&[3.0, 4.0, 4.0, 6.0], own(2));
        let beat = (count / f64::from(BAR)).fract() as f32 * BAR;
        Self {
            groove: Groove { manner: cue.manner, beat },
            spell: Spell::at(cue.manner, Whim::Dance, count / f64::from(phrase), CHANGE / phrase),
            style,
        }
    }

    /// The move that one of the spell's rolls stands for. The lively lean to the wild ones.
    pub fn choice(&self, roll: f32) -> Move {
        let Manner { energy, .. } = self.groove.manner;
        choose(Move::repertoire(self.style), 0.8 * roll + 0.2 * energy)
    }
}

const FACES: [Expression; 7] = [
    Expression::HAPPY,
    Expression::HAPPY,
    Expression::PLEASED,
    Expression::PLEASED,
    Expression::PROUD,
    Expression::BLISSFUL,
    Expression::LAUGHING,
];

pub fn posture(cue: &Cue) -> Posture {
    let programme = Programme::at(cue);
    let mut posture = programme.spell.of(|roll| programme.choice(roll).posture(&programme.groove));
    let (turn, glance) = (cue.drift(Whim::Weight, 5.0, 2.5), cue.drift(Whim::Glance, 3.1, 1.0));
    posture.pelvis.x += 7.0 * turn;
    posture.chest.x += 12.0 * turn;
    posture.head += vec3(12.0 * turn + 16.0 * glance, 0.0, -4.0 * glance);
    // No two people hold their arms alike, nor does anybody for long.
    for (arm, drift) in posture.arms.iter_mut().zip([turn, glance]) {
        *arm = arm.shifted(0.0, 0.025 * drift, 0.0);
        arm.flare += 6.0 * drift;
    }
    posture.face = cue.vary(Whim::Face, 3.7, 0.6, |roll| choose(&FACES, roll));
    posture.keeps_arms = 0.5;
    posture
}
