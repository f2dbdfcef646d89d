//! The stroke as instance data, and the ways to shape it.

use bytemuck::{Pod, Zeroable};
use gl::Attribute::{self, Floats, Uints};
use glam::Vec3;

use super::canvas::{Canvas, Paint};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::sieve::Rounded;

pub const TRAIT_COUNT: usize = 24;
/// They add up to which ends are open, as in `stroke.vert`.
const OPEN_START: f32 = 1.0;
const OPEN_END: f32 = 2.0;
/// Metres of room for the outline.
const INK: f32 = 0.012;

/// The inputs of `stroke.vert`, in order. Lengths other than the ends and the bend are in the
/// paint's units.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Stroke {
    /// In the world, with the radius there.
    start: [f32; 4],
    end: [f32; 4],
    side: Vec3,
    seed: f32,
    squash: f32,
    cap: f32,
    bulge: f32,
    roughness: f32,
    tuck: [f32; 3],
    fineness: f32,
    bend: Vec3,
    /// Its fraction is the share that is erased.
    open: f32,
    /// The paint's origin, and its x and y axes at their scale.
    origin: Vec3,
    level: f32,
    right: Vec3,
    wet: f32,
    up: Vec3,
    dirty: f32,
    colours: [Colour; 4],
    traits: [f32; TRAIT_COUNT],
}

impl Rounded for Stroke {
    fn balls(&self) -> [(Vec3, f32); 2] {
        let stretch = self.squash.max(self.cap).max(1.0);
        let swell = self.bulge.max(0.0) + self.roughness;
        let room = self.bend.length() + INK;
        [self.start, self.end]
            .map(|[x, y, z, radius]| (Vec3::new(x, y, z), (radius + swell) * stretch + room))
    }
}

impl Stroke {
    #[rustfmt::skip]
    pub const LAYOUT: [Attribute; 16] = [
        Floats(4), Floats(4), Floats(4), Floats(4), Floats(4), Floats(4),
        Floats(4), Floats(4), Floats(4), Uints(4),
        Floats(4), Floats(4), Floats(4), Floats(4), Floats(4), Floats(4),
    ];

    /// A round one between two points of the world.
    pub(super) fn new(canvas: &Canvas, paint: &Paint, ends: [Vec3; 2], radii: [f32; 2]) -> Self {
        let Bone { origin, axes, scale } = paint.frame;
        Self {
            start: ends[0].extend(radii[0] * scale).to_array(),
            end: ends[1].extend(radii[1] * scale).to_array(),
            side: axes.x_axis,
            seed: canvas.seed,
            squash: 1.0,
            cap: 1.0,
            bulge: 0.0,
            roughness: 0.0,
            tuck: [0.02, 0.0, 0.02],
            fineness: canvas.fineness.0,
            bend: Vec3::ZERO,
            open: canvas.erased,
            origin,
            level: paint.level,
            right: axes.x_axis * scale,
            wet: canvas.condition.wet,
            up: axes.y_axis * scale,
            dirty: canvas.condition.dirty,
            colours: paint.colours,
            traits: paint.traits,
        }
    }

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

    /// Bows it, by an offset in the world a third of the way along. With a bulge of the same size
    /// it swells on one side only, as a calf does.
    pub fn bend(&mut self, offset: Vec3) -> &mut Self {
        self.bend = offset;
        self
    }

    /// The same by an offset in the paint's frame.
    pub fn bow(&mut self, x: f32, y: f32, z: f32) -> &mut Self {
        let front = self.right.cross(self.up) * self.up.length_recip();
        self.bend(self.right * x + self.up * y + front * z)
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
        self.open += OPEN_START;
        self
    }

    pub fn open_end(&mut self) -> &mut Self {
        self.open += OPEN_END;
        self
    }

    /// Makes a dab cover and be covered as if it lay so much further along. A stroke has its true
    /// depth, and its brush leaves these traits alone.
    pub fn layered(&mut self, offset: Vec3) -> &mut Self {
        offset.write_to_slice(&mut self.traits[TRAIT_COUNT - 4..]);
        self
    }

    /// The same by metres towards the eye, wherever that is.
    pub fn lifted(&mut self, lift: f32) -> &mut Self {
        self.traits[TRAIT_COUNT - 1] = lift;
        self
    }
}
