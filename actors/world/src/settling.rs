//! Going down to the ground and getting up take their time, and a body does nothing else meanwhile.

use std::f32::consts::FRAC_PI_4;

use content::Pose;
use model::{Body, PersonId, Role, Snapshot, Stance, Tick, agility};
use space::Space;

use crate::World;
use crate::roaming::AT_REST;

/// The eighths of a turn that somebody tries, to find room.
const TURNS: [f32; 7] = [1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0];
/// They look for room for somebody so much taller, since no turn is exact.
const LEEWAY: f32 = 1.1;
/// The metres ahead of their place at which others go round somebody who lies.
const HEAD_AND_LEGS: [f32; 3] = [-0.95, -0.5, 0.6];

pub fn change_stance(body: &mut Body, stance: Stance, tick: Tick) {
    if stance != body.stance {
        (body.former_stance, body.stance, body.stance_since) = (body.stance, stance, tick);
    }
}

/// The nearest yaw at which a body has room for a pose.
fn yaw_with_room(space: &Space, pose: Pose, body: &Body, height: f32) -> Option<f32> {
    let fits =
        |yaw: f32, height| space.has_room_for(pose, height, body.feet, model::direction(yaw));
    let turned = TURNS.map(|eighths| body.yaw + eighths * FRAC_PI_4);
    let as_it_is = fits(body.yaw, height).then_some(body.yaw);
    as_it_is.or_else(|| turned.into_iter().find(|yaw| fits(*yaw, LEEWAY * height)))
}

impl World {
    pub(crate) fn take_stance(&mut self, who: PersonId, stance: Stance, tick: Tick) {
        let state = &mut self.state;
        let Some(body) = state.bodies.get_mut(who) else { return };
        let is_down = body.stance.pose.is_on_ground();
        let waits = is_down || stance.pose.is_on_ground() || state.settling.get(who).is_some();
        if waits && state.berths.get(who).is_none() {
            state.settling.insert(who, stance);
        } else {
            state.settling.remove(who);
            change_stance(body, stance, tick);
        }
    }

    /// Takes everybody who waits for a stance one move nearer to it, as soon as they are free.
    pub(crate) fn settle(&mut self, snapshot: &Snapshot) {
        for who in self.state.settling.ids().to_vec() {
            if self.feat_of(who).is_some_and(|feat| feat.elapsed < feat.seconds()) {
                continue;
            }
            let wanted = self.state.settling.remove(who);
            if let Some(later) = wanted.and_then(|it| self.make_for(who, it, snapshot)) {
                self.state.settling.insert(who, later);
            }
        }
    }

    /// Returns the stance that is still to be taken, if any.
    fn make_for(&mut self, who: PersonId, wanted: Stance, snapshot: &Snapshot) -> Option<Stance> {
        let Self { state, space, .. } = self;
        let body = state.bodies.get_mut(who)?;
        let (is_down, goes_down) = (body.stance.pose.is_on_ground(), wanted.pose.is_on_ground());
        if wanted == body.stance || !(is_down || goes_down) || state.berths.get(who).is_some() {
            change_stance(body, wanted, snapshot.clock.tick);
            let stays = state.roamers.get(who).is_some_and(|it| it.errand.get().is_none());
            if is_down && (stays || body.role == Role::Player) {
                state.roamers.remove(who);
                state.crowd.ground(who.0);
                for ahead in HEAD_AND_LEGS.into_iter().filter(|_| wanted.pose == Pose::Lie) {
                    state.crowd.stretch_out(who.0, body.at() + ahead * model::direction(body.yaw));
                }
            }
            return None;
        }
        let agility = agility(who, body, snapshot);
        if !is_down {
            if state.aims.get(who).is_some() || body.speed() > AT_REST {
                return Some(wanted);
            }
            let Some(yaw) = yaw_with_room(space, wanted.pose, body, agility.height) else {
                let smaller =
                    if wanted.pose == Pose::Lie { Pose::SitOnGround } else { Pose::Crouch };
                return Some(smaller.into());
            };
            if yaw != body.yaw {
                state.aims.insert(who, yaw);
                return Some(wanted);
            }
        }
        // They get up to stand, whatever comes next.
        let next = if is_down { Stance::default() } else { wanted };
        let poses = [body.stance.pose, next.pose];
        let feat = space.settle(poses, body.feet, model::direction(body.yaw), &agility);
        (body.former_stance, body.stance) = (next, next);
        if let Some(player) = state.players.iter_mut().find(|it| it.person == who) {
            player.motion.feat = Some(feat);
            return Some(wanted);
        }
        let errand = state.crowd.errand(who.0);
        let roamer = self.roam(who)?;
        roamer.motion.feat = Some(feat);
        if errand.is_some() {
            roamer.errand = errand.into();
        }
        Some(wanted)
    }
}
