//! Who is there to talk to, and whether this is the moment.

use glam::Vec3;
use model::{Body, Circle, Doing, PersonId};

use crate::claims::Claim;
use crate::situation::Situation;

/// Metres across which people chat, and within which they wait for another to finish.
const CHATTING: f32 = 4.0;
const HUSH: f32 = 9.0;
/// Metres a second by which two may differ and still be together.
const IN_STEP: f32 = 0.5;

impl<'a> Situation<'a> {
    pub fn doing_of(&self, who: PersonId) -> Option<&'a Doing> {
        self.snapshot.people.doings.get(who)
    }

    pub fn circle(&self) -> Option<Circle> {
        self.doing_of(self.who)?.circle
    }

    pub fn player_within(&self, metres: f32) -> Option<PersonId> {
        self.snapshot.world.players.iter().copied().find(|it| self.is_within(metres, *it))
    }

    /// Whether they have a moment.
    pub fn is_at_ease(&self, who: PersonId) -> bool {
        self.doing_of(who).is_some_and(|it| !it.demeanour.engrossed)
            && self.body_of(who).is_some_and(|it| !it.hidden)
    }

    pub fn has_in_sight(&self, other: &Body) -> bool {
        !self.space().solids.wall_between(self.body.feet + Vec3::Y, other.feet + Vec3::Y)
    }

    /// Whether they could begin without talking over anybody.
    pub fn has_the_floor(&self) -> bool {
        let mut speech = self.snapshot.people.speech.iter();
        self.is_at_ease(self.who)
            && !self.is_at_an_accident()
            && !speech.any(|it| self.is_within(HUSH, it.who))
            && self.circle().is_none_or(|circle| self.is_free(the_floor(circle)))
    }

    /// Those at their side who have a moment.
    pub fn company(&self) -> impl Iterator<Item = PersonId> {
        let is_with_them = |(who, body): &(PersonId, &Body)| {
            (body.speed() - self.body.speed()).abs() < IN_STEP
                && self.is_at_ease(*who)
                && self.has_in_sight(body)
        };
        self.neighbours(CHATTING).filter(is_with_them).map(|(who, _)| who)
    }

    /// Whether it comes to them to say something, as it does to the most sociable with this `chance`.
    /// Guests keep their words for where a player is.
    pub fn feels_like_talking(&self, about: &str, chance: f32) -> bool {
        if self.is_a_guest() && self.player_within(HUSH).is_none() {
            return false;
        }
        let ease = if self.circle().is_some() { 1.0 } else { 0.4 };
        let bent = 0.15 + 0.85 * self.traits.sociable + 0.5 * self.mind.feelings.drunk;
        let spirits = (0.6 + self.mind.mood).clamp(0.1, 1.2);
        self.roll(about) < chance * ease * bent * spirits && self.has_the_floor()
    }
}

/// Whoever holds it has the ear of a whole circle.
pub fn the_floor(circle: Circle) -> Claim {
    Claim::Part(content::Label("floor"), circle.key())
}
