//! Everybody who walks, and what they can be told.

mod stepping;

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::walking::body::{Body, Motion};
use crate::walking::journey::{Journey, LEAST_WITHIN};
use crate::walking::neighbours::Neighbours;
use crate::walking::standing::Stand;
use crate::walking::throngs::Throngs;
use crate::walking::{BEAT_SECONDS, Duty, Outcome, Walker, beats};

/// The people in a batch. Fewer are not worth waking a worker for.
const BATCH: usize = 512;
/// Ids are below this.
const IDS: u32 = 1 << 22;
/// Metres from the origin beyond which a place is taken for a mistake.
const FARTHEST: f32 = 1e5;
/// The least m/s of an errand.
const LEAST_SPEED: f32 = 0.01;
/// The m/s from which a driven body counts as going somewhere.
const UNDER_WAY: f32 = 0.2;
/// For so long somebody squeezes past others.
const SQUEEZE: u8 = beats(2.5) as u8;

#[derive(Clone, Copy, Debug)]
pub struct Errand {
    pub to: Vec2,
    /// Metres from `to` that count as there.
    pub within: f32,
    /// In m/s.
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Standing,
    Going,
    /// Found no way, or did not get on for 25 s. It holds until the next errand or halt.
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub id: u32,
    pub at: Vec2,
    /// The willed one, which changes smoothly; pushes are no part of it.
    pub velocity: Vec2,
    pub progress: Progress,
    /// The seconds for which neither they nor anybody in their jam has got on.
    pub held_up: f32,
}

/// A copy that was saved and loaded goes on exactly like the original. Unknown ids are ignored
/// everywhere, as are places that are not finite.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Crowd {
    tick: u32,
    /// Each id's place in `walkers` and `bodies`.
    slots: Vec<Option<u32>>,
    walkers: Vec<Walker>,
    bodies: Vec<Body>,
    /// Of the last beat, for each batch.
    outcomes: Vec<Outcome>,
    /// The ids of those who wait for a search.
    lost: VecDeque<u32>,
    /// The visits by which searches have overrun their budget.
    search_debt: i64,
    /// Of the ways of the last step.
    radius: f32,
    fingerprint: u32,
    #[serde(default)]
    throngs: Throngs,
    #[serde(skip)]
    neighbours: Neighbours,
    /// Kept for their memory.
    #[serde(skip)]
    spares: (Vec<Walker>, Vec<Body>),
}

impl Crowd {
    pub fn new() -> Self {
        Self::default()
    }

    /// Somebody who is in the crowd already starts afresh.
    pub fn enter(&mut self, id: u32, at: Vec2) {
        if id >= IDS || !is_sound(at) {
            return;
        }
        self.leave(id);
        self.slots.resize(self.slots.len().max(id as usize + 1), None);
        self.slots[id as usize] = Some(self.walkers.len() as u32);
        self.walkers.push(Walker { id, heading: Vec2::ZERO, duty: Duty::Standing(Stand::at(at)) });
        self.bodies.push(Body::new(at));
    }

    pub fn leave(&mut self, id: u32) {
        if let Some((walker, body)) = self.person(id) {
            (*walker, *body) = (Walker::default(), Body::gone());
            self.slots[id as usize] = None;
        }
    }

    pub fn send(&mut self, id: u32, errand: Errand) {
        if is_sound(errand.to) {
            let within = bounded(errand.within, LEAST_WITHIN);
            self.set_out(id, errand.speed, |from| Journey::new(from, errand.to, within));
        }
    }

    /// Sends somebody to a spot of their own in whichever part of a hub is the shortest walk.
    /// `hub` indexes [`crate::Layout::hubs`].
    pub fn send_into(&mut self, id: u32, hub: usize, speed: f32) {
        self.set_out(id, speed, |from| Journey::into_hub(from, hub));
    }

    /// What somebody is on their way to, unless that is a spot in a hub that is yet to be chosen.
    pub fn errand(&self, id: u32) -> Option<Errand> {
        let slot = self.slot(id)?;
        let Duty::Going(journey) = &self.walkers[slot].duty else { return None };
        journey.goal().map(|(to, within)| Errand { to, within, speed: self.bodies[slot].top_speed })
    }

