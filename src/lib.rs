//! The command line, the conductor, the window loop and the save files: the only code that names
//! every actor.

mod autoplay;
mod cli;
mod commands;
mod conductor;
mod crash_record;
mod game;
mod launch;
mod logs;
mod lulls;
mod names;
mod output;
mod places;
mod presenters;
mod profile;
mod report;
pub mod saves;
mod sheet;
mod state;
mod track;
mod viewpoint;
mod window;

pub use autoplay::Autoplay;
pub use cli::main;
pub use game::Game;
pub use launch::Start;
