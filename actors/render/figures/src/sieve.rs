//! Holds back the parts of people that other things hide.
//!
//! A frame is drawn in two rounds. The first leaves out what was hidden a frame ago, and the second
//! adds whatever of that the first has left uncovered. So nothing that shows is ever missing.

use bytemuck::Pod;
use gl::{Attribute, Gl, GlError, Hull, Instances, Occluders};
use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    First,
    Second,
}

/// A record that is painted within two balls and what lies between them.
pub trait Rounded: Pod {
    fn balls(&self) -> [(Vec3, f32); 2];
}

pub struct Sieve<T> {
    held: Vec<T>,
    passed: Vec<T>,
    rounds: [Instances<T>; 2],
}

impl<T: Rounded> Sieve<T> {
    pub fn new(gl: &Gl, layout: &[Attribute]) -> Result<Self, GlError> {
        let rounds = [Instances::new(gl, layout)?, Instances::new(gl, layout)?];
        Ok(Self { held: Vec::new(), passed: Vec::new(), rounds })
    }

    /// Begins a frame with these records.
    pub fn refill<'a>(&mut self, batches: impl IntoIterator<Item = &'a [T]>) {
        self.held.clear();
        batches.into_iter().for_each(|batch| self.held.extend_from_slice(batch));
    }

    /// Lets through, in their order, the records that are not hidden. They are this round's.
    pub fn sift(&mut self, round: Round, occluders: &Occluders) -> &[T] {
        self.passed.clear();
        let shows = |record: &mut T| {
            // A box round a slanting limb is mostly air, and those round its halves much less so.
            let [start, end] = record.balls();
            let middle = (start.0.midpoint(end.0), start.1.midpoint(end.1));
            ![start, end].into_iter().all(|tip| occluders.hide(&Hull::of_balls([tip, middle])))
        };
        self.passed.extend(self.held.extract_if(.., shows));
        self.rounds[round as usize].refill([self.passed.as_slice()]);
        &self.passed
    }

    pub fn held(&self) -> &[T] {
        &self.held
    }

    pub fn of(&self, round: Round) -> &Instances<T> {
        &self.rounds[round as usize]
    }
}
