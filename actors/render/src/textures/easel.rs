//! One tile of the foliage atlas, and the marks of a pointed brush.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;
use glam::{FloatExt, Vec2};

/// Texels each way.
pub const TILE: usize = 480;

/// The blue channel, by which foliage.frag picks a pigment.
#[derive(Clone, Copy)]
pub enum Part {
    Leaf = 0,
    Petal = 150,
    Pollen = 255,
}

/// Coordinates run from -1 to 1, y up.
pub struct Easel {
    /// rg: the normal of the topmost mark, b: its part, a: coverage.
    pub texels: Vec<[u8; 4]>,
    /// The normal of the marks to come, as seen from the front.
    pub tilt: Vec2,
    pub random: Rng,
}

pub fn polar(angle: f32, radius: f32) -> Vec2 {
    Vec2::from_angle(angle) * radius
}

/// So many values from 0 to 1, both included.
pub fn shares(count: u32) -> impl DoubleEndedIterator<Item = f32> + Clone {
    (0..count).map(move |step| step as f32 / (count - 1) as f32)
}

impl Easel {
    pub fn new(seed: u64) -> Self {
        let texels = vec![[128, 128, 0, 0]; TILE * TILE];
        Self { texels, tilt: Vec2::ZERO, random: Rng::with_seed(seed) }
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.random.f32())
    }

    /// Bell-shaped round 0, with this standard deviation.
    pub fn stray(&mut self, spread: f32) -> f32 {
        (self.random.f32() + self.random.f32() + self.random.f32() - 1.5) * 2.0 * spread
    }

    pub fn stray_point(&mut self, spread: f32) -> Vec2 {
        Vec2::new(self.stray(spread), self.stray(spread))
    }

    pub fn spot(&mut self, centre: Vec2, size: Vec2, part: Part) {
        let outline: Vec<Vec2> =
            shares(14).map(|at| centre + polar(TAU * at, 1.0) * size).collect();
        self.fill(&outline, part);
    }

    /// A leaf's shape, pointed at both ends.
    pub fn dab(&mut self, start: Vec2, reach: Vec2, width: f32, part: Part) {
        let across = reach.perp().normalize_or_zero() * width;
        let swell = |along: f32| across * (PI * along.powf(0.8)).sin();
        self.mark(|along| (start + reach * along, swell(along)), part);
    }

    /// A blade of grass, from the lower edge.
    pub fn blade(&mut self, foot: f32, tip: Vec2, width: f32) {
        self.tilt = Vec2::new(self.between(-0.3, 0.45), self.between(-0.45, 0.4));
        let root = self.between(-0.98, -0.8);
        let spine =
            |along: f32| Vec2::new(foot.lerp(tip.x, along * along), root.lerp(tip.y, along));
        let swell = |along: f32| width * (1.1 - along.powf(1.6)) * (0.3 + 4.0 * along).min(1.0);
        self.mark(|along| (spine(along), Vec2::X * swell(along)), Part::Leaf);
    }

    /// `section` gives the middle of the mark and the way to one side, all along it.
    fn mark(&mut self, section: impl Fn(f32) -> (Vec2, Vec2), part: Part) {
        let sections = shares(9).map(section).collect::<Vec<_>>();
        let up = sections.iter().map(|(middle, side)| middle + side);
        let down = sections.iter().rev().map(|(middle, side)| middle - side);
        self.fill(&up.chain(down).collect::<Vec<_>>(), part);
    }

    fn fill(&mut self, outline: &[Vec2], part: Part) {
        let tilt = 128.0 + 127.0 * self.tilt.clamp(Vec2::NEG_ONE, Vec2::ONE);
        let paint = [tilt.x as u8, tilt.y as u8, part as u8, u8::MAX];
        let corners: Vec<Vec2> = outline.iter().map(|at| (0.5 * at + 0.5) * TILE as f32).collect();
        let texel = |place: f32| (place.round() as usize).min(TILE);
        let rows = corners.iter().map(|corner| texel(corner.y));
        for row in rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0) {
            let y = row as f32 + 0.5;
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<usize> = sides
                .filter(|(from, to)| (from.y < y) != (to.y < y))
                .map(|(from, to)| texel(y.remap(from.y, to.y, from.x, to.x)))
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks_exact(2) {
                self.texels[row * TILE..][span[0]..span[1]].fill(paint);
            }
        }
    }
}
