//! A crowd on a site, held to the rules of every track as it steps.

use fastrand::Rng;
use glam::Vec2;
use runtime::Pool;

use crate::{Crowd, Errand, Layout, Progress, STEP_SECONDS, Shape, Sighting, Ways};

pub const RADIUS: f32 = 0.2;
/// Weidmann's mean, in m/s.
pub const FREE_SPEED: f32 = 1.34;
/// Metres that a body may sink into a wall or another body.
const SQUEEZE: f32 = 0.05;
/// A change of this many m/s in one step is a jolt.
const JOLT: f32 = 0.4;
/// Below this many m/s, a change of direction does not show.
const MOVING: f32 = 0.1;

/// `[x0, y0, x1, y1]`.
pub type Area = [f32; 4];

pub fn shape([x0, y0, x1, y1]: Area) -> Shape {
    Shape::between(Vec2::new(x0, y0), Vec2::new(x1, y1))
}

pub fn layout(size: [f32; 2], walls: &[Area], hubs: &[&[Area]]) -> Layout {
    let site = (Vec2::ZERO, Vec2::from(size));
    let shapes = |areas: &[Area]| areas.iter().copied().map(shape).collect();
    let hubs = hubs.iter().copied().map(shapes).collect();
    Layout {
        site,
        grounds: site,
        radius: RADIUS,
        obstacles: shapes(walls),
        hubs,
        paths: Vec::new(),
    }
}

struct Person {
    speed: f32,
    /// The hub at which they leave.
    exit: Option<usize>,
    at: Vec2,
    /// As it shows in the last step.
    velocity: Vec2,
    left_after: Option<f32>,
}

#[derive(Default)]
struct Tally {
    /// The steps of all people.
    steps: u32,
    reversals: u32,
    jolts: u32,
    /// The people in the frames that were searched for overlaps.
    searched: u32,
    overlaps: u32,
}

pub struct Trial {
    pub ways: Ways,
    pub crowd: Crowd,
    pub pool: Pool,
    pub rng: Rng,
    people: Vec<Person>,
    steps: u32,
    tally: Tally,
}

impl Trial {
    pub fn new(layout: Layout, seed: u64) -> Self {
        let (pool, rng) = (Pool::inline(), Rng::with_seed(seed));
        let ways = Ways::new(layout, &pool);
        let (people, tally) = (Vec::new(), Tally::default());
        Self { ways, crowd: Crowd::new(), pool, rng, people, steps: 0, tally }
    }

    /// Places for bodies that touch nothing: a random choice from a shaken triangular lattice.
    pub fn scatter(&mut self, count: usize, [x0, y0, x1, y1]: Area) -> Vec<Vec2> {
        let (apart, margin) = (2.0 * RADIUS + 0.02, RADIUS + 0.02);
        let pitch = (0.7 * ((x1 - x0) * (y1 - y0) / count as f32).sqrt()).max(apart + 0.02);
        let (shake, rise) = ((pitch - apart) / 2.0_f32.sqrt(), pitch * 0.75_f32.sqrt());
        let mut places = Vec::new();
        for row in 0..=((y1 - y0) / rise) as u32 {
            for column in 0..=((x1 - x0) / pitch) as u32 {
                let point =
                    Vec2::new((column as f32 + (row % 2) as f32 / 2.0) * pitch, row as f32 * rise);
                let shaken = (Vec2::new(self.rng.f32(), self.rng.f32()) - 0.5) * shake;
                places.push(Vec2::new(x0, y0) + margin + point + shaken);
            }
        }
        let area = shape([x0, y0, x1, y1]);
        places.retain(|at| -area.distance(*at).max(-self.clearance(*at)) >= margin - 1e-4);
        assert!(places.len() >= count, "{count} people do not fit there");
        self.rng.shuffle(&mut places);
        places.truncate(count);
        places
    }

    pub fn enter(&mut self, at: Vec2, speed: f32) -> u32 {
        let id = self.people.len() as u32;
        self.people.push(Person { speed, exit: None, at, velocity: Vec2::ZERO, left_after: None });
        self.crowd.enter(id, at);
        id
    }

    /// Standing people of mixed speeds.
    pub fn group(&mut self, count: usize, area: Area) -> Vec<u32> {
        let enter = |trial: &mut Self, at| {
            let spread = trial.rng.f32() + trial.rng.f32() - 1.0;
            trial.enter(at, FREE_SPEED + 0.4 * spread)
        };
        self.scatter(count, area).into_iter().map(|at| enter(self, at)).collect()
    }

    /// A group that leaves on reaching a hub.
    pub fn stream(&mut self, count: usize, area: Area, hub: usize) {
        self.group(count, area).into_iter().for_each(|id| self.send_out(id, hub));
    }

    pub fn send_out(&mut self, id: u32, hub: usize) {
        self.people[id as usize].exit = Some(hub);
        self.send_into(id, hub);
    }

