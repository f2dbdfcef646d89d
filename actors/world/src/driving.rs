//! A vehicle on the road: it slows for bends and for people, and edges past those who stay put.

mod roads;
mod track;

use glam::{Vec2, Vec3Swizzles};
use model::{Chassis, Stretch, TICK_SECONDS, Traffic, Vehicle};
use serde::{Deserialize, Serialize};
use space::{Owner, Solid, Space};

pub use self::roads::Roads;
pub use self::track::{Track, eased};
use crate::World;

/// In m/s: near its stop or in a bend, backwards, and with somebody in the way.
const CAREFUL: f32 = 4.5;
const REVERSING: f32 = 2.8;
const EDGING: f32 = 0.7;
/// In m/s².
const BRAKING: f32 = 3.5;
/// Metres before it within which it looks out for bends and people, and within which they must go.
const LOOKOUT: f32 = 28.0;
const BUMPER: f32 = 1.5;
/// Metres beside it that somebody needs, and the m/s with which they get there.
const ASIDE: (f32, f32) = (0.4, 2.2);
/// Metres from its stop, and from any player, at which it has gone.
const GONE: f32 = 75.0;

/// A vehicle's way in, and out again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Course {
    pub road: Track,
    /// The metres of that to which it backs out, and the road from then on.
    turning: f32,
    onwards: Vec<Vec2>,
    /// The seconds for which it has stood before somebody.
    #[serde(default)]
    waited: f32,
}

/// From which it can still come down to `speed` within so many metres.
fn braking_from(speed: f32, metres: f32) -> f32 {
    (speed * speed + BRAKING * metres.max(0.0)).sqrt()
}

impl Course {
    pub fn new(road: Track) -> Self {
        Self { road, ..Self::default() }
    }

    /// Sets a vehicle where the course has got to.
    pub fn place(&self, vehicle: &mut Vehicle, chassis: Chassis, space: &Space) {
        let [front, rear] = [chassis.axles, -chassis.axles].map(|metres| {
            let at = self.road.ahead(metres);
            at.extend(space.ground.land(at)).xzy()
        });
        vehicle.gone = self.road.gone;
        vehicle.at[0] = front.midpoint(rear);
        vehicle.nose[0] = (front - rear).normalize_or(vehicle.nose[0]);
    }

    /// It will back out as far as it must to drive off forwards.
    pub fn plan_way_out(&mut self, roads: &Roads, chassis: Chassis) {
        let (place, onwards) = roads.way_out(&self.road.points).unwrap_or_default();
        self.turning = self.road.metres_to(place) - chassis.axles;
        self.onwards = [&self.road.points[..place], &onwards].concat();
    }

    /// It has backed out.
    pub fn take_way_out(&mut self) {
        self.road.points = std::mem::take(&mut self.onwards);
    }

    fn speed_for_the_road(&self) -> f32 {
        /// The cosine of the turn within `STRETCH` metres that counts as a bend.
        const BEND: f32 = 0.9;
        const STRETCH: f32 = 4.0;
        let road = &self.road;
        let way =
            |metres: f32| (road.ahead(metres + STRETCH) - road.ahead(metres)).normalize_or_zero();
        let mut marks = (-1..(LOOKOUT / STRETCH) as i8).map(|it| f32::from(it) * STRETCH);
        let bend = marks.find(|metres| way(*metres).dot(way(metres + STRETCH)) < BEND);
        bend.map_or(f32::MAX, |metres| braking_from(CAREFUL, metres))
    }
}

impl World {
    /// A tick towards the end of its road, or back to where it turns. True once there.
    pub(crate) fn drive(&mut self, traffic: &mut Traffic, course: &mut Course) -> bool {
        if traffic.stretch == Stretch::Coming {
            self.stop_for_what_lies_ahead(traffic, course);
        }
        let on = if traffic.stretch == Stretch::Reversing {
            (course.turning - course.road.gone).min(0.0)
        } else {
            course.road.left()
        };
        let limit = if on < 0.0 { REVERSING } else { course.speed_for_the_road() };
        let wanted =
            limit.min(braking_from(0.0, on.abs())).min(self.speed_among_people(traffic, course));
        let (vehicle, most) = (&mut traffic.vehicle, BRAKING * TICK_SECONDS);
        vehicle.speed += (wanted.copysign(on) - vehicle.speed).clamp(-most, most);
        let is_there = on.abs() <= (vehicle.speed.abs() * TICK_SECONDS).max(0.02);
        course.road.gone += if is_there { on } else { vehicle.speed * TICK_SECONDS };
        vehicle.speed = if is_there { 0.0 } else { vehicle.speed };
        course.place(vehicle, traffic.chassis, &self.space);
        is_there
    }

    /// For a tree or a load that has come to lie on its road since it set out.
    fn stop_for_what_lies_ahead(&self, traffic: &mut Traffic, course: &mut Course) {
        let (road, stopping) = (&mut course.road, traffic.vehicle.speed.powi(2) / BRAKING);
        let at = road.ahead(stopping + traffic.chassis.size.z / 2.0 + BUMPER);
        let is_on_it = |it: &Solid| matches!(it.owner, Owner::Item(_)) && it.distance(at) < ASIDE.0;
        if stopping + BUMPER < road.left() && self.space.outlines.near(at).any(is_on_it) {
            road.cut_short(stopping);
            traffic.vehicle.stop = road.ahead(road.left());
            course.plan_way_out(&Roads::new(&self.content, &self.space), traffic.chassis);
        }
    }

    /// Whoever is still right before it when its patience is over steps aside.
    fn speed_among_people(&mut self, traffic: &Traffic, course: &mut Course) -> f32 {
        let (plot, things) = (traffic.plot(), &self.state.things);
        let seen = self.state.bodies.iter().filter(|(_, body)| !body.hidden);
        let in_the_way = seen.filter_map(|(who, body)| {
            Some((who, traffic.way_aside(body.at(), LOOKOUT, ASIDE.0)?, plot.distance(body.at())))
        });
        let in_the_way: Vec<(_, Vec2, f32)> = in_the_way.filter(|it| !things.rides(it.0)).collect();
        let close = in_the_way.iter().filter(|it| it.2 < BUMPER + ASIDE.0);
        course.waited = if close.clone().count() > 0 { course.waited + TICK_SECONDS } else { 0.0 };
        let edges_on = course.waited >= traffic.chassis.patience;
        for (who, aside, _) in close.filter(|it| edges_on && it.2 < BUMPER) {
            self.rise(*who);
            self.nudge(*who, *aside * ASIDE.1);
        }
        let least = if edges_on { EDGING } else { 0.0 };
        let speeds = in_the_way.iter().map(|it| braking_from(least, it.2 - BUMPER));
        speeds.fold(traffic.chassis.cruising, f32::min)
    }

    /// Far from its stop, and from every player who is not in it.
    pub(crate) fn has_gone(&self, vehicle: &Vehicle) -> bool {
        let is_far = |at: Vec2| vehicle.at[0].xz().distance(at) > GONE;
        let players = self.player_ids().filter(|who| !self.state.things.rides(*who));
        is_far(vehicle.stop)
            && players.filter_map(|it| self.state.bodies.get(it)).all(|it| is_far(it.at()))
    }
}
