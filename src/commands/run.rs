//! `entropie run`: simulates as fast as it goes.

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::WrongCall;
use crate::game::Game;
use crate::launch::{ActorName, Start, number};
use crate::output::print;

/// Game hours after the last guest should have set off, by which the end must have come.
const OVERTIME: f32 = 24.0;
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
}

impl Run {
    pub fn run(self) -> anyhow::Result<()> {
        let Length { ticks, hours, until_end } = self.length;
        let start = self.start.resolved()?;
        let needed = [ActorName::World, ActorName::People, ActorName::Story];
        if until_end && !needed.into_iter().all(|actor| start.runs(actor)) {
            let problem = "the end never comes without world, people and story";
            return Err(
                WrongCall(format!("{problem}; add them to --actors, or use --hours")).into()
            );
        }
        let mut game = Game::start(&start)?;
        let began = game.snapshot().clock.time;
        let planned = game.snapshot().story.departures.until.hours_since(began).max(0.0);
        let hours = hours.unwrap_or(planned + OVERTIME);
        let style = ProgressStyle::with_template("{msg} {wide_bar} {eta} left")?;
        let bar = ProgressBar::new(PROGRESS_STEPS).with_style(style);
        loop {
            let (time, done) = (game.snapshot().clock.time, game.meter.ticks());
            let gone = time.hours_since(began);
            if ticks.map_or(gone >= hours, |ticks| done >= ticks) || (until_end && game.has_ended())
            {
                break;
            }
            if done % 256 == 0 {
                let by_clock = gone / if until_end { planned } else { hours };
                let share = ticks.map_or(by_clock, |ticks| done as f32 / ticks as f32);
                bar.set_message(time.to_string());
                bar.set_position((share * PROGRESS_STEPS as f32) as u64);
            }
            game.tick()?;
        }
        bar.finish_and_clear();
        let report = game.report()?;
        game.finish()?;
        print(&report)?;
        let stayed = report.outcome.guests.saturating_sub(report.outcome.left);
        anyhow::ensure!(
            !until_end || report.outcome.ended,
            "{stayed} guests are still here a day late; is there a way from every tent to the gate?"
        );
        Ok(())
    }
}
