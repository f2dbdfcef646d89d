//! What a listener on the real site hears, measured from the samples.

mod animals;
mod floors;
mod footsteps;
mod recording;
mod setting;
mod surroundings;
mod upsets;
