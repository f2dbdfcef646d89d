//! Reads the command line, runs the command, and turns its end into a message and an exit status.

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands::{audit, bench, check, crowd, drive, list, plan, play, run, shot};
use crate::output::ReaderGone;

const FAILURE: u8 = 1;
const WRONG_CALL: u8 = 2;

/// A few friends put on a small festival on a Brandenburg farm.
///
/// With no command, it starts the story.
#[derive(Parser)]
#[command(name = "entropie", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a window, straight into the game
    Play(play::Play),
    /// Simulate with no window, as fast as it goes, and print the report
    Run(run::Run),
    /// Stay paused, and answer one JSON request a line; try {"do":"help"}
    Drive(drive::Drive),
    /// Paint a picture or a contact sheet, with no display
    Shot(shot::Shot),
    /// Time ticks and frames; with no scene, hold every profile to its budgets
    Bench(bench::Bench),
    /// Pose people with no display, and measure jumps, slides and limbs inside things
    Audit(audit::Audit),
    /// Run the game's own routing and steering on a bare plan
    Crowd(crowd::Crowd),
    /// Print the usual plan for a crowd, to be changed and given to --plan
    Plan(plan::Plan),
    /// Print what there is, one a line
    List(list::List),
    /// Check the content for faults
    Check(check::Check),
}

/// A fault in the call itself, found only once the content is known.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command.unwrap_or(Command::Play(play::Play::the_story())) {
        Command::Play(command) => command.run(),
        Command::Run(command) => command.run(),
        Command::Drive(command) => command.run(),
        Command::Shot(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Audit(command) => command.run(),
        Command::Crowd(command) => command.run(),
        Command::Plan(command) => command.run(),
        Command::List(command) => command.run(),
        Command::Check(command) => command.run(),
    };
    let Some(error) = outcome.err().filter(|error| !error.is::<ReaderGone>()) else {
        return ExitCode::SUCCESS;
    };
    writeln!(std::io::stderr(), "entropie: {error:#}").ok();
    ExitCode::from(if error.is::<WrongCall>() { WRONG_CALL } else { FAILURE })
}
