//! What animals do, a file each. A habit's `wish` is `None` while it does not apply.

mod bask;
mod beg;
mod come;
mod fawn;
mod fetch;
mod follow;
mod forage;
mod potter;
mod retreat;
mod roost;
mod scatter;
mod shake;
mod shelter;
mod sleep;
mod slink;
mod stay;
mod steal;

use content::Habit;
use model::Wish;

use super::outlook::Outlook;

/// Rain from this strength on is not put up with.
const DOWNPOUR: f32 = 0.2;

pub fn wish(habit: Habit, outlook: &Outlook) -> Option<Wish> {
    match habit {
        Habit::Bask => bask::wish(outlook),
        Habit::Beg => beg::wish(outlook),
        Habit::Come => come::wish(outlook),
        Habit::Fawn => fawn::wish(outlook),
        Habit::Fetch => fetch::wish(outlook),
        Habit::Follow => follow::wish(outlook),
        Habit::Forage => forage::wish(outlook),
        Habit::Potter => potter::wish(outlook),
        Habit::Retreat => retreat::wish(outlook),
        Habit::Roost => roost::wish(outlook),
        Habit::Scatter => scatter::wish(outlook),
        Habit::Shake => shake::wish(outlook),
        Habit::Shelter => shelter::wish(outlook),
        Habit::Sleep => sleep::wish(outlook),
        Habit::Slink => slink::wish(outlook),
        Habit::Steal => steal::wish(outlook),
        Habit::Stay => stay::wish(outlook),
    }
}
