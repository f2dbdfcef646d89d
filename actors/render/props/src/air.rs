//! What effects draw on. It is in the world's frame, and wiped for each picture.

use bytemuck::{Pod, Zeroable};
use content::Plot;
use glam::{Vec3, Vec3Swizzles};
use scenery::paint::Paint;
use scenery::path::rounded;
use scenery::sketch::{Grain, Sketch};

use crate::footing::Parting;
use crate::parts::Parts;

/// A dab that the picture shows through: steam, dust, a drop or a spark.
#[derive(Clone, Copy)]
pub struct Puff {
    pub at: Vec3,
    pub radius: f32,
    pub colour: Vec3,
    pub opacity: f32,
    /// At 0 it is lit like all else; at 1 it has its colour in any light.
    pub glow: f32,
}

/// The inputs of things/wisp.vert, in order.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Wisp {
    pub(crate) at: Vec3,
    pub(crate) radius: f32,
    colour: Vec3,
    opacity: f32,
    along: Vec3,
    glow: f32,
}

pub struct Air {
    /// For what is drawn anew each time.
    pub sketch: Sketch,
    /// For what is only moved.
    pub parts: Parts,
    pub(crate) wisps: Vec<Wisp>,
    pub(crate) partings: Vec<Parting>,
}

impl Default for Air {
    fn default() -> Self {
        let sketch = Sketch::loose(Grain::Fine, 0);
        Self { sketch, parts: Parts::default(), wisps: Vec::new(), partings: Vec::new() }
    }
}

impl Air {
    pub fn puff(&mut self, puff: Puff) {
        self.streak(puff, Vec3::ZERO);
    }

    /// A puff that is drawn out by so many metres each way.
    pub fn streak(&mut self, Puff { at, radius, colour, opacity, glow }: Puff, along: Vec3) {
        self.wisps.push(Wisp { at, radius, colour, opacity, along, glow });
    }

    /// A smooth tube through points, which parts the grass.
    pub fn rope(&mut self, points: &[Vec3], radius: f32, paint: Paint) {
        if points.len() > 1 {
            self.sketch.cord(&rounded(points), [radius; 2], paint);
            let under = |&[from, to]: &[Vec3; 2]| Parting(Plot::between(from.xz(), to.xz(), 0.0));
            self.partings.extend(points.array_windows().map(under));
        }
    }
}
