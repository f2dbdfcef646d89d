//! The last steps up to a task, and facing it.

use content::{Footing, Pose};
use glam::{Vec2, Vec3Swizzles};
use model::{PersonId, Refusal, Role, Stage, Travel, Work};
use space::{Resolve, Stride};

use crate::World;

/// Metres from which a hand gets there at ease, and at a stretch over whatever is in the way.
const ARMS_LENGTH: (f32, f32) = (0.55, 1.25);
/// Metres by which somebody with a tool may miss their spot, and more where they cannot get to it.
const SLACK: (f32, f32) = (0.05, 0.3);
/// The most m/s, and the seconds in which the rest of the way is covered.
const STEPPING: (f32, f32) = (1.5, 0.2);
/// The seconds after which somebody who gets no further, and anybody at all, stops trying.
const TRYING: (f32, f32) = (0.5, 4.0);
/// In radians.
const FACING: f32 = 0.15;

impl World {
    /// What is on them needs no step.
    pub(super) fn footing(&self, who: PersonId, work: &Work) -> Footing {
        // The crowd must not steer somebody whom their work leads on.
        if self.haymaking_pace(work).is_some() && self.player_ids().all(|it| it != who) {
            return Footing::Still;
        }
        let items = &self.state.things.items;
        let is_their_own = |id| items.bearer(id) == Some(who);
        let task = self
            .content
            .tasks
            .get(work.deed.task)
            .filter(|_| !work.deed.item().is_some_and(is_their_own));
        task.map_or(Footing::Free, |task| task.footing)
    }

    pub(super) fn halt_for_work(&mut self, who: PersonId) {
        let Some(body) = self.state.bodies.get_mut(who) else { return };
        body.travel = Travel::Still;
        self.state.companions.remove(who);
        if body.role == Role::Player {
            self.state.players.iter_mut().filter(|it| it.person == who).for_each(|it| it.halt());
        } else if let Some(roamer) = self.roam(who) {
            roamer.call_off(None);
        }
    }

    /// Whoever walks off gets up, and leaves a task that needs them to stand.
    pub(crate) fn walk_off(&mut self, who: PersonId) {
        self.rise(who);
        if self.stands_at_work(who) {
            self.state.things.works.remove(&who);
        }
    }

    pub(crate) fn stands_at_work(&self, who: PersonId) -> bool {
        self.state.things.works.get(&who).is_some_and(|it| self.footing(who, it) != Footing::Free)
    }

    /// The way that is left to the spot, if it is worth a step.
    pub(super) fn step_to_work(&self, who: PersonId, work: &Work) -> Option<Vec2> {
        let body = self.state.bodies.get(who)?;
        if let Some(spot) = work.spot {
            return Some(spot - body.at()).filter(|left| left.length() > SLACK.0);
        }
        let (way, metres) = (work.deed.at.xz() - body.at()).normalize_and_length();
        let left = match self.footing(who, work) {
            Footing::Near => (metres - ARMS_LENGTH.0).max(0.0),
            Footing::At(wanted) => match self.spot_for_cutting(body, work, wanted) {
                Some(spot) => return Some(spot - body.at()).filter(|it| it.length() > SLACK.0),
                None => metres - wanted,
            },
            Footing::Round(outside) => {
                let left = self.way_round(body.at(), work.deed, outside);
                return (left.length() > 2.0 * SLACK.0).then_some(left);
            }
            Footing::Still | Footing::Free => 0.0,
        };
        (left.abs() > SLACK.0).then(|| way * left)
    }

    /// Refuses once it is clear that they will not get there.
    pub(super) fn is_in_position(
        &self,
        who: PersonId,
        work: &Work,
        seconds: f32,
    ) -> Result<bool, Refusal> {
        let body = self.state.bodies.get(who).ok_or(Refusal::NoSuchThing)?;
        let footing = self.footing(who, work);
        let is_seated = body.berth.is_some() || body.stance.pose == Pose::SitOnGround;
        let gives_up =
            is_seated || seconds > TRYING.1 || (seconds > TRYING.0 && body.speed() < 0.1);
        let to_turn =
            self.facing_work(who).map_or(0.0, |it| model::turn_towards(body.yaw, model::yaw(it)));
        let is_turning = !is_seated && seconds <= TRYING.1 && to_turn.abs() > FACING;
        match self.step_to_work(who, work) {
            _ if footing == Footing::Free => Ok(true),
            // What stands against a wall is still worked on all round, from as near as they get.
            Some(_) if gives_up && !is_seated && matches!(footing, Footing::Round(_)) => Ok(true),
            Some(left) if gives_up => {
                let most =
                    if footing == Footing::Near { ARMS_LENGTH.1 - ARMS_LENGTH.0 } else { SLACK.1 };
                let metres = work.deed.at.xz().distance(body.at());
                let will_do = matches!(footing, Footing::At(it) if (metres - it).abs() <= most)
                    && work.spot.is_none();
                Refusal::TooFar.unless(left.length() <= most || will_do).map(|()| !is_turning)
            }
            Some(_) => Ok(false),
            None => Ok(!is_turning),
        }
    }

    /// The direction of the point that they work on or aim at, unless that is on them.
    pub(crate) fn facing_work(&self, who: PersonId) -> Option<Vec2> {
        let (work, body) = (self.state.things.works.get(&who)?, self.state.bodies.get(who)?);
        let (way, metres) = (work.deed.at.xz() - body.at()).normalize_and_length();
        let is_on_the_way = |left: &Vec2| work.stage == Stage::SteppingUp && left.length() > 0.5;
        if matches!(self.footing(who, work), Footing::Round(_))
            && let Some(left) = self.step_to_work(who, work).filter(is_on_the_way)
        {
            return left.try_normalize();
        }
        let is_aimed = work.deed.target.is_none() || self.footing(who, work) != Footing::Free;
        (is_aimed && metres > 0.2).then_some(way)
    }

    /// What work leaves of somebody's wish for their legs.
    pub(crate) fn at_work(&self, who: PersonId, wish: Stride) -> Stride {
        if let Some(velocity) = self.along_the_swathe(who, wish.velocity) {
            return Stride { velocity, resolve: Resolve::Following, ..Stride::default() };
        }
        let work = self.state.things.works.get(&who).filter(|_| self.stands_at_work(who));
        work.map_or(wish, |work| {
            let left = self.step_to_work(who, work).filter(|_| work.stage == Stage::SteppingUp);
            let velocity = (left.unwrap_or_default() / STEPPING.1).clamp_length_max(STEPPING.0);
            Stride { velocity, resolve: Resolve::Following, ..Stride::default() }
        })
    }
}
