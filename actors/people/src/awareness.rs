//! How much people here look out for each other. It makes witnesses readier to step in.

use content::{EventKind, Id, Provision};
use model::{Event, Snapshot};
use serde::{Deserialize, Serialize};

use crate::feelings::hard_won;
use crate::situation::Situation;

/// Where it rests among people whose mood is neither good nor bad, and what their mood adds.
const USUAL: (f32, f32) = (0.3, 0.2);
/// The game hours in which it goes most of the way there, and the ticks between two looks at that.
const DRIFT: (f32, u32) = (72.0, 150);

/// What a team adds while there are guests.
const TEAM: f32 = 0.3;

pub fn of_the_team(snapshot: &Snapshot) -> f32 {
    let has_guests = snapshot.story.arrived > snapshot.story.left;
    if has_guests && snapshot.provides(Provision::Awareness) { TEAM } else { 0.0 }
}

impl Situation<'_> {
    pub fn is_on_the_awareness_team(&self) -> bool {
        let team = || self.content().story.groups.get(Id::new("awareness_team"));
        let member = self.body.persona.member().filter(|_| of_the_team(self.snapshot) > 0.0);
        member.is_some_and(|who| team().is_some_and(|team| team.0.contains(&who)))
    }
}

/// From 0 to 1.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Awareness(pub f32);

impl Default for Awareness {
    fn default() -> Self {
        Self(USUAL.0 + 0.5 * USUAL.1)
    }
}

impl Awareness {
    pub fn take_in(&mut self, event: Event, snapshot: &Snapshot) {
        let is_of_the_cast = |who| snapshot.people.portraits.get(who).is_some();
        let change = match event.kind {
            EventKind::Touched if event.who.is_some_and(is_of_the_cast) => 0.004,
            EventKind::Harassed => -0.06,
            EventKind::SteppedIn => 0.04,
            EventKind::TalkedAboutConsent => 0.04,
            _ => return,
        };
        self.0 = hard_won(self.0, change).clamp(0.0, 1.0);
    }

    pub fn drift(&mut self, snapshot: &Snapshot) {
        let (people, clock) = (&snapshot.people, snapshot.clock);
        if clock.tick.0.is_multiple_of(DRIFT.1) {
            let moods = people.portraits.ids().iter().filter_map(|who| people.doings.get(*who));
            let mood = moods.map(|it| it.mood).sum::<f32>() / people.portraits.len().max(1) as f32;
            let share = clock.hours_per_tick() * DRIFT.1 as f32 / DRIFT.0;
            self.0 += (USUAL.0 + USUAL.1 * mood - self.0) * share.min(1.0);
        }
    }
}
