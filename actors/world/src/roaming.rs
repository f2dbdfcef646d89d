//! Bodies that go by their own legs and not by the crowd's steering: the players always, and anybody
//! else while they cross obstacles or lie where they fell.

use crowd::Errand;
use glam::{Vec2, Vec3Swizzles};
use model::{Body, Gait, Outbox, PersonId, Roster, Snapshot, TICK_SECONDS, Tick, Travel};
use serde::{Deserialize, Serialize};
use space::{Agility, Feat, FeatKind, Motion, Resolve, Stride};

use crate::World;
use crate::berths::Deferred;
use crate::goals::wake;
use crate::motion::{face_ahead, move_to};
use crate::route::Route;

/// In radians a second.
const TURNING: f32 = 12.0;
/// The m/s below which somebody on open ground is handed back to the crowd.
const AT_REST: f32 = 0.3;

/// Somebody who is not a player, and is off the walking map.
#[derive(Clone, Serialize, Deserialize)]
pub struct Roamer {
    pub motion: Motion,
    crossing: Option<Crossing>,
    /// What they will do once they are back on it.
    pub errand: Deferred,
}

/// A straight line over whatever lies on it.
#[derive(Clone, Serialize, Deserialize)]
struct Crossing {
    ends: [Vec2; 2],
    route: Route,
    gait: Gait,
}

impl Crossing {
    /// Like [`Route::lead`], but back onto the line for somebody who has had to leave it.
    fn lead(&mut self, at: Vec2, now: Tick) -> Result<Vec2, Travel> {
        /// The metres ahead at which they aim to meet it.
        const REJOINING: f32 = 2.0;
        let ([from, to], haste) = (self.ends, self.route.lead(at, now)?.length());
        let way = (to - from).normalize_or_zero();
        let aim = to - way * ((to - at).dot(way) - REJOINING).max(0.0);
        Ok((aim - at).normalize_or_zero() * haste)
    }
}

/// What a body and its mind are up to just now.
pub fn agility(who: PersonId, body: &Body, snapshot: &Snapshot) -> Agility {
    let traits = body.persona.traits(&snapshot.content);
    let shown = snapshot.people.doings.get(who).map(|doing| doing.demeanour).unwrap_or_default();
    Agility {
        height: traits.height,
        fitness: traits.fitness * traits.youth(),
        clumsiness: traits.clumsiness,
        drunk: shown.drunk,
        tired: shown.tired,
        slippery: crate::mishaps::slipperiness(body, snapshot),
        hands_free: !body.held.is_some_and(|held| held.is_in_hand()),
    }
}

/// Sets the stride shortly before the end of a move, so that the feet go on as it leaves them.
fn fall_into_step(body: &mut Body, feat: Option<Feat>) {
    const SECONDS_LEFT: std::ops::Range<f32> = 0.2..0.3;
    let Some(Feat { kind: FeatKind::Clamber(clamber), elapsed }) = feat else { return };
    let left = clamber.seconds() - elapsed;
    if SECONDS_LEFT.contains(&left) {
        let to_go = left / TICK_SECONDS * body.stride_per_tick();
        body.stride = (clamber.last_phase() - to_go).rem_euclid(1.0);
    }
}

