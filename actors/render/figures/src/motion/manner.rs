//! A person's own way of moving.

use content::Traits;
use model::{Persona, Rolls};

use super::cue::Whim;
use crate::mix::ramp;
use crate::posture::{LEFT, RIGHT};

#[derive(Clone, Copy, Debug)]
pub struct Manner {
    seed: u32,
    /// They do everything the other way round.
    pub mirrors: bool,
    /// They lie on their back, as the cast do, who lie down to watch the sky.
    pub faces_up: bool,
    /// The hand that they talk with.
    pub lead: usize,
    /// From -1 to 1: one arm swings further, and one shoulder sits higher.
    pub lopsided: f32,
    /// From 0 to 1, like all below: how far the years have stiffened and bent them.
    pub age: f32,
    pub energy: f32,
    pub fitness: f32,
    pub nerves: f32,
    pub bounce: f32,
    pub arm_swing: f32,
    pub hip_sway: f32,
    pub slouch: f32,
    /// How far apart the feet are set and the toes turned.
    pub breadth: f32,
}

impl Manner {
    pub const AVERAGE: Self = Self {
        seed: 0,
        mirrors: false,
        faces_up: false,
        lead: RIGHT,
        lopsided: 0.0,
        age: 0.0,
        energy: 0.5,
        fitness: 0.5,
        nerves: 0.5,
        bounce: 0.5,
        arm_swing: 0.5,
        hip_sway: 0.5,
        slouch: 0.25,
        breadth: 0.5,
    };

    pub fn of(persona: Persona, traits: &Traits) -> Self {
        let mut rolls = persona.rolls("manner");
        let (sway, breadth) = if traits.woman { (0.4, 0.0) } else { (0.0, 0.4) };
        Self {
            seed: rolls.u32(..),
            mirrors: rolls.bool(),
            faces_up: matches!(persona, Persona::Named(_)),
            lead: if traits.left_handed { LEFT } else { RIGHT },
            lopsided: 2.0 * rolls.share() - 1.0,
            age: ramp(45.0, 85.0, traits.age),
            energy: traits.energy,
            fitness: traits.fitness * traits.youth(),
            nerves: traits.nerves,
            bounce: 0.6 * rolls.share() + 0.4 * traits.energy,
            arm_swing: rolls.share(),
            hip_sway: sway + 0.6 * rolls.share(),
            slouch: rolls.share() * (1.0 - traits.fitness),
            breadth: breadth + 0.6 * rolls.share(),
        }
    }

    /// From 0 up to 1, and always the same for this person, whim and occasion. It is called many
    /// times for each person in each frame, so it is a bare integer hash.
    pub fn roll(&self, whim: Whim, occasion: u32) -> f32 {
        let stir = |word: u32, factor: u32| (word ^ word >> 16).wrapping_mul(factor);
        let key = occasion.wrapping_mul(0x9E37_79B1).wrapping_add(whim as u32 * 0x0101_3579);
        let hash = stir(stir(self.seed ^ key, 0x7FEB_352D), 0x846C_A68B);
        (hash >> 8) as f32 / (1 << 24) as f32
    }
}

/// The choice that a roll from 0 up to 1 falls on.
pub fn choose<T: Copy>(choices: &[T], roll: f32) -> T {
    choices[(roll * choices.len() as f32) as usize % choices.len()]
}
