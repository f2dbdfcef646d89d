//! Quantities with mass. One kind keeps exactly to its aim, unless that would take too much force;
//! the other hangs on a spring.

use std::ops::{Add, Mul, Sub};

use glam::{Vec2, Vec3};

/// The share of a lag that is made up each second.
const CATCHING_UP: f32 = 20.0;

pub trait Quantity:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self>
{
    fn size(self) -> f32;

    /// In each of its parts.
    fn at_least(self, least: f32) -> Self;

    fn at_most(self, most: f32) -> Self {
        let size = self.size();
        if size > most { self * (most / size) } else { self }
    }
}

impl Quantity for f32 {
    fn size(self) -> f32 {
        self.abs()
    }

    fn at_least(self, least: f32) -> Self {
        self.max(least)
    }
}

impl Quantity for Vec2 {
    fn size(self) -> f32 {
        self.length()
    }

    fn at_least(self, least: f32) -> Self {
        self.max(Self::splat(least))
    }
}

impl Quantity for Vec3 {
    fn size(self) -> f32 {
        self.length()
    }

    fn at_least(self, least: f32) -> Self {
        self.max(Self::splat(least))
    }
}

/// A new one takes its first aim as it is, and its second with whatever speed that needs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inert<T> {
    pub at: T,
    velocity: Option<T>,
    aim: Option<T>,
}

impl<T: Quantity> Inert<T> {
    pub fn velocity(&self) -> T {
        self.velocity.unwrap_or_default()
    }

    /// Where it would come to rest, braked by a `force`.
    pub fn stop(&self, force: f32) -> T {
        self.at + self.velocity() * (0.5 * self.velocity().size() / force)
    }

    /// Keeps a new one from taking a leap of its aim for a speed.
    pub fn start_from_rest(&mut self) {
        self.velocity = Some(self.velocity());
    }

    /// Goes with `aim` for `elapsed` seconds, by an acceleration of at most `force`.
    pub fn follow(&mut self, aim: T, elapsed: f32, force: f32) -> T {
        self.pursue(aim, elapsed, force, CATCHING_UP)
    }

    /// Like [`Self::follow`], making up a lag at `eagerness` times its size each second.
    pub fn pursue(&mut self, aim: T, elapsed: f32, force: f32, eagerness: f32) -> T {
        self.advance(aim, elapsed, force, |lag, drift| {
            drift + closing(lag, elapsed, force, eagerness)
        })
    }

    /// Like [`Self::follow`], for heights that must be able to stop within a `drop`.
    pub fn hover(&mut self, aim: T, drop: f32, elapsed: f32, force: f32) -> T {
        let fastest = (force * drop.max(0.0)).sqrt();
        self.advance(aim, elapsed, force, |lag, drift| {
            (drift + closing(lag, elapsed, force, CATCHING_UP)).at_least(-fastest)
        })
    }

    /// Takes up a velocity, wherever `aim` goes.
    pub fn steer(&mut self, aim: T, velocity: T, elapsed: f32, force: f32) -> T {
        self.advance(aim, elapsed, force, |_, _| velocity)
    }

    /// `wish` makes a velocity of the lag behind the last aim and of the aim's own velocity.
    fn advance(&mut self, aim: T, elapsed: f32, force: f32, wish: impl Fn(T, T) -> T) -> T {
        match self.aim.replace(aim) {
            None => self.at = aim,
            Some(last) if elapsed > 0.0 => {
                let wished = wish(last - self.at, (aim - last) * elapsed.recip());
                let reach = |velocity: T| velocity + (wished - velocity).at_most(force * elapsed);
                self.velocity = Some(self.velocity.map_or(wished, reach));
                self.at = self.at + self.velocity() * elapsed;
            }
            Some(_) => {}
        }
        self.at
    }
}

/// The velocity that makes up a lag, no faster than half the force can stop it in time.
fn closing<T: Quantity>(lag: T, elapsed: f32, force: f32, eagerness: f32) -> T {
    (lag * eagerness.min(1.0 / elapsed)).at_most((force * lag.size()).sqrt())
}

impl Inert<f32> {
    /// For what comes round after a `period`: drops whole laps, so that `next` is the short way on.
    pub fn unwind(&mut self, next: f32, period: f32) {
        if let Some(aim) = &mut self.aim {
            let laps = period * ((*aim - next) / period).round();
            (*aim, self.at) = (*aim - laps, self.at - laps);
        }
    }
}

/// Always lags behind its aim, and changes its speed without a jolt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring<T> {
    pub at: T,
    velocity: T,
}

impl<T: Quantity> Spring<T> {
    /// `frequency` is in rad/s, and with a `damping` below 1 it overshoots. If the seconds that have
    /// `elapsed` are not known, it is at its aim.
    pub fn follow(&mut self, aim: T, elapsed: Option<f32>, frequency: f32, damping: f32) -> T {
        let Some(elapsed) = elapsed else {
            *self = Self { at: aim, velocity: T::default() };
            return aim;
        };
        // The trapezoid rule is stable at any frame rate.
        let turn = frequency * elapsed;
        let drag = damping * turn + turn * turn / 4.0;
        let pulled = self.velocity * (1.0 - drag) + (aim - self.at) * (frequency * turn);
        let velocity = pulled * (1.0 + drag).recip();
        *self = Self { at: self.at + (self.velocity + velocity) * (elapsed / 2.0), velocity };
        self.at
    }
}
