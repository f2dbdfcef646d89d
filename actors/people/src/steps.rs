//! The steps that behaviours share. Each remembers how far it has got, and once it is through it
//! stays through, so a behaviour can run all its steps from the top each time.

mod ask;
mod at_tent;
mod borrow;
mod bring;
mod carry_together;
mod chore;
mod chores;
mod climb_up;
mod go_to;
mod handle;
mod ladder_work;
mod lie_down;
mod occupy;
mod offer_touch;
mod patience;
mod sit_down;
pub mod spots;
mod stay;
mod take_hold;
mod walk_along;

pub use ask::{ASKING, Approach, Ask};
pub use at_tent::AtTent;
pub use borrow::{Borrow, Request};
pub use bring::Bring;
pub use carry_together::CarryTogether;
pub use chore::{Attempt, Chore};
pub use chores::Chores;
pub use climb_up::ClimbUp;
pub use go_to::GoTo;
pub use handle::{Handle, do_here};
pub use ladder_work::{LadderWork, return_ladder};
pub use lie_down::LieDown;
pub use occupy::Occupy;
pub use offer_touch::OfferTouch;
pub use patience::{GIVING_UP, Patience, sulk};
pub use sit_down::{Seating, SitDown};
pub use stay::Stay;
pub use take_hold::TakeHold;
pub use walk_along::WalkAlong;
