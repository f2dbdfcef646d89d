//! Asks for something of theirs that has been in another's pocket for long enough.

use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::notes;
use crate::situation::Situation;
use crate::steps::Request;

/// Metres from which they are reminded of it.
const SIGHT: f32 = 12.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct AskBack(Request);

impl Behaviour for AskBack {
    const NAME: &'static str = "ask_back";
    const ABOUT: &'static str =
        "Asks for what they have lent, the sooner the more careful they are";
    const PAUSE: f32 = 120.0;
    const EVERY: u32 = 8;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let heed = (0.3 + 0.7 * now.traits.care) * (1.0 - now.traits.forgetful);
        let is_free = !now.current.parts.overlap(Parts::HANDS) && now.noted(notes::LENT).is_none();
        (is_free && now.whim(Self::NAME) < heed).then_some(())?;
        let mut cast = now.neighbours(SIGHT).filter(|(_, body)| !body.role.is_a_guest());
        let request = cast.find_map(|(who, _)| {
            now.borrowed_by(who).find(|it| it.2 == now.who).map(|it| Request::new(who, it.0))
        })?;
        Offer::new(0.55 + 0.25 * now.traits.care, "mine", Self(request))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.items().bearer(self.0.item) == Some(now.who) {
            return Ok(());
        }
        self.0.step(now, "want_it_back")
    }
}
