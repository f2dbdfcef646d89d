//! A load on its way to a place. Both its ends follow one trail, and all its holders keep to their holds.

use glam::{Quat, Vec2, Vec3Swizzles};
use model::{ItemId, Outbox, PersonId, Placement, Role, Snapshot, TICK_SECONDS, Travel};
use serde::{Deserialize, Serialize};
use verbs::hauling::{Bearing, Load};

use super::Haulage;
use super::trail::{GRAIN, dotted};
use crate::World;
use crate::goals::wake;
use crate::motion::end_travel;

/// Metres by which a holder may lag before the load waits, and the seconds that it waits at most.
const LAGGING: (f32, f32) = (0.4, 15.0);
/// The seconds after which it edges on all the same, and its m/s. A holder then gets round what is
/// in their way, or loses their hold and comes back to it.
const EDGING: (f32, f32) = (1.5, 0.5);
/// The share of their best speed at which they go, and the m/s² by which that changes.
const STEADY: (f32, f32) = (0.85, 1.5);

#[derive(Clone, Serialize, Deserialize)]
pub struct Convoy {
    /// Who has asked for it, and is told how it ends.
    guide: PersonId,
    trail: Vec<Vec2>,
    /// How far along it the back and the front are, in points, and the metres between them.
    ends: [f32; 2],
    span: f32,
    /// It has set out off the ground, and so waits for whoever lets go.
    is_aloft: bool,
    speed: f32,
    waited: f32,
    /// The seconds for which somebody has not kept up.
    #[serde(default)]
    lagged: f32,
}

impl Convoy {
    fn point(&self, along: f32) -> Vec2 {
        let last = self.trail.len() - 1;
        let place = (along as usize).min(last);
        self.trail[place].lerp(self.trail[(place + 1).min(last)], along.fract())
    }

    /// The middle, and the yaw from the back to the front.
    fn pose(&self) -> (Vec2, f32) {
        let [back, front] = self.ends.map(|along| self.point(along));
        (back.midpoint(front), model::yaw(front - back))
    }

    fn metres_left(&self) -> f32 {
        ((self.trail.len() - 1) as f32 - self.ends[1]) * GRAIN.0
    }

    fn advance(&mut self, metres: f32) {
        let place = self.ends[1].floor();
        let stretch = self.point(place).distance(self.point(place + 1.0)).max(GRAIN.0 / 3.0);
        self.ends[1] = (self.ends[1] + metres / stretch).min((self.trail.len() - 1) as f32);
        while self.point(self.ends[0]).distance(self.point(self.ends[1])) > self.span + GRAIN.1 {
            self.ends[0] += GRAIN.1 / GRAIN.0;
        }
    }
}

impl World {
    pub(crate) fn bear(
        &mut self,
        who: PersonId,
        (to, along): (Vec2, Vec2),
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        // It may have slipped from their hands since they made up their mind.
        let Some(load) = self.facts(snapshot).load_of(who) else { return };
        let convoy = self.plan_convoy(who, &load, to, along).map(|it| (load.id, it));
        let Some(body) = self.state.bodies.get_mut(who) else { return };
        match convoy {
            Some((id, convoy)) => {
                body.travel = Travel::Going;
                self.state.convoys.retain(|it| it.0 != id);
                self.state.convoys.push((id, convoy));
            }
            None => end_travel(who, body, Travel::Stuck, outbox),
        }
    }

