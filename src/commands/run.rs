//! `entropie run`: simulates as fast as it goes.

use content::{EventKind, Time};
use indicatif::{ProgressBar, ProgressStyle};
use model::Snapshot;

use crate::cli::WrongCall;
use crate::game::Game;
use crate::launch::{ActorName, Start, number};
use crate::output::print;

/// Game hours after the last guest should have set off, by which the end must have come.
const OVERTIME: f32 = 24.0;
const NEARLY: f32 = 0.999;
const PROGRESS_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    start: Start,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Length {
    /// Run this many ticks, 30 to the second
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Run this many game hours
    #[arg(long, value_name = "H", value_parser = |text: &str| number(text, 0.0, 100_000.0))]
    hours: Option<f32>,
    /// Run until the scene ends
    #[arg(long)]
    until_end: bool,
    /// Run until this first happens, such as gates_opened
    #[arg(long, value_name = "EVENT", value_parser = event)]
    until: Option<EventKind>,
}

fn event(text: &str) -> Result<EventKind, serde_json::Error> {
    serde_json::from_value(text.into())
}

impl Length {
    /// From 0 to 1, which it is only once the run is over. None while the story has not said when that is.
    fn share(&self, game: &Game, began: Time) -> Option<f32> {
        let Snapshot { clock, story, .. } = &**game.snapshot();
        let gone = clock.time.hours_since(began);
        let of =
            |done: f32, all: f32| Some(if done >= all { 1.0 } else { (done / all).min(NEARLY) });
        if let Some(ticks) = self.ticks {
            let done = game.meter.ticks();
            return if done >= ticks {
                Some(1.0)
            } else {
                Some((done as f32 / ticks as f32).min(NEARLY))
            };
        }
        if let Some(hours) = self.hours {
            return of(gone, hours);
        }
        let planned = story.departures.until.hours_since(began).max(0.0);
        // Once the guests have gone, a story still has its clean-up to tell.
        let overtime = if story.phase == model::Phase::Over { 7.0 * OVERTIME } else { OVERTIME };
        if game.has_ended()
            || gone >= planned + overtime
            || self.until.is_some_and(|it| game.meter.has_seen(it))
        {
            return Some(1.0);
        }
        (story.festival_week < clock.time).then(|| (gone / planned).min(NEARLY))
    }
}

impl Run {
    pub fn run(self) -> anyhow::Result<()> {
        let Length { until_end, until, .. } = self.length;
        let start = self.start.resolved()?;
        let needed = [ActorName::World, ActorName::People, ActorName::Story];
        if (until_end || until.is_some()) && !needed.into_iter().all(|actor| start.runs(actor)) {
            let problem = "the end never comes without world, people and story";
            return Err(
                WrongCall(format!("{problem}; add them to --actors, or use --hours")).into()
            );
        }
        let mut game = Game::start(&start)?;
        let began = game.snapshot().clock.time;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {elapsed}")?;
        let bar = ProgressBar::new(PROGRESS_STEPS).with_style(style);
        loop {
            let share = self.length.share(&game, began).unwrap_or_default();
            if share >= 1.0 {
                break;
            }
            if game.meter.ticks() % 256 == 0 {
                bar.set_message(game.snapshot().clock.time.to_string());
                bar.set_position((share * PROGRESS_STEPS as f32) as u64);
            }
            game.tick()?;
        }
        bar.finish_and_clear();
        let (report, has_come) = (game.report()?, until.is_none_or(|it| game.meter.has_seen(it)));
        game.finish()?;
        print(&report)?;
        anyhow::ensure!(has_come, "the game is over, and that event never came");
        let stayed = report.outcome.guests.saturating_sub(report.outcome.left);
        anyhow::ensure!(
            !until_end || report.outcome.ended,
            "{stayed} guests are still here a day late; is there a way from every tent to the gate?"
        );
        Ok(())
    }
}
