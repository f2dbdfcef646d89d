//! Those whom the crowd does not steer for a while, since they cross obstacles, fall or sit down.

use crowd::Errand;
use glam::{Vec2, Vec3Swizzles};
use model::{Body, Gait, Outbox, PersonId, Snapshot, Travel};
use serde::{Deserialize, Serialize};
use space::{BODY_RADIUS, Motion, Resolve, STEP_HEIGHT, Space, Stride};

use crate::World;
use crate::berths::Deferred;
use crate::crossing::Crossing;
use crate::goals::wake;
use crate::motion::end_travel;

/// The m/s below which somebody on open ground is handed back to the crowd.
pub const AT_REST: f32 = 0.3;
/// In metres: the height from which they are on something, and the room that they leave to it.
const ON_TOP: f32 = 0.05;
const CLEAR_OF_IT: f32 = 0.05;

/// Somebody who is not a player, and is off the walking map.
#[derive(Clone, Serialize, Deserialize)]
pub struct Roamer {
    pub motion: Motion,
    crossing: Option<Crossing>,
    /// What they will do once they are back on it.
    pub errand: Deferred,
}

impl Roamer {
    /// Whatever they are in the middle of is finished first.
    pub fn call_off(&mut self, errand: Option<Errand>) {
        (self.crossing, self.errand) = (None, errand.into());
    }

    fn is_done(&self) -> bool {
        let Motion { airborne, velocity, feat, .. } = &self.motion;
        !airborne && velocity.length() < AT_REST && feat.is_none() && self.crossing.is_none()
    }
}

fn is_on_the_map(body: &Body, space: &Space) -> bool {
    let above_floor = body.feet.y - space.floor_height(body.at());
    space.is_open(body.at(), 0.0) && above_floor.abs() < STEP_HEIGHT
}

impl World {
    /// Takes somebody off the walking map, moving as they were. None if they are in a berth.
    pub(crate) fn roam(&mut self, who: PersonId) -> Option<&mut Roamer> {
        let state = &mut self.state;
        let body = state.bodies.get(who).filter(|_| state.berths.get(who).is_none())?;
        if state.roamers.get(who).is_none() {
            let motion = Motion { velocity: body.velocity, ..Motion::at_rest(body.feet) };
            state
                .roamers
                .insert(who, Roamer { motion, crossing: None, errand: Deferred::default() });
        }
        state.aims.remove(who);
        state.roamers.get_mut(who)
    }

    pub(crate) fn cross(&mut self, who: PersonId, to: Vec2, gait: Gait) {
        let Some(roamer) = self.roam(who) else { return };
        let crossing = Crossing::new(roamer.motion.feet.xz(), to, gait);
        (roamer.crossing, roamer.errand) = (Some(crossing), Deferred::default());
        if let Some(body) = self.state.bodies.get_mut(who) {
            body.travel = Travel::Going;
        }
    }

    pub(crate) fn escape(&mut self, who: PersonId, to: Vec2) {
        self.cross(who, to, Gait::Walk);
        let crossing = self.state.roamers.get_mut(who).and_then(|it| it.crossing.as_mut());
        crossing.into_iter().for_each(|it| it.is_an_escape = true);
    }

    pub(crate) fn move_roamers(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        runtime::zone!("roamers");
        for who in self.state.roamers.ids().to_vec() {
            let Some(mut roamer) = self.state.roamers.remove(who) else { continue };
            let Some(body) = self.state.bodies.get_mut(who) else { continue };
            let led = roamer.crossing.as_mut().map(|it| it.lead(body.at(), snapshot.clock.tick));
            if let Some(Err(travel)) = led {
                roamer.crossing = None;
                end_travel(who, body, travel, outbox);
                wake(who, outbox);
            }
            let (body, on_the_map) = (*body, is_on_the_map(body, &self.space));
            let direction = match led {
                Some(led) => led.unwrap_or_default(),
                None if !on_the_map => self.way_back_to_the_map(who, &body),
                None => Vec2::ZERO,
            };
            let mut wish = self.wish_of_roamer(&roamer, &body, direction);
            if roamer.crossing.as_ref().is_some_and(|it| it.takes_a_jump(snapshot.clock.tick)) {
                (wish.jump, wish.resolve) = (Some(self.tuning.player_jump), Resolve::Climbing);
            }
            roamer.motion = self.stride(who, roamer.motion, wish, snapshot);
            if on_the_map
                && roamer.is_done()
                && !self.stands_at_work(who)
                && self.state.things.hold_of(who).is_none()
            {
                self.state.crowd.halt(who.0);
                if let Some(errand) = roamer.errand.get() {
                    self.send(who, Some(errand));
                }
            } else {
                self.state.roamers.insert(who, roamer);
            }
        }
    }

    /// Whoever has stepped up close to something backs away once they are done with it. Whoever has
    /// been called off on top of something goes on until they are down.
    fn way_back_to_the_map(&self, who: PersonId, body: &Body) -> Vec2 {
        let is_beside = body.feet.y - self.space.floor_height(body.at()) < ON_TOP;
        let clear = self.ways.intrusion(body.at(), BODY_RADIUS + CLEAR_OF_IT).try_normalize();
        let back =
            clear.filter(|_| is_beside).map(|way| way * f32::from(!self.stands_at_work(who)));
        self.way_from_fire(body.at()).or(back).unwrap_or(model::direction(body.yaw))
    }

    fn wish_of_roamer(&self, roamer: &Roamer, body: &Body, direction: Vec2) -> Stride {
        let (gait, metres) = (roamer.crossing.as_ref())
            .map_or((Gait::Walk, f32::INFINITY), |it| (it.gait, it.metres_left(body.at())));
        let wish = Stride { resolve: Resolve::Crossing(metres), ..Stride::default() };
        // Hundreds of a crowd are sitting down at any time, and need look out for nobody.
        let Some(way) = direction.try_normalize() else { return wish };
        let others = self.state.roamers.values().iter();
        let speed = others
            .filter_map(|it| it.crossing.as_ref()?.speed_behind(&it.motion, body.at(), way))
            .fold(self.tuning.speed(gait, body, &self.content), f32::min);
        Stride { velocity: direction * speed, ..wish }
    }
}
