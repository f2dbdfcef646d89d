//! A mesh in the driver's memory, of which each view draws the pieces that it needs in one call.

use std::ops::Range;

use bytemuck::Pod;
use gl::{Attribute, Gl, GlError, Mesh, Occluders, Program};
use glam::Vec3;
use scenery::{Piece, Switch, Tenure};

use super::patch::{self, Grain, Patch, Play};
use crate::programs::{Pass, Programs};
use crate::shadows::Slice;
use crate::show::Show;
use crate::view::View;

/// The drawings in which a level of detail comes or goes. Each in use takes a draw call.
const WHOLE: u8 = 5;

/// How the site is looked at.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub view: View,
    pub show: &'a Show,
    /// See [`Piece::shows_from`].
    pub detail: f32,
    pub levels: Levels,
    /// 0 is calm, 1 a storm.
    pub wind: f32,
}

/// How one level of detail gives way to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Levels {
    /// As [`Batch::blend`] has left them.
    Blended,
    Cut,
}

/// The passes that draw a batch.
#[derive(Clone, Copy)]
pub struct Hands {
    pub near: Pass,
    /// A cheaper one that looks the same from so many metres on.
    pub distant: Pass,
    pub distant_from: f32,
    /// For a level of detail that is coming or going.
    pub passing: Pass,
}

impl From<Pass> for Hands {
    fn from(pass: Pass) -> Self {
        Self { near: pass, distant: pass, distant_from: f32::INFINITY, passing: pass }
    }
}

pub struct Batch {
    mesh: Mesh,
    parts: Vec<Part>,
    /// The indices of what has been felled or does not stand yet, in order.
    gaps: Vec<Range<u32>>,
}

struct Part {
    piece: Piece,
    patches: Vec<Patch>,
    /// From 0 to 1. It is whole from a half on, so a level has come before the other goes.
    presence: f32,
}

/// The patches of a batch that a frame has yet to draw, each with how much of it is there.
pub struct Backlog<'a> {
    batch: &'a Batch,
    eye: Vec3,
    wind: f32,
    patches: Vec<(u8, &'a Patch)>,
}

/// A piece round these points that shows from everywhere and casts no shadow.
pub fn plain_piece(indices: Range<u32>, points: impl Iterator<Item = Vec3>, margin: f32) -> Piece {
    let bounds = (Vec3::INFINITY, Vec3::NEG_INFINITY);
    let (least, greatest) = points.fold(bounds, |(low, high), at| (low.min(at), high.max(at)));
    let centre = least.midpoint(greatest);
    Piece {
        indices,
        centre,
        radius: centre.distance(greatest) + margin,
        anchor: centre,
        sight: 0.0..f32::INFINITY,
        core: 0.0,
        casts_shadow: false,
        switch: Switch::Always,
        tenures: Vec::new(),
    }
}

impl Batch {
    /// Its pieces are drawn whole or not at all.
    pub fn new<V: Pod>(
        gl: &Gl,
        layout: &[Attribute],
        mesh: scenery::Mesh<V>,
    ) -> Result<Self, GlError> {
        Self::of_patches(gl, layout, &mesh, |piece| vec![Patch::whole(piece)])
    }

    /// In software, its pieces are cut into patches, of which the hidden ones are left out.
    pub fn patched<V: Pod>(
        gl: &Gl,
        layout: &[Attribute],
        mesh: scenery::Mesh<V>,
        grain: Grain,
        play: impl Fn(&V) -> Play,
    ) -> Result<Self, GlError> {
        if !gl.is_software() {
            return Self::new(gl, layout, mesh);
        }
        let play = |index: u32| play(&mesh.vertices[index as usize]);
        let cut = |piece: &Piece| patch::cut(&mesh.indices, piece.indices.clone(), grain, play);
        Self::of_patches(gl, layout, &mesh, cut)
    }

    fn of_patches<V: Pod>(
        gl: &Gl,
        layout: &[Attribute],
        mesh: &scenery::Mesh<V>,
        cut: impl Fn(&Piece) -> Vec<Patch>,
    ) -> Result<Self, GlError> {
        let part =
            |piece: &Piece| Part { piece: piece.clone(), patches: cut(piece), presence: 1.0 };
        let parts = mesh.pieces.iter().map(part).collect();
        let mesh = Mesh::new(gl, layout, &mesh.vertices, &mesh.indices)?;
        Ok(Self { mesh, parts, gaps: Vec::new() })
    }

    /// From now on it leaves out these, and no others. Returns whether that is a change.
    pub fn leave_out(&mut self, is_missing: impl Fn(&Tenure) -> bool) -> bool {
        let tenures = self.parts.iter().flat_map(|part| &part.piece.tenures);
        let mut gaps: Vec<Range<u32>> = Vec::new();
        for (_, range) in tenures.filter(|it| is_missing(&it.0)) {
            match gaps.last_mut() {
                Some(last) if last.end == range.start => last.end = range.end,
                _ => gaps.push(range.clone()),
            }
        }
        std::mem::replace(&mut self.gaps, gaps) != self.gaps
    }

