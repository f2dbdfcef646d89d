//! `entropie crowd`: the game's routing and steering on a bare plan.

mod plan;

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use ::crowd::{Progress, Ways};
use runtime::Pool;

use crate::output;
use crate::track::Track;
use plan::Plan;

#[derive(clap::Args)]
pub struct Crowd {
    /// The site, its goals and its people, as docs/crowd.md describes
    #[arg(value_name = "PLAN.json")]
    plan: PathBuf,
    /// Write everybody's places to this file, as `step,id,x,y`
    #[arg(long, value_name = "OUT.csv")]
    track: Option<PathBuf>,
    /// Steps from one frame of the track to the next
    #[arg(long, value_name = "K", default_value = "1", requires = "track")]
    every: NonZeroU32,
    /// Worker threads, which change no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

/// What is printed at the end.
#[derive(serde::Serialize)]
struct Report {
    /// Fewer than the plan's if everybody has left.
    steps: u32,
    people: usize,
    arrived: usize,
    stuck: usize,
}

impl Crowd {
    pub fn run(self) -> anyhow::Result<()> {
        let plan = Plan::read(&self.plan)?;
        let target = self.track.as_ref().and_then(|track| track.canonicalize().ok());
        anyhow::ensure!(
            target.is_none() || target != self.plan.canonicalize().ok(),
            "--track names the plan itself, which it would overwrite; name another file"
        );
        let mut track = self.track.as_deref().map(Track::create).transpose()?;
        let pool =
            Pool::new("crowd", self.threads.and_then(|count| NonZeroUsize::new(count.into())))?;
        let ways = Ways::new(plan.layout(), &pool);
        let mut crowd = plan.crowd();
        let (mut steps, mut left, mut leaving) = (0, 0, Vec::new());
        loop {
            if let Some(track) = track.as_mut().filter(|_| steps % self.every == 0) {
                track.write(steps, crowd.sightings().map(|person| (person.id, person.at)))?;
            }
            if steps == plan.steps || left == plan.agents.len() {
                break;
            }
            crowd.step(&ways, &pool);
            steps += 1;
            if plan.leave_on_arrival {
                leaving.extend(crowd.sightings().filter(|person| plan.is_at_goal(person)));
                left += leaving.len();
                leaving.drain(..).for_each(|person| crowd.leave(person.id));
            }
        }
        track.map(Track::finish).transpose()?;
        let report = Report {
            steps,
            people: plan.agents.len(),
            arrived: left + crowd.sightings().filter(|person| plan.is_at_goal(person)).count(),
            stuck: crowd.sightings().filter(|person| person.progress == Progress::Stuck).count(),
        };
        output::print(serde_json::to_string(&report)?)
    }
}
