//! Hands on the top, a hop onto straight arms, and a knee over the edge.

use super::passage::Passage;
use super::phrases::{ON_EDGE, propped, spring_up, top_out};

pub fn write(it: &mut Passage) {
    let props = 0.33 + 0.07 * (it.height - 0.8);
    it.during(0.0, 0.22, spring_up);
    propped(it, props);
    top_out(it, props, 0.55, ON_EDGE);
}
