//! Numbers that can be part of the key of a mesh.

use std::hash::{Hash, Hasher};

use bytemuck::NoUninit;

/// A number, a vector or an array of them. Each value has a mesh of its own.
#[derive(Clone, Copy)]
pub struct Bits<T>(pub T);

impl<T: NoUninit> Hash for Bits<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(bytemuck::bytes_of(&self.0));
    }
}

/// For a value that changes by little and often.
pub fn coarse(value: f32, step: f32) -> Bits<f32> {
    Bits((value / step).round() * step)
}
