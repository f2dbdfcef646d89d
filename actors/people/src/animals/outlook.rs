//! The world from where one animal stands: all that a habit may read.

use content::site::Purpose;
use content::{Habit, Plot, Species};
use fastrand::Rng;
use glam::Vec2;
use model::{Aim, AnimalBody, Body, Pace, PersonId, Rolls, Snapshot, Tick, Travel};

use super::Memory;
use crate::ranking::Ranking;

/// Metres within which a player is company, and within which one whom it follows stays so.
const COMPANY: (f32, f32) = (14.0, 40.0);
/// Metres that it keeps from a floor that plays.
const FLOOR_BERTH: f32 = 1.5;
/// No way round a floor is as long.
const MOST_METRES: f32 = 1e4;
/// Metres of room that a spot must have beyond a body's own, and the spots that it considers.
const ROOM: f32 = 0.25;
const TRIES: usize = 6;

pub struct Outlook<'a> {
    pub body: &'a AnimalBody,
    pub species: &'a Species,
    pub home: Vec2,
    pub memory: Memory,
    pub snapshot: &'a Snapshot,
    number: u32,
}

/// One of the spells of equal length into which an animal's time falls.
pub struct Spell {
    /// The same all through it.
    pub luck: Rng,
    /// Seconds of it that have gone by.
    pub seconds: f32,
}

impl<'a> Outlook<'a> {
    pub fn new(number: u32, body: &'a AnimalBody, memory: Memory, snapshot: &'a Snapshot) -> Self {
        let fauna = &snapshot.content.fauna;
        let (species, home) = (fauna.species_of(body.who), fauna.animals[body.who].home);
        Self { body, species, home, memory, snapshot, number }
    }

    pub fn at(&self) -> Vec2 {
        self.body.at()
    }

    pub fn nearest(&self, spots: impl Iterator<Item = Vec2>) -> Option<Vec2> {
        nearest_to(self.at(), spots)
    }

    pub fn seconds_since(&self, earlier: Tick) -> f32 {
        self.snapshot.clock.tick.seconds_since(earlier)
    }

    /// For how many seconds it has kept to a habit, if it does.
    pub fn kept_to(&self, habit: Habit) -> Option<f32> {
        (self.memory.habit == Some(habit)).then(|| self.seconds_since(self.memory.since))
    }

    /// For how many seconds it has been where a habit has sent it, or as near as it gets.
    pub fn settled(&self, habit: Habit) -> Option<f32> {
        let kept = self.kept_to(habit).filter(|_| self.body.travel != Travel::Going)?;
        Some(kept.min(self.seconds_since(self.body.travel_since)))
    }

    pub fn spell(&self, seconds: f32, about: &str) -> Spell {
        let length = Tick(0).plus_seconds(seconds).0;
        let ticks = self.snapshot.clock.tick.0.wrapping_add(self.number * 97);
        let luck = self.snapshot.dice.rolls(Tick(ticks / length), self.number, about);
        Spell { luck, seconds: Tick(ticks % length).seconds_since(Tick(0)) }
    }

    pub fn neighbours(&self) -> impl Iterator<Item = (PersonId, &'a Body)> {
        let people = &self.snapshot.world.bodies;
        self.body.neighbours.into_iter().flatten().filter_map(|who| Some((who, people.get(who)?)))
    }

    /// The nearest player, if they are near enough to keep it company.
    pub fn companion(&self) -> Option<(PersonId, &'a Body)> {
        let world = &self.snapshot.world;
        let follows = matches!(self.memory.habit, Some(Habit::Follow | Habit::Come));
        let players = world.players.iter().filter_map(|who| Some((*who, world.bodies.get(*who)?)));
        let metres = |body: &Body| body.at().distance(self.at());
        let nearest = players.least_by(|it| metres(it.1));
        nearest.filter(|(_, body)| metres(body) < if follows { COMPANY.1 } else { COMPANY.0 })
    }

    /// The floors that play, with the berth that it gives them.
    fn loud_floors(&self) -> impl Iterator<Item = Plot> {
        let Snapshot { content, story, .. } = self.snapshot;
        content.site.zones.values().filter_map(|zone| match zone.purpose {
            Purpose::Dance(floor) if story.playing.contains(&floor) => Some(zone.plot),
            _ => None,
        })
    }

