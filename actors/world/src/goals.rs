//! Does what minds ask of their bodies.

use crowd::Errand;
use glam::{Vec2, Vec3};
use model::{Goal, Outbox, PeopleMail, PersonId, Snapshot, Travel};

use crate::World;

/// Tells a mind that its body has news.
pub fn wake(who: PersonId, outbox: &mut Outbox) {
    outbox.mail.people.push(PeopleMail::Wake(who));
}

impl World {
    pub(crate) fn pursue(
        &mut self,
        who: PersonId,
        goal: Goal,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let Some(body) = self.state.bodies.get_mut(who) else { return };
        if matches!(goal, Goal::Go { .. } | Goal::Cross { .. } | Goal::Halt) {
            self.state.companions.remove(who);
        }
        match goal {
            Goal::RingAmbulance => self.ring_ambulance(who, snapshot.clock.tick, outbox),
            _ if self.state.things.is_helpless(who) || self.state.things.rides(who) => {}
            Goal::Flinch => self.endanger(who, crate::injuries::Cause::Blade, 1.0, snapshot),
            Goal::Go { to, within, pace } => {
                let speed = body.persona.walking_speed(&self.content) * self.tuning.haste(pace);
                let (from, body) = (body.at(), *body);
                let speed = speed * self.pace_under_burden(who, &body, snapshot);
                let speed = speed * crate::players::vigour(who, snapshot);
                let speed = speed * self.going_between(from, to);
                self.send(who, Some(Errand { to, within, speed }));
            }
            Goal::Cross { to, gait } => self.cross(who, to, gait),
            Goal::Follow { whom, offset } => self.accompany(who, whom, offset),
            Goal::Bear { to, along } => self.bear(who, (to, along), snapshot, outbox),
            Goal::Halt => self.send(who, None),
            Goal::Stand(stance) => self.take_stance(who, stance, snapshot.clock.tick),
            Goal::Face(point) => self.state.aims.insert(who, model::yaw(point - body.at())),
            Goal::Hold(thing) => body.held = thing,
            Goal::Touch { whom, touch, gives, seconds } => {
                self.touch(
                    if gives { [who, whom] } else { [whom, who] },
                    (touch, seconds),
                    snapshot,
                );
            }
            Goal::PullAway => self.part(who),
            Goal::MoveUp => _ = self.move_up(who, snapshot),
            Goal::Do(visit) => self.visit(who, visit, snapshot, outbox),
            Goal::Work(deed) => self.begin(who, deed, snapshot, outbox),
            Goal::LetGo => self.let_go(who),
            Goal::Leave { legs } => self.leave_off(who, legs),
            Goal::EmptyHands => self.empty_hands(who, snapshot),
            Goal::Litter => self.drop_litter(who),
            Goal::Glean => self.glean(who),
            Goal::Learn(skill, seconds) => self.practise(who, skill, seconds),
        }
    }

    /// Somebody on a ladder stays on it, until they are sent somewhere.
    fn leave_off(&mut self, who: PersonId, legs: bool) {
        self.let_go(who);
        if legs {
            self.rise(who);
            if !self.state.things.climbs.contains_key(&who) {
                self.unlink(who);
            }
        }
    }

    /// Sends a body on its way or stops it. One that is in a berth sets off once it is out.
    pub(crate) fn send(&mut self, who: PersonId, errand: Option<Errand>) {
        let errand = errand.map(|it| Errand { speed: it.speed.min(self.top_speed(who)), ..it });
        let errand = errand.map(|it| Errand { to: self.goal_for(who, it.to), ..it });
        self.stop_hauling(who);
        if errand.is_some() {
            self.walk_off(who);
        }
        let state = &mut self.state;
        let Some(body) = state.bodies.get_mut(who) else { return };
        body.travel = if errand.is_some() { Travel::Going } else { Travel::Still };
        state.slowed.remove(who);
        if let Some(roamer) = state.roamers.get_mut(who) {
            return roamer.call_off(errand);
        }
        match (state.berths.get_mut(who), errand) {
            (Some(berth), _) => berth.errand = errand.into(),
            (None, Some(errand)) => {
                state.aims.remove(who);
                state.crowd.send(who.0, errand);
            }
            (None, None) => state.crowd.halt(who.0),
        }
    }

    pub(crate) fn teleport(&mut self, who: PersonId, to: Vec2, outbox: &mut Outbox) {
        self.release(who);
        self.lift_out(who);
        self.walk_off(who);
        self.unlink(who);
        let state = &mut self.state;
        let Some(body) = state.bodies.get_mut(who) else { return };
        let feet = self.space.on_floor(self.space.ground.confine(to, 1.0));
        (body.feet, body.velocity, body.travel) = (feet, Vec3::ZERO, Travel::Still);
        state.crowd.enter(who.0, body.at());
        state.players.iter_mut().filter(|it| it.person == who).for_each(|it| it.put_down(feet));
        wake(who, outbox);
    }
}
