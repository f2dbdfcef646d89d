//! Threads, the snapshot slot and profiling. This crate knows no game.

mod actor;
mod host;
mod pool;
pub mod profiling;
mod slot;
mod thread;

pub use actor::{Actor, Answer, Executor, Tick};
pub use host::{Host, Placement};
pub use pool::{Pool, PoolError};
pub use slot::{Buffers, Slot};
pub use thread::{Crash, Thread, guarded, spawn};
