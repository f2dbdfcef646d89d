//! Draws the strokes so that each pixel is painted once.
//!
//! A stroke works out its own depth, so no driver can skip it where it is hidden, and most of a
//! crowd is hidden. So strokes are first only traced, which leaves the depth and the number of the
//! one that shows. The numbers become a second depth buffer, in which each stroke lies just before
//! its own pixels and those of earlier strokes; the stencil keeps it off the latter. Both tests
//! come before the brush runs.

use gl::{Depth, Gl, GlError, Instances, Program, Recipe, State, Target};
use glam::Vec2;

use crate::cast::Sheet;
use crate::strokes::{Brush, Stroke};
use crate::view::View;

/// What people are drawn into. All are of one size.
pub struct Easel<'a> {
    /// It is cleared, and later draws land in it.
    pub scene: &'a Target,
    /// The scene's depth, with colours to spare that are read as `u_owners`.
    pub owners: &'a Target,
    /// The scene's colours, with a depth buffer to spare.
    pub turns: &'a Target,
}

pub struct Brushwork {
    gl: Gl,
    /// One for each brush, like the tracers.
    strokes: Vec<Instances<Stroke>>,
    tracers: Vec<Program>,
    owners_to_depth: Program,
    /// The corners of the part of the screen that holds the strokes, if there are any.
    bounds: Option<[Vec2; 2]>,
}

fn tracer(brush: Brush) -> Recipe {
    brush.recipe().with("TRACING")
}

fn owners_to_depth() -> Recipe {
    Recipe::new("fullscreen.vert", "figures/owners.frag")
}

pub fn recipes() -> impl Iterator<Item = Recipe> {
    Brush::ALL.map(tracer).into_iter().chain([owners_to_depth()])
}

impl Brushwork {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let strokes = Brush::ALL.iter().map(|_| Instances::new(gl, &Stroke::LAYOUT));
        let tracers = Brush::ALL.iter().map(|brush| Program::new(gl, &tracer(*brush)));
        Ok(Self {
            gl: gl.clone(),
            strokes: strokes.collect::<Result<_, _>>()?,
            tracers: tracers.collect::<Result<_, _>>()?,
            owners_to_depth: Program::new(gl, &owners_to_depth())?,
            bounds: None,
        })
    }

    pub fn refill(&mut self, sheets: &[Sheet], view: &View) {
        let all = sheets.iter().flat_map(|sheet| sheet.strokes.iter().flatten());
        self.bounds = view.bounds(all.flat_map(Stroke::balls));
        for (brush, strokes) in self.strokes.iter_mut().enumerate() {
            strokes.refill(sheets.iter().map(|sheet| &sheet.strokes[brush][..]));
        }
    }

    pub fn draw(&self, easel: &Easel, brushes: &[Program]) {
        let Some(bounds) = self.bounds else { return easel.scene.begin_cleared([0.0; 4]) };
        easel.owners.begin_cleared([0.0; 4]);
        // Near by, shadows would be seen to fall on the shoes.
        self.draw_numbered(&self.tracers, Depth::WriteShielded);
        easel.turns.begin_cleared([0.0; 4]);
        easel.turns.confine(bounds);
        self.gl.set_state(State::OPAQUE);
        self.gl.draw_generated(&self.owners_to_depth, 1);
        self.draw_numbered(brushes, Depth::TestOnce);
        easel.scene.begin();
    }

    fn draw_numbered(&self, programs: &[Program], depth: Depth) {
        self.gl.set_state(State { depth, ..State::OPAQUE });
        let mut first = 1;
        for (strokes, program) in self.strokes.iter().zip(programs) {
            program.set("u_first_number", first as f32);
            strokes.draw(program);
            first += strokes.count();
        }
    }
}
