//! The read-only check of each verb, for minds, the hint line and the world alike.
//!
//! A check either refuses, or answers with the point that the hand or the tool goes to.

pub mod assembling;
mod attempt;
mod benches;
mod building;
mod consuming;
mod dressing;
mod facts;
mod fire;
mod going_on;
pub mod handling;
pub mod hauling;
mod ladders;
mod mending;
mod nearby;
mod offers;
mod passing;
mod petting;
pub mod pouring;
pub mod racks;
mod resting;
pub mod room;
pub mod side_jobs;
mod smoking;
mod swinging;
mod tapping;
pub mod touching;
mod wearing;
pub mod wood;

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
        Refusal::Pointless.unless(attempt.task.when.is_none_or(|it| attempt.holds(it)))?;
        let at = match attempt.task.verb {
            Verb::Take => handling::take(attempt),
            Verb::Put => handling::put(attempt),
            Verb::Throw => handling::throw(attempt),
            Verb::Give => handling::give(attempt),
            Verb::Pass(what) => passing::pass(attempt, what),
            Verb::Smoke(step) => smoking::smoke(attempt, step),
            Verb::Treat => petting::treat(attempt),
            Verb::Pocket => handling::pocket(attempt),
            Verb::Pick(kind) => handling::pick(attempt, kind),
            Verb::Stow => racks::stow(attempt),
            Verb::Gather => racks::gather(attempt),
            Verb::Fetch(choice) => racks::fetch(attempt, choice),
            Verb::Haul(step) => hauling::haul(attempt, step),
            Verb::Ladder(verb) => ladders::check(attempt, verb),
            Verb::Consume => consuming::consume(attempt),
            Verb::Cut(blade) => wood::cut(attempt, blade),
            Verb::Rope(step) => wood::rope(attempt, step),
            Verb::Rip(how) => wood::rip(attempt, how),
            Verb::Hay { crop, .. } => side_jobs::hay(attempt, crop),
            Verb::RescueSnail => side_jobs::rescue_snail(attempt),
            Verb::FreeSnail => side_jobs::free_snail(attempt),
            Verb::Carve => side_jobs::carve(attempt),
            Verb::SetUp => side_jobs::set_up(attempt),
            Verb::Stack => wood::stack(attempt),
            Verb::MarkOut { kind, shown_to } => wood::mark_out(attempt, kind, shown_to),
            Verb::TakeDown => attempt.coming_down().map(|it| it.1),
            Verb::Build | Verb::MakeDo => building::build(attempt),
            Verb::Deliver => building::deliver(attempt),
            Verb::Mill(_) => building::mill(attempt),
            Verb::Lay => fire::lay(attempt),
            Verb::Light(lighter) => fire::light(attempt, lighter),
            Verb::Roast => fire::roast(attempt),
            Verb::Serve => fire::serve(attempt),
            Verb::Roll => fire::roll(attempt),
            Verb::Unfold => assembling::unfold(attempt),
            Verb::Assemble(labour) => assembling::assemble(attempt, labour),
            Verb::Rest(repose) => resting::rest(attempt, repose),
            // It is the one thing that a sleeper can do.
            Verb::Rise => return resting::rise(attempt).map(|at| Deed { at, ..deed }),
            Verb::Pour(pouring) => pouring::pour(attempt, pouring),
            Verb::Tap(tapping) => tapping::tap(attempt, tapping),
            Verb::Dress => dressing::dress(attempt),
            Verb::Mend(repair) => mending::mend(attempt, repair),
            Verb::Swing(way) => swinging::swing(attempt, way),
            Verb::Wear(how) => wearing::wear(attempt, how),
            Verb::Pet => petting::pet(attempt),
        }?;
        Refusal::Injured.unless(attempt.is_fit())?;
        // Whoever means to roll does so as soon as they can.
        if attempt.task.verb != Verb::Roll {
            attempt.is_feasible(at)?;
        }
        Ok(Deed { at, ..deed })
    }
}
