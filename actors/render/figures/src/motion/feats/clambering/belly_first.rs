//! A heave onto the belly, a kick of the legs, and then a knee.

use super::passage::Passage;
use super::phrases::{ON_TOP, flop, spring_up, top_out};

pub fn write(it: &mut Passage) {
    it.during(0.0, 0.16, spring_up);
    it.during(0.24, 0.52, flop);
    top_out(it, 0.52, 0.69, ON_TOP);
}
