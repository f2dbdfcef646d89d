//! `set`: changes from outside the game's rules, sent as mail like everything else.

use std::collections::BTreeMap;

use anyhow::ensure;
use content::{Id, ItemKind, Need, Sky, Time};
use model::{ClockMail, Condition, Mail, PeopleMail, Snapshot, WeatherMail, WorldMail};
use serde::Deserialize;

use crate::names::{Place, Who};

/// Game seconds; a hundred years.
const LATEST: f64 = 3.2e9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Changes {
    time: Option<Time>,
    hour: Option<f32>,
    weather: Option<Weather>,
    /// Whom all that follows is for.
    #[serde(default)]
    who: Who,
    teleport: Option<Place>,
    #[serde(default)]
    needs: BTreeMap<Need, f32>,
    drunk: Option<f32>,
    wet: Option<f32>,
    dirty: Option<f32>,
    give: Option<Id<ItemKind>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", expecting = "weather is dry, shower, storm, fog, snow or free")]
enum Weather {
    Free,
    #[serde(untagged)]
    Held(Sky),
}

impl Changes {
    pub fn mail(self, now: &Snapshot) -> anyhow::Result<Mail> {
        let Self { time, hour, weather, who, teleport, needs, drunk, wet, dirty, give } = self;
        give.map(|kind| now.content.items.find(kind, "give")).transpose()?;
        let who = who.find(now)?;
        ensure!(hour.is_none_or(|hour| (0.0..=24.0).contains(&hour)), "an hour is 0 to 24");
        ensure!(time.is_none_or(|time| time.0 < LATEST), r#"a time is written like "Sat 14:30""#);
        ensure!(needs.values().all(|level| (0.0..=1.0).contains(level)), "a need is 0 to 1");
        let levels = [drunk, wet, dirty];
        ensure!(
            levels.iter().flatten().all(|it| (0.0..=1.0).contains(it)),
            "drunk, wet and dirty are 0 to 1"
        );
        let day = time.unwrap_or(now.clock.time);
        let time = hour.map(|hour| day.at_hour(hour)).or(time);
        let place = teleport.map(|place| place.find(now)).transpose()?;
        ensure!(place.is_none_or(|at| now.world.space.is_open(at, 0.0)), "something stands there");
        ensure!(
            time.is_some()
                || weather.is_some()
                || place.is_some()
                || give.is_some()
                || !needs.is_empty()
                || levels != [None; 3],
            "there is nothing to set; give time, hour, weather, teleport, needs, drunk, wet, dirty or give"
        );
        let sky = weather.map(|weather| match weather {
            Weather::Free => WeatherMail::Hold(None),
            Weather::Held(sky) => WeatherMail::Hold(Some(sky)),
        });
        let before = now.world.bodies.get(who).map(|body| body.condition).unwrap_or_default();
        let after = Condition {
            wet: wet.unwrap_or(before.wet),
            dirty: dirty.unwrap_or(before.dirty),
            ..before
        };
        let condition = (after != before).then_some(WorldMail::SetCondition(who, after));
        Ok(Mail {
            clock: time.map(ClockMail::Set).into_iter().collect(),
            weather: sky.into_iter().collect(),
            world: place
                .map(|at| WorldMail::Teleport(who, at))
                .into_iter()
                .chain(condition)
                .chain(give.map(|kind| WorldMail::Give(who, kind)))
                .collect(),
            people: needs
                .into_iter()
                .map(|(need, to)| PeopleMail::SetNeed(who, need, to))
                .chain(drunk.map(|to| PeopleMail::SetDrunk(who, to)))
                .collect(),
            story: Vec::new(),
        })
    }
}
