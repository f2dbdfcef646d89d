//! Synthesis and mixing.
//!
//! `listening` turns a snapshot into a soundscape of plain numbers and a few one-off shots. `mixing`
//! turns those into samples, and knows nothing of snapshots. What is heard is written in `sounds`,
//! `lasting`, `beds` and `music`, a file each, with the parts in `synth`.

mod actor;
mod beds;
mod device;
mod lasting;
mod listening;
mod mixing;
mod music;
mod offline;
mod outage;
mod sounds;
mod soundscape;
mod synth;

pub use actor::run;
pub use offline::Offline;
pub use outage::Notice;