    fn draw(&self, program: &Program, ranges: impl Iterator<Item = Range<u32>>) {
        self.mesh.draw_ranges(program, ranges.flat_map(|range| without(&self.gaps, range)));
    }

    /// Brings the levels of detail that an eye calls for so much of the way in, and the others out.
    pub fn blend(&mut self, eye: Vec3, detail: f32, share: f32) {
        for Part { piece, presence, .. } in &mut self.parts {
            let change = if piece.shows_from(eye, detail) { share } else { -share };
            *presence = (*presence + change).clamp(0.0, 1.0);
        }
    }

    /// What is switched on and in view.
    pub fn backlog(&self, look: &Look) -> Backlog<'_> {
        self.backlog_of(look, |switch| look.show.is_on(switch))
    }

    pub fn backlog_of(&self, look: &Look, wanted: impl Fn(Switch) -> bool) -> Backlog<'_> {
        let Look { view, detail, levels, wind, .. } = *look;
        let drawing = |part: &Part| match levels {
            Levels::Blended => ((2.0 * part.presence * f32::from(WHOLE)).ceil() as u8).min(WHOLE),
            Levels::Cut => u8::from(part.piece.shows_from(view.eye, detail)) * WHOLE,
        };
        let seen = self.parts.iter().map(|part| (drawing(part), part)).filter(|(drawing, part)| {
            let Piece { centre, radius, switch, .. } = part.piece;
            *drawing > 0 && view.sees(centre, radius) && wanted(switch)
        });
        let patches =
            seen.flat_map(|(drawing, part)| part.patches.iter().map(move |patch| (drawing, patch)));
        Backlog { batch: self, eye: view.eye, wind, patches: patches.collect() }
    }

    /// Draws a slice of the pieces that cast shadows.
    pub fn cast(&self, program: &Program, view: &View, slice: Slice) {
        let pieces = self.parts.iter().map(|part| &part.piece);
        let casters = pieces.filter(|it| it.casts_shadow && view.sees(it.centre, it.radius));
        let share = casters.skip(slice.number as usize).step_by(slice.of as usize);
        self.draw(program, share.map(|piece| piece.indices.clone()));
    }

    /// Draws what casts shadows within reach of a light.
    pub fn cast_round(&self, program: &Program, light: Vec3, reach: f32) {
        let parts = self.parts.iter().filter(|Part { piece, .. }| {
            piece.casts_shadow && piece.centre.distance(light) < reach + piece.radius
        });
        let near = parts.flat_map(|part| &part.patches).filter(|it| it.distance(light) < reach);
        self.draw(program, near.map(|patch| patch.indices.clone()));
    }
}

/// The stretches of a range between some gaps, which are in order. Some of them may be empty.
fn without(
    gaps: &[Range<u32>],
    Range { start, end }: Range<u32>,
) -> impl Iterator<Item = Range<u32>> {
    let gaps = &gaps[gaps.partition_point(|gap| gap.end <= start)..];
    let gaps = &gaps[..gaps.partition_point(|gap| gap.start < end)];
    let starts = [start].into_iter().chain(gaps.iter().map(|gap| gap.end));
    starts.zip(gaps.iter().map(|gap| gap.start).chain([end])).map(|(start, end)| start..end)
}

impl Backlog<'_> {
    /// Draws what is not hidden, and keeps the rest.
    pub fn draw(&mut self, programs: &Programs, hands: Hands, occluders: &Occluders) {
        let shows = |(_, patch): &mut (u8, &Patch)| !occluders.hide(&patch.hull(self.wind));
        let turn = |(drawing, patch): (u8, &'_ Patch)| {
            let is_distant = drawing == WHOLE && patch.distance(self.eye) > hands.distant_from;
            // Near to far, so that hidden fragments cost little. The top bits of a float are its
            // logarithm, and such bands of distance keep most neighbours together as one range.
            let band = patch.centre().distance_squared(self.eye).to_bits() >> 18;
            (WHOLE - drawing, is_distant, band, patch.indices.start, patch.indices.end)
        };
        let mut shown: Vec<_> = self.patches.extract_if(.., shows).map(turn).collect();
        shown.sort_unstable();
        for alike in shown.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
            let (missing, is_distant, ..) = alike[0];
            let whole = if is_distant { hands.distant } else { hands.near };
            let program = programs.get(if missing == 0 { whole } else { hands.passing });
            program.set("u_presence", 1.0 - f32::from(missing) / f32::from(WHOLE));
            self.batch.draw(program, alike.iter().map(|&(.., start, end)| start..end));
        }
    }
}
