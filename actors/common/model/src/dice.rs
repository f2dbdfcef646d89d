//! Randomness keyed by seed, tick, entity and purpose, so that no order of work can change it.

use fastrand::Rng;
use glam::Vec2;

use crate::clock::Tick;

/// The game's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Dice(pub u64);

impl Dice {
    /// The same four keys always give the same rolls.
    pub fn rolls(self, tick: Tick, entity: u32, purpose: &str) -> Rng {
        let mix = |state: u64, word: u64| Rng::with_seed(state ^ word).u64(..);
        let purpose =
            purpose.bytes().fold(0, |sum: u64, byte| sum.rotate_left(7) ^ u64::from(byte));
        let keys = [self.0, u64::from(tick.0) << 32 | u64::from(entity), purpose];
        Rng::with_seed(keys.into_iter().fold(0, mix))
    }
}

/// The kinds of roll that the game asks for.
pub trait Rolls {
    /// From 0 up to 1.
    fn share(&mut self) -> f32;

    fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.share()
    }

    fn within(&mut self, (least, most): (f32, f32)) -> f32 {
        self.between(least, most)
    }

    fn chance(&mut self, probability: f32) -> bool {
        self.share() < probability
    }

    fn shares(&mut self) -> Vec2 {
        Vec2::new(self.share(), self.share())
    }

    /// A point in the unit disc, each as likely as another.
    fn in_disc(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU)) * self.share().sqrt()
    }
}

impl Rolls for Rng {
    fn share(&mut self) -> f32 {
        self.f32()
    }
}
