//! Paints the latest snapshot.
//!
//! `painter.rs` holds the passes of a frame in order; `docs/picture.md` says why they look as they
//! do.

mod canvas;
mod downpour;
mod firelight;
mod frame;
mod governor;
mod hud;
mod lamps;
mod lightning;
mod mood;
mod noise;
mod outlets;
mod painter;
mod palette;
mod programs;
mod quality;
mod shadows;
mod show;
mod site;
mod sky;
mod textures;
mod things;
mod throng;
mod view;

use content::{Content, ContentError};

pub use figures::audit;
pub use outlets::{Offscreen, run};
pub use quality::Preset;

/// What one frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub draws: u32,
    pub triangles: u64,
    pub people_in_view: u32,
}

/// Why nothing can be painted.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(transparent)]
    Gl(#[from] gl::GlError),
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error(transparent)]
    Figures(#[from] figures::FiguresError),
    #[error("cannot paint the menus ({0}); update the graphics driver")]
    Hud(String),
}

/// Checks every config file that the picture depends on. It needs no GL.
pub fn check(content: &Content) -> Result<(), ContentError> {
    palette::Palettes::load(content)?;
    quality::Ladder::load(content)?;
    scenery::check(content)?;
    props::check(content)?;
    figures::check(content)
}
