//! The canvas that gathers one body's strokes, and the paint that goes on them.

use std::ops::Range;

use bytemuck::Zeroable;
use glam::Vec3;
use model::Condition;

use super::Strokes;
use super::brush::Brush;
use super::stroke::{Stroke, TRAIT_COUNT};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::fineness::{Detail, Fineness};

/// The place and half height of a band, for skin and gear that have none.
pub const NO_BAND: [f32; 2] = [0.0, -1.0];

/// How high a part lies on somebody who stands, in the model's metres.
pub mod level {
    pub const HEAD: f32 = 1.62;
    /// The elbows too.
    pub const WAIST: f32 = 1.06;
    pub const WRIST: f32 = 0.85;
    pub const KNEE: f32 = 0.5;
    pub const ANKLE: f32 = 0.075;
}

/// What is painted on a stroke. Strokes with one paint share a drawing and its light.
#[derive(Clone, Copy)]
pub struct Paint {
    brush: Brush,
    pub frame: Bone,
    pub(super) level: f32,
    pub(super) colours: [Colour; 4],
    pub(super) traits: [f32; TRAIT_COUNT],
}

impl Paint {
    /// The brush's shader names the colours and the traits; those left out are zero.
    pub fn new(brush: Brush, frame: &Bone, colours: &[Colour], traits: &[f32]) -> Self {
        let mut paint = Self {
            brush,
            frame: *frame,
            level: level::WAIST,
            colours: Zeroable::zeroed(),
            traits: Zeroable::zeroed(),
        };
        paint.colours[..colours.len()].copy_from_slice(colours);
        paint.traits[..traits.len()].copy_from_slice(traits);
        paint
    }

    /// A thing in one colour.
    pub fn plain(frame: &Bone, colour: Colour) -> Self {
        Self::new(Brush::Gear, frame, &[colour], &NO_BAND)
    }

    /// A thing with a band of a second colour, given by its height and half its width.
    pub fn banded(frame: &Bone, colours: [Colour; 2], band: [f32; 2]) -> Self {
        Self::new(Brush::Gear, frame, &colours, &band)
    }

    /// Gives a thing of glass, tin or rubber its streak of light.
    pub fn glossy(mut self) -> Self {
        self.traits[6] = 1.0;
        self
    }

    pub fn on(&self, frame: &Bone) -> Self {
        Self { frame: *frame, ..*self }
    }

    /// Tells rain and mud at which [`level`] its origin lies, if not at the waist.
    pub fn at_level(self, level: f32) -> Self {
        Self { level, ..self }
    }
}

/// Takes one body's strokes, or at a low fineness its dabs.
pub struct Canvas<'a> {
    strokes: &'a mut Strokes,
    pub seed: f32,
    pub fineness: Fineness,
    pub condition: Condition,
    /// From 0 to just under 1: the share of the paint that is rubbed out.
    pub(super) erased: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(strokes: &'a mut Strokes, seed: f32, fineness: Fineness) -> Self {
        Self { strokes, seed, fineness, condition: Condition::default(), erased: 0.0 }
    }

    pub fn stained(self, condition: Condition) -> Self {
        Self { condition, ..self }
    }

    pub fn erased(self, share: f32) -> Self {
        Self { erased: 0.999 * share, ..self }
    }

    pub fn is_dabbed(&self) -> bool {
        self.fineness.detail() == Detail::Dabs
    }

    /// The share of its size that a detail has which grows in over this stretch of fineness, if any.
    pub fn grown(&self, stretch: Range<f32>) -> Option<f32> {
        Some(self.fineness.grown(stretch)).filter(|share| *share > 0.02)
    }

    /// Adds a round stroke between two points of the world, to be shaped further.
    pub fn span(&mut self, paint: &Paint, start: Vec3, end: Vec3, radii: [f32; 2]) -> &mut Stroke {
        let brush = if self.is_dabbed() { paint.brush.quick() } else { paint.brush };
        let stroke = Stroke::new(self, paint, [start, end], radii);
        self.strokes[brush as usize].push_mut(stroke)
    }

    /// The same between two points of the paint's own frame.
    pub fn lay(
        &mut self,
        paint: &Paint,
        start: [f32; 3],
        end: [f32; 3],
        radii: [f32; 2],
    ) -> &mut Stroke {
        self.span(paint, paint.frame.point(start.into()), paint.frame.point(end.into()), radii)
    }
}

/// Both radii of a stroke at a share of their size.
pub fn scaled(radii: [f32; 2], share: f32) -> [f32; 2] {
    radii.map(|radius| radius * share)
}
