//! The tick that moves the crowd.

use glam::Vec2;
use runtime::Pool;

use super::{BATCH, Crowd};
use crate::walking::body::{Body, Motion};
use crate::walking::standing::Stand;
use crate::walking::{BEAT_TICKS, Beat, Duty, Outcome, Walker};
use crate::ways::Ways;

/// Every other batch decides half a beat late, which evens the ticks out.
const OFFBEAT: u32 = BEAT_TICKS / 2;
/// People are put back into the order of the ground this often, which keeps neighbours close in
/// memory.
const REGROUP_TICKS: u32 = 32 * BEAT_TICKS;
const THRONG_TICKS: u32 = 16 * BEAT_TICKS;
/// The cells that searches may visit in a tick, besides one for each person.
const VISITS_PER_TICK: i64 = 2000;
/// What a search costs apart from its visits, in visits.
const SEARCH_FEE: i64 = 100;

impl Crowd {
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
