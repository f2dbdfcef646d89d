//! Everybody who walks, and the tick that moves them.

use std::collections::VecDeque;

use glam::Vec2;
use runtime::Pool;
use serde::{Deserialize, Serialize};

use crate::walking::body::{Body, Motion};
use crate::walking::journey::{Journey, LEAST_WITHIN};
use crate::walking::neighbours::Neighbours;
use crate::walking::standing::Stand;
use crate::walking::throngs::Throngs;
use crate::walking::{BEAT_SECONDS, BEAT_TICKS, Beat, Duty, Outcome, Walker, beats};
use crate::ways::Ways;

/// The people in a batch. Fewer are not worth waking a worker for.
const BATCH: usize = 512;
/// Every other batch decides half a beat late, which evens the ticks out.
const OFFBEAT: u32 = BEAT_TICKS / 2;
/// People are put back into the order of the ground this often, which keeps neighbours close in
/// memory.
const REGROUP_TICKS: u32 = 32 * BEAT_TICKS;
const THRONG_TICKS: u32 = 16 * BEAT_TICKS;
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
/// The cells that searches may visit in a tick, besides one for each person.
const VISITS_PER_TICK: i64 = 2000;
/// What a search costs apart from its visits, in visits.
const SEARCH_FEE: i64 = 100;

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

    pub fn step(&mut self, ways: &Ways, pool: &Pool) {
        runtime::zone!("crowd");
        self.radius = ways.radius;
        if std::mem::replace(&mut self.fingerprint, ways.fingerprint) != ways.fingerprint {
            // A new obstacle may stand on somebody who sleeps.
            self.bodies.iter_mut().for_each(Body::wake);
        }
        if self.tick % THRONG_TICKS == 1 {
            self.throngs.count(self.bodies.iter().filter(|it| it.motion != Motion::Gone));
        }
        if self.tick.is_multiple_of(REGROUP_TICKS) {
            self.regroup();
            self.decide(0, 1, ways, pool);
        } else if self.tick.is_multiple_of(BEAT_TICKS) {
            self.decide(0, 2, ways, pool);
        } else if self.tick % BEAT_TICKS == OFFBEAT && self.walkers.len() > BATCH {
            self.decide(1, 2, ways, pool);
        }
        self.search(ways);
        for outcome in &self.outcomes {
            outcome
                .contacts
                .iter()
                .for_each(|contact| contact.press(&mut self.bodies, ways.radius));
        }
        self.bodies.iter_mut().for_each(|body| body.take_step(ways));
        self.tick = self.tick.wrapping_add(1);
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

    fn clear_limbs_of_the_risen(&mut self) {
        for slot in 0..self.walkers.len() {
            let Duty::Limb(owner) = self.walkers[slot].duty else { continue };
            let duty = self.slot(owner).and_then(|it| self.walkers.get(it)).map(|it| &it.duty);
            if !matches!(duty, Some(Duty::Standing(stand)) if stand.is_down) {
                (self.walkers[slot], self.bodies[slot]) = (Walker::default(), Body::gone());
            }
        }
    }

    /// Also frees the slots of those who have left.
    fn regroup(&mut self) {
        self.bodies.resize(self.walkers.len(), Body::gone());
        self.clear_limbs_of_the_risen();
        let (walkers, bodies) = &mut self.spares;
        for slot in self.neighbours.sort(&self.bodies) {
            let walker = std::mem::take(&mut self.walkers[*slot as usize]);
            if let Some(new_slot) = self.slots.get_mut(walker.id as usize) {
                *new_slot = Some(walkers.len() as u32);
            }
            walkers.push(walker);
            bodies.push(self.bodies[*slot as usize]);
        }
        std::mem::swap(walkers, &mut self.walkers);
        std::mem::swap(bodies, &mut self.bodies);
        walkers.clear();
        bodies.clear();
    }

    /// For one batch in `every`, from the `first` on.
    fn decide(&mut self, first: usize, every: usize, ways: &Ways, pool: &Pool) {
        self.bodies.resize(self.walkers.len(), Body::gone());
        self.neighbours.picture(&self.walkers, &self.bodies);
        self.outcomes.resize_with(self.walkers.len().div_ceil(BATCH), Outcome::default);
        let (neighbours, throngs) = (&self.neighbours, &self.throngs);
        let beat = Beat { number: self.tick / BEAT_TICKS, ways, neighbours, throngs };
        let people = self.walkers.chunks_mut(BATCH).zip(self.bodies.chunks_mut(BATCH));
        let due = people.zip(&mut self.outcomes).enumerate().skip(first).step_by(every);
        pool.map(due, |(batch, (people, outcome))| {
            beat.decide((batch * BATCH) as u32, people, outcome);
        });
        for outcome in self.outcomes.iter_mut().skip(first).step_by(every) {
            self.lost.extend(outcome.lost.drain(..));
            for contact in &outcome.contacts {
                let other = &mut self.bodies[contact.1 as usize];
                if other.motion == Motion::Asleep
                    && self.walkers[contact.0 as usize].heading != Vec2::ZERO
                {
                    other.wake();
                }
            }
        }
    }

    /// Serves those who wait for a search, in turn, as far as the tick's budget goes.
    fn search(&mut self, ways: &Ways) {
        let budget = VISITS_PER_TICK + self.bodies.len() as i64;
        while self.search_debt < budget
            && let Some(id) = self.lost.pop_front()
        {
            let Some((walker, body)) = self.person(id) else { continue };
            let Duty::Going(journey) = &mut walker.duty else { continue };
            let Some(to) = journey.sought() else { continue };
            let mut search = ways.search(body.at, to);
            if search.corners.is_none() && !ways.connects(body.at, to) {
                // In a slot between obstacles, a way may open from the very next step.
                let next = ways.slide(body.at, body.velocity * crate::STEP_SECONDS);
                search = if ways.connects(next, to) { ways.search(next, to) } else { search };
            }
            match search.corners {
                Some(corners) => journey.follow(&corners),
                None => walker.stand(Stand::stuck_at(body.resting_place())),
            }
            self.search_debt += SEARCH_FEE + i64::from(search.visits);
        }
        self.search_debt = (self.search_debt - budget).max(0);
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
