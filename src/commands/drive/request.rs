//! The requests, and how a line becomes one.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use content::json;
use glam::Vec3;
use model::{Command, PlayerId, Snapshot, Travel};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::deed::Wish;
use super::saying::Saying;
use super::set::Changes;
use crate::names::{Place, Who};
use crate::presenters::Size;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Help {},
    Step {
        #[serde(default = "one")]
        ticks: u32,
        /// It stops early once this holds.
        until: Option<Until>,
    },
    Items {
        tag: Option<String>,
    },
    Report {},
    Look {},
    Command(Order),
    Inspect {
        who: Who,
    },
    Set(Changes),
    Save {
        path: PathBuf,
    },
    Load {
        path: PathBuf,
    },
    Shot {
        path: PathBuf,
        #[serde(default)]
        size: Size,
        /// With `target`, from the player's feet.
        eye: Option<Vec3>,
        target: Option<Vec3>,
        #[serde(default = "one")]
        frames: u32,
        #[serde(default = "one")]
        every: u32,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// The player has got there, and has finished what they were doing.
    Idle,
    /// And no item moves.
    Still,
}

impl Until {
    pub fn holds(self, now: &Snapshot) -> bool {
        let (world, things) = (&now.world, &now.world.things);
        let is_idle = world.player(PlayerId(0)).is_none_or(|(who, body)| {
            body.travel != Travel::Going
                && !things.works.contains_key(&who)
                && world.feats.get(who).is_none()
                && !body.airborne
                && !things.is_busy_with_a_ladder(who)
        });
        is_idle && (matches!(self, Self::Idle) || things.items.moving().next().is_none())
    }
}

fn one() -> u32 {
    1
}

impl Request {
    pub fn parse(line: &[u8]) -> anyhow::Result<Self> {
        json::parse(line)
            .map_err(|fault| anyhow!(r#"{fault} ({{"do":"help"}} shows every request)"#))
    }
}

/// A player's command, in which `to` may name a place instead of giving its `point`.
#[derive(Deserialize)]
pub struct Order(Map<String, Value>);

impl Order {
    pub fn resolve(mut self, snapshot: &Snapshot) -> anyhow::Result<Command> {
        if self.0.get("command").is_some_and(|name| name == "do" || name == "click") {
            self.0.remove("command");
            return json::parse::<Wish>(&serde_json::to_vec(&self.0)?)?
                .resolve(snapshot)
                .map(Command::Do);
        }
        if self.0.get("command").is_some_and(|name| name == "say") {
            self.0.remove("command");
            let saying: Saying = json::parse(&serde_json::to_vec(&self.0)?)?;
            return saying.resolve(snapshot).map(Command::Say);
        }
        if let Some(to) = self.0.remove("to") {
            let place: Place = serde_json::from_value(to).context("to")?;
            self.0.insert("point".into(), serde_json::to_value(place.find(snapshot)?)?);
        }
        let command = json::parse(&serde_json::to_vec(&self.0)?)?;
        match command {
            Command::Walk { direction, .. } => anyhow::ensure!(
                direction.abs().max_element() <= 1000.0,
                "a direction is a pair such as [0, -1]"
            ),
            Command::WalkTo { point, .. } => _ = Place::Point(point).find(snapshot)?,
            _ => {}
        }
        Ok(command)
    }
}
