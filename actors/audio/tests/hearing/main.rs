//! What a listener on the real site hears, measured from the samples.

mod animals;
mod floors;
mod footsteps;
mod happenings;
mod lasting;
mod recording;
mod setting;
mod surroundings;
mod upsets;
mod wav;
