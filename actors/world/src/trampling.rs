//! Feet lay the grass flat and then wear paths into it; left alone, it grows back.

use std::sync::Arc;

use content::Pose;
use content::site::{Purpose, Surface};
use glam::{Vec2, Vec3Swizzles};
use model::{Body, Clock, TICK_SECONDS, Wear};
use space::noise;

use crate::World;
use crate::arrivals::spread;
use crate::condition::{ROUND, in_turn};

/// Up to this level the blades only lie down, which a few passes do and a few hours undo.
const FLATTENED: f32 = 0.3;
/// What a metre of walking adds, below that level and above it. Sodden ground gives way sooner.
const FLATTENING: f32 = 0.5;
const WEARING: f32 = 0.06;
const WHEN_SODDEN: f32 = 3.0;
/// The m/s that dancing on the spot counts for.
const DANCING: f32 = 0.025;
/// The side of the square that a dancer's feet cover, in metres.
const DANCE_FLOOR: f32 = 1.6;
/// Game hours in which flat blades get up again, and in which a bare path grows over.
const RISING_HOURS: f32 = 4.0;
const REGROWING_HOURS: f32 = 48.0;
/// Before a scene, people have gone from each zone to so many of the places nearest to it.
const HAUNTS: usize = 3;

fn gain(level: f32, metres: f32) -> f32 {
    let flattening = (1.0 - level / FLATTENED).max(0.0) * FLATTENING;
    metres * (flattening + WEARING * (1.0 - level))
}

fn loss(level: f32, hours: f32) -> f32 {
    let (span, takes) = if level < FLATTENED {
        (FLATTENED, RISING_HOURS)
    } else {
        (1.0 - FLATTENED, REGROWING_HOURS)
    };
    hours * (span / takes)
}

impl World {
    pub(crate) fn trample(&mut self, clock: Clock) {
        let Self { state, space, .. } = self;
        let wear = Arc::make_mut(&mut state.wear);
        let seconds = ROUND as f32 * TICK_SECONDS;
        let softness = 1.0 + (WHEN_SODDEN - 1.0) * state.wetness;
        let is_on_turf =
            |body: &Body| matches!(space.surface(body.feet), Surface::Grass | Surface::Needles);
        for body in in_turn(state.bodies.values().iter(), clock.tick) {
            let (at, speed) = if body.stance.pose == Pose::Dance {
                (body.at() + DANCE_FLOOR * (spread(clock.tick.0) - 0.5), DANCING)
            } else {
                (body.at(), body.speed())
            };
            if speed > 0.0 && !body.airborne && is_on_turf(body) {
                // Two footfalls, so that a walker leaves a line and not dots.
                for at in [at, at - body.velocity.xz() * seconds / 2.0] {
                    wear.add(at, |level| gain(level, softness * speed * seconds / 2.0));
                }
            }
        }
        let tiles = wear.tiles().len();
        let hours = tiles as f32 * clock.hours_per_tick();
        wear.reduce(clock.tick.0 as usize % tiles, |level| loss(level, hours));
    }

    /// So many hours go by at once, with nobody about.
    pub(crate) fn regrow(&mut self, hours: f32) {
        let wear = Arc::make_mut(&mut self.state.wear);
        (0..wear.tiles().len()).for_each(|tile| wear.reduce(tile, |level| loss(level, hours)));
    }

    /// The paths that so many people have left, who each went once from every zone to its haunts.
    pub(crate) fn tread_in(&mut self, people: u32) {
        let (site, space) = (&self.content.site, &self.space);
        let is_haunt =
            |purpose| !matches!(purpose, Purpose::Shelter | Purpose::Cover | Purpose::Coaches);
        let zones =
            site.zones.values().filter(|zone| is_haunt(zone.purpose)).map(|zone| zone.plot.at);
        let queues = space.fixtures.values().filter_map(|fixture| fixture.queue.first().copied());
        let mut places: Vec<Vec2> = zones.clone().chain(queues).collect();
        for from in zones.filter(|_| people > 0) {
            places.sort_by(|one, other| one.distance(from).total_cmp(&other.distance(from)));
            let ways =
                places.iter().skip(1).take(HAUNTS).filter_map(|to| self.ways.path(from, *to));
            for way in ways {
                let way = space::smooth(&[&[from], &way[..]].concat());
                for (at, _) in space::along(&way, Wear::PITCH) {
                    tread(Arc::make_mut(&mut self.state.wear), at, people);
                }
            }
        }
    }
}

/// No two keep to quite the same line, and the line wanders.
fn tread(wear: &mut Wear, at: Vec2, people: u32) {
    /// In metres, like the two below.
    const SPREAD: f32 = 0.55;
    const WANDERING: f32 = 0.6;
    const BEND: f32 = 6.0;
    let at = at + WANDERING * Vec2::new(noise(at / BEND, 21), noise(at / BEND, 22));
    for person in 0..people {
        let aside = SPREAD * (2.0 * spread(person) - 1.0);
        wear.add(at + aside, |level| gain(level, Wear::PITCH));
    }
}
