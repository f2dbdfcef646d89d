//! What shows of a mind in the face and the bearing.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::roster::PersonId;

/// It changes in steps, about once a second, so whoever shows it eases it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Demeanour {
    /// From 0 to 1, like the two below. Tipsy begins at 0.25, and reeling at 0.6.
    pub drunk: f32,
    pub tired: f32,
    pub annoyed: f32,
    /// From -1, shy, to 1, proud: their nature, and what has just happened to them.
    pub pride: f32,
    pub attention: Option<Attention>,
    pub speaks: bool,
    #[serde(default)]
    pub asleep: bool,
    /// What they are about leaves no room for a chat.
    #[serde(default)]
    pub engrossed: bool,
    /// For want of a cigarette, from 0 to 1.
    #[serde(default)]
    pub restless: f32,
    /// From 0 to 1.
    #[serde(default)]
    pub cold: f32,
    /// They know that a storm is coming.
    #[serde(default)]
    pub alarmed: bool,
}

impl Demeanour {
    /// The drunkenness from which somebody can be sick, is likely to be, and passes out.
    pub const QUEASY: f32 = 0.45;
    pub const SICK: f32 = 0.68;
    pub const SENSELESS: f32 = 0.86;
}

/// What somebody looks at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attention {
    Person(PersonId),
    Point(Vec3),
}

/// People who talk together, known by the middle that they are gathered round, in decimetres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Circle([i16; 2]);

impl Circle {
    pub fn round(middle: Vec2) -> Self {
        Self((10.0 * middle).round().as_i16vec2().into())
    }

    pub fn middle(self) -> Vec2 {
        glam::I16Vec2::from(self.0).as_vec2() / 10.0
    }

    /// For rolls that all its members share.
    pub fn key(self) -> u32 {
        u32::from(self.0[0].cast_unsigned()) << 16 | u32::from(self.0[1].cast_unsigned())
    }
}