    pub fn send_into(&mut self, id: u32, hub: usize) {
        self.crowd.send_into(id, hub, self.speed(id));
    }

    pub fn send(&mut self, id: u32, to: Vec2, within: f32) {
        self.crowd.send(id, Errand { to, within, speed: self.speed(id) });
    }

    pub fn speed(&self, id: u32) -> f32 {
        self.people[id as usize].speed
    }

    pub fn seconds(&self) -> f32 {
        self.steps as f32 * STEP_SECONDS
    }

    pub fn sighting(&self, id: u32) -> Sighting {
        self.crowd.sightings().find(|seen| seen.id == id).unwrap()
    }

    /// Place and visible velocity of all who are still there.
    pub fn motions(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let present = self.people.iter().filter(|person| person.left_after.is_none());
        present.map(|person| (person.at, person.velocity))
    }

    pub fn leaving_times(&self) -> Vec<f32> {
        self.people.iter().filter_map(|person| person.left_after).collect()
    }

    /// Reversals and jolts, per person and minute.
    pub fn roughness(&self) -> [f32; 2] {
        let minutes = self.tally.steps as f32 * STEP_SECONDS / 60.0;
        [self.tally.reversals, self.tally.jolts].map(|count| count as f32 / minutes)
    }

    pub fn run(&mut self, seconds: f32) {
        (0..(seconds / STEP_SECONDS).round() as u32).for_each(|_| self.step());
    }

    /// Steps until nobody is going, and returns the seconds that it took.
    pub fn finish(&mut self, most_seconds: f32) -> f32 {
        self.finish_watching(most_seconds, |_| {})
    }

    pub fn finish_watching(&mut self, most_seconds: f32, mut watch: impl FnMut(&Self)) -> f32 {
        let start = self.seconds();
        let going = |seen: &Sighting| seen.progress != Progress::Standing;
        while let Some(seen) = { self.crowd.sightings().find(going) } {
            assert!(self.seconds() - start < most_seconds, "not there in time: {seen:?}");
            self.step();
            watch(self);
            let stuck = self.crowd.sightings().find(|seen| seen.progress == Progress::Stuck);
            assert_eq!(stuck, None, "after {} s", self.seconds() - start);
        }
        self.check_overlap();
        self.seconds() - start
    }

    /// At most 0.5 pairs in 100 people were sunk into each other.
    pub fn check_overlap(&self) {
        let Tally { overlaps, searched, .. } = self.tally;
        println!("overlaps: {:.2} %", 100.0 * overlaps as f32 / searched as f32);
        assert!(200 * overlaps <= searched, "{overlaps} overlaps among {searched}");
    }

    pub fn step(&mut self) {
        self.crowd.step(&self.ways, &self.pool);
        self.steps += 1;
        for seen in self.crowd.sightings().collect::<Vec<_>>() {
            assert!(self.clearance(seen.at) > RADIUS - SQUEEZE, "in a wall: {seen:?}");
            let (seconds, person) = (self.seconds(), &mut self.people[seen.id as usize]);
            let velocity = (seen.at - person.at) / STEP_SECONDS;
            let is_going = seen.progress == Progress::Going;
            let allowed = if is_going { person.speed } else { person.speed.max(FREE_SPEED) };
            assert!(velocity.length() < 1.02 * allowed, "too fast: {seen:?}");
            let is_moving = velocity.length().min(person.velocity.length()) > MOVING;
            self.tally.steps += 1;
            self.tally.reversals += u32::from(is_moving && velocity.dot(person.velocity) < 0.0);
            self.tally.jolts += u32::from(velocity.distance(person.velocity) > JOLT);
            (person.at, person.velocity) = (seen.at, velocity);
            let exit = person.exit.and_then(|hub| self.ways.hubs[hub].nearest_part(seen.at));
            if exit.is_some_and(|(_, distance)| distance <= 0.0) {
                person.left_after = Some(seconds);
                self.crowd.leave(seen.id);
            }
        }
        if self.steps.is_multiple_of(15) {
            self.search_overlaps();
        }
    }

    fn search_overlaps(&mut self) {
        let mut places: Vec<Vec2> = self.motions().map(|(at, _)| at).collect();
        places.sort_by(|one, other| one.x.total_cmp(&other.x));
        for (index, at) in places.iter().enumerate() {
            for other in places[index + 1..].iter().take_while(|it| it.x < at.x + 2.0 * RADIUS) {
                assert!(at.distance(*other) > RADIUS, "two are inside each other at {at}");
                self.tally.overlaps += u32::from(at.distance(*other) < 2.0 * RADIUS - SQUEEZE);
            }
        }
        self.tally.searched += places.len() as u32;
    }

    fn clearance(&self, point: Vec2) -> f32 {
        self.ways.obstacles.around(point, 0.0).clearance
    }
}
