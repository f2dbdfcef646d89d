//! Carries the crowd's moves over to the bodies: height, stride and turning.

use content::EventKind;
use crowd::Progress;
use glam::{Vec2, Vec3};
use model::{Body, Outbox, PersonId, Role, TICK_SECONDS, Travel};

use crate::goals::wake;
use crate::{World, stairs};

/// In radians a second.
const TURNING: f32 = 5.0;
/// The m/s below which a body shuffles without turning that way.
const SHUFFLING: f32 = 0.25;
/// The seconds in a jam after which somebody steps over those who lie in the way or squeezes past,
/// and after which a guest does. Each has had the time to settle for where they are.
const SQUEEZING: (f32, f32) = (5.5, 21.0);
/// The seconds after which squeezing and another way have both failed.
const WEDGED: f32 = 9.0;
/// The m/s at which a body follows the height of steps, so that they do not jolt it.
const CLIMBING: f32 = 1.6;

pub fn move_to(body: &mut Body, feet: Vec3) {
    body.velocity = (feet - body.feet) / TICK_SECONDS;
    body.feet = feet;
    body.stride = (body.stride + body.stride_per_tick()).fract();
}

/// Turns part of the way; true once it faces there.
pub fn turn_to(body: &mut Body, yaw: f32, radians_a_second: f32) -> bool {
    const EASING: f32 = 0.3;
    let left = model::turn_towards(body.yaw, yaw);
    let most = radians_a_second * TICK_SECONDS;
    body.turned = (left * EASING).clamp(-most, most);
    body.yaw = model::turn_towards(0.0, body.yaw + body.turned);
    left.abs() < 0.02
}

/// Turns a body the way that it means to go.
pub fn face_ahead(body: &mut Body, willed: Vec2, radians_a_second: f32) {
    body.turned = 0.0;
    if willed.length_squared() > SHUFFLING * SHUFFLING {
        turn_to(body, model::yaw(willed), radians_a_second);
    }
}

pub fn end_travel(who: PersonId, body: &mut Body, end: Travel, outbox: &mut Outbox) {
    body.travel = end;
    if end == Travel::Stuck {
        outbox.report(EventKind::Stuck, Some(who));
    }
}

impl World {
    pub(crate) fn follow_crowd(&mut self, outbox: &mut Outbox) {
        runtime::zone!("follow the crowd");
        let Self { state, space, sightings, .. } = self;
        let (mut at_stairs, mut held_up, mut stuck) = (Vec::new(), Vec::new(), Vec::new());
        // In a loop of their own, the crowd's scattered reads wait for memory side by side.
        sightings.extend(state.crowd.sightings());
        for seen in sightings.drain(..) {
            let who = PersonId(seen.id);
            let is_steered =
                |body: &&mut Body| body.role != Role::Player && state.roamers.get(who).is_none();
            let steered = state.bodies.get_mut(who).filter(is_steered);
            let Some(body) = steered else { continue };
            if seen.at == body.at() && body.velocity.y == 0.0 {
                body.velocity = Vec3::ZERO;
            } else {
                let most = CLIMBING * TICK_SECONDS;
                let height =
                    space.floor_height(seen.at).clamp(body.feet.y - most, body.feet.y + most);
                move_to(body, Vec3::new(seen.at.x, height, seen.at.y));
                if stairs::look_down(body, space) {
                    at_stairs.push(who);
                }
            }
            let going = body.travel == Travel::Going;
            face_ahead(body, if going { seen.velocity } else { Vec2::ZERO }, TURNING);
            let patience = if body.role.is_a_guest() { SQUEEZING.1 } else { SQUEEZING.0 };
            match seen.progress {
                Progress::Standing if going && !Self::is_in_step(&state.companions, who) => {
                    body.travel = Travel::Still;
                    wake(who, outbox);
                }
                Progress::Stuck if going => stuck.push(who),
                _ if seen.held_up > patience => held_up.push((who, seen.held_up)),
                _ => {}
            }
        }
        for (who, seconds) in held_up {
            self.state.crowd.squeeze(who.0);
            if seconds > WEDGED {
                self.unwedge(who);
            }
        }
        stuck.into_iter().for_each(|who| self.give_way_up(who, outbox));
        at_stairs.into_iter().for_each(|who| self.mind_stairs(who));
    }

    /// Takes a body out of the crowd, a berth or the car, and out of any jump, feat or flight of stairs.
    pub(crate) fn lift_out(&mut self, who: PersonId) {
        self.unseat(who);
        let state = &mut self.state;
        state.crowd.leave(who.0);
        state.berths.remove(who);
        state.roamers.remove(who);
        state.slowed.remove(who);
        if let Some(body) = state.bodies.get_mut(who) {
            (body.airborne, body.gathering, body.on_stairs) = (false, false, false);
            (body.berth, body.hidden) = (None, false);
        }
    }

    pub(crate) fn turn_to_aims(&mut self) {
        let state = &mut self.state;
        let mut reached = Vec::new();
        for (who, yaw) in state.aims.iter() {
            if state.bodies.get_mut(who).is_none_or(|body| turn_to(body, *yaw, TURNING)) {
                reached.push(who);
            }
        }
        for who in reached {
            state.aims.remove(who);
        }
    }
}
