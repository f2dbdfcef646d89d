//! Poses people and paints them as strokes. See `docs/figures.md`.
//!
//! A persona is dressed once (`dressing`). In each frame `cast` sorts people by their size on the
//! screen, `motion` makes a posture of each near body, `skeleton` fits bones to it, and `strokes`,
//! `dabs` or `specks` turn it into instances for the shaders in `gl/shaders/figures`.

pub mod audit;
mod bone;
mod brushwork;
mod cast;
mod colour;
mod dabs;
mod dressing;
mod expression;
mod look;
mod mix;
mod motion;
mod posture;
mod programs;
mod shadows;
mod skeleton;
mod specks;
mod strokes;
#[cfg(test)]
mod tests;
mod view;
mod wardrobe;

use content::{Content, ContentError};
use gl::{Blend, Depth, Gl, GlError, Instances, State};
use model::{Moment, PersonId};
use runtime::Pool;

use crate::brushwork::Brushwork;
pub use crate::brushwork::Easel;
use crate::cast::Cast;
use crate::dabs::Dab;
use crate::programs::Programs;
pub use crate::programs::{Lamps, recipes};
use crate::shadows::Caster;
use crate::specks::Speck;
pub use crate::view::View;
use crate::wardrobe::Wardrobe;

#[derive(Debug, thiserror::Error)]
pub enum FiguresError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error(transparent)]
    Gl(#[from] GlError),
}

/// Checks `wardrobe.json`.
pub fn check(content: &Content) -> Result<(), ContentError> {
    Wardrobe::load(content).map(drop)
}

/// Everybody in the picture. The caller binds the blocks and maps of
/// `gl/shaders/lib`.
pub struct Figures {
    gl: Gl,
    cast: Cast,
    programs: Programs,
    strokes: Brushwork,
    dabs: Instances<Dab>,
    specks: Instances<Speck>,
    cast_shadows: Instances<Caster>,
    contact_shadows: Instances<Caster>,
}

impl Figures {
    pub fn new(gl: &Gl, content: &Content, pool: Pool) -> Result<Self, FiguresError> {
        Ok(Self {
            gl: gl.clone(),
            cast: Cast::new(content, pool)?,
            programs: Programs::new(gl)?,
            strokes: Brushwork::new(gl)?,
            dabs: Instances::new(gl, &Dab::LAYOUT)?,
            specks: Instances::new(gl, &Speck::LAYOUT)?,
            cast_shadows: Instances::new(gl, &Caster::LAYOUT)?,
            contact_shadows: Instances::new(gl, &Caster::LAYOUT)?,
        })
    }

    /// Culls, poses and uploads everybody but `unseen`, and returns how many are in view.
    pub fn prepare(&mut self, moment: &Moment, view: &View, unseen: Option<PersonId>) -> usize {
        let in_view = self.cast.prepare(moment, view, unseen);
        runtime::zone!("upload people");
        let sheets = self.cast.sheets();
        self.strokes.refill(sheets, view);
        self.dabs.refill(sheets.iter().map(|sheet| &sheet.dabs[..]));
        self.specks.refill(self.cast.specks());
        self.cast_shadows.refill(sheets.iter().map(|sheet| &sheet.shadows.cast[..]));
        self.contact_shadows.refill(sheets.iter().map(|sheet| &sheet.shadows.contact[..]));
        in_view
    }

    /// Comes first, since a crowd hides much of the ground.
    pub fn draw_bodies(&self, easel: &Easel, lamps: Lamps) {
        let programs = self.programs.under(lamps);
        self.strokes.draw(easel, &programs.brushes);
        self.gl.set_state(State::OPAQUE);
        self.dabs.draw(&programs.dab);
        self.specks.draw(&programs.speck);
    }

    /// Darkens what has been drawn so far, so it comes after the ground.
    pub fn draw_shadows(&self, lamps: Lamps) {
        let programs = self.programs.under(lamps);
        self.gl.set_state(State { depth: Depth::TestOnce, blend: Blend::Multiply, ..State::GLAZE });
        self.contact_shadows.draw(&programs.contact_shadow);
        self.cast_shadows.draw(&programs.cast_shadow);
        self.specks.draw(&programs.speck_shadow);
    }
}