    pub fn is_loud(&self, point: Vec2) -> bool {
        self.loud_floors().any(|floor| floor.contains(point))
    }

    /// Whether it could be at a point in peace.
    pub fn suits(&self, point: Vec2) -> bool {
        self.snapshot.world.space.is_open(point, ROOM) && !self.is_loud(point)
    }

    /// A spot that suits it near a point, with no wall between the two.
    pub fn spot_near(&self, point: Vec2, metres: f32, luck: &mut Rng) -> Option<Vec2> {
        let space = &self.snapshot.world.space;
        let at_its_height = |point| space.on_floor(point) + glam::Vec3::Y * 0.3;
        (0..TRIES).map(|_| point + luck.in_disc() * metres).find(|spot| {
            self.suits(*spot)
                && !space.solids.wall_between(at_its_height(point), at_its_height(*spot))
        })
    }

    /// The nearest point beside the floor that a point is on, if it is on one that plays.
    pub fn edge_of_floor(&self, point: Vec2) -> Option<Vec2> {
        let floor = self.loud_floors().find(|floor| floor.contains(point))?;
        nearest_to(point, rim(floor).filter(|spot| self.suits(*spot)))
    }

    /// The corner to go round by, if a floor that plays lies on the way to a point.
    pub fn detour(&self, to: Vec2) -> Option<Vec2> {
        let at = self.at();
        let floor = self.loud_floors().find(|floor| crosses(*floor, at, to))?;
        let in_sight = |spot: &Vec2| spot.distance(at) > 1.0 && !crosses(floor, at, *spot);
        let rim = rim(floor).filter(in_sight).filter(|spot| self.suits(*spot));
        let corners = corners(floor.grown(FLOOR_BERTH));
        let by = |from: Vec2, corner: Vec2| from.distance(corner) + corner.distance(to);
        let onwards = |spot: Vec2| {
            let last = corners.into_iter().filter(|corner| !crosses(floor, *corner, to));
            let last = last.filter(|corner| !crosses(floor, spot, *corner));
            let round = last.map(|corner| by(spot, corner)).fold(MOST_METRES, f32::min);
            if crosses(floor, spot, to) { round } else { spot.distance(to) }
        };
        // Of two spots on one way, the further is the better.
        let cost = |spot: &Vec2| 0.9 * at.distance(*spot) + onwards(*spot);
        rim.least_by(cost)
    }

    /// Makes for a point, round any floor that plays.
    pub fn go(&self, to: Vec2, pace: Pace) -> Aim {
        let to = self.edge_of_floor(to).unwrap_or(to);
        Aim::Go(self.detour(to).unwrap_or(to), pace)
    }

    /// Keeps to somebody's side, or as near as the floors allow.
    pub fn heel(&self, (who, person): (PersonId, &Body)) -> Aim {
        let is_cut_off = self.loud_floors().any(|floor| crosses(floor, self.at(), person.at()));
        if is_cut_off { self.go(person.at(), Pace::Hurry) } else { Aim::Heel(who) }
    }
}

fn nearest_to(point: Vec2, spots: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    spots.least_by(|it| it.distance(point))
}

/// Spots all round a floor, its corners among them.
fn rim(floor: Plot) -> impl Iterator<Item = Vec2> {
    const TO_A_SIDE: u8 = 8;
    let wider = floor.grown(FLOOR_BERTH);
    let shares = (0..TO_A_SIDE).map(|number| f32::from(number) / f32::from(TO_A_SIDE));
    let sides = shares.flat_map(|it| [[it, 0.0], [1.0, it], [1.0 - it, 1.0], [0.0, 1.0 - it]]);
    sides.map(move |shares| wider.point(shares.into()))
}

fn corners(plot: Plot) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|shares| plot.point(shares))
}

fn crosses(floor: Plot, from: Vec2, to: Vec2) -> bool {
    let (from, to) = (floor.to_local(from), floor.to_local(to));
    let [one, other] = [-floor.half(), floor.half()].map(|side| (side - from) / (to - from));
    one.min(other).max_element().max(0.0) <= one.max(other).min_element().min(1.0)
}
