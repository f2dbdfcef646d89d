//! The game as its users meet it: through the real program, with the real actors.
//!
//! One binary, since each would be linked on its own.
#![cfg(test)]

mod actors;
mod animals;
mod anybody;
mod audit;
mod bad_input;
mod berlin;
mod big_tree;
mod buttons;
mod car;
mod cast;
mod cellar;
mod chapters;
mod clothes;
mod crew;
mod crowd;
mod determinism;
mod doors;
mod drive;
mod falls;
mod festival;
mod fire;
mod getting_about;
mod growing;
mod handiwork;
mod hands;
mod harness;
mod held_up;
mod hose;
mod impasses;
mod ladders;
mod layout;
mod minds;
mod monkey;
mod paths;
mod pictures;
mod player;
mod projects;
mod resting;
mod saved_items;
mod saves;
mod scripts;
mod side_jobs;
mod sounds;
mod story;
mod tents;
mod traps;
mod water;
mod weekend;
mod weight;
mod window;
mod wood;
