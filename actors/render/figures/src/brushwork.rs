//! Draws the strokes so that each pixel is painted once.
//!
//! A stroke works out its own depth, so no driver can skip it where it is hidden, and most of a
//! crowd is hidden. So strokes are first only traced, which leaves the depth and the number of the
//! one that shows. When all that is opaque has been drawn, the numbers that are left become a second
//! depth buffer, in which each stroke lies just before its own pixels and those of earlier strokes;
//! the stencil keeps it off the latter. Both tests come before the brush runs.

use gl::{Depth, Gl, GlError, Occluders, Program, Recipe, State, Target};
use glam::Vec2;

use crate::cast::Sheet;
use crate::sieve::{Round, Rounded, Sieve};
use crate::strokes::{Brush, Stroke};
use crate::view::View;

/// What the brushes paint on. Both are of the scene's size.
pub struct Easel<'a> {
    /// A depth buffer to spare.
    pub turns: &'a Target,
    /// The same with the scene's colours, which are also read as `u_scene`.
    pub paper: &'a Target,
}

pub struct Brushwork {
    gl: Gl,
    /// One for each brush, like the tracers.
    strokes: Vec<Sieve<Stroke>>,
    tracers: Vec<Program>,
    owners_to_depth: Program,
    /// The corners of the part of the screen that holds the traced strokes, if there are any.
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
        let strokes = Brush::ALL.iter().map(|_| Sieve::new(gl, &Stroke::LAYOUT));
        let tracers = Brush::ALL.iter().map(|brush| Program::new(gl, &tracer(*brush)));
        Ok(Self {
            gl: gl.clone(),
            strokes: strokes.collect::<Result<_, _>>()?,
            tracers: tracers.collect::<Result<_, _>>()?,
            owners_to_depth: Program::new(gl, &owners_to_depth())?,
            bounds: None,
        })
    }

    pub fn refill(&mut self, sheets: &[Sheet]) {
        self.bounds = None;
        for (brush, strokes) in self.strokes.iter_mut().enumerate() {
            strokes.refill(sheets.iter().map(|sheet| &sheet.strokes[brush][..]));
        }
    }

    pub fn trace(&mut self, round: Round, occluders: &Occluders, view: &View) {
        let passed = self.strokes.iter_mut().flat_map(|strokes| strokes.sift(round, occluders));
        let bounds = view.bounds(passed.flat_map(Rounded::balls)).into_iter().chain(self.bounds);
        self.bounds = bounds.reduce(|[least, most], [low, high]| [least.min(low), most.max(high)]);
        // Near by, shadows on the ground would be seen to fall on the shoes.
        self.draw_numbered(round, &self.tracers, Depth::WriteShielded);
    }

    pub fn paint(&self, easel: &Easel, brushes: &[Program]) {
        let Some(bounds) = self.bounds else { return };
        easel.turns.begin_cleared([0.0; 4]);
        easel.turns.confine(bounds);
        self.gl.set_state(State::OPAQUE);
        self.gl.draw_generated(&self.owners_to_depth, 1);
        easel.paper.begin();
        for round in [Round::First, Round::Second] {
            self.draw_numbered(round, brushes, Depth::TestOnce);
        }
    }

    fn draw_numbered(&self, round: Round, programs: &[Program], depth: Depth) {
        self.gl.set_state(State { depth, ..State::OPAQUE });
        let mut first = 1;
        if round == Round::Second {
            first += self.strokes.iter().map(|it| it.of(Round::First).count()).sum::<usize>();
        }
        for (strokes, program) in self.strokes.iter().zip(programs) {
            program.set("u_first_number", first as f32);
            strokes.of(round).draw(program);
            first += strokes.of(round).count();
        }
    }
}
