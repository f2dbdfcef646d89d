//! People slow down on stairs, and take them a tread at a time.

use model::Body;
use space::{Role, Space};

use crate::World;

/// The m/s at which somebody in the crowd takes them.
const CLIMBING: f32 = 0.75;
/// The share of their speed that somebody keeps who goes by their own legs.
const OWN_PACE: f32 = 0.45;
/// Metres before and behind a body between which the floor must rise or fall by more than a step.
const AHEAD: f32 = 0.55;
const BEHIND: f32 = 0.2;
const RISE: f32 = 0.25;

/// What their legs make of the speed that a body wishes for.
pub fn pace(body: &Body) -> f32 {
    if body.on_stairs { OWN_PACE } else { 1.0 }
}

fn is_on_stairs(body: &Body, space: &Space) -> bool {
    if !space.solids.near(body.at()).any(|solid| solid.role == Role::Floor) {
        return false;
    }
    let way = body.velocity.with_y(0.0).normalize_or_zero();
    let floor = |metres: f32| space.floor_under(body.feet + metres * way);
    let [behind, here, next, ahead] = [-BEHIND, 0.0, AHEAD / 2.0, AHEAD].map(floor);
    let steps = [here - behind, next - here, ahead - next].map(f32::abs);
    (ahead - behind).abs() > RISE && steps.iter().all(|step| *step < space::STEP_HEIGHT)
}

impl World {
    pub(crate) fn mind_stairs(&mut self) {
        let Self { state, space, .. } = self;
        for (who, body) in state.bodies.iter_mut().filter(|(_, body)| body.speed() > 0.0) {
            let was = body.on_stairs;
            body.on_stairs = !body.airborne && is_on_stairs(body, space);
            if body.on_stairs && state.slowed.get(who).is_none() {
                let Some(usual) = state.crowd.set_speed(who.0, CLIMBING) else { continue };
                state.crowd.set_speed(who.0, usual.min(CLIMBING));
                state.slowed.insert(who, usual);
            } else if was && !body.on_stairs {
                state.slowed.remove(who).and_then(|usual| state.crowd.set_speed(who.0, usual));
            }
        }
    }
}