    /// Whichever end has the shorter way goes first.
    fn plan_convoy(&self, guide: PersonId, load: &Load, to: Vec2, along: Vec2) -> Option<Convoy> {
        let middle = load.placement.at.xz();
        let half = self.stand_at(guide, load)?.0 - middle;
        let along = along.try_normalize().or((to - middle).try_normalize())? * half.length();
        let shortest = |open: &dyn Fn(Vec2) -> Vec2| {
            let ways = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(end, entry)| {
                let mut corners = vec![middle + end * half];
                corners.extend(self.ways.path(open(corners[0]), open(to - entry * along))?);
                Some((middle - end * half, dotted(&corners), open(to + entry * along)))
            });
            ways.into_iter().flatten().min_by_key(|it| it.1.len())
        };
        // Both its ends, or both those of its place, may lie among other things.
        let (back, way, last) =
            shortest(&|it| it).or_else(|| shortest(&|it| self.approach_to(it)))?;
        let span = 2.0 * half.length();
        let way = self.trail_for(span, way);
        let mut trail = dotted(&[back, *way.first()?]);
        let ends = [0.0, (trail.len() - 1) as f32];
        trail.extend(way.iter().skip(1));
        trail.extend(dotted(&[*way.last()?, last]).into_iter().skip(1));
        Some(Convoy {
            guide,
            trail,
            ends,
            span,
            is_aloft: load.bearing() == Bearing::Aloft,
            speed: 0.0,
            waited: 0.0,
            lagged: 0.0,
        })
    }

    pub(crate) fn is_in_convoy(&self, id: ItemId) -> bool {
        self.state.convoys.iter().any(|it| it.0 == id)
    }

    pub(crate) fn move_convoys(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for (id, mut convoy) in std::mem::take(&mut self.state.convoys) {
            match self.move_convoy(id, &mut convoy, snapshot) {
                Some(Travel::Going) => self.state.convoys.push((id, convoy)),
                end => {
                    let holds_on = self.is_hauling(convoy.guide);
                    if let Some(body) = self.state.bodies.get_mut(convoy.guide).filter(|_| holds_on)
                    {
                        end_travel(convoy.guide, body, end.unwrap_or(Travel::Still), outbox);
                    }
                    wake(convoy.guide, outbox);
                }
            }
        }
    }

    /// None if it has been let go of.
    fn move_convoy(
        &mut self,
        id: ItemId,
        convoy: &mut Convoy,
        snapshot: &Snapshot,
    ) -> Option<Travel> {
        let load = self.facts(snapshot).load_of(convoy.guide).filter(|it| it.id == id)?;
        let guide = self.state.bodies.get(convoy.guide)?;
        let lags = load.holds.iter().any(|hold| {
            let (body, stand) = (self.state.bodies.get(hold.who), self.stand_at(hold.who, &load));
            body.zip(stand).is_some_and(|(body, (stand, _))| {
                let slack = if body.role == Role::Player { 1.5 } else { 1.0 } * LAGGING.0;
                body.at().distance(stand) > slack
            })
        });
        let lags = lags || (convoy.is_aloft && load.bearing() != Bearing::Aloft);
        convoy.lagged = if lags { convoy.lagged + TICK_SECONDS } else { 0.0 };
        let edges_on = convoy.lagged > EDGING.0;
        convoy.is_aloft &= !edges_on || load.bearing() == Bearing::Aloft;
        let braking = (2.0 * STEADY.1 * convoy.metres_left()).sqrt();
        let fastest = STEADY.0 * self.pace_of(&load, guide);
        let fastest = if edges_on { fastest.min(EDGING.1) } else { fastest * f32::from(!lags) };
        convoy.waited = if fastest == 0.0 { convoy.waited + TICK_SECONDS } else { 0.0 };
        let near_enough = if edges_on { convoy.span / 2.0 } else { 0.0 };
        if convoy.metres_left() <= near_enough || convoy.waited > LAGGING.1 {
            return Some(if convoy.metres_left() > convoy.span {
                Travel::Stuck
            } else {
                Travel::Still
            });
        }
        let most = STEADY.1 * TICK_SECONDS;
        convoy.speed += (fastest.min(braking) - convoy.speed).clamp(-3.0 * most, most);
        let (from, from_yaw) = convoy.pose();
        convoy.advance(convoy.speed * TICK_SECONDS);
        let (to, yaw) = convoy.pose();
        let at = load.placement.at + (to - from).extend(0.0).xzy();
        let there =
            Placement { at, turn: Quat::from_rotation_y(yaw - from_yaw) * load.placement.turn };
        let placement = self.lie_of(&load, there, guide.feet.y);
        for hold in Vec::from(if edges_on { load.holds } else { &[] }) {
            self.state.crowd.squeeze(hold.who.0);
        }
        self.shift_load(convoy.guide, Haulage { placement, roll: Quat::IDENTITY }, snapshot);
        Some(Travel::Going)
    }

    /// The velocity of a holder who lags behind something, and goes round it to their `stand`.
    pub(super) fn round_to_hold(&self, id: ItemId, at: Vec2, stand: Vec2) -> Option<Vec2> {
        /// Metres from a corner at which it is behind them, and their m/s.
        const ROUNDING: (f32, f32) = (0.15, 1.5);
        let lags = at.distance(stand) > LAGGING.0 && self.is_in_convoy(id);
        (lags && !self.ways.is_in_sight(at, stand)).then_some(())?;
        let corner =
            self.ways.path(at, stand)?.into_iter().find(|it| it.distance(at) > ROUNDING.0)?;
        Some((corner - at).normalize() * ROUNDING.1)
    }
}
