//! `entropie drive`: a paused game that answers each JSON request with one line.

mod deed;
mod help;
mod items;
mod look;
mod request;
mod saying;
mod set;

use std::io::{BufRead, Read};
use std::sync::Arc;

use anyhow::Context;
use model::{Command, PlayerId};
use serde_json::{Value, json};

use crate::game::Game;
use crate::launch::{ActorName, Start};
use crate::output::print;
use crate::presenters::Presenters;
use crate::sheet::Sheet;
use crate::viewpoint::View;
use request::Request;

const LONGEST_LINE: u64 = 1 << 16;
/// In one `step`; about nine real hours.
const MOST_TICKS: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Drive {
    #[command(flatten)]
    start: Start,
}

struct Driver {
    game: Game,
    /// Started by the first `shot`, so that driving needs no GL.
    presenters: Option<Presenters>,
}

impl Drive {
    pub fn run(self) -> anyhow::Result<()> {
        let mut driver = Driver { game: Game::start(&self.start)?, presenters: None };
        let talked = driver.answer_all(&mut std::io::stdin().lock());
        if driver.game.has_crashed() { talked } else { driver.game.finish().and(talked) }
    }
}

/// A line that is too long is skipped without being kept, and refused.
fn next_line(input: &mut impl BufRead) -> std::io::Result<Option<anyhow::Result<Vec<u8>>>> {
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(anyhow::anyhow!("a request is at most {LONGEST_LINE} bytes long"))));
    }
    Ok((length > 0).then_some(Ok(line)))
}

impl Driver {
    fn answer_all(&mut self, input: &mut impl BufRead) -> anyhow::Result<()> {
        while let Some(line) = next_line(input).context("cannot read the requests")? {
            if line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()) {
                continue;
            }
            match line.and_then(|line| Request::parse(&line)).and_then(|it| self.serve(it)) {
                Ok(mut answer) => {
                    answer["ok"] = true.into();
                    print(answer)?;
                }
                Err(error) => {
                    print(json!({"ok": false, "error": format!("{error:#}")}))?;
                    if self.game.has_crashed() {
                        return Err(error);
                    }
                }
            }
        }
        Ok(())
    }

    fn serve(&mut self, request: Request) -> anyhow::Result<Value> {
        let game = &mut self.game;
        match request {
            Request::Help {} => return Ok(help::all()),
            Request::Look {} => return look::around(game.snapshot()),
            Request::Report {} => return plain(game.report()?),
            Request::Items { tag } => return items::list(game.snapshot(), tag.as_deref()),
            Request::Step { ticks, until } => {
                anyhow::ensure!(ticks <= MOST_TICKS, "one step is at most {MOST_TICKS} ticks");
                for _ in 0..ticks {
                    game.tick()?;
                    if until.is_some_and(|until| until.holds(game.snapshot())) {
                        break;
                    }
                }
                return plain(game.report()?);
            }
            Request::Inspect { who } => {
                let snapshot = Arc::clone(game.snapshot());
                let id = who.find(&snapshot)?;
                let body = look::body(id, &snapshot);
                let mind =
                    game.ask_people(move |people| people.around(id)?.inspect(id, &snapshot))?;
                let mut answer = plain(mind.context("they have no mind yet; step a tick")?)?;
                (answer["id"], answer["body"]) = (id.0.into(), body);
                return Ok(answer);
            }
            Request::Command(order) => {
                let command: Command = order.resolve(game.snapshot())?;
                game.command(PlayerId(0), command);
            }
            Request::Set(changes) => game.intervene(changes.mail(game.snapshot())?)?,
            Request::Save { path } => game.save(path)?.wait()?,
            Request::Load { path } => game.load(&path)?,
            Request::Shot { path, size, eye, target, frames, every } => {
                let is_brief = frames > 0 && frames.saturating_mul(every) <= MOST_TICKS;
                anyhow::ensure!(
                    is_brief,
                    "a sheet has 1 frame or more, and spans at most {MOST_TICKS} ticks"
                );
                let mut sheet = Sheet::new(size, frames)?;
                let viewpoint =
                    View::round_the_player(eye, target)?.map(|it| it.point(game)).transpose()?;
                let actors = [ActorName::Client, ActorName::Render];
                let presenters = match &mut self.presenters {
                    Some(presenters) => presenters,
                    none => none.insert(Presenters::start(game, &actors, None)?),
                };
                presenters.viewpoint = viewpoint.flatten();
                for frame in 0..frames {
                    (0..frame.min(1) * every).try_for_each(|_| game.tick())?;
                    sheet.add(&presenters.picture(game, size)?);
                }
                sheet.write(&path)?;
            }
        }
        Ok(Value::Null)
    }
}

/// By way of text, so that an `f32` keeps its few digits and does not gain an `f64`'s noise.
fn plain(value: impl serde::Serialize) -> anyhow::Result<Value> {
    Ok(serde_json::from_str(&serde_json::to_string(&value)?)?)
}
