//! What `--events` and `--track` write as the game runs. Both count ticks from the run's start.

use std::num::NonZeroU32;

use content::EventKind;
use model::{Event, PersonId, Snapshot};
use serde::Serialize;

use crate::launch::Start;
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
    time: String,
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
            for &Event { kind, who } in events {
                let who = who.as_ref().map(PersonId::to_string);
                let line = Line { tick, kind, who, time: now.clock.time.to_string() };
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
