//! An errand under way: which route it takes, and when it is done.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::throngs::Detour;
use super::watch::{Verdict, Watch};
use super::{Beat, quirk};
use crate::ways::{Hub, Way, Ways};

/// Metres from a goal or its hub within which it is walked to straight, if it is in plain sight.
const NEAR: f32 = 12.0;
/// Metres up to which a walker looks whether they need a search at all.
const FARTHEST_LOOK: f32 = 60.0;
/// A hub's field serves a goal outside it from this many times further off than the hub is.
const DETOUR: f32 = 2.0;
/// A walker looks along their way on one beat in this many.
const GLANCE_BEATS: u32 = 3;
/// And for a way round a throng on one in this many.
const PONDER_BEATS: u32 = 20;
/// Metres ahead that they look.
const GLANCE: f32 = 4.0;
/// Metres from a corner at which they look for the next on every beat, and at which they turn anyway.
const CORNER_AHEAD: f32 = 1.5;
const AT_CORNER: f32 = 0.2;
/// Metres between body and obstacle that they leave when they cut a corner.
const BERTH: f32 = 0.1;

/// Within this many metres a goal may lie behind a wall, so it must be in sight to be reached.
const ARM_AND_WALL: f32 = 1.0;
/// Seconds before they arrive that a walker slows down, and the m/s that they slow down to.
const BRAKING: f32 = 0.55;
const LAST_STEP_SPEED: f32 = 0.15;
/// The m/s² at which a runner slows down before that.
const DECELERATION: f32 = 1.5;
/// The least metres by which a walker may miss their goal.
pub const LEAST_WITHIN: f32 = 0.05;
/// Metres from a spot of their own choosing at which a walker is content.
const NEAR_ENOUGH: f32 = 0.6;
/// The cosine of the widest angle by which they turn off the field towards it.
const FAN: f32 = 0.7;
/// The share of a hub's width that spots lie in.
const INNER_SHARE: f32 = 0.8;
/// The spots that a walker considers.
const CHOICES: u32 = 8;
/// Each further choice is the first of somebody whose id is this much higher.
const STRANGER: u32 = 100_003;

#[derive(Clone, Serialize, Deserialize)]
pub struct Journey {
    to: Vec2,
    within: f32,
    route: Route,
    /// Metres to go, as of the last beat.
    pub remaining: f32,
    pub watch: Watch,
    /// Round a throng, and back to the field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    detour: Option<Detour>,
}

