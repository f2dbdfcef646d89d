//! What `--events` and `--track` write as the game runs. Both count ticks from the run's start.

use std::num::NonZeroU32;

use content::{EventKind, Id, Tag};
use glam::IVec2;
use model::{Event, Reason, Snapshot, Speech};
use serde::Serialize;

use crate::launch::Start;
use crate::names;
use crate::output::Output;
use crate::track::Track;

pub struct Logs {
    events: Option<Output>,
    track: Option<Track>,
    every: NonZeroU32,
}

#[derive(Serialize)]
struct Line {
    tick: u32,
    kind: EventKind,
    /// A name, as `drive` takes it. A guest's is their id.
    #[serde(skip_serializing_if = "Option::is_none")]
    who: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    whom: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    what: Option<Id<Tag>>,
    /// Of an activity that begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<&'static str>,
    /// Of what is said.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// In whole metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<IVec2>,
    time: String,
}

impl Line {
    /// `later` are the tick's events that follow this one.
    fn new(tick: u32, event: Event, later: &[Event], now: &Snapshot) -> Self {
        let Event { kind, who, whom, what } = event;
        let elsewhere =
            who.filter(|who| now.world.bodies.get(*who).is_none()).and_then(|who| now.around(who));
        let now = elsewhere.as_ref().unwrap_or(now);
        let why = |who| {
            let is_their_main = Some(now.people.doings.get(who)?.activity.cast()) == what;
            let reason = now.people.portraits.get(who)?.reason;
            reason.filter(|_| kind == EventKind::Began && is_their_main).map(Reason::name)
        };
        let is_it = |it: &&Speech| {
            (who, whom, what) == (Some(it.who), it.said.to, Some(it.said.topic.cast()))
        };
        let text = || {
            let repeats = later.iter().filter(|it| **it == event).count();
            now.people.speech.iter().filter(is_it).nth_back(repeats)?.text(now)
        };
        Self {
            tick,
            kind,
            who: who.map(|who| names::of(who, now)),
            whom: whom.map(|whom| names::of(whom, now)),
            what,
            why: who.and_then(why),
            text: (kind == EventKind::Said).then(text).flatten(),
            at: who.and_then(|who| now.world.bodies.get(who)).map(|it| it.at().round().as_ivec2()),
            time: now.clock.time.to_string(),
        }
    }
}

impl Logs {
    pub fn create(start: &Start, first: &Snapshot) -> anyhow::Result<Self> {
        let mut logs = Self {
            events: start.events.as_deref().map(Output::create).transpose()?,
            track: start.track.as_deref().map(Track::create).transpose()?,
            every: start.every.unwrap_or(NonZeroU32::MIN),
        };
        logs.write(0, &[], first)?;
        Ok(logs)
    }

    pub fn write(&mut self, tick: u32, events: &[Event], now: &Snapshot) -> anyhow::Result<()> {
        if let Some(output) = &mut self.events {
            for (place, event) in events.iter().enumerate() {
                let line = Line::new(tick, *event, &events[place + 1..], now);
                output.write(|file| writeln!(file, "{}", serde_json::to_string(&line)?))?;
            }
        }
        if let Some(track) = self.track.as_mut().filter(|_| tick % self.every == 0) {
            track.write(tick, now.world.bodies.iter().map(|(who, body)| (who.0, body.at())))?;
        }
        Ok(())
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.events.map(Output::finish).transpose()?;
        self.track.map_or(Ok(()), Track::finish)
    }
}
