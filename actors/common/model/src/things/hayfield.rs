//! The long grass that is to be mown and raked, in squares of half a metre.

use std::sync::Arc;

use content::{Crop, Plot};
use glam::{Vec2, vec2};
use imbl::Vector;
use serde::{Deserialize, Serialize};

/// The level of a square on which the grass stands. Any other says how many squares' hay lies there.
const STANDING: u8 = u8::MAX;
/// Rows of squares in a lane, which is as wide as a swathe.
const LANE: usize = 4;
/// Metres to either side that a stroke takes in, and behind and before the feet.
const HALF_WIDTH: f32 = 1.05;
const DEPTH: (f32, f32) = (-0.35, 1.45);
/// Metres by which its front falls back at a metre to the side.
const CURVE: f32 = 0.3;
/// Metres aside and ahead at which a scythe leaves the grass, and a rake begins a heap.
const WINDROW: Vec2 = vec2(0.75, 0.6);
const HEAP: Vec2 = vec2(1.0, 0.9);

/// Without a story it has no squares.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hayfield {
    /// In the north-west.
    corner: Vec2,
    columns: usize,
    /// Row by row.
    levels: Arc<Vec<u8>>,
    pub heaps: Vector<Heap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heap {
    pub at: Vec2,
    /// The squares whose hay it holds.
    pub hay: u16,
}

/// The ground that one stroke covers.
#[derive(Clone, Copy)]
pub struct Swathe {
    pub feet: Vec2,
    pub way: Vec2,
}

/// The stretch of a lane on which there is work left.
#[derive(Clone, Copy)]
pub struct Strip {
    pub lane: u32,
    pub ends: [Vec2; 2],
}

fn crop_of(level: u8) -> Option<Crop> {
    (level > 0).then_some(if level == STANDING { Crop::Standing } else { Crop::Cut })
}

impl Swathe {
    /// If it reached so many metres `further`.
    pub fn covers(self, point: Vec2, further: f32) -> bool {
        let (ahead, aside) =
            ((point - self.feet).dot(self.way), (point - self.feet).perp_dot(self.way));
        aside.abs() <= HALF_WIDTH
            && (DEPTH.0..DEPTH.1 + further - CURVE * aside * aside).contains(&ahead)
    }

    /// So far to the left and ahead.
    fn point(self, offset: Vec2) -> Vec2 {
        self.feet - self.way.perp() * offset.x + self.way * offset.y
    }
}

impl Hayfield {
    /// The side of a square, in metres.
    pub const PITCH: f32 = 0.5;

    pub fn grown_on(plot: Plot) -> Self {
        let (least, most) = plot.bounds();
        let counts = ((most - least) / Self::PITCH).round().as_uvec2();
        Self {
            corner: (least / Self::PITCH).round() * Self::PITCH,
            columns: counts.x as usize,
            levels: vec![STANDING; counts.element_product() as usize].into(),
            heaps: Vector::new(),
        }
    }

    pub fn is_there(&self) -> bool {
        !self.levels.is_empty()
    }

    /// From 0 to 1, like the one below.
    pub fn mown(&self) -> f32 {
        self.share(self.levels.iter().filter(|it| **it != STANDING).count())
    }

    pub fn raked(&self) -> f32 {
        let left = self.levels.iter().map(|it| if *it == STANDING { 1 } else { usize::from(*it) });
        self.share(self.levels.len().saturating_sub(left.sum()))
    }

    /// Whether the grass stands at a point. None outside the field.
    pub fn stands_at(&self, point: Vec2) -> Option<bool> {
        let square = ((point - self.corner) / Self::PITCH).floor();
        let is_within = square.min_element() >= 0.0 && square.x < self.columns as f32;
        let index = is_within.then(|| square.y as usize * self.columns + square.x as usize)?;
        self.levels.get(index).map(|it| *it == STANDING)
    }

