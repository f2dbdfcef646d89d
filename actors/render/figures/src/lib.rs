//! Poses people and paints them as strokes. See `docs/figures.md`.
//!
//! A persona is dressed once (`dressing`). In each frame `cast` sorts people by their size on the
//! screen, `motion` makes a posture of each near body, `skeleton` fits bones to it, and `strokes`
//! or `specks` turn it into instances for the shaders in `gl/shaders/figures`.

mod animals;
pub mod audit;
mod bone;
mod brushwork;
mod cast;
mod colour;
mod dressing;
mod expression;
mod face;
mod fineness;
mod likeness;
mod look;
mod mix;
mod motion;
mod outfit;
mod posture;
mod programs;
mod shadows;
mod sieve;
mod skeleton;
mod specks;
mod stains;
mod strokes;
#[cfg(test)]
mod tests;
mod view;
mod wardrobe;

use content::{Content, ContentError};
use gl::{Blend, Depth, Gl, GlError, Instances, Occluders, State};
use model::{ItemId, Moment, PersonId, Placement};
use runtime::Pool;

use crate::brushwork::Brushwork;
pub use crate::brushwork::Easel;
use crate::cast::Cast;
use crate::programs::Programs;
pub use crate::programs::{Lamps, recipes};
use crate::shadows::Caster;
pub use crate::shadows::Gathering;
pub use crate::sieve::Round;
use crate::sieve::Sieve;
use crate::specks::Speck;
use crate::strokes::{Brush, Stroke};
pub use crate::view::View;
use crate::wardrobe::Wardrobe;

#[derive(Debug, thiserror::Error)]
pub enum FiguresError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error(transparent)]
    Gl(#[from] GlError),
}

/// Checks `wardrobe.json`, `looks/` and the animals' coats.
pub fn check(content: &Content) -> Result<(), ContentError> {
    animals::Animals::new(content)?;
    Wardrobe::load(content).map(drop)
}

/// Everybody in the picture. The caller binds the blocks and maps of
/// `gl/shaders/lib`.
pub struct Figures {
    gl: Gl,
    cast: Cast,
    programs: Programs,
    strokes: Brushwork,
    /// One for each of [`Brush::QUICK`].
    dabs: Vec<Sieve<Stroke>>,
    specks: Sieve<Speck>,
    /// The specks that the first round holds back, of which only the tops are drawn.
    busts: Instances<Speck>,
    cast_shadows: Instances<Caster>,
    contact_shadows: Sieve<Caster>,
}

impl Figures {
    pub fn new(gl: &Gl, content: &Content, pool: Pool) -> Result<Self, FiguresError> {
        let dabs = Brush::QUICK.iter().map(|_| Sieve::new(gl, &Stroke::LAYOUT));
        Ok(Self {
            gl: gl.clone(),
            cast: Cast::new(content, pool)?,
            programs: Programs::new(gl)?,
            strokes: Brushwork::new(gl)?,
            dabs: dabs.collect::<Result<_, _>>()?,
            specks: Sieve::new(gl, &Speck::LAYOUT)?,
            busts: Instances::new(gl, &Speck::LAYOUT)?,
            cast_shadows: Instances::new(gl, &Caster::LAYOUT)?,
            contact_shadows: Sieve::new(gl, &Caster::LAYOUT)?,
        })
    }

    /// Culls, poses and uploads everybody but `unseen`, and returns how many are in view.
    pub fn prepare(&mut self, moment: &Moment, view: &View, unseen: Option<PersonId>) -> usize {
        let in_view = self.cast.prepare(moment, view, unseen);
        runtime::zone!("upload people");
        let sheets = self.cast.sheets();
        self.strokes.refill(sheets);
        for (dabs, brush) in self.dabs.iter_mut().zip(Brush::QUICK) {
            dabs.refill(sheets.iter().map(|sheet| &sheet.strokes[brush as usize][..]));
        }
        self.specks.refill(self.cast.specks());
        self.cast_shadows.refill(sheets.iter().map(|sheet| &sheet.shadows.cast[..]));
        self.contact_shadows.refill(sheets.iter().map(|sheet| &sheet.shadows.contact[..]));
        in_view
    }

    /// Where all that people hold is, as their hands were last posed.
    pub fn carried(&self) -> impl Iterator<Item = (ItemId, Placement)> {
        self.cast.carried()
    }

    pub fn cigarettes(&self) -> impl Iterator<Item = model::Cigarette> {
        self.cast.sheets().iter().flat_map(|sheet| sheet.cigarettes.iter().copied())
    }

    pub fn gathering(&self, view: &View) -> Gathering {
        Gathering::of(self.cast.sheets().iter().map(|sheet| &sheet.shadows), view.eye)
    }

    /// Draws the near people's shadows by sun or moon into the map of `lib/throng.glsl`.
    pub fn map_shadows(&self) {
        self.gl.set_state(State { blend: Blend::Lighten, ..State::FLAT });
        self.cast_shadows.draw(&self.programs.under(Lamps::Off).sun_shadow);
    }

    /// Draws them into the map of `lib/firelight.glsl`.
    pub fn map_fire_shadows(&self) {
        self.gl.set_state(State::OPAQUE);
        self.cast_shadows.draw(&self.programs.under(Lamps::Off).fire_shadow);
    }

    /// Draws the near people as plain shapes, which is all that water shows of them.
    pub fn draw_reflections(&self, lamps: Lamps) {
        self.gl.set_state(State::OPAQUE);
        self.cast_shadows.draw(&self.programs.under(lamps).reflection);
    }

    /// Comes first in each round, since a crowd hides much of the ground. Near people are only
    /// traced, until [`Self::paint_near`].
    pub fn draw_bodies(&mut self, round: Round, occluders: &Occluders, view: &View, lamps: Lamps) {
        let programs = self.programs.under(lamps);
        self.strokes.trace(round, occluders, view);
        self.gl.set_state(State::OPAQUE);
        for (dabs, program) in self.dabs.iter_mut().zip(&programs.dabs) {
            dabs.sift(round, occluders);
            dabs.of(round).draw(program);
        }
        self.specks.sift(round, occluders);
        programs.speck.set("u_busts", 0.0);
        self.specks.of(round).draw(&programs.speck);
        if round == Round::First {
            self.busts.refill([self.specks.held()]);
            programs.speck.set("u_busts", 1.0);
            self.busts.draw(&programs.speck);
        }
    }

    /// Comes after all that is opaque, so that nothing is painted in vain.
    pub fn paint_near(&self, easel: &Easel, lamps: Lamps) {
        self.strokes.paint(easel, &self.programs.under(lamps).brushes);
    }

    /// Lays on the ground the shadows that the map does not hold.
    pub fn draw_shadows(&mut self, occluders: &Occluders, lamps: Lamps) {
        let programs = self.programs.under(lamps);
        self.gl.set_state(State { depth: Depth::TestOnce, blend: Blend::Multiply, ..State::GLAZE });
        self.contact_shadows.sift(Round::Second, occluders);
        self.contact_shadows.of(Round::Second).draw(&programs.contact_shadow);
        if lamps == Lamps::On {
            self.cast_shadows.draw(&programs.lamp_shadow);
        }
        for round in [Round::First, Round::Second] {
            self.specks.of(round).draw(&programs.speck_shadow);
        }
    }
}
