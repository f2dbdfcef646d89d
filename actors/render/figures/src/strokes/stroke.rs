//! The stroke as instance data, and the canvas that gathers them.

use bytemuck::{Pod, Zeroable};
use gl::Attribute::{self, Floats, Uints};
use gl::Recipe;
use glam::Vec3;

use super::Strokes;
use crate::bone::Bone;
use crate::colour::Colour;
use crate::sieve::Rounded;

const TRAIT_COUNT: usize = 20;
/// The place and half height of a band, for skin and gear that have none.
pub const NO_BAND: [f32; 2] = [0.0, -1.0];

/// Each is a program and one draw call, so that a shin never pays for a face, nor plain cloth for
/// a print: in software, a shader runs through all its branches.
#[derive(Clone, Copy, Debug)]
pub enum Brush {
    Hair,
    Skin,
    Gear,
    Cloth,
    PrintedCloth,
    Trunk,
    PrintedTrunk,
    Face,
}

impl Brush {
    /// In the order of their declaration.
    pub const ALL: [Self; 8] = [
        Self::Hair,
        Self::Skin,
        Self::Gear,
        Self::Cloth,
        Self::PrintedCloth,
        Self::Trunk,
        Self::PrintedTrunk,
        Self::Face,
    ];

    pub fn recipe(self) -> Recipe {
        let brush = |fragment| Recipe::new("figures/stroke.vert", fragment);
        match self {
            Self::Hair => brush("figures/hair.frag"),
            Self::Skin => brush("figures/skin.frag"),
            Self::Gear => brush("figures/gear.frag"),
            Self::Cloth => brush("figures/cloth.frag"),
            Self::PrintedCloth => Self::Cloth.recipe().with("PRINTED"),
            Self::Trunk => brush("figures/trunk.frag"),
            Self::PrintedTrunk => Self::Trunk.recipe().with("PRINTED"),
            Self::Face => brush("figures/face.frag"),
        }
    }
}

/// What is painted on a stroke. Strokes with one paint share a drawing and its light.
#[derive(Clone, Copy)]
pub struct Paint {
    brush: Brush,
    pub frame: Bone,
    colours: [Colour; 4],
    traits: [f32; TRAIT_COUNT],
}

impl Paint {
    /// The brush's shader names the colours and the traits; those left out are zero.
    pub fn new(brush: Brush, frame: &Bone, colours: &[Colour], traits: &[f32]) -> Self {
        let mut paint =
            Self { brush, frame: *frame, colours: Zeroable::zeroed(), traits: Zeroable::zeroed() };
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

    pub fn on(&self, frame: &Bone) -> Self {
        Self { frame: *frame, ..*self }
    }
}

/// The inputs of `stroke.vert`, in order. Lengths other than the ends are in the paint's units.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Stroke {
    /// In the world, with the radius there.
    start: [f32; 4],
    end: [f32; 4],
    side: Vec3,
    squash: f32,
    cap: f32,
    bulge: f32,
    roughness: f32,
    tuck: [f32; 3],
    open: [f32; 2],
    seed: f32,
    /// The paint's origin, and its x and y axes at their scale.
    frame: [Vec3; 3],
    colours: [Colour; 4],
    traits: [f32; TRAIT_COUNT],
}

impl Rounded for Stroke {
    fn balls(&self) -> [(Vec3, f32); 2] {
        let stretch = self.squash.max(self.cap).max(1.0);
        let swell = self.bulge.max(0.0) + self.roughness;
        [self.start, self.end]
            .map(|[x, y, z, radius]| (Vec3::new(x, y, z), (radius + swell) * stretch))
    }
}

impl Stroke {
    #[rustfmt::skip]
    pub const LAYOUT: [Attribute; 15] = [
        Floats(4), Floats(4), Floats(3), Floats(4), Floats(3), Floats(3),
        Floats(3), Floats(3), Floats(3), Uints(4),
        Floats(4), Floats(4), Floats(4), Floats(4), Floats(4),
    ];

    /// The direction in which the radii are measured, if not along the paint's x.
    pub fn side(&mut self, side: Vec3) -> &mut Self {
        self.side = side;
        self
    }

    /// Its thickness over its width, and the length of its round ends over their radius.
    pub fn shape(&mut self, squash: f32, cap: f32) -> &mut Self {
        (self.squash, self.cap) = (squash, cap);
        self
    }

    /// Extra radius a third of the way along.
    pub fn bulge(&mut self, bulge: f32) -> &mut Self {
        self.bulge = bulge;
        self
    }

    /// The height of bumps in its silhouette.
    pub fn rough(&mut self, roughness: f32) -> &mut Self {
        self.roughness = roughness;
        self
    }

    /// How far its ink is pushed back at the start, the middle and the end. There it shows only
    /// against what lies further behind than that.
    pub fn tuck(&mut self, start: f32, middle: f32, end: f32) -> &mut Self {
        self.tuck = [start, middle, end];
        self
    }

    /// Inks it all round.
    pub fn outlined(&mut self) -> &mut Self {
        self.tuck(0.0, 0.0, 0.0)
    }

    /// Cuts an end open, as at a waistband or a cuff.
    pub fn open_start(&mut self) -> &mut Self {
        self.open[0] = 1.0;
        self
    }

    pub fn open_end(&mut self) -> &mut Self {
        self.open[1] = 1.0;
        self
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Fine,
    Broad,
}

/// Takes one person's strokes.
pub struct Canvas<'a> {
    pub strokes: &'a mut Strokes,
    pub seed: f32,
    pub finish: Finish,
}

impl Canvas<'_> {
    pub fn is_fine(&self) -> bool {
        self.finish == Finish::Fine
    }

    /// Adds a round stroke between two points of the world, to be shaped further.
    pub fn span(&mut self, paint: &Paint, start: Vec3, end: Vec3, radii: [f32; 2]) -> &mut Stroke {
        let Bone { origin, axes, scale } = paint.frame;
        self.strokes[paint.brush as usize].push_mut(Stroke {
            start: start.extend(radii[0] * scale).to_array(),
            end: end.extend(radii[1] * scale).to_array(),
            side: axes.x_axis,
            squash: 1.0,
            cap: 1.0,
            bulge: 0.0,
            roughness: 0.0,
            tuck: [0.02, 0.0, 0.02],
            open: [0.0; 2],
            seed: self.seed,
            frame: [origin, axes.x_axis * scale, axes.y_axis * scale],
            colours: paint.colours,
            traits: paint.traits,
        })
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
