//! The ambulance on the road: it slows for bends and for people, and edges past those who stay put.

use glam::{Vec2, Vec3Swizzles};
use model::{Ambulance, Callout, TICK_SECONDS};
use space::{Owner, Role, Solid};

use super::Tracks;
use super::roads::Roads;
use crate::World;

/// In m/s: on the open road, near its stop or in a bend, backwards, and with somebody in the way.
const CRUISING: f32 = 14.0;
const CAREFUL: f32 = 4.5;
const REVERSING: f32 = 2.8;
const EDGING: f32 = 0.7;
/// In m/s².
const BRAKING: f32 = 3.5;
/// Metres from its middle to each axle.
const AXLES: f32 = 1.7;
/// Metres before it within which it looks out for bends and people, and within which they must go.
const LOOKOUT: f32 = 28.0;
const BUMPER: f32 = 1.5;
/// Metres beside it that somebody needs, and the m/s with which they get there.
const ASIDE: (f32, f32) = (0.4, 2.2);

/// From which it can still come down to `speed` within so many metres.
fn braking_from(speed: f32, metres: f32) -> f32 {
    (speed * speed + BRAKING * metres.max(0.0)).sqrt()
}

impl World {
    /// A tick towards the end of its road, or back to where it turns. True once there.
    pub(super) fn drive(&mut self, van: &mut Ambulance) -> bool {
        if van.stage == Callout::Coming {
            self.stop_for_what_lies_ahead(van);
        }
        let Tracks { road, turning, .. } = &self.state.tracks;
        let on = if van.stage == Callout::Reversing {
            (turning - road.gone).min(0.0)
        } else {
            road.left()
        };
        let limit = if on < 0.0 { REVERSING } else { self.speed_for_the_road() };
        let wanted = limit.min(braking_from(0.0, on.abs())).min(self.speed_among_people(van));
        let most = BRAKING * TICK_SECONDS;
        van.speed += (wanted.copysign(on) - van.speed).clamp(-most, most);
        let is_there = on.abs() <= (van.speed.abs() * TICK_SECONDS).max(0.02);
        self.state.tracks.road.gone += if is_there { on } else { van.speed * TICK_SECONDS };
        van.speed = if is_there { 0.0 } else { van.speed };
        self.set_on_the_road(van);
        is_there
    }

    /// For a tree or a load that has come to lie on its road since it set out.
    fn stop_for_what_lies_ahead(&mut self, van: &mut Ambulance) {
        let (road, stopping) = (&mut self.state.tracks.road, van.speed * van.speed / BRAKING);
        let metres = stopping + Ambulance::SIZE.z / 2.0 + BUMPER;
        let at = road.ahead(metres);
        let is_on_it = |it: &Solid| matches!(it.owner, Owner::Item(_)) && it.distance(at) < ASIDE.0;
        if stopping + BUMPER < road.left() && self.space.outlines.near(at).any(is_on_it) {
            road.cut_short(stopping);
            van.stop = road.ahead(road.left());
            self.plan_way_out(&Roads::new(&self.content, &self.space));
        }
    }

    pub(super) fn set_on_the_road(&self, van: &mut Ambulance) {
        let [front, rear] = [AXLES, -AXLES].map(|metres| {
            let at = self.state.tracks.road.ahead(metres);
            at.extend(self.space.ground.land(at)).xzy()
        });
        van.gone = self.state.tracks.road.gone;
        (van.at[0], van.nose[0]) = (front.midpoint(rear), (front - rear).normalize_or(van.nose[0]));
    }

    fn speed_for_the_road(&self) -> f32 {
        /// The cosine of the turn within `STRETCH` metres that counts as a bend.
        const BEND: f32 = 0.9;
        const STRETCH: f32 = 4.0;
        let road = &self.state.tracks.road;
        let way =
            |metres: f32| (road.ahead(metres + STRETCH) - road.ahead(metres)).normalize_or_zero();
        let mut marks = (-1..(LOOKOUT / STRETCH) as i8).map(|it| f32::from(it) * STRETCH);
        let bend = marks.find(|metres| way(*metres).dot(way(metres + STRETCH)) < BEND);
        bend.map_or(CRUISING, |metres| braking_from(CAREFUL, metres).min(CRUISING))
    }

    /// Whoever is right before it steps aside.
    fn speed_among_people(&mut self, van: &Ambulance) -> f32 {
        let plot = van.plot();
        let seen = self.state.bodies.iter().filter(|(_, body)| !body.hidden);
        let in_the_way = seen.filter_map(|(who, body)| {
            Some((who, van.way_aside(body.at(), LOOKOUT, ASIDE.0)?, plot.distance(body.at())))
        });
        let in_the_way: Vec<(_, Vec2, f32)> = in_the_way.collect();
        for (who, aside, _) in in_the_way.iter().filter(|it| it.2 < BUMPER) {
            self.rise(*who);
            self.nudge(*who, *aside * ASIDE.1);
        }
        let speeds = in_the_way.iter().map(|it| braking_from(EDGING, it.2 - BUMPER));
        speeds.fold(CRUISING, f32::min)
    }

    /// Its body, and its open doors.
    pub(crate) fn parked_ambulance(&self) -> Vec<Solid> {
        /// In the frame of its plot: the middle of a door, and the ground that it takes.
        const DOOR: (Vec2, Vec2) = (Vec2::new(1.15, -3.2), Vec2::new(0.3, 0.8));
        let Some(van) = self.state.things.ambulance.filter(Ambulance::is_parked) else {
            return Vec::new();
        };
        let (plot, ground) = (van.plot(), van.at[0].y);
        let doors = [1.0, -1.0].map(|side| plot.part(DOOR.0.with_x(side * DOOR.0.x), DOOR.1));
        let block = |plot| Solid::block(plot, ground - 0.5, ground + Ambulance::SIZE.y, Role::Wall);
        doors.into_iter().chain([plot]).map(block).collect()
    }

    /// It will back out as far as it must to drive off forwards.
    pub(super) fn plan_way_out(&mut self, roads: &Roads) {
        let tracks = &mut self.state.tracks;
        let (place, onwards) = roads.way_out(&tracks.road.points).unwrap_or_default();
        tracks.turning = tracks.road.metres_to(place) - AXLES;
        tracks.onwards = [&tracks.road.points[..place], &onwards].concat();
    }
}
