//! The requests, and how a line becomes one.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use content::json;
use model::{Command, Snapshot};
use serde::Deserialize;
use serde_json::{Map, Value};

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
    },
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
            Command::Jump | Command::Call => {}
        }
        Ok(command)
    }
}
