//! `programme.json`: the weekend's timetable.

use std::collections::BTreeSet;

use content::{Content, ContentError, Floor, Id, Site, Span, Time, between, require};
use model::{Phase, Snapshot};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Programme {
    /// Game seconds in a real one.
    pub clock_ratio: f32,
    /// Slower, so that shelter is reached by walking real metres.
    pub clock_ratio_in_storm: f32,
    pub gates_open: Time,
    pub waves: Vec<Wave>,
    pub storm: StormTimes,
    pub departures: Span,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub during: Span,
    /// Its weight among the waves.
    pub share: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StormTimes {
    pub warning: Time,
    pub breaks: Time,
    /// Whoever is out then is counted.
    pub worst: Time,
    pub passes: Time,
}

pub fn unfinished_floors(snapshot: &Snapshot) -> Option<BTreeSet<Id<Floor>>> {
    let farm = snapshot.at(Site::farm())?;
    let stages = farm.content.site.stages.iter();
    let unfinished = stages.filter(|it| !farm.world.things.stands(it.when, &farm.content));
    Some(unfinished.map(|it| it.floor).collect())
}

impl Programme {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("programme.json", |it: &Self| {
            between(it.clock_ratio, "clock_ratio", 1.0, 600.0)?;
            between(it.clock_ratio_in_storm, "clock_ratio_in_storm", 1.0, 600.0)?;
            require((1..=64).contains(&it.waves.len()), "waves", "hold 1 to 64 waves")?;
            for Wave { during, share } in &it.waves {
                between(*share, "waves.share", 0.001, 1e6)?;
                let open = during.from >= it.gates_open && during.until <= it.departures.from;
                require(open, "waves.during", "lie between `gates_open` and the departures")?;
            }
            let StormTimes { warning, breaks, worst, passes } = it.storm;
            let times = [it.gates_open, warning, breaks, worst, passes, it.departures.from];
            let order = "run warning, breaks, worst, passes, between the gates and the departures";
            require(times.is_sorted(), "storm", order)
        })
    }

    /// By the timetable alone, which does not know when the last guest has left.
    pub fn phase(&self, time: Time) -> Phase {
        if time < self.gates_open {
            Phase::BeforeGates
        } else if (self.storm.warning..self.storm.passes).contains(&time) {
            Phase::StormWarning
        } else if time < self.departures.from {
            Phase::Open
        } else {
            Phase::GoingHome
        }
    }

    /// The share of the guests who should have come by now.
    pub fn share_due(&self, time: Time) -> f32 {
        let come: f32 = self.waves.iter().map(|wave| wave.share * wave.during.share(time)).sum();
        come / self.waves.iter().map(|wave| wave.share).sum::<f32>()
    }
}