/// The m/s that leave room for whoever is ahead on the same line, so that each climbs in their turn.
fn in_turn(others: &Roster<Roamer>, at: Vec2, way: Vec2) -> f32 {
    /// In metres: the room that is left, and half the width of the line.
    const ROOM: f32 = 2.2;
    const LINE: f32 = 0.8;
    /// The share of the rest of the gap that is closed each second.
    const CLOSING: f32 = 0.7;
    let way = way.normalize_or_zero();
    let allowed = |other: &Roamer| {
        let Motion { feet, velocity, feat, .. } = other.motion;
        let (ahead, aside) = (way.dot(feet.xz() - at), way.perp_dot(feet.xz() - at));
        // Only those who go the same way are waited for, so no two wait for each other.
        let heading = other.crossing.as_ref().map(|it| (it.ends[1] - it.ends[0]).normalize_or_zero());
        let leads = heading.is_some_and(|it| it.dot(way) > 0.9 && it.dot(feet.xz() - at) > 0.3);
        let pace = if feat.is_some_and(|it| it.seconds() > 1.8) { 0.0 } else { way.dot(velocity.xz()) };
        (leads && aside.abs() < LINE).then(|| (pace + CLOSING * (ahead - ROOM)).max(0.0))
    };
    others.values().iter().filter_map(allowed).fold(f32::INFINITY, f32::min)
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
        let (ends, route) = ([roamer.motion.feet.xz(), to], Route::new(vec![to]));
        (roamer.crossing, roamer.errand) =
            (Some(Crossing { ends, route, gait }), Deferred::default());
        self.state.bodies.get_mut(who).into_iter().for_each(|body| body.travel = Travel::Going);
    }

    pub(crate) fn move_roamers(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for who in self.state.roamers.ids().to_vec() {
            let Some(mut roamer) = self.state.roamers.remove(who) else { continue };
            let Some(body) = self.state.bodies.get_mut(who) else { continue };
            let on_the_map = self.space.is_open(body.at(), 0.0)
                && (body.feet.y - self.space.floor_height(body.at())).abs() < space::STEP_HEIGHT;
            let (gait, direction) = match &mut roamer.crossing {
                Some(crossing) => match crossing.lead(body.at(), snapshot.clock.tick) {
                    Ok(direction) => (crossing.gait, direction),
                    Err(travel) => {
                        roamer.crossing = None;
                        crate::motion::end_travel(who, body, travel, outbox);
                        wake(who, outbox);
                        (Gait::Walk, Vec2::ZERO)
                    }
                },
                // Whoever has been called off on top of something goes on until they are down.
                None if !on_the_map => (Gait::Walk, model::direction(body.yaw)),
                None => (Gait::Walk, Vec2::ZERO),
            };
            let speed = self.tuning.speed(gait, body, &snapshot.content);
            let velocity = direction * speed.min(in_turn(&self.state.roamers, body.at(), direction));
            let left = roamer.crossing.as_ref().map(|it| it.ends[1].distance(body.at()));
            let resolve = Resolve::Crossing(left.unwrap_or(f32::INFINITY));
            let wish = Stride { velocity, resolve, ..Stride::default() };
            let motion = self.stride(who, roamer.motion, wish, snapshot);
            let still = !motion.airborne && motion.velocity.length() < AT_REST;
            if on_the_map && still && motion.feat.is_none() && roamer.crossing.is_none() {
                self.state.crowd.halt(who.0);
                roamer.errand.take().into_iter().for_each(|errand| self.send(who, Some(errand)));
            } else {
                self.state.roamers.insert(who, Roamer { motion, ..roamer });
            }
        }
    }

    /// One tick of a body's own legs. `wish` holds only what its owner wants.
    pub(crate) fn stride(
        &mut self,
        who: PersonId,
        before: Motion,
        wish: Stride,
        snapshot: &Snapshot,
    ) -> Motion {
        let Self { state, space, .. } = self;
        let Some(body) = state.bodies.get_mut(who) else { return before };
        let stride = Stride {
            velocity: crate::stairs::pace(body, wish.velocity),
            // The crowd has one level, and pushes nobody through the floor.
            phase: body.stride,
            shove: state.crowd.shove_on(who.0) * f32::from(!space.ground.is_in_cellar(before.feet)),
            agility: agility(who, body, snapshot),
            luck: snapshot.dice.rolls(snapshot.clock.tick, who.0, "stride").u64(..),
            ..wish
        };
        let motion = space.stride(before, stride, TICK_SECONDS);
        let motion = crate::mishaps::beset(space, body, motion, &stride);
        move_to(body, motion.feet);
        fall_into_step(body, motion.feat);
        // Whoever goes round a thing faces the way that they go, not the one that they wish for.
        let is_crossing = matches!(wish.resolve, Resolve::Crossing(_)) && wish.velocity != Vec2::ZERO;
        let way = if is_crossing { motion.velocity.xz() } else { wish.velocity };
        face_ahead(body, motion.feat.map_or(way, |feat| feat.ahead()), TURNING);
        (body.airborne, body.gathering) = (motion.airborne, motion.is_gathering());
        state.crowd.drive(who.0, body.at(), motion.velocity.xz());
        motion
    }

    pub(crate) fn feats(&self) -> impl Iterator<Item = (PersonId, Feat)> {
        let players = self.state.players.iter().map(|player| (player.person, player.motion.feat));
        let roamers = self.state.roamers.iter().map(|(who, roamer)| (who, roamer.motion.feat));
        players.chain(roamers).filter_map(|(who, feat)| Some((who, feat?)))
    }
}

impl Roamer {
    /// Whatever they are in the middle of is finished first.
    pub fn call_off(&mut self, errand: Option<Errand>) {
        (self.crossing, self.errand) = (None, errand.into());
    }
}
