//! `entropie play`: the window.

use crate::launch::{Start, number};

#[derive(clap::Args, Default)]
pub struct Play {
    /// N times real time [default: 1]
    #[arg(long, value_name = "N", value_parser = |text: &str| number(text, 0.01, 1000.0))]
    speed: Option<f32>,
    #[command(flatten)]
    start: Start,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        crate::window::play(self.start.resolved()?, self.speed.unwrap_or(1.0))
    }
}
