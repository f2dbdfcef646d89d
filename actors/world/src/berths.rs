//! The last metre onto a seat or into a tent, and back. A body in a berth is out of the crowd.

use crowd::Errand;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, PersonId, TICK_SECONDS};
use serde::{Deserialize, Serialize};
use space::Station;

use crate::World;
use crate::motion::move_to;

/// In m/s.
const GLIDING: f32 = 1.1;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Berth {
    /// Where they came from.
    door: Vec2,
    course: Course,
    /// What they will do once they are out.
    pub errand: Deferred,
}

/// An errand that must wait until the body is back in the crowd.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Deferred(Option<(Vec2, f32, f32)>);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Course {
    In { to: Vec3, hidden: bool },
    Settled,
    Out,
}

impl From<Option<Errand>> for Deferred {
    fn from(errand: Option<Errand>) -> Self {
        Self(errand.map(|Errand { to, within, speed }| (to, within, speed)))
    }
}

impl Deferred {
    pub fn take(self) -> Option<Errand> {
        self.0.map(|(to, within, speed)| Errand { to, within, speed })
    }
}

/// True once it is there.
fn glide(body: &mut Body, to: Vec3) -> bool {
    move_to(body, body.feet.move_towards(to, GLIDING * TICK_SECONDS));
    body.feet == to
}

impl World {
    pub(crate) fn settle_in(&mut self, who: PersonId, station: Station) {
        let state = &mut self.state;
        let Some(body) = state.bodies.get_mut(who) else { return };
        let Some(to) = station.berth else { return state.aims.insert(who, station.yaw) };
        // Nobody walks backwards through a door, but people do back onto a seat.
        let yaw = if station.hidden { model::yaw(to.xz() - body.at()) } else { station.yaw };
        let course = Course::In { to, hidden: station.hidden };
        body.seat = station.seat;
        state.aims.insert(who, yaw);
        state.crowd.leave(who.0);
        state.roamers.remove(who);
        state
            .berths
            .insert(who, Berth { door: station.approach, course, errand: Deferred::default() });
    }

    pub(crate) fn get_up(&mut self, who: PersonId) {
        let state = &mut self.state;
        if let (Some(berth), Some(body)) = (state.berths.get_mut(who), state.bodies.get_mut(who)) {
            berth.course = Course::Out;
            if std::mem::take(&mut body.hidden) {
                body.yaw = model::yaw(berth.door - body.at());
            }
        }
    }

    pub(crate) fn glide(&mut self) {
        let state = &mut self.state;
        let mut out = Vec::new();
        for (who, berth) in state.berths.iter_mut() {
            let Some(body) = state.bodies.get_mut(who) else { continue };
            (body.velocity, body.turned) = (Vec3::ZERO, 0.0);
            match berth.course {
                Course::In { to, hidden } if glide(body, to) => {
                    (berth.course, body.hidden) = (Course::Settled, hidden);
                }
                Course::Out if glide(body, self.space.on_floor(berth.door)) => out.push(who),
                _ => {}
            }
        }
        for who in out {
            let Some(Berth { door, errand, .. }) = self.state.berths.remove(who) else { continue };
            self.state.crowd.enter(who.0, door);
            self.send(who, errand.take());
        }
    }
}
