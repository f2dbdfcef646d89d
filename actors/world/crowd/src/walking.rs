//! How people decide where to put their feet.
//!
//! Everybody decides once a beat, from a still picture of the crowd, and writes only themselves.
//! In the ticks between, bodies merely move and touch.

pub mod body;
pub mod journey;
mod lanes;
pub mod neighbours;
pub mod standing;
mod steering;
pub mod throngs;
mod watch;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::STEP_SECONDS;
use crate::ways::Ways;
use body::{Body, Contact, Motion};
use journey::{Journey, Turn};
use neighbours::{Close, Neighbours};
use standing::Stand;
use throngs::Throngs;

pub const BEAT_TICKS: u32 = 6;
pub const BEAT_SECONDS: f32 = BEAT_TICKS as f32 * STEP_SECONDS;

pub const fn beats(seconds: f32) -> u16 {
    (seconds / BEAT_SECONDS) as u16
}

/// Two shares from 0 to 1 in which people differ. The R2 sequence spreads any run of ids evenly.
fn quirk(id: u32) -> Vec2 {
    let share = |step: u32| id.wrapping_mul(step) as f32 / u32::MAX as f32;
    Vec2::new(share(0xC13F_A9A9), share(0x91E1_0DA5))
}

/// The part of a person that only the beat needs.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Walker {
    pub id: u32,
    /// Where their route leads; zero for those who stand.
    pub heading: Vec2,
    pub duty: Duty,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Duty {
    Going(Journey),
    Standing(Stand),
    /// Moved from outside.
    Driven,
    /// No person, but the head or the legs of the one with this id, who lies on the ground.
    Limb(u32),
    /// Has left; the slot is freed when the crowd next regroups.
    #[default]
    Gone,
}

/// What a batch of people decided that concerns others.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// The pairs who may touch during the beat.
    pub contacts: Vec<Contact>,
    /// The ids of those who need a search.
    pub lost: Vec<u32>,
}

/// What everybody reads during a beat.
pub struct Beat<'a> {
    pub number: u32,
    pub ways: &'a Ways,
    pub neighbours: &'a Neighbours,
    pub throngs: &'a Throngs,
}

impl Beat<'_> {
    /// Decides for the people whose slots begin at `first`.
    pub fn decide(&self, first: u32, people: (&mut [Walker], &mut [Body]), outcome: &mut Outcome) {
        runtime::zone!("crowd batch");
        let (walkers, bodies) = people;
        outcome.contacts.clear();
        // A pass of its own, so that many people's reads of the fields are under way at once.
        for (walker, body) in walkers.iter_mut().zip(bodies.iter()) {
            self.route(walker, body, &mut outcome.lost);
        }
        let mut close = Close::default();
        for (slot, (walker, body)) in (first..).zip(walkers.iter_mut().zip(bodies)) {
            body.squeezing = body.squeezing.saturating_sub(1);
            match &mut walker.duty {
                Duty::Going(_) => self.steer(slot, walker, body, &mut close),
                Duty::Standing(stand) if body.motion != Motion::Asleep => {
                    self.neighbours.gather(slot, body.at, standing::NOTICE, &mut close);
                    stand.hold(body, &close, self.neighbours, self.ways);
                }
                Duty::Driven | Duty::Limb(_) => {
                    self.neighbours.gather(slot, body.at, body::DRIVEN_REACH, &mut close)
                }
                Duty::Standing(_) | Duty::Gone => continue,
            }
            let near = self.neighbours.fours(&close);
            body.foresee_contacts(slot, near, self.ways.radius, &mut outcome.contacts);
        }
    }

    fn route(&self, walker: &mut Walker, body: &Body, lost: &mut Vec<u32>) {
        let Duty::Going(journey) = &mut walker.duty else { return };
        match journey.advance(walker.id, body.at, self) {
            Turn::Onward(heading) => walker.heading = heading,
            Turn::Lost => lost.push(walker.id),
            Turn::Arrived => walker.stand(Stand::at(body.resting_place())),
            Turn::Stuck => walker.stand(Stand::stuck_at(body.resting_place())),
        }
    }
}

impl Walker {
    pub fn stand(&mut self, stand: Stand) {
        (self.heading, self.duty) = (Vec2::ZERO, Duty::Standing(stand));
    }
}
