//! `entropie play`: the window.

use crate::launch::{Start, number};

const STORY: &str = "new-game";

#[derive(clap::Args)]
pub struct Play {
    /// N times real time [default: 1]
    #[arg(long, value_name = "N", value_parser = |text: &str| number(text, 0.01, 1000.0))]
    speed: Option<f32>,
    #[command(flatten)]
    start: Start,
}

impl Play {
    pub fn the_story() -> Self {
        Self { speed: None, start: Start { scene: Some(STORY.into()), ..Start::default() } }
    }

    pub fn run(self) -> anyhow::Result<()> {
        crate::window::play(self.start.resolved()?, self.speed.unwrap_or(1.0))
    }
}
