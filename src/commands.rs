//! The commands, a file each: its options, and `run`.

pub mod audit;
pub mod bench;
pub mod check;
pub mod crowd;
pub mod drive;
pub mod list;
pub mod plan;
pub mod play;
pub mod run;
pub mod shot;