    /// The middle of each square that has a crop, with its level.
    pub fn squares(&self, crop: Crop) -> impl Iterator<Item = (Vec2, u8)> {
        self.indices(crop).map(|index| (self.place(index), self.levels[index]))
    }

    /// The squares that are mown in one of the two, and not in the other.
    pub fn mown_since(&self, other: &Self) -> impl Iterator<Item = Vec2> {
        let count = if Arc::ptr_eq(&self.levels, &other.levels) { 0 } else { self.levels.len() };
        let pairs = self.levels.iter().zip(other.levels.iter()).take(count).enumerate();
        let differing =
            pairs.filter(|(_, (now, then))| (**now == STANDING) != (**then == STANDING));
        differing.map(|(index, _)| self.place(index))
    }

    pub fn has_within(&self, crop: Crop, swathe: Swathe, further: f32) -> bool {
        self.squares(crop).any(|(at, _)| swathe.covers(at, further))
    }

    /// From the north.
    pub fn strips(&self, crop: Crop) -> Vec<Strip> {
        let mut strips = Vec::<Strip>::new();
        for index in self.indices(crop) {
            let lane = (index / self.columns.max(1) / LANE) as u32;
            let middle = self.corner.y + (lane as f32 + 0.5) * LANE as f32 * Self::PITCH;
            let at = self.place(index).with_y(middle);
            match strips.last_mut().filter(|it| it.lane == lane) {
                Some(Strip { ends, .. }) => *ends = [ends[0].min(at), ends[1].max(at)],
                None => strips.push(Strip { lane, ends: [at; 2] }),
            }
        }
        strips
    }

    /// The grass falls to their left if `side` is 1, and to their right if it is -1.
    pub fn mow(&mut self, swathe: Swathe, side: f32) {
        let cut = self.within(Crop::Standing, swathe);
        let to = swathe.point(WINDROW * vec2(side, 1.0));
        let away = |index: &usize| self.place(*index).distance(to);
        let bare = (0..self.levels.len()).filter(|it| swathe.covers(self.place(*it), 0.0));
        let Some(windrow) = bare.min_by(|one, other| away(one).total_cmp(&away(other))) else {
            return;
        };
        let levels = Arc::make_mut(&mut self.levels);
        cut.iter().for_each(|index| levels[*index] = 0);
        levels[windrow] = levels[windrow].saturating_add(cut.len() as u8).min(STANDING - 1);
    }

    /// The hay goes on the nearest heap within so many metres, or begins one at that `side`.
    pub fn rake(&mut self, swathe: Swathe, side: f32, metres: f32) {
        let (lying, at) = (self.within(Crop::Cut, swathe), swathe.point(HEAP * vec2(side, 1.0)));
        let levels = Arc::make_mut(&mut self.levels);
        let hay: u16 = lying.iter().map(|it| u16::from(std::mem::take(&mut levels[*it]))).sum();
        let near = self.heaps.iter_mut().filter(|it| it.at.distance(at) < metres);
        match near.min_by(|one, other| one.at.distance(at).total_cmp(&other.at.distance(at))) {
            Some(heap) => heap.hay = heap.hay.saturating_add(hay),
            None => self.heaps.extend((hay > 0).then_some(Heap { at, hay })),
        }
    }

    fn share(&self, squares: usize) -> f32 {
        squares as f32 / self.levels.len().max(1) as f32
    }

    fn place(&self, index: usize) -> Vec2 {
        let columns = self.columns.max(1);
        self.corner + (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * Self::PITCH
    }

    fn indices(&self, crop: Crop) -> impl Iterator<Item = usize> {
        (0..self.levels.len()).filter(move |index| crop_of(self.levels[*index]) == Some(crop))
    }

    fn within(&self, crop: Crop, swathe: Swathe) -> Vec<usize> {
        self.indices(crop).filter(|index| swathe.covers(self.place(*index), 0.0)).collect()
    }
}
