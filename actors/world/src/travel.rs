//! Takes somebody out of this place with all that is theirs, and brings them into it.

use std::sync::Arc;

use content::{Content, ContentError, Id, Skill};
use glam::Vec2;
use model::{
    Body, Flow, Injury, Item, ItemId, Items, Journey, PersonId, Persona, Place, Role, Snapshot,
};

use crate::arrivals::spread;
use crate::players::Player;
use crate::{State, World};

pub struct Traveller {
    body: Body,
    belongings: Vec<Belonging>,
    practice: Vec<(Id<Skill>, f32)>,
    injury: Option<Injury>,
}

/// An item with all that is in it. Each place numbers its own items.
struct Belonging(Item, Vec<Belonging>);

impl Belonging {
    fn of((id, item): (ItemId, &Item), items: &Items) -> Self {
        Self(item.clone(), items.inside(id).map(|it| Self::of(it, items)).collect())
    }
}

impl World {
    /// Another place in the same game, with only its locals in it. This world mints their ids.
    pub fn found(&mut self, content: &Arc<Content>) -> Result<Self, ContentError> {
        let (roll, ids_minted) = (self.state.roll.clone(), self.state.ids_minted);
        let state = State { roll, ids_minted, ..State::default() };
        let mut world = Self::new(content.clone(), self.pool.clone(), state)?;
        for (ticket, (_, local)) in (0..).zip(content.site.locals()) {
            let (at, role) = (local.stops[0], Role::Guest { ticket });
            let yaw = local.facing.map_or(0.0, |it| model::yaw(it - at));
            let at = world.space.open_ground(at, at).unwrap_or(at);
            world.add_body(Persona::Rolled(local.seed), role, at, yaw);
        }
        self.state.ids_minted = world.state.ids_minted;
        Ok(world)
    }

    pub fn has(&self, who: PersonId) -> bool {
        self.state.bodies.get(who).is_some()
    }

    /// What is in their hands stays behind.
    pub fn withdraw(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<Traveller> {
        self.has(who).then_some(())?;
        self.halt_everything(who, snapshot);
        self.part(who);
        self.lift_out(who);
        let items = self.state.things.items.clone();
        let belongings = items.on(who).map(|it| Belonging::of(it, &items)).collect();
        items.on(who).for_each(|(id, _)| self.destroy(id, Flow::Discarded));
        let state = &mut self.state;
        state.players.retain(|it| it.person != who);
        state.settling.remove(who);
        state.aims.remove(who);
        let things = &mut state.things;
        things.rests.remove(&who);
        things.smokes.remove(&who);
        things.climbs.remove(&who);
        things.ablaze.remove(&who);
        things.notices.remove(&who);
        Some(Traveller {
            body: state.bodies.remove(who)?,
            belongings,
            practice: things.practice.remove(&who).into_iter().flatten().collect(),
            injury: things.injuries.remove(&who).filter(|it| !it.is_helpless()),
        })
    }

    pub fn welcome(&mut self, traveller: Traveller, Journey { who, at, within, yaw, .. }: Journey) {
        let Traveller { body: Body { persona, role, long_step, condition, .. }, .. } = traveller;
        let at = self.space.ground.confine(at, 1.0);
        let near =
            at + (2.0 * spread(who.0) - Vec2::ONE) * within * std::f32::consts::FRAC_1_SQRT_2;
        let feet = self.space.on_floor(self.space.open_ground(at, near).unwrap_or(at));
        let body = Body { long_step, condition, ..Body::new(persona, role, feet, yaw) };
        let state = &mut self.state;
        state.bodies.insert(who, body);
        state.crowd.enter(who.0, body.at());
        state.players.extend((role == Role::Player).then(|| Player::new(who, feet)));
        state.things.practice.insert(who, traveller.practice.into());
        state.things.injuries.extend(traveller.injury.map(|it| (who, it)));
        traveller.belongings.into_iter().for_each(|it| self.unpack(it, None));
    }

    fn unpack(&mut self, Belonging(mut item, inside): Belonging, within: Option<ItemId>) {
        if let (Place::Racked { holder, .. }, Some(within)) = (&mut item.place, within) {
            *holder = within;
        }
        self.state.things.ledger.book(Flow::Brought, item.kilos + item.litres());
        let id = self.state.things.items.add(item);
        inside.into_iter().for_each(|it| self.unpack(it, Some(id)));
    }
}
