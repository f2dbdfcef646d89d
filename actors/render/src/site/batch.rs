//! A mesh in the driver's memory, of which each view draws the pieces that it needs in one call.

use bytemuck::Pod;
use gl::{Attribute, Gl, GlError, Mesh, Program};
use glam::Vec3;
use scenery::{Piece, Switch};

use crate::shadows::Slice;
use crate::show::Show;
use crate::view::View;

/// How the site is looked at.
pub struct Look<'a> {
    pub view: View,
    pub show: &'a Show,
    /// See [`Piece::shows_from`].
    pub detail: f32,
}

pub struct Batch {
    mesh: Mesh,
    pieces: Vec<Piece>,
}

/// A piece round these points that shows from everywhere and casts no shadow.
pub fn plain_piece(
    indices: std::ops::Range<u32>,
    points: impl Iterator<Item = Vec3>,
    margin: f32,
) -> Piece {
    let bounds = (Vec3::INFINITY, Vec3::NEG_INFINITY);
    let (least, greatest) = points.fold(bounds, |(low, high), at| (low.min(at), high.max(at)));
    let centre = least.midpoint(greatest);
    Piece {
        indices,
        centre,
        radius: centre.distance(greatest) + margin,
        anchor: centre,
        sight: 0.0..f32::INFINITY,
        casts_shadow: false,
        switch: Switch::Always,
    }
}

impl Batch {
    pub fn new<V: Pod>(
        gl: &Gl,
        layout: &[Attribute],
        mesh: scenery::Mesh<V>,
    ) -> Result<Self, GlError> {
        Ok(Self {
            mesh: Mesh::new(gl, layout, &mesh.vertices, &mesh.indices)?,
            pieces: mesh.pieces,
        })
    }

    pub fn draw(&self, program: &Program, look: &Look) {
        self.draw_switched(program, look, |switch| look.show.is_on(switch));
    }

    /// Draws near to far, so that hidden fragments cost little. Sorting by coarse bands of distance
    /// keeps most neighbours together as one range.
    pub fn draw_switched(&self, program: &Program, look: &Look, wanted: impl Fn(Switch) -> bool) {
        let Look { view, detail, .. } = look;
        let seen = self.pieces.iter().filter(|piece| {
            view.sees(piece.centre, piece.radius)
                && piece.shows_from(view.eye, *detail)
                && wanted(piece.switch)
        });
        // The top bits of a float are its logarithm.
        let band = |piece: &Piece| piece.centre.distance_squared(view.eye).to_bits() >> 22;
        let mut ranges: Vec<_> =
            seen.map(|piece| (band(piece), piece.indices.start, piece.indices.end)).collect();
        ranges.sort_unstable();
        self.mesh.draw_ranges(program, ranges.into_iter().map(|(_, start, end)| start..end));
    }

    /// Draws a slice of the pieces that cast shadows.
    pub fn cast(&self, program: &Program, view: &View, slice: Slice) {
        let casters =
            self.pieces.iter().filter(|it| it.casts_shadow && view.sees(it.centre, it.radius));
        let share = casters.skip(slice.number as usize).step_by(slice.of as usize);
        self.mesh.draw_ranges(program, share.map(|piece| piece.indices.clone()));
    }
}
