//! Takes a mind out of this place and brings it in, and lets days go by that are not played.

use std::sync::Arc;

use content::{Content, ContentError, Need};
use model::{Clock, PersonId, WorldView};

use crate::feelings::Feelings;
use crate::identity::Identity;
use crate::mind::Mind;
use crate::{People, State};

/// How far each need has got in somebody who is fresh from home.
const FRESH: f32 = 0.15;
/// The seconds for which they then have no need of a nap.
const NO_NAP: f32 = 600.0;

pub struct Traveller(Mind);

impl People {
    pub fn has(&self, who: PersonId) -> bool {
        self.state.minds.get(who).is_some()
    }

    /// Another place in the same game, with a mind for each body that is there.
    pub fn found(
        &self,
        content: &Arc<Content>,
        world: &WorldView,
        clock: Clock,
    ) -> Result<Self, ContentError> {
        let mut state = State { allowed: self.state.allowed, ..State::default() };
        for (who, body) in world.bodies.iter() {
            let identity = Identity::new(body.persona, body.role, &self.tuning);
            state.minds.insert(who, Mind::new(identity, clock, content));
        }
        Self::new(content.clone(), self.pool.clone(), state)
    }

    /// What they were doing and meant to do stays behind. What they remember goes along.
    pub fn withdraw(&mut self, who: PersonId) -> Option<Traveller> {
        let mut mind = self.state.minds.remove(who)?;
        self.shown.show(who, None, &self.content);
        self.cast.retain(|it| *it != who);
        mind.leave_the_place();
        Some(Traveller(mind))
    }

    pub fn welcome(&mut self, who: PersonId, Traveller(mind): Traveller) {
        self.add(who, mind);
    }

    /// `clock` shows the time before the leap.
    pub(crate) fn skip(&mut self, hours: f32, clock: Clock) {
        let hour = clock.time.plus_hours(hours).hour();
        for mind in self.state.minds.values_mut() {
            Need::ALL.into_iter().for_each(|need| mind.needs.set(need, 0.0));
            crate::needs::DAILY.into_iter().for_each(|need| mind.needs.set(need, FRESH));
            mind.needs.set(Need::Sleepiness, Mind::sleepiness_at(hour));
            (mind.feelings, mind.workday) = (Feelings::default(), Default::default());
            let rested = clock.tick.plus_seconds(NO_NAP);
            mind.memory.note(crate::notes::NAPPED, model::About::default(), rested);
            (mind.constitution.worn, mind.constitution.hangover) = (0.0, 0.0);
        }
    }
}
