//! Somebody who walks along with another keeps to a place beside or behind them. From afar the crowd
//! routes them there; close by they go in step, which its beat is too coarse for.

use crowd::Errand;
use glam::{Vec2, Vec3Swizzles};
use model::{Body, Gait, PersonId, Snapshot, TICK_SECONDS, Travel};
use serde::{Deserialize, Serialize};
use space::BODY_RADIUS;

use crate::World;

/// Metres from their place within which they fall into step, and which they put up with at a halt.
const IN_STEP: f32 = 3.0;
const SLACK: (f32, f32) = (0.12, 0.7);
/// The seconds in which the gap to their place closes, and the most m/s that they add for it.
const CLOSING: (f32, f32) = (0.6, 1.3);
/// In m/s².
const ACCELERATION: f32 = 6.0;
/// The m/s from which the other is under way, and the radians a second at which the place swings round.
const UNDER_WAY: f32 = 0.3;
const SWINGING: f32 = 2.0;
/// Metres behind the other where there is no room beside them, and that they keep when passing them.
const SINGLE_FILE: f32 = 0.9;
const PASSING: f32 = 0.55;
/// The metres for passing, and the slack, of two who touch.
const TOUCHING: (f32, (f32, f32)) = (0.36, (0.04, 0.14));
/// From afar, the route is renewed once in so many ticks. From so many metres they jog.
const ROUND: u32 = 24;
const FAR_BEHIND: f32 = 7.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Companion {
    pub whom: PersonId,
    offset: Vec2,
    /// The yaw in which the other last went.
    heading: f32,
    /// Their own, while they are in step.
    velocity: Option<Vec2>,
}

impl World {
    pub(crate) fn accompany(&mut self, who: PersonId, whom: PersonId, offset: Vec2) {
        if let Some(it) = self.state.companions.get_mut(who).filter(|it| it.whom == whom) {
            it.offset = offset;
            return;
        }
        let Some(heading) = self.state.bodies.get(whom).map(|it| it.yaw) else { return };
        self.send(who, None);
        self.walk_off(who);
        self.state.companions.insert(who, Companion { whom, offset, heading, velocity: None });
    }

    pub(crate) fn keep_company(&mut self, snapshot: &Snapshot) {
        for who in self.state.companions.ids().to_vec() {
            let companion = self.state.companions.remove(who);
            if let Some(companion) = companion.and_then(|it| self.keep_up(who, it, snapshot)) {
                self.state.companions.insert(who, companion);
            }
        }
    }

    /// Whether the crowd only places them, and does not steer.
    pub(crate) fn is_in_step(companions: &model::Roster<Companion>, who: PersonId) -> bool {
        companions.get(who).is_some_and(|it| it.velocity.is_some())
    }

    /// None once it is over.
    fn keep_up(&mut self, who: PersonId, was: Companion, snapshot: &Snapshot) -> Option<Companion> {
        let body = *self.state.bodies.get(who).filter(|it| it.travel != Travel::Stuck)?;
        let Some(&other) = self.state.bodies.get(was.whom) else {
            self.send(who, None);
            return None;
        };
        let is_under_way = other.speed() > UNDER_WAY;
        let touches = self.state.things.contacts.contains_key(&who);
        let ahead = if touches { other.yaw } else { model::yaw(other.velocity.xz()) };
        let turn = model::turn_towards(was.heading, ahead);
        let most = if is_under_way || touches { SWINGING * TICK_SECONDS } else { 0.0 };
        let heading = model::turn_towards(0.0, was.heading + turn.clamp(-most, most));
        let mut companion = Companion { heading, velocity: None, ..was };
        if self.state.berths.get(who).is_some() || self.state.roamers.get(who).is_some() {
            return Some(companion);
        }
        let place = self.place_by(&other, companion);
        let metres = place.distance(body.at());
        let slack = if touches { TOUCHING.1 } else { SLACK };
        let slack = if body.travel == Travel::Going { slack.0 } else { slack.1 };
        if !is_under_way && metres < slack && body.speed() < UNDER_WAY {
            if body.travel == Travel::Going {
                self.send(who, None);
            }
        } else if metres < IN_STEP && self.ways.is_in_sight(body.at(), place) {
            let velocity = was.velocity.unwrap_or(body.velocity.xz());
            companion.velocity = self.go_in_step(who, [&body, &other], place, velocity);
        } else if was.velocity.is_some() || (snapshot.clock.tick.0 + who.0).is_multiple_of(ROUND) {
            let walk =
                body.persona.walking_speed(&self.content) * self.tuning.haste(model::Pace::Hurry);
            let jog = self.tuning.speed(Gait::Jog, &body, &self.content);
            let speed = if metres > FAR_BEHIND { 0.7 * jog } else { walk };
            let speed = speed.max(other.speed() + CLOSING.1 / 2.0).min(jog);
            let speed = speed * self.pace_under_burden(who, &body, snapshot);
            self.send(who, Some(Errand { to: place, within: SLACK.1 / 2.0, speed }));
        }
        Some(companion)
    }

    fn place_by(&self, other: &Body, Companion { offset, heading, .. }: Companion) -> Vec2 {
        let (at, ahead) = (other.at(), model::direction(heading));
        let wanted = at + offset.x * ahead.perp() + offset.y * ahead;
        let soon = wanted + CLOSING.0 * other.velocity.xz();
        let has_room = self.ways.is_in_sight(at, wanted) && self.ways.is_in_sight(wanted, soon);
        if has_room {
            wanted
        } else {
            self.ways.slide(at, -SINGLE_FILE.max(offset.length()) * ahead)
        }
    }

    /// Their new velocity.
    fn go_in_step(
        &mut self,
        who: PersonId,
        [body, other]: [&Body; 2],
        place: Vec2,
        velocity: Vec2,
    ) -> Option<Vec2> {
        let closing = ((place - body.at()) / CLOSING.0).clamp_length_max(CLOSING.1);
        let (towards, metres) = (other.at() - body.at()).normalize_and_length();
        // A place beyond the other is reached round them.
        let passing =
            if self.state.things.contacts.contains_key(&who) { TOUCHING.0 } else { PASSING };
        let is_barred =
            metres < passing + BODY_RADIUS && closing.dot(towards) * CLOSING.0 > metres - passing;
        let round = towards.perp() * towards.perp_dot(closing).signum() * closing.length();
        let wished = other.velocity.xz() + if is_barred { round } else { closing };
        let wished = wished.clamp_length_max(self.tuning.speed(Gait::Jog, body, &self.content));
        let velocity = velocity.move_towards(wished, ACCELERATION * TICK_SECONDS);
        let stride = velocity * TICK_SECONDS + self.state.crowd.shove_on(who.0);
        self.state.crowd.drive(who.0, self.ways.slide(body.at(), stride), velocity);
        self.state.aims.remove(who);
        self.state.bodies.get_mut(who)?.travel = Travel::Going;
        Some(velocity)
    }
}
