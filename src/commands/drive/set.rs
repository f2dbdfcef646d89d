//! `set`: changes from outside the game's rules, sent as mail like everything else.

use std::collections::BTreeMap;

use anyhow::ensure;
use content::{Bond, Id, ItemKind, Need, Project, Sky, Time, Trait, between};
use model::{
    Allowed, ClockMail, Condition, Mail, PeopleMail, PersonId, Snapshot, StoryMail, WeatherMail,
    WorldMail,
};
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
    cash: Option<i32>,
    allow: Option<Allowed>,
    awareness: Option<f32>,
    /// How far projects have got, from 0 to 1.
    #[serde(default)]
    built: BTreeMap<Id<Project>, f32>,
    /// Whether the gate, the tents and the instruments stand.
    festival: Option<bool>,
    /// Whom all that follows is for.
    #[serde(default)]
    who: Who,
    teleport: Option<Place>,
    #[serde(default)]
    needs: BTreeMap<Need, f32>,
    #[serde(default)]
    traits: BTreeMap<Trait, f32>,
    /// By the other's name.
    #[serde(default)]
    bonds: BTreeMap<String, Bond>,
    #[serde(default)]
    skills: BTreeMap<String, f32>,
    commitment: Option<f32>,
    annoyed: Option<f32>,
    drunk: Option<f32>,
    wet: Option<f32>,
    dirty: Option<f32>,
    hurt: Option<Hurt>,
    give: Option<Id<ItemKind>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", expecting = "weather is dry, shower, storm, fog, snow or free")]
enum Weather {
    Free,
    #[serde(untagged)]
    Held(Sky),
}

#[derive(Deserialize)]
#[serde(
    rename_all = "snake_case",
    expecting = "hurt is scrape, cut_hand, burnt_hand, sprained_ankle, concussion, broken_arm, broken_leg or healed"
)]
enum Hurt {
    Healed,
    #[serde(untagged)]
    With(model::Wound),
}

impl Changes {
    pub fn mail(self, now: &Snapshot) -> anyhow::Result<Mail> {
        let who = self.who.find(now)?;
        ensure!(self.hour.is_none_or(|hour| (0.0..=24.0).contains(&hour)), "an hour is 0 to 24");
        let is_in_time = self.time.is_none_or(|time| time.0 < LATEST);
        ensure!(is_in_time, r#"a time is written like "Sat 14:30""#);
        let levels = [self.drunk, self.wet, self.dirty, self.annoyed, self.commitment];
        ensure!(
            levels.iter().flatten().all(|it| (0.0..=1.0).contains(it)),
            "drunk, wet, dirty, annoyed and commitment are 0 to 1"
        );
        let day = self.time.unwrap_or(now.clock.time);
        let time = self.hour.map(|hour| day.at_hour(hour)).or(self.time);
        let sky = self.weather.as_ref().map(|weather| match weather {
            Weather::Free => WeatherMail::Hold(None),
            Weather::Held(sky) => WeatherMail::Hold(Some(*sky)),
        });
        let (mut world, people) = (self.of_the_body(who, now)?, self.of_the_mind(who, now)?);
        world.extend(self.festival.map(WorldMail::SetFestival));
        for (project, share) in &self.built {
            now.content.projects.find(*project, "built").and(between(*share, "built", 0.0, 1.0))?;
            world.push(WorldMail::SetBuilt(*project, *share));
        }
        ensure!(
            time.is_some()
                || sky.is_some()
                || self.cash.is_some()
                || !world.is_empty()
                || !people.is_empty(),
            r#"there is nothing to set; {{"do":"help"}} shows what can be"#
        );
        let clock = Vec::from_iter(time.map(ClockMail::Set));
        let story = Vec::from_iter(self.cash.map(StoryMail::SetCash));
        Ok(Mail { clock, weather: Vec::from_iter(sky), world, people, story })
    }

    fn of_the_body(&self, who: PersonId, now: &Snapshot) -> anyhow::Result<Vec<WorldMail>> {
        let mut mail = Vec::new();
        if let Some(place) = &self.teleport {
            let at = place.find(now)?;
            ensure!(now.world.space.is_open(at, 0.0), "something stands there");
            mail.push(WorldMail::Teleport(who, at));
        }
        if self.wet.or(self.dirty).is_some() {
            let before = now.world.bodies.get(who).map(|body| body.condition).unwrap_or_default();
            let (wet, dirty) = (self.wet.unwrap_or(before.wet), self.dirty.unwrap_or(before.dirty));
            mail.push(WorldMail::SetCondition(who, Condition { wet, dirty, ..before }));
        }
        mail.extend(self.hurt.as_ref().map(|hurt| match hurt {
            Hurt::Healed => WorldMail::SetWound(who, None),
            Hurt::With(wound) => WorldMail::SetWound(who, Some(*wound)),
        }));
        for (name, level) in &self.skills {
            between(*level, "skills", 0.0, 1.0)?;
            mail.push(WorldMail::SetSkill(who, now.content.skill(name)?, *level));
        }
        if let Some(kind) = self.give {
            now.content.items.find(kind, "give")?;
            mail.push(WorldMail::Give(who, kind));
        }
        Ok(mail)
    }

    fn of_the_mind(&self, who: PersonId, now: &Snapshot) -> anyhow::Result<Vec<PeopleMail>> {
        let mut mail = Vec::from_iter(self.allow.map(PeopleMail::Allow));
        ensure!(self.awareness.is_none_or(|it| (0.0..=1.0).contains(&it)), "awareness is 0 to 1");
        mail.extend(self.awareness.map(PeopleMail::SetAwareness));
        for (need, level) in &self.needs {
            ensure!((0.0..=1.0).contains(level), "a need is 0 to 1");
            mail.push(PeopleMail::SetNeed(who, *need, *level));
        }
        for (which, level) in &self.traits {
            which.check(*level)?;
            mail.push(PeopleMail::SetTrait(who, *which, *level));
        }
        for (other, bond) in &self.bonds {
            between(bond.like, "like", -1.0, 1.0).and(between(bond.love, "love", 0.0, 1.0))?;
            mail.push(PeopleMail::SetBond(who, Who::Name(other.clone()).find(now)?, *bond));
        }
        mail.extend(self.drunk.map(|to| PeopleMail::SetDrunk(who, to)));
        mail.extend(self.annoyed.map(|to| PeopleMail::SetAnnoyed(who, to)));
        mail.extend(self.commitment.map(|to| PeopleMail::SetCommitment(who, to)));
        Ok(mail)
    }
}
