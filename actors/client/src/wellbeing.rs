//! The player's needs that press, and a word on them now and then.

use content::Need;
use model::{PersonId, Snapshot};

/// Each with its text key, in the order in which they are shown.
const NEEDS: [(Need, &str); 5] = [
    (Need::Hunger, "hunger"),
    (Need::Thirst, "thirst"),
    (Need::Bladder, "bladder"),
    (Need::Fatigue, "fatigue"),
    (Need::Sleepiness, "sleepiness"),
];
/// The level from which a need has a tag under the clock.
const PRESSING: f32 = 0.75;
/// The real seconds that pass between two words on them at the least.
const NO_NAGGING: f64 = 600.0;

/// The names of those that press: `pressing.NAME` is the tag, and `advice.NAME` says what helps.
pub fn pressing(snapshot: &Snapshot, who: PersonId) -> Vec<&'static str> {
    let presses = |need| snapshot.people.need(who, need).is_some_and(|level| level >= PRESSING);
    NEEDS.into_iter().filter(|it| presses(it.0)).map(|it| it.1).collect()
}

#[derive(Default)]
pub struct Advice {
    /// Those that have been told of since they began to press.
    told: Vec<&'static str>,
    /// When, on the presentation's clock.
    last: Option<f64>,
}

impl Advice {
    /// The need that it is time for a word on.
    pub fn due(&mut self, pressing: &[&'static str], seconds: f64) -> Option<&'static str> {
        self.told.retain(|told| pressing.contains(told));
        let is_time = self.last.is_none_or(|last| seconds >= last + NO_NAGGING);
        let need = pressing.iter().find(|need| is_time && !self.told.contains(need))?;
        self.told.push(need);
        self.last = Some(seconds);
        Some(need)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn needs_get_a_word_each_and_at_most_one_in_ten_minutes() {
        let mut advice = Advice::default();
        let told =
            [0.0, 300.0, 601.0, 2000.0].map(|seconds| advice.due(&["hunger", "thirst"], seconds));
        assert_eq!(told, [Some("hunger"), None, Some("thirst"), None]);
    }
}
