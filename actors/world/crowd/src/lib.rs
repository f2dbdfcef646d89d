//! The walking map, routing and steering. This crate knows no game.
//!
//! [`Ways`] holds what follows from a site's [`Layout`], and is repaired as obstacles come and go;
//! [`Crowd`] holds the
//! people. `docs/crowd.md` describes the method.

mod crowd;
mod lattice;
mod shape;
#[cfg(test)]
mod tests;
mod walking;
mod ways;

pub use crowd::{Crowd, Errand, Progress, Sighting};
pub use shape::Shape;
pub use ways::{Layout, Ways};

pub const STEP_SECONDS: f32 = 1.0 / 30.0;
