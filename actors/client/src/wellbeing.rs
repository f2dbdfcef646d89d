//! How the player is: the needs that press, a word on them now and then, and the whole sheet.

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
/// Of a bar, so that the sheet is not drawn anew for each tick.
const STEPS: f32 = 50.0;

/// Levels from 0 to 1, by the text keys of their names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wellbeing {
    pub state: Vec<(String, f32)>,
    pub skills: Vec<(String, f32)>,
}

impl Wellbeing {
    pub fn of(snapshot: &Snapshot, who: PersonId) -> Self {
        let bar = |key: String, level: f32| (key, (level * STEPS).round() / STEPS);
        let needs =
            NEEDS.map(|(need, name)| (name, snapshot.people.need(who, need).unwrap_or_default()));
        let condition = snapshot.world.bodies.get(who).map(|it| it.condition).unwrap_or_default();
        let drunk = snapshot.people.doings.get(who).map_or(0.0, |doing| doing.demeanour.drunk);
        let state = needs.into_iter().chain([
            ("drunk", drunk),
            ("wet", condition.wet),
            ("dirty", condition.dirty),
            ("awareness", snapshot.people.awareness),
        ]);
        let mut skills: Vec<_> =
            snapshot.content.tasks.values().filter_map(|task| task.skill).collect();
        skills.sort();
        skills.dedup();
        let skills = skills
            .into_iter()
            .map(|it| bar(format!("name.{it}"), snapshot.world.things.skill(who, it)));
        Self {
            state: state.map(|(name, level)| bar(format!("stat.{name}"), level)).collect(),
            skills: skills.collect(),
        }
    }
}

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
