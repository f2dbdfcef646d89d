//! The read-only check of each verb, for minds, the hint line and the world alike.
//!
//! A check either refuses, or answers with the point that the hand or the tool goes to.

mod attempt;
mod consuming;
mod facts;
pub mod handling;
mod offers;
pub mod racks;
pub mod room;

use content::Verb;
use glam::Vec3;
use model::{Deed, PersonId, Refusal};

pub use attempt::Attempt;
pub use facts::Facts;
pub use offers::{Offer, Sighting};

pub type Verdict = Result<Vec3, Refusal>;

impl Facts<'_> {
    /// The deed as it would be done now.
    pub fn check(self, who: PersonId, deed: Deed) -> Result<Deed, Refusal> {
        let attempt = &Attempt::new(self, who, deed)?;
        let at = match attempt.task.verb {
            Verb::Take => handling::take(attempt),
            Verb::Put => handling::put(attempt),
            Verb::Throw => handling::throw(attempt),
            Verb::Give => handling::give(attempt),
            Verb::Pocket => handling::pocket(attempt),
            Verb::Pick(kind) => handling::pick(attempt, kind),
            Verb::Stow => racks::stow(attempt),
            Verb::Gather => racks::gather(attempt),
            Verb::Fetch(choice) => racks::fetch(attempt, choice),
            Verb::Consume => consuming::consume(attempt),
        }?;
        attempt.is_feasible(at).map(|()| Deed { at, ..deed })
    }
}
