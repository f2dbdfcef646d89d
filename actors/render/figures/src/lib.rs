//! Poses people and paints them as strokes.
