//! Synthesis and mixing.
