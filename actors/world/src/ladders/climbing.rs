//! Getting onto a ladder, up and down it, and off it again.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{
    Ascent, Bound, Climb, Hold, ItemId, Part, PersonId, Refusal, Role, Snapshot, TICK_SECONDS,
    Travel,
};
use space::{Motion, Stride};

use super::Outcome;
use crate::World;
use crate::motion::{move_to, turn_to};

/// By how much the pace may change each second.
const EAGERNESS: f32 = 12.0;
/// The cosine of the widest angle at which somebody means the ladder's own way, or the opposite.
const MEANT: f32 = 0.35;
/// In radians a second, and the radians within which they face it well enough to go on.
const TURNING: (f32, f32) = (5.0, 0.12);
/// The m/s with which somebody jumps off: backwards, and upwards.
const JUMPING: (f32, f32) = (1.8, 1.8);
/// Metres above its foot from which somebody gets on at the top.
const ABOVE: f32 = 0.9;

/// Takes a climb one tick further, at up to some pace.
fn advance(climb: &mut Climb, ascent: &Ascent, bound: Option<Bound>, fastest: f32) {
    let left = climb.goal - climb.progress;
    let is_between_stops = !(Ascent::at_rung(1)..=ascent.top()).contains(&climb.progress);
    if let Some(bound) = bound {
        let sign = if bound == Bound::Up { 1.0 } else { -1.0 };
        let braking = climb.pace * climb.pace / (2.0 * EAGERNESS) + fastest * TICK_SECONDS;
        if left * sign < 0.0 && !is_between_stops {
            climb.goal = ascent.stop_after(climb.progress, bound);
        } else if (0.0..=braking).contains(&(left * sign)) {
            climb.goal = ascent.stop_after(climb.goal, bound);
        }
    }
    let left = climb.goal - climb.progress;
    let wished = left.signum() * (2.0 * EAGERNESS * left.abs()).sqrt().min(fastest);
    let most = EAGERNESS * TICK_SECONDS;
    climb.pace += (wished - climb.pace).clamp(-most, most);
    let step = climb.pace * TICK_SECONDS;
    if step * left >= 0.0 && step.abs() >= left.abs() {
        (climb.progress, climb.pace) =
            (climb.goal, if left == 0.0 { 0.0 } else { left / TICK_SECONDS });
    } else {
        climb.progress += step;
    }
}

impl World {
    pub(super) fn ascent(&self, id: ItemId) -> Option<Ascent> {
        Ascent::of(self.state.things.items.get(id)?, &self.content)
    }

    /// From where they stand, which is at its foot or beyond its top.
    pub(super) fn mount(&mut self, who: PersonId, id: ItemId) -> Outcome {
        let ascent = self.ascent(id).ok_or(Refusal::Pointless)?;
        let (feet, stand) =
            (self.state.bodies.get(who).ok_or(Refusal::NoSuchThing)?.feet, ascent.stand);
        let below = stand.stance().extend(stand.foot.y).xzy();
        let on_a_thing = self.space.standing_room(below.xz(), below.y, space::STEP_HEIGHT);
        let below = on_a_thing.unwrap_or(below.with_y(self.space.floor_under(below)));
        let (progress, goal, ends) = match ascent.end().filter(|_| feet.y > stand.foot.y + ABOVE) {
            Some(end) => (end, ascent.top(), [below, feet]),
            None => (0.0, Ascent::at_rung(1), [feet, stand.exit.map_or(feet, |it| it.landing)]),
        };
        self.hold_ladder(id, Hold { who, part: Part::Climbs, at: Vec3::ZERO });
        let climb = Climb { progress, pace: 0.0, goal, bound: None, ends, slipped: None };
        self.state.things.climbs.insert(who, climb);
        Ok(())
    }

    pub(super) fn send_along_ladder(&mut self, who: PersonId, bound: Bound) -> Outcome {
        self.state.things.climbs.get_mut(&who).ok_or(Refusal::Pointless)?.bound = Some(bound);
        Ok(())
    }

    /// The way that somebody on a ladder means to go. Whoever is sent anywhere goes down first.
    fn bound_for(
        &self,
        who: PersonId,
        climb: &mut Climb,
        wish: Vec2,
        outwards: Vec2,
    ) -> Option<Bound> {
        let body = self.state.bodies.get(who)?;
        let towards = -wish.normalize_or_zero().dot(outwards);
        if body.travel == Travel::Going {
            Some(Bound::Down)
        } else if body.role == Role::Player && towards.abs() > MEANT {
            climb.bound = None;
            Some(if towards > 0.0 { Bound::Up } else { Bound::Down })
        } else {
            climb.bound
        }
    }

    /// One tick of somebody who is on a ladder, in place of their stride.
    pub(crate) fn climb(
        &mut self,
        who: PersonId,
        wish: &Stride,
        snapshot: &Snapshot,
    ) -> Option<Motion> {
        let (id, mut climb) = self.state.things.climb_of(who).map(|(id, climb)| (id, *climb))?;
        let (ascent, body) = (self.ascent(id)?, *self.state.bodies.get(who)?);
        let (outwards, fitness) =
            (ascent.stand.outwards, model::agility(who, &body, snapshot).fitness);
        let mut bound = self.bound_for(who, &mut climb, wish.velocity, outwards);
        let is_shut = |at: Vec3| self.space.standing_room(at.xz(), at.y, 0.2).is_none();
        let is_at_the_top = bound == Some(Bound::Up) && climb.goal == ascent.top();
        if is_at_the_top && ascent.stand.exit.is_none_or(|exit| is_shut(exit.landing)) {
            (bound, climb.bound) = (None, None);
        }
        if model::turn_towards(body.yaw, model::yaw(-outwards)).abs() < TURNING.1 {
            let fastest = self.tuning.ladders.rungs_a_second * (0.7 + 0.6 * fitness);
            advance(&mut climb, &ascent, bound, fastest);
        }

        let (state, feet) = (&mut self.state, ascent.feet(&climb));
        let body = state.bodies.get_mut(who)?;
        move_to(body, feet);
        turn_to(body, model::yaw(-outwards), TURNING.0);
        (body.gathering, body.on_stairs) = (false, self.space.roof_under(feet).is_some());
        state.crowd.drive(who.0, feet.xz(), Vec2::ZERO);
        state.things.climbs.insert(who, climb);

        let is_on_the_rungs = (Ascent::at_rung(1)..=ascent.top()).contains(&climb.progress);
        let backwards = outwards.extend(0.0).xzy();
        let leaving = if is_on_the_rungs && wish.jump.is_some() {
            Some(JUMPING.0 * backwards + JUMPING.1 * Vec3::Y)
        } else if is_on_the_rungs && climb.pace != 0.0 {
            self.slip_on_ladder(who, id, snapshot)
        } else {
            None
        };
        let has_arrived = climb.progress == climb.goal && !is_on_the_rungs;
        if leaving.is_some() || has_arrived {
            self.unlink(who);
            self.state.things.climbs.remove(&who);
        }
        self.state.bodies.get_mut(who)?.airborne = leaving.is_some();
        let velocity = leaving.unwrap_or_default();
        Some(Motion { velocity, airborne: leaving.is_some(), ..Motion::at_rest(feet) })
    }
}