    /// Lets somebody keep to their errand at another speed, and returns the one that they had.
    pub fn set_speed(&mut self, id: u32, speed: f32) -> Option<f32> {
        let (_, body) = self.person(id)?;
        Some(std::mem::replace(&mut body.top_speed, bounded(speed, LEAST_SPEED)))
    }

    pub fn halt(&mut self, id: u32) {
        if let Some((walker, body)) = self.person(id) {
            walker.stand(Stand::at(body.resting_place()));
            body.motion = Motion::NearObstacle;
        }
    }

    /// For a few steps, somebody gets past people who make no way.
    pub fn squeeze(&mut self, id: u32) {
        self.person(id).into_iter().for_each(|(_, body)| body.squeezing = SQUEEZE);
    }

    /// Halts somebody who sits or lies on the ground, and so does not step aside.
    pub fn ground(&mut self, id: u32) {
        self.halt(id);
        if let Some((walker, body)) = self.person(id) {
            walker.stand(Stand::down_at(body.at));
        }
    }

    /// Makes somebody who is on the ground take up the room of one more body, until shortly after
    /// they have begun to get up. `at` must be clear of their own body, or it would push them.
    pub fn stretch_out(&mut self, id: u32, at: Vec2) {
        if self.slot(id).is_some() && is_sound(at) {
            let mut body = Body::new(at);
            body.drive(at, Vec2::ZERO);
            self.walkers.push(Walker { id: IDS, heading: Vec2::ZERO, duty: Duty::Limb(id) });
            self.bodies.push(body);
        }
    }

    /// Places a body that is moved from outside. Until it is sent or halted, the crowd never moves
    /// it; walkers dodge it, and those who stand make way.
    pub fn drive(&mut self, id: u32, at: Vec2, velocity: Vec2) {
        if let Some((walker, body)) = self.person(id).filter(|_| is_sound(at) && is_sound(velocity))
        {
            let (direction, speed) = velocity.normalize_and_length();
            walker.heading = if speed > UNDER_WAY { direction } else { Vec2::ZERO };
            walker.duty = Duty::Driven;
            body.drive(at, velocity);
        }
    }

    /// Metres by which its neighbours would push a driven body this tick.
    pub fn shove_on(&self, id: u32) -> Vec2 {
        let Some(slot) = self.slot(id) else { return Vec2::ZERO };
        let contacts = self.outcomes.get(slot / BATCH).into_iter().flat_map(|it| &it.contacts);
        let own = contacts.filter(|contact| contact.0 as usize == slot);
        own.filter_map(|contact| contact.shove(&self.bodies, self.radius)).sum()
    }

    /// Everybody, in the order of their ids.
    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.slots.iter().flatten().filter_map(|slot| {
            let (walker, body) =
                self.walkers.get(*slot as usize).zip(self.bodies.get(*slot as usize))?;
            let (progress, jammed) = match &walker.duty {
                Duty::Going(journey) => (Progress::Going, journey.watch.jammed),
                Duty::Standing(stand) if stand.is_stuck => (Progress::Stuck, 0),
                _ => (Progress::Standing, 0),
            };
            let held_up = f32::from(jammed) * BEAT_SECONDS;
            Some(Sighting {
                id: walker.id,
                at: body.at,
                velocity: body.velocity,
                progress,
                held_up,
            })
        })
    }

    fn slot(&self, id: u32) -> Option<usize> {
        self.slots.get(id as usize)?.map(|slot| slot as usize)
    }

    fn person(&mut self, id: u32) -> Option<(&mut Walker, &mut Body)> {
        let slot = self.slot(id)?;
        self.walkers.get_mut(slot).zip(self.bodies.get_mut(slot))
    }

    fn set_out(&mut self, id: u32, speed: f32, journey: impl FnOnce(Vec2) -> Journey) {
        if let Some((walker, body)) = self.person(id) {
            walker.duty = Duty::Going(journey(body.at));
            (body.top_speed, body.motion) = (bounded(speed, LEAST_SPEED), Motion::NearObstacle);
        }
    }
}

/// NaN is not.
fn is_sound(vector: Vec2) -> bool {
    vector.length_squared() < FARTHEST * FARTHEST
}

/// Makes a caller's number one that can be reckoned with, and saved.
fn bounded(value: f32, least: f32) -> f32 {
    if value > least { value.min(FARTHEST) } else { least }
}
