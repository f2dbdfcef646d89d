//! Safe wrappers over glow, contexts and the GLSL files; knows no game types.
//!
//! Samplers and uniform blocks are bound by name, once for all programs. Every object holds a
//! [`Gl`], which keeps its context alive and cannot leave the thread on which that is current.

#![expect(unsafe_code, reason = "this crate is where the game calls the driver")]

mod block;
mod buffer;
mod context;
mod error;
mod headless;
mod layout;
mod mesh;
mod occlusion;
mod program;
mod source;
mod state;
mod stopwatch;
mod target;
mod texture;
mod window;

pub use block::Block;
pub use context::{Gl, Tally};
pub use error::GlError;
pub use layout::Attribute;
pub use mesh::{Instances, Mesh};
pub use occlusion::{Hull, Occluders};
pub use program::{Program, Uniform};
pub use source::Recipe;
pub use state::{Blend, Cull, Depth, State};
pub use stopwatch::Stopwatch;
pub use target::Target;
pub use texture::{Filter, Format, Texture, TextureKind, Wrap};
pub use window::{Screen, WindowContext, open_window};
