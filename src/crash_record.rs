//! What is needed to run into a crash again: the start, the seed and every command since.

use std::path::PathBuf;
use std::time::SystemTime;

use model::{Dice, Mail, Tick};
use runtime::Crash;
use serde::Serialize;
use serde_json::{Value, json};

use crate::launch::Start;
use crate::output::Output;
use crate::saves;

pub struct CrashRecord {
    start: Start,
    commands: Vec<Stamped>,
}

#[derive(Serialize)]
struct Stamped {
    tick: Tick,
    mail: Mail,
}

impl CrashRecord {
    pub fn new(start: &Start) -> Self {
        Self { start: start.clone(), commands: Vec::new() }
    }

    pub fn log(&mut self, tick: Tick, mail: &Mail) {
        self.commands.push(Stamped { tick, mail: mail.clone() });
    }

    pub fn write(&self, crash: &Crash, seed: Dice, tick: Tick) -> anyhow::Result<PathBuf> {
        let record = json!({
            "version": env!("CARGO_PKG_VERSION"),
            "actor": crash.actor,
            "cause": crash.cause,
            "seed": seed,
            "tick": tick,
            // A path that is not Unicode has no JSON form.
            "start": serde_json::to_value(&self.start).unwrap_or(Value::Null),
            "commands": self.commands,
        });
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let path = saves::data_folder()?.join("crashes").join(format!("crash-{now}.json"));
        Output::write_whole(&path, &serde_json::to_vec(&record)?)?;
        Ok(path)
    }
}
