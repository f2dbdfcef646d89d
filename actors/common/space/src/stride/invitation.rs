//! Tells beforehand what a jump would lead to.

use glam::{Vec2, Vec3};

use super::{Motion, Resolve, Stride};
use crate::Space;
use crate::feat::Agility;

impl Space {
    /// Whether somebody who walks `ahead` is stopped by a thing that they would climb if they asked
    /// for a jump.
    pub fn is_climbed_on_purpose(&self, feet: Vec3, ahead: Vec2, agility: Agility) -> bool {
        let gets_past = |resolve| {
            let stride = Stride { velocity: ahead, resolve, agility, ..Stride::default() };
            self.prospect(&Motion::at_rest(feet), &stride).is_some()
        };
        gets_past(Resolve::Climbing) && !gets_past(Resolve::Roaming)
    }
}
