//! Gets something from somebody: walks up, asks for it, and waits until it is handed over.

use model::{About, ItemId, Pace, PersonId, Tick};
use serde::{Deserialize, Serialize};

use super::{Approach, Ask};
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::notes;
use crate::ranking::Ranking;
use crate::situation::Situation;

/// Metres that they go to ask, and beyond which they go after somebody who has said yes.
const WORTH_ASKING: f32 = 30.0;
const OUT_OF_REACH: f32 = 2.2;
/// The seconds for which they hold out their hand, and leave somebody alone who did not oblige.
const PATIENCE: f32 = 12.0;
const ASKED_IN_VAIN: f32 = 200.0;
/// The seconds for which they are sure to keep what they have borrowed.
const IN_USE: f32 = 15.0;
/// So many people are asked, one after the other.
const TRIES: u8 = 2;
/// By so many metres a friend seems nearer than a stranger.
const FRIENDSHIP: f32 = 8.0;

/// One question to one person, about one item of theirs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub of: PersonId,
    pub item: ItemId,
    approach: Approach,
    ask: Ask,
    agreed: Option<Tick>,
}

impl Request {
    pub fn new(of: PersonId, item: ItemId) -> Self {
        Self { of, item, approach: Approach::default(), ask: Ask::default(), agreed: None }
    }

    /// It is never through: the caller sees when they have what they came for.
    pub fn step(&mut self, now: &mut Situation, topic: &str) -> Outcome {
        let item = now.items().get(self.item).filter(|it| it.place.person() == Some(self.of));
        let about = About::target(self.item).named(item.ok_or(Pending::Never)?.kind.name());
        if self.agreed.is_some() && !now.is_within(OUT_OF_REACH, self.of) && now.body.speed() < 0.1
        {
            self.approach = Approach::default();
        }
        let is_late = self.agreed.is_some_and(|it| now.tick().seconds_since(it) > PATIENCE);
        (!is_late).then_some(()).ok_or(Pending::Never)?;
        self.approach.step(now, self.of, Pace::Walk)?;
        self.ask.step(now, topic, self.of, about)?.then_some(()).ok_or(Pending::Never)?;
        self.agreed.get_or_insert(now.tick());
        now.take_from_player(self.of, self.item);
        Err(Pending::NotYet)
    }
}

/// Borrows an item with a tag, or cadges some of what comes in portions.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Borrow {
    request: Option<Request>,
    tries: u8,
}

impl Borrow {
    /// Whom they would ask, and for what. An offer asks this first.
    pub fn lender(now: &Situation, tag: &str) -> Option<Request> {
        let was_asked = |who| {
            now.is_cross_with(who) || now.notes("asked_in_vain").any(|it| it.person == Some(who))
        };
        let known = now.neighbours(WORTH_ASKING).filter(|(who, _)| {
            now.snapshot.people.portraits.get(*who).is_some()
                && !now.things().is_helpless(*who)
                && now.can_hand_over(*who)
                && !was_asked(*who)
                && !now.bond(*who).is_a_grudge()
        });
        let lenders = known.filter_map(|(who, body)| {
            let away = body.feet.distance(now.body.feet) - FRIENDSHIP * now.bond(who).like;
            Some((away, Request::new(who, now.spare_on(who, tag)?.0)))
        });
        lenders.least_by(|it| it.0).map(|(_, request)| request)
    }

    /// Through once they have one on them that is not used up. It fails if nobody obliges.
    pub fn step(&mut self, now: &mut Situation, tag: &str) -> Outcome {
        if now.usable_on(now.who, tag).is_some() {
            if let Some(request) = self.request.take() {
                now.note(notes::JUST_BORROWED, About::default(), IN_USE);
                now.say("thanks_for_loan").to(request.of).about(About::name(tag));
            }
            return Ok(());
        }
        self.request = self.request.take().or_else(|| Self::lender(now, tag));
        let request = self.request.as_mut().ok_or(Pending::Never)?;
        let is_shared = now.items().get(request.item).and_then(|it| now.share_of(it)).is_some();
        if request.step(now, if is_shared { "cadge" } else { "borrow" }) == Err(Pending::Never) {
            now.note("asked_in_vain", About::person(request.of), ASKED_IN_VAIN);
            (self.request, self.tries) = (None, self.tries + 1);
        }
        stay_while(self.tries < TRIES).and(Err(Pending::Never))
    }
}
