//! Whether somebody welcomes a touch, and what they answer.

use content::{Bond, Impression, Label};
use model::{About, Contact, PersonId, Role, Touch};

use crate::claims::Claim;
use crate::notes;
use crate::situation::Situation;

/// Notes: they have said no to somebody, and somebody has not taken that for an answer.
pub const SAID_NO: &str = "said_no";
pub const AFRAID: &str = "afraid_of";
/// The seconds for which a no stands, whatever is asked next.
const NO_STANDS: f32 = 40.0;
/// What being asked again in that time does.
const PESTERED: Impression =
    Impression { like: -0.06, spirits: -0.05, annoyed: 0.3, commitment: 0.0 };
/// What a welcome touch does, once in so many seconds, and to love among those who are close.
const WARMTH: Impression = Impression { like: 0.04, spirits: 0.3, annoyed: -0.4, commitment: 0.01 };
const FRESH_AGAIN: f32 = 150.0;
const FONDER: (f32, f32) = (0.8, 0.04);
/// The mood below which somebody is glum.
pub const GLUM: f32 = -0.05;

/// Each with the topic that asks for it, and how close two must be.
const OFFERS: [(Touch, &str, f32); 7] = [
    (Touch::Umbrella, "umbrella_offer", -0.1),
    (Touch::Shoulder, "touch_shoulder", 0.2),
    (Touch::Arm, "touch_arm", 0.45),
    (Touch::Hug, "touch_hug", 0.55),
    (Touch::Hand, "touch_hand", 0.7),
    (Touch::Cuddle, "touch_cuddle", 0.85),
    (Touch::Waist, "touch_waist", 1.15),
];

/// Only one at a time makes somebody an offer.
pub fn courting(whom: PersonId) -> Claim {
    Claim::Part(Label("touch"), whom.0)
}

pub fn topic_for(touch: Touch) -> Option<&'static str> {
    OFFERS.iter().find(|it| it.0 == touch).map(|it| it.1)
}

pub fn touch_of(topic: &str) -> Option<Touch> {
    OFFERS.iter().find(|it| it.1 == topic).map(|it| it.0)
}

pub fn touch_named(about: About) -> Option<Touch> {
    OFFERS.iter().map(|it| it.0).find(|it| about.name.is_some_and(|name| name.name() == it.name()))
}

impl Situation<'_> {
    pub fn contact(&self) -> Option<Contact> {
        self.things().contacts.get(&self.who).copied()
    }

    pub fn is_untouched(&self, who: PersonId) -> bool {
        !self.things().contacts.contains_key(&who)
    }

    /// By their bond, their mood and their nature.
    pub fn welcomes(&self, touch: Touch, other: PersonId) -> bool {
        let (bond, feelings, traits) = (self.bond(other), self.mind.feelings, self.traits);
        let consoles = matches!(touch, Touch::Shoulder | Touch::Hug) && self.mind.mood < GLUM;
        let mood = if consoles { 0.1 } else { 0.15 * self.mind.mood - 0.6 * feelings.annoyed };
        let nature = 0.3 * (traits.sociable - 0.5) + 0.15 * traits.pride.min(0.0);
        let closeness = bond.like + bond.love + mood + nature;
        OFFERS.iter().any(|it| it.0 == touch && closeness >= it.2)
            && !self.has_noted_of(AFRAID, other)
            && !self.has_noted_of(SAID_NO, other)
    }

    /// Says yes or no. A yes is taken to heart.
    pub fn answer_touch(&mut self, touch: Touch, other: PersonId) -> bool {
        let about = About::name(touch.name());
        if self.welcomes(touch, other) {
            self.say("touch_yes").to(other).about(about);
            self.warm_to(other);
            return true;
        }
        let topic = if self.has_noted_of(AFRAID, other) {
            "touch_never"
        } else if self.has_noted_of(SAID_NO, other) {
            self.take_to_heart(PESTERED, Some(other));
            "touch_no_again"
        } else {
            "touch_no"
        };
        self.say(topic).to(other).about(about);
        self.note(SAID_NO, About::person(other), NO_STANDS);
        false
    }

    pub fn warm_to(&mut self, other: PersonId) {
        if self.once_in(FRESH_AGAIN, notes::TOUCHED) {
            self.take_to_heart(WARMTH, Some(other));
            let bond = self.bond(other);
            if bond.like > FONDER.0 && bond.love > 0.0 {
                self.mind.relations.set(other, Bond { love: bond.love + FONDER.1, ..bond });
            }
        }
    }

    /// The one whom they love, if they are within so many metres and free. Guests think of that only
    /// where a player is.
    pub fn sweetheart(&self, metres: f32) -> Option<PersonId> {
        /// In metres.
        const IN_VIEW: f32 = 35.0;
        let suits = |other: &PersonId| {
            self.is_within(metres, *other)
                && self.bond(*other).is_love()
                && self.is_untouched(*other)
                && self.is_free(courting(self.who))
                && self.is_at_ease(*other)
        };
        self.is_untouched(self.who).then_some(())?;
        if self.body.role == Role::Crew {
            return self
                .snapshot
                .people
                .portraits
                .ids()
                .iter()
                .copied()
                .filter(|it| *it != self.who)
                .find(suits);
        }
        self.player_within(IN_VIEW)?;
        // Two who came together were given their ids one after the other.
        [self.who.0.wrapping_sub(1), self.who.0 + 1].map(PersonId).into_iter().find(suits)
    }
}
