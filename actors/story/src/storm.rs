//! Saturday's storm: orders it from the weather, and counts who is still out at its worst.

use content::site::Purpose;
use content::{EventKind, Time};
use model::{Body, Outbox, Snapshot, WeatherMail};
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

    /// Tents and pavilions are no shelter from lightning.
    pub fn count_those_outside(
        &mut self,
        (times, now): (&StormTimes, Time),
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        if self.caught.is_some() || !(times.worst..times.passes).contains(&now) {
            return;
        }
        let world = &snapshot.world;
        let is_safe = |body: &Body| {
            let mut shelters = snapshot.content.site.zones_for(Purpose::Shelter);
            shelters.any(|(_, zone)| world.is_under_roof_of(zone, body))
        };
        let guests = world.bodies.iter().filter(|(_, body)| body.role.ticket().is_some());
        let caught = self.caught.insert(0);
        for (who, _) in guests.filter(|(_, body)| !is_safe(body)) {
            *caught += 1;
            outbox.report(EventKind::CaughtInStorm, Some(who));
        }
    }
}
