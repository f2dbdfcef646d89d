//! Bodies that go by their own legs and not by the crowd's steering: the players always, and anybody
//! else while they cross obstacles or lie where they fell.

use crowd::Errand;
use glam::{Vec2, Vec3Swizzles};
use model::{Body, Gait, Outbox, PersonId, Snapshot, TICK_SECONDS, Travel};
use serde::{Deserialize, Serialize};
use space::{Agility, Feat, Motion, Stride};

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
    crossing: Option<(Route, Gait)>,
    /// What they will do once they are back on it.
    pub errand: Deferred,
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
        hands_free: !body.held.is_some_and(|held| held.is_in_hand()),
    }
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
        (roamer.crossing, roamer.errand) =
            (Some((Route::new(vec![to]), gait)), Deferred::default());
        self.state.bodies.get_mut(who).into_iter().for_each(|body| body.travel = Travel::Going);
    }

    pub(crate) fn move_roamers(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for who in self.state.roamers.ids().to_vec() {
            let Some(mut roamer) = self.state.roamers.remove(who) else { continue };
            let Some(body) = self.state.bodies.get_mut(who) else { continue };
            let on_the_map = self.space.is_open(body.at(), 0.0)
                && (body.feet.y - self.space.floor_height(body.at())).abs() < space::STEP_HEIGHT;
            let (gait, direction) = match &mut roamer.crossing {
                Some((route, gait)) => match route.lead(body.at(), snapshot.clock.tick) {
                    Ok(direction) => (*gait, direction),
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
            let velocity = direction * self.tuning.speed(gait, body, &snapshot.content);
            let wish = Stride { velocity, ..Stride::default() };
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
            velocity: wish.velocity * crate::stairs::pace(body),
            shove: state.crowd.shove_on(who.0),
            agility: agility(who, body, snapshot),
            luck: snapshot.dice.rolls(snapshot.clock.tick, who.0, "stride").u64(..),
            ..wish
        };
        let motion = space.stride(before, stride, TICK_SECONDS);
        move_to(body, motion.feet);
        face_ahead(body, motion.feat.map_or(wish.velocity, |feat| feat.ahead()), TURNING);
        body.airborne = motion.airborne;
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
