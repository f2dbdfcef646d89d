//! Saturday's storm: orders it from the weather, and counts who is still out at its worst.

use content::{EventKind, Time};
use model::festival::StormCount;
use model::{Outbox, Snapshot, WeatherMail};
use serde::{Deserialize, Serialize};

use crate::programme::StormTimes;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Storm {
    ordered: bool,
    /// Once they have been counted.
    pub caught: Option<u32>,
}

impl Storm {
    pub fn forecast(&mut self, (times, week): (&StormTimes, Time), outbox: &mut Outbox) {
        if !std::mem::replace(&mut self.ordered, true) {
            let [breaks, passes] = [times.breaks, times.passes].map(|it| Time(week.0 + it.0));
            outbox.mail.weather.push(WeatherMail::StormAhead { breaks, passes });
        }
    }

    /// Once, when it is at its worst.
    pub fn count(
        &mut self,
        (times, now): (&StormTimes, Time),
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<StormCount> {
        (self.caught.is_none() && (times.worst..times.passes).contains(&now)).then_some(())?;
        let (world, mut count) = (&snapshot.world, StormCount::default());
        for (who, body) in world.bodies.iter().filter(|(_, body)| body.role.is_a_guest()) {
            let is_warned = snapshot.people.doings.get(who).is_some_and(|it| it.demeanour.alarmed);
            let is_safe = world.is_safe(body, &snapshot.content);
            count.there += 1;
            count.inside += u32::from(is_safe);
            count.warned += u32::from(is_warned);
            count.warned_and_inside += u32::from(is_warned && is_safe);
            if !is_safe {
                outbox.report(EventKind::CaughtInStorm, Some(who));
            }
        }
        self.caught = Some(count.there - count.inside);
        Some(count)
    }
}
