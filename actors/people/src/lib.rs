//! Minds: needs, moods and choices.
