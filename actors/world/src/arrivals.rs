//! Brings bodies into the world.

use content::site::Purpose;
use content::{Entrance, EventKind, Held, Plot};
use glam::Vec2;
use model::{Body, Dice, Outbox, PeopleMail, PersonId, Persona, Role, StoryMail, Tick};

use crate::World;

pub fn persona(dice: Dice, ticket: u32) -> Persona {
    Persona::Rolled(dice.rolls(Tick(0), ticket, "persona").u32(..))
}

/// The R2 sequence: any run of numbers gives points spread evenly over the unit square.
pub fn spread(number: u32) -> Vec2 {
    let steps = [0xC13F_A9A9_u32, 0x91E1_0DA5];
    Vec2::from(steps.map(|step| number.wrapping_mul(step) as f32 / u32::MAX as f32))
}

impl World {
    pub(crate) fn add_body(
        &mut self,
        persona: Persona,
        role: Role,
        at: Vec2,
        yaw: f32,
    ) -> PersonId {
        let who = PersonId(self.state.ids_minted);
        self.state.ids_minted += 1;
        let body = Body::new(persona, role, self.space.on_floor(at), yaw);
        self.state.bodies.insert(who, Body { long_step: persona.long_step(&self.content), ..body });
        self.state.crowd.enter(who.0, at);
        who
    }

    pub(crate) fn bring_on(&mut self, &Entrance { who, at, turn, holds, .. }: &Entrance) {
        let is_played =
            self.state.bodies.values().iter().any(|it| it.persona.member() == Some(who));
        if is_played || !self.can_reach(at) {
            return;
        }
        let who = self.add_body(Persona::Named(who), Role::Crew, at, turn.to_radians());
        self.state.bodies.get_mut(who).into_iter().for_each(|body| body.held = holds);
    }

    /// A pair shares a tent, and appears side by side.
    pub(crate) fn admit(&mut self, ticket: u32, dice: Dice, outbox: &mut Outbox) {
        let pair = ticket / 2;
        let roads = self.content.site.zones_for(Purpose::Arrival).map(|(_, zone)| zone.plot);
        let roads: Vec<Plot> = roads.collect();
        let (persona, role) = (persona(dice, ticket), Role::Guest { ticket });
        let road = roads[role.party().unwrap_or_default() as usize % roads.len()];
        let beside = road.right() * if ticket.is_multiple_of(2) { 0.3 } else { -0.3 };
        let (at, yaw) = (road.grown(-0.5).point(spread(pair)) + beside, road.yaw());

        let who = self.add_body(persona, role, at, yaw);
        if let Some(body) = self.state.bodies.get_mut(who) {
            body.held = Some(Held::Luggage);
        }
        outbox.mail.people.push(PeopleMail::Arrived { who, persona, role });
        outbox.mail.story.push(StoryMail::GuestArrived);
        outbox.report(EventKind::GuestArrived, Some(who));
    }
}