#[derive(Clone, Serialize, Deserialize)]
enum Route {
    Undecided,
    /// Down a hub's field, until the goal is no more than `leave_at` metres off.
    Via {
        hub: usize,
        leave_at: f32,
    },
    /// Down a hub's field, to a spot that is chosen on getting there.
    Into {
        hub: usize,
    },
    /// Waiting for a search.
    Sought,
    /// The corners before the goal, the next one last. A walker never goes back to a field.
    Corners(Vec<Corner>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Corner {
    at: Vec2,
    /// Metres from there to the goal.
    beyond: f32,
}

/// What a beat brings.
pub enum Turn {
    /// With this heading.
    Onward(Vec2),
    /// A search is needed.
    Lost,
    Arrived,
    Stuck,
}

impl Journey {
    /// Where it leads, and by how many metres it may miss.
    pub fn goal(&self) -> Option<(Vec2, f32)> {
        (!matches!(self.route, Route::Into { .. })).then_some((self.to, self.within))
    }

    pub fn new(from: Vec2, to: Vec2, within: f32) -> Self {
        let remaining = from.distance(to);
        Self {
            to,
            within,
            route: Route::Undecided,
            remaining,
            watch: Watch::default(),
            detour: None,
        }
    }

    pub fn into_hub(from: Vec2, hub: usize) -> Self {
        Self { route: Route::Into { hub }, ..Self::new(from, from, NEAR_ENOUGH) }
    }

    /// The m/s from which they can still stop neatly.
    pub fn approach_speed(&self) -> f32 {
        match self.route {
            Route::Sought if !self.watch.has_route() => 0.0,
            Route::Corners(_) => {
                let left = (self.remaining - self.within / 2.0).max(0.0);
                LAST_STEP_SPEED + (left / BRAKING).min((2.0 * DECELERATION * left).sqrt())
            }
            _ => f32::MAX,
        }
    }

    /// The goal of one who waits for a search.
    pub fn sought(&self) -> Option<Vec2> {
        matches!(self.route, Route::Sought).then_some(self.to)
    }

    /// Takes a search's corners, which end with the goal or a place that stands in for it.
    pub fn follow(&mut self, corners: &[Vec2]) {
        self.to = corners.last().copied().unwrap_or(self.to);
        let (mut next, mut beyond) = (self.to, 0.0);
        let corners = corners.iter().rev().skip(1).map(|at| {
            beyond += at.distance(std::mem::replace(&mut next, *at));
            Corner { at: *at, beyond }
        });
        self.take(Route::Corners(corners.collect()));
    }

    pub fn advance(&mut self, id: u32, at: Vec2, beat: &Beat) -> Turn {
        let (ways, glances) =
            (beat.ways, beat.number.wrapping_add(id).is_multiple_of(GLANCE_BEATS));
        let round = self.go_round(id, at, beat);
        let way = match self.route {
            _ if round.is_some() => round,
            Route::Undecided => self.set_off(at, ways),
            Route::Via { hub, leave_at } => {
                let hub = ways.hubs.get(hub).filter(|_| at.distance(self.to) > leave_at);
                match hub.and_then(|hub| hub.way(at, ways)) {
                    Some(way)
                        if glances
                            && ways.obstacles.newly_bar(
                                at,
                                at + way.heading,
                                ways.radius / 4.0,
                            ) =>
                    {
                        None
                    }
                    Some(way) if glances && way.remaining < NEAR => {
                        self.go_straight(at, ways).or(Some(way))
                    }
                    Some(way) => Some(way),
                    None => self.go_straight(at, ways),
                }
            }
            Route::Into { hub } => match ways.hubs.get(hub) {
                Some(hub) => self.enter(hub, id, at, ways, glances),
                None => return Turn::Stuck,
            },
            Route::Corners(_) => self.round_corners(at, ways, glances),
            Route::Sought => {
                self.watch.change_route();
                return Turn::Onward(Vec2::ZERO);
            }
        };
        if self.has_arrived(at) {
            return Turn::Arrived;
        }
        let Some(way) = way else { return self.seek() };
        self.remaining = way.remaining;
        match self.watch.judge(way.remaining) {
            Verdict::CarryOn => Turn::Onward(way.heading),
            Verdict::Rethink => self.seek(),
            Verdict::GiveUp => Turn::Stuck,
        }
    }

    fn go_round(
        &mut self,
        id: u32,
        at: Vec2,
        &Beat { number, ways, throngs, .. }: &Beat,
    ) -> Option<Way> {
        let is_due = number.wrapping_add(id).is_multiple_of(PONDER_BEATS);
        (is_due || self.detour.is_some()).then_some(())?;
        let (Route::Via { hub, .. } | Route::Into { hub }) = self.route else { return None };
        let had_one = self.detour.is_some();
        self.detour = match self.detour {
            None => throngs.way_round(id, at, ways.hubs.get(hub)?, ways),
            Some(it) if is_due && !ways.is_in_sight(at, it.via) => None,
            Some(it) => {
                (at.distance(it.via) > CORNER_AHEAD && !self.watch.may_rethink()).then_some(it)
            }
        };
        if had_one != self.detour.is_some() {
            self.watch.change_route();
        }
        let Detour { via, beyond } = self.detour?;
        let (heading, distance) = (via - at).normalize_and_length();
        Some(Way { heading, remaining: distance + beyond })
    }

    fn take(&mut self, route: Route) {
        (self.route, self.detour) = (route, None);
        self.watch.change_route();
    }

    /// The walker keeps their heading for a beat, by when most searches are done.
    fn seek(&mut self) -> Turn {
        self.route = Route::Sought;
        Turn::Lost
    }

    fn set_off(&mut self, at: Vec2, ways: &Ways) -> Option<Way> {
        self.to = ways.obstacles.nearest_open(self.to, ways.radius);
        let distance = at.distance(self.to);
        if (distance > NEAR || !ways.is_in_sight(at, self.to))
            && let Some((hub, gap)) = ways.nearest_hub(self.to)
            && distance > DETOUR * gap
            && let Some(way) = ways.hubs[hub].way(at, ways)
        {
            self.take(Route::Via { hub, leave_at: DETOUR * gap });
            return Some(way);
        }
        self.go_straight(at, ways)
    }

    fn enter(&mut self, hub: &Hub, id: u32, at: Vec2, ways: &Ways, glances: bool) -> Option<Way> {
        let way = hub.field.way(at, ways);
        let onward = way.filter(|way| way.remaining > hub.field.grain());
        // A search needs a spot to make for.
        if onward.is_some_and(|way| !glances || way.remaining > NEAR) && !self.watch.may_rethink() {
            return onward;
        }
        let (part, distance) = hub.nearest_part(at)?;
        let shares = (0..CHOICES).map(|choice| quirk(id + choice * STRANGER) * 2.0 - 1.0);
        let mut spots = shares.map(|share| part.point_at(share * INNER_SHARE));
        let is_open = |spot: &Vec2| ways.obstacles.around(*spot, 0.0).clearance > ways.radius;
        self.to = spots.find(is_open).unwrap_or(if distance > 0.0 { part.centre } else { at });
        self.within = (-part.distance(self.to) / 2.0).clamp(LEAST_WITHIN, NEAR_ENOUGH);
        if distance <= 0.0 {
            return self.go_straight(at, ways);
        }
        let over_the_edge = Way { heading: -part.outwards(at), remaining: distance };
        let way = onward.or(way.and(Some(over_the_edge)))?;
        // Fanning out early keeps a stream from piling up on the hub's nearest corner.
        let is_ahead = (self.to - at).normalize_or_zero().dot(way.heading) > FAN;
        is_ahead.then(|| self.go_straight(at, ways)).flatten().or(Some(way))
    }

    fn go_straight(&mut self, at: Vec2, ways: &Ways) -> Option<Way> {
        let (heading, remaining) = (self.to - at).normalize_and_length();
        (remaining < FARTHEST_LOOK && ways.is_in_sight(at, self.to)).then(|| {
            self.take(Route::Corners(Vec::new()));
            Way { heading, remaining }
        })
    }

    /// `None` for one who has been pushed behind something.
    fn round_corners(&mut self, at: Vec2, ways: &Ways, glances: bool) -> Option<Way> {
        let Route::Corners(corners) = &mut self.route else { return None };
        let goal = Corner { at: self.to, beyond: 0.0 };
        if let Some((next, later)) = corners.split_last() {
            let (distance, after) = (at.distance(next.at), later.last().unwrap_or(&goal).at);
            let may_cut = || ways.obstacles.let_pass(at, after, ways.radius + BERTH);
            if distance < AT_CORNER || (distance < CORNER_AHEAD && may_cut()) {
                corners.pop();
            }
        }
        let next = corners.last().unwrap_or(&goal);
        let (heading, distance) = (next.at - at).normalize_and_length();
        // A mere brush with a corner is no reason for a search: bodies slide past.
        let ahead = at + heading * distance.min(GLANCE);
        let is_cut_off = glances && !ways.obstacles.let_pass(at, ahead, ways.radius / 4.0);
        (!is_cut_off).then_some(Way { heading, remaining: distance + next.beyond })
    }

    fn has_arrived(&self, at: Vec2) -> bool {
        let distance = at.distance(self.to);
        match &self.route {
            Route::Corners(corners) if corners.is_empty() => {
                distance <= self.within || self.watch.is_barred(distance)
            }
            Route::Into { .. } => false,
            _ => distance <= self.within && self.within > ARM_AND_WALL,
        }
    }
}
