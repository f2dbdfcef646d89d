//! The game as its users meet it: through the real program, with the real actors.
//!
//! One binary, since each would be linked on its own.
#![cfg(test)]

mod actors;
mod animals;
mod audit;
mod bad_input;
mod cast;
mod cellar;
mod crowd;
mod determinism;
mod drive;
mod falls;
mod getting_about;
mod hands;
mod harness;
mod layout;
mod minds;
mod paths;
mod pictures;
mod player;
mod saves;
mod story;
mod traps;
mod weekend;
mod window;
