//! The steps that behaviours share. Each remembers how far it has got, and once it is through it
//! stays through, so a behaviour can run all its steps from the top each time.

mod ask;
mod at_tent;
mod chore;
mod chores;
mod go_to;
mod handle;
mod occupy;
mod patience;
mod sit_down;
pub mod spots;
mod stay;
mod walk_along;

pub use ask::{ASKING, Approach, Ask};
pub use at_tent::AtTent;
pub use chore::{Attempt, Chore};
pub use chores::Chores;
pub use go_to::GoTo;
pub use handle::{Handle, do_here};
pub use occupy::Occupy;
pub use patience::{GIVING_UP, Patience, sulk};
pub use sit_down::{Seating, SitDown};
pub use stay::Stay;
pub use walk_along::WalkAlong;
