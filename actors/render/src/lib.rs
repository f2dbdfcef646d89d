//! Paints the latest snapshot.
