//! `entropie bench`: times the ticks of every actor, and whole frames.

use crate::cli::WrongCall;
use crate::game::Game;
use crate::launch::{ActorName, Start};
use crate::output::print;
use crate::presenters::{Presenters, Size};
use crate::profile;
use crate::report::Report;
use crate::viewpoint::View;

const TICKS: u32 = 900;

#[derive(clap::Args)]
pub struct Bench {
    /// Step this many ticks [default: as many as --frames, or 900]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Paint one whole frame after each of the last N ticks
    #[arg(long, value_name = "N")]
    frames: Option<u32>,
    /// Of each frame [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    start: Start,
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        if self.start.names_an_origin() {
            print(self.measure(&self.start)?)
        } else {
            self.every_profile()
        }
    }

    /// The client and the mixer follow each tick, and are timed with it.
    fn measure(&self, start: &Start) -> anyhow::Result<Report> {
        let (frames, size) = (self.frames.unwrap_or(0), self.size.unwrap_or_default());
        let ticks = self.ticks.or(self.frames).unwrap_or(TICKS).max(frames);
        let mut game = Game::start(start)?;
        let mut actors = vec![ActorName::Client, ActorName::Audio];
        actors.extend((frames > 0).then_some(ActorName::Render));
        let viewpoint = self.view.point(&game)?;
        let mut presenters = Presenters::start(&mut game, &actors, viewpoint)?;
        if frames > 0 {
            // The first frame builds the site's meshes and has the driver compile its shaders.
            presenters.picture(&mut game, size)?;
        }
        for left in (0..ticks).rev() {
            let mut frame = None;
            game.tick_and(|game| presenters.present(game, size).map(|made| frame = Some(made)))?;
            if let Some(frame) = frame.filter(|_| left < frames) {
                presenters.draw(&mut game, frame)?;
            }
        }
        let report = game.report()?;
        game.finish()?;
        Ok(report)
    }

    fn every_profile(&self) -> anyhow::Result<()> {
        let Start { guests, actors, events, track, save, .. } = &self.start;
        let files = [events, track, save].iter().any(|path| path.is_some());
        if guests.is_some() || actors.is_some() || self.frames.is_some() || files {
            let problem = "these options are for one run; add --scene, --load or --profile";
            return Err(WrongCall(problem.into()).into());
        }
        print(format_args!(
            "{:<16}{:>8}{:>10}{:>10}{:>10}",
            "profile", "people", "p99 ms", "CPU ms", "budget"
        ))?;
        let mut blown = Vec::new();
        for (name, profile) in profile::all()?.iter() {
            let start = Start { profile: Some(name.to_string()), ..self.start.clone() };
            let Report { people, times, .. } = self.measure(&start)?;
            let (p99, cpu, budget) =
                (times.tick.wall.p99_ms, times.tick.cpu_ms, profile.tick_budget_ms);
            print(format_args!("{name:<16}{people:>8}{p99:>10.3}{cpu:>10.3}{budget:>10.3}"))?;
            blown.extend((cpu > budget).then_some(name.name()));
        }
        anyhow::ensure!(blown.is_empty(), "over budget: {}", blown.join(", "));
        Ok(())
    }
}
