//! Those of the cast who only come on business, and are gone afterwards.

use content::{Id, Member};
use glam::Vec2;
use model::{Flow, Outbox, PeopleMail, PersonId, Persona, Role, Snapshot};

use crate::World;

impl World {
    /// What they `carry` is in their hands.
    pub(crate) fn receive_visitor(
        &mut self,
        member: Id<Member>,
        at: Vec2,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let (persona, role) = (Persona::Named(member), Role::Visitor);
        let is_here = self.state.bodies.values().iter().any(|it| it.persona == persona);
        let Some(member) = snapshot.content.cast.get(member).filter(|_| !is_here) else { return };
        let who = self.add_body(persona, role, self.space.ground.confine(at, 1.0), model::yaw(-at));
        member.carries.iter().for_each(|kind| self.conjure(who, *kind, snapshot));
        outbox.mail.people.push(PeopleMail::Arrived { who, persona, role });
    }

    /// One of them, or else all. They take along what they came with, and leave what they were given.
    pub(crate) fn see_off(
        &mut self,
        only: Option<PersonId>,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let visitors = self.state.bodies.iter().filter(|(_, body)| body.role == Role::Visitor);
        let leaving = visitors.filter(|(who, _)| only.is_none_or(|it| it == *who));
        for (who, member) in Vec::from_iter(leaving.map(|(who, it)| (who, it.persona.member()))) {
            let member = member.and_then(|it| snapshot.content.cast.get(it));
            let items = self.state.things.items.on(who);
            let theirs =
                items.filter(|(_, item)| member.is_some_and(|it| it.carries.contains(&item.kind)));
            Vec::from_iter(theirs.map(|(id, _)| id))
                .into_iter()
                .for_each(|id| self.destroy(id, Flow::Discarded));
            self.part(who);
            self.depart(who, snapshot, outbox);
        }
    }
}
