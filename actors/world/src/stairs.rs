//! People slow down on stairs, steep banks and roofs, and take them in short steps.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, PersonId};
use space::{STEP_HEIGHT, Space};

use crate::{State, World};

/// The m/s at which somebody in the crowd takes them.
const CLIMBING: f32 = 0.75;
/// The share of their speed that somebody keeps who goes by their own legs, and the most m/s.
const OWN_PACE: f32 = 0.45;
const BOUNDING: f32 = 1.25;
/// The most m/s² by which they slow down for them.
const BRAKING: f32 = 12.0;
/// Metres before a body within which the floor must rise or fall by more than a step.
const AHEAD: f32 = 0.5;
/// The same behind one that is on them: nobody hurries off while a foot is still on a tread.
const LEAVING: f32 = 0.72;
const RISE: f32 = 0.25;
/// The gradient from which open ground may be taken like stairs.
const BANK: f32 = 0.4;
/// Metres from one look at the floor to the next.
const PACE: f32 = 0.24;

/// What their legs make of the velocity that a body wishes for.
pub fn pace(body: &Body, wished: Vec2) -> Vec2 {
    if body.on_stairs { (OWN_PACE * wished).clamp_length_max(BOUNDING) } else { wished }
}

fn is_on_stairs(body: &Body, space: &Space) -> bool {
    let is_steep = body.velocity.y.abs() > BANK * body.speed();
    if !is_steep && !space.solids.has_floors_near(body.at()) {
        return false;
    }
    let way = body.velocity.with_y(0.0).normalize_or_zero();
    let floor_after = |metres: f32, way: Vec3| {
        (0..(metres / PACE).round() as u8).try_fold(body.feet, |last, _| {
            let probe = last + PACE * way;
            let floor = space.floor_under(probe);
            ((floor - last.y).abs() < STEP_HEIGHT).then_some(probe.with_y(floor))
        })
    };
    let ahead = floor_after(AHEAD + body.speed().powi(2) / (2.0 * BRAKING), way);
    let behind = floor_after(if body.on_stairs { LEAVING } else { PACE }, -way);
    ahead.is_some_and(|ahead| (ahead.y - behind.unwrap_or(body.feet).y).abs() > RISE)
}

/// Finds out whether a body that has just moved is on stairs. True if it is, or was until now.
pub fn look_down(body: &mut Body, space: &Space) -> bool {
    let was = body.on_stairs;
    if body.velocity.xz() != Vec2::ZERO {
        body.on_stairs = !body.airborne && is_on_stairs(body, space);
    }
    was || body.on_stairs
}

impl World {
    /// Slows somebody in the crowd down for stairs, or gives them their speed back.
    pub(crate) fn mind_stairs(&mut self, who: PersonId) {
        let State { bodies, slowed, crowd, .. } = &mut self.state;
        if !bodies.get(who).is_some_and(|body| body.on_stairs) {
            slowed.remove(who).and_then(|usual| crowd.set_speed(who.0, usual));
        } else if slowed.get(who).is_none()
            && let Some(usual) = crowd.set_speed(who.0, CLIMBING)
        {
            crowd.set_speed(who.0, usual.min(CLIMBING));
            slowed.insert(who, usual);
        }
    }
}

#[cfg(test)]
mod tests {
    use content::Content;
    use model::Persona;

    use super::*;

    #[test]
    fn the_porch_steps_count_both_ways_but_not_across_or_from_afar() {
        let space = Space::new(&Content::load(None).unwrap(), 0);
        let goes = |x: f32, velocity: Vec3| {
            let feet = space.on_floor(Vec2::new(x, 15.5));
            let body = Body::new(Persona::Rolled(1), model::Role::Crew, feet, 0.0);
            is_on_stairs(&Body { velocity, ..body }, &space)
        };
        assert!(goes(15.5, Vec3::X) && goes(15.5, Vec3::NEG_X));
        assert!(!goes(15.5, Vec3::Z) && !goes(13.0, Vec3::X) && !goes(17.5, Vec3::X));
    }
}
