//! `entropie plan`: what the planners' figures would put on the grounds for a crowd.

use std::path::PathBuf;

use content::{Content, MOST_GUESTS};

use crate::output::print;

#[derive(clap::Args)]
pub struct Plan {
    /// How many have a ticket, up to 20000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_GUESTS)))]
    guests: u32,
    /// Lay this folder's files over the built-in config
    #[arg(long, value_name = "DIR")]
    config: Option<PathBuf>,
}

impl Plan {
    pub fn run(self) -> anyhow::Result<()> {
        let plan = content::Plan::usual(self.guests, &Content::load(self.config.as_deref())?);
        print(format_args!("{}", serde_json::to_string_pretty(&plan)?))
    }
}
