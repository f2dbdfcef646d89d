//! Whole walks on small sites, judged by where people are from step to step.

mod errands;
mod jams;
mod realism;
mod repair;
mod routes;
mod state;
mod trial;
