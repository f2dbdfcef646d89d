//! What each step of a visit does, once its check in `model` has let it through.

use content::{Access, EventKind, Id};
use model::{Claim, Outbox, PeopleMail, PersonId, Snapshot, StoryMail, Turn, Visit};
use space::Fixture;

use crate::World;
use crate::goals::wake;

impl World {
    /// Mail is read in a fixed order, so of two who want the last place the same one always wins.
    pub(crate) fn visit(
        &mut self,
        who: PersonId,
        visit: Visit,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let Some(body) = self.state.bodies.get(who) else { return };
        let demand = |fixture| self.state.claims.demand(fixture);
        if let Err(refusal) = visit.check(body, &self.space, &self.content, demand) {
            return outbox.mail.people.push(PeopleMail::Refused(who, refusal));
        }
        match visit {
            Visit::Join(fixture) => self.join(who, fixture, outbox),
            Visit::Use => self.take_up(who, outbox),
            Visit::Release => self.release(who),
            Visit::Depart => self.depart(who, snapshot, outbox),
        }
    }

    /// Nobody holds one thing while waiting for another.
    fn join(&mut self, who: PersonId, id: Id<Fixture>, outbox: &mut Outbox) {
        self.release(who);
        let fixture = &self.space.fixtures[id];
        let turn = match self.content.things[fixture.kind].access {
            Access::Open => Turn::Called((who.0 as usize % fixture.stations.len()) as u16),
            Access::FirstCome | Access::Queue => self.state.claims.join(who, id, fixture),
        };
        if let Some(body) = self.state.bodies.get_mut(who) {
            body.claim = Some(Claim { fixture: id, turn });
        }
        wake(who, outbox);
    }

    fn take_up(&mut self, who: PersonId, outbox: &mut Outbox) {
        let Some(claim) = self.state.bodies.get_mut(who).and_then(|body| body.claim.as_mut())
        else {
            return;
        };
        let Claim { fixture, turn: Turn::Called(station) } = *claim else { return };
        claim.turn = Turn::Using(station);
        self.state.claims.take_up(who, fixture);
        self.send(who, None);
        self.settle_in(who, fixture, station);
        wake(who, outbox);
    }

    pub(crate) fn release(&mut self, who: PersonId) {
        if let Some(claim) = self.state.bodies.get_mut(who).and_then(|body| body.claim.take()) {
            self.state.claims.leave(who, claim.fixture);
            self.get_up(who);
        }
    }

    pub(crate) fn depart(&mut self, who: PersonId, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.leave_things(who, snapshot);
        self.release(who);
        self.lift_out(who);
        let body = self.state.bodies.remove(who);
        outbox.mail.people.push(PeopleMail::Departed(who));
        if body.is_some_and(|body| body.role.ticket().is_some()) {
            outbox.mail.story.push(StoryMail::GuestLeft);
            outbox.report(EventKind::GuestLeft, Some(who));
        }
    }
}
