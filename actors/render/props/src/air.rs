//! What effects draw on. It is in the world's frame, and wiped for each picture.

use bytemuck::{Pod, Zeroable};
use content::Plot;
use glam::{FloatExt, Vec3, Vec3Swizzles};
use scenery::luck::Luck;
use scenery::paint::Paint;
use scenery::path::{rounded, steps};
use scenery::sketch::{Grain, Sketch};

use crate::footing::Parting;
use crate::parts::Parts;

/// The drops to a metre of a stream, and the m/s at which they run along it.
const DROPS: (f32, f32) = (14.0, 3.5);
const FOAM: Vec3 = Vec3::new(0.95, 0.98, 1.0);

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

    /// Liquid that runs along points from the first, with its radius at each end. It frays into
    /// drops on its way.
    pub fn stream(&mut self, points: &[Vec3], [first, last]: [f32; 2], colour: Vec3, seconds: f64) {
        let (luck, ran) = (Luck::numbered(0), seconds * f64::from(DROPS.1));
        let shares = steps(0.0, 1.0, points.len());
        for (&[from, to], share) in points.array_windows().zip(shares) {
            let (radius, way) = (first.lerp(last, share), to - from);
            let body = Puff { at: from.midpoint(to), radius, colour, opacity: 0.8, glow: 0.25 };
            self.streak(Puff { radius: radius * (1.0 - 0.45 * share), ..body }, 0.62 * way);
            let length = way.length().max(1e-3);
            for _ in 0..(length * DROPS.0).ceil().min(12.0) as usize {
                let along = (ran / f64::from(length) + f64::from(luck.share())).fract() as f32;
                let at = from + way * along + luck.scatter(radius * (0.3 + 1.6 * share));
                let colour = colour.lerp(FOAM, luck.between(0.2, 1.0));
                let drop = Puff { at, radius: radius * luck.between(0.25, 0.5), colour, ..body };
                self.streak(drop, way / length * radius * luck.between(1.0, 3.0));
            }
        }
    }
}
