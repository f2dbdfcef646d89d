//! Chance that depends on a thing's place alone, so that changing one thing leaves the rest alone.

use std::cell::Cell;

use fastrand::Rng;
use glam::{Vec2, Vec3};

/// It draws through a shared reference, so that it can be asked within a builder's arguments.
#[derive(Default)]
pub struct Luck(Cell<u64>);

impl Luck {
    pub fn at(place: Vec2) -> Self {
        let key = u64::from(place.x.to_bits()) << 32 | u64::from(place.y.to_bits());
        Self(Cell::new(Rng::with_seed(key).u64(..)))
    }

    pub fn numbered(number: u32) -> Self {
        Self(Cell::new(Rng::with_seed(number.into()).u64(..)))
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        let mut source = Rng::with_seed(self.0.get());
        let share = source.f32();
        self.0.set(source.get_seed());
        share
    }

    pub fn between(&self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.share()
    }

    /// Round 0, and never further off than three times the deviation.
    pub fn stray(&self, deviation: f32) -> f32 {
        2.0 * deviation * (self.share() + self.share() + self.share() - 1.5)
    }

    pub fn scatter(&self, deviation: f32) -> Vec3 {
        Vec3::new(self.stray(deviation), self.stray(deviation), self.stray(deviation))
    }

    pub fn chance(&self, odds: f32) -> bool {
        self.share() < odds
    }

    pub fn pick<T: Copy>(&self, choice: &[T]) -> T {
        choice[(self.share() * choice.len() as f32) as usize % choice.len()]
    }
}
